//! Starts the actors, the cron job and the HTTP server, and stops them in the opposite order.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::Context;

use super::locale;
use super::output::say;
use super::settings::{HttpsSettings, Settings};
use crate::app::App;
use crate::runtime::notifier::{Community, Notifier, Sender, Webhooks};
use crate::runtime::{Hasher, Heartbeat, Housekeeper, Writer};
use crate::web::alerts::{bulletin, notification};
use crate::web::{self, Site, links};

pub fn run(settings: &Settings) -> anyhow::Result<()> {
    let listener = listen(settings)?;
    let app = Arc::new(settings.open_app()?);
    app.create_starter_rounds()?;
    let (listening, setup_link) = (listener.local_addr()?, app.issue_setup_link()?);
    until_stopped(app, listener, settings, |base_url| {
        let Settings { site, database, .. } = settings;
        say!("{} is listening on http://{listening}, with its data in {database}", site.name)?;
        let create = |link| say!("Create the admin's account at {base_url}{}", links::setup(&link));
        setup_link.map_or(Ok(()), create)
    })
}

pub fn listen(settings: &Settings) -> anyhow::Result<TcpListener> {
    TcpListener::bind(settings.listen).with_context(|| {
        format!("cannot listen on {} (pick another address with --listen)", settings.listen)
    })
}

/// `greet` is given what links begin with, once they work.
pub fn until_stopped(
    app: Arc<App>,
    listener: TcpListener,
    settings: &Settings,
    greet: impl FnOnce(&str) -> std::io::Result<()>,
) -> anyhow::Result<()> {
    actix::System::new().block_on(serve(app, listener, settings, greet))
}

async fn serve(
    app: Arc<App>,
    listener: TcpListener,
    settings: &Settings,
    greet: impl FnOnce(&str) -> std::io::Result<()>,
) -> anyhow::Result<()> {
    let Settings { database, site, backups, rounds_kept_for, .. } = settings;
    let listening = listener.local_addr()?;
    let base_url = settings.base_url(listening);
    let https = settings.https.as_ref().map(https).transpose()?;
    let sender = sender(settings, app.clone(), base_url.clone())?;
    let writer = Writer::start(app.clone());
    writer.wake();
    let notifier = Notifier::start(sender);
    let housekeeper =
        Housekeeper::start(app.clone(), writer.clone(), backups.clone(), *rounds_kept_for);
    let heartbeat = Heartbeat::start(&writer, notifier, housekeeper)
        .await
        .context("cannot start the scheduler")?;
    let server = web::serve(
        Site::new(app.clone(), writer.clone(), Hasher::start(), site.clone()),
        listener,
        https,
    )?;

    greet(&base_url)?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %listening, %database, "started");

    let served = server.await;
    let stopped = heartbeat.stop().await;
    writer.finish().await;
    app.close()?;
    tracing::info!("stopped");
    stopped.context("cannot stop the scheduler")?;
    Ok(served?)
}

fn https(settings: &HttpsSettings) -> anyhow::Result<web::Https> {
    let bind = |key: &str, address: SocketAddr| {
        TcpListener::bind(address).with_context(|| format!("{key}: cannot listen on {address}"))
    };
    Ok(web::Https {
        listener: bind("https_listen", settings.listen)?,
        redirecting: settings.redirect.map(|address| bind("http_listen", address)).transpose()?,
        config: settings.certificate.start()?,
    })
}

fn sender(settings: &Settings, app: Arc<App>, base_url: String) -> anyhow::Result<Sender> {
    let language = locale::of_community(settings)?;
    let links_from = base_url.clone();
    let community = settings.community.clone().map(|(url, format)| {
        Community::new(url, format, move |news| bulletin::word(news, language, &links_from))
    });
    let (name, own) = (settings.site.name.clone(), app.clone());
    let word = Box::new(move |delivery: &_| {
        let branded = own.branded_name().unwrap_or_default();
        notification::word(delivery, branded.as_ref().unwrap_or(&name), &base_url)
    });
    let webhooks = Webhooks::new(settings.site.webhook_hosts.clone(), &settings.authorities);
    Ok(Sender { app, mailer: settings.mailer.clone(), webhooks, community, word })
}
