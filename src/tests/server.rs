//! The real actors and HTTP server on a stage, on a free loopback port. No cron job runs.

use std::net::TcpListener;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use actix_web::dev::ServerHandle;

use super::browser::{Browser, PASSWORD};
use super::stage::Stage;
use crate::app::accounts::registration::Registration;
use crate::app::alerts::webhook::Hosts;
use crate::app::games::opening::{Limits, Openers};
use crate::app::{App, RoundId};
use crate::runtime::{Hasher, Writer};
use crate::web::{self, Options, Site, links};

pub struct Server<'a> {
    stage: &'a Stage,
    base_url: String,
    pub writer: Writer,
    handle: ServerHandle,
    thread: Option<JoinHandle<()>>,
    twin: Option<Box<Self>>,
}

pub fn options() -> Options {
    Options {
        name: "Tickworld".into(),
        public_url: None,
        trusted_proxies: vec![],
        rate_limits: false,
        rate_factor: 1,
        has_mail: false,
        metrics_token: None,
        registration: Registration::Open,
        providers: vec![],
        staff_need_two_factor: false,
        games: Limits { openers: Openers::Everyone, per_account: 3, in_all: 200 },
        webhook_hosts: Hosts::default(),
    }
}

impl Stage {
    pub fn serve(&self) -> Server<'_> {
        self.serve_with(options())
    }

    pub fn serve_with(&self, options: Options) -> Server<'_> {
        let twin = self.twin.clone().map(|app| Box::new(self.start(app, options.clone(), None)));
        self.start(self.app.clone(), options, twin)
    }

    fn start<'a>(
        &'a self,
        app: Arc<App>,
        options: Options,
        twin: Option<Box<Server<'a>>>,
    ) -> Server<'a> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let base_url = format!("http://{}", listener.local_addr().unwrap());
        let (started, has_started) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            actix::System::new().block_on(async {
                let writer = Writer::start(app.clone());
                let server = web::serve(
                    Site::new(app, writer.clone(), Hasher::start(), options),
                    listener,
                    None,
                )
                .unwrap();
                started.send((writer.clone(), server.handle())).unwrap();
                server.await.unwrap();
                writer.finish().await;
            });
        });
        let (writer, handle) = has_started.recv().unwrap();
        Server { stage: self, base_url, writer, handle, thread: Some(thread), twin }
    }
}

impl Server<'_> {
    pub fn stranger(&self) -> Browser {
        let mut browser = Browser::new(&self.base_url);
        browser.other_url = self.twin.as_ref().map(|twin| twin.base_url.clone());
        browser
    }

    pub fn member(&self, name: &str) -> Browser {
        let mut browser = self.stranger();
        browser.register(name);
        browser
    }

    pub fn player(&self, name: &str, round: RoundId) -> Browser {
        let mut browser = self.member(name);
        browser.succeed(
            &format!("/rounds/{round}/join"),
            &[("planet", &format!("{name} Prime")), ("ruler", name)],
        );
        browser
    }

    /// Appointed by `admin`.
    pub fn moderator(&self, admin: &mut Browser) -> Browser {
        let browser = self.member("Mod");
        admin.succeed(
            &format!("/staff/accounts/{}", self.stage.id_of("Mod").0),
            &[("action", "appoint"), ("rank", "moderator")],
        );
        browser
    }

    pub fn admin(&self) -> Browser {
        let link = links::setup(&self.stage.app.issue_setup_link().unwrap().unwrap());
        let mut browser = self.stranger();
        browser.succeed(&link, &[("name", "Admin"), ("password", PASSWORD)]);
        browser
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        // The order to stop is sent at once. The thread ends when it has been carried out.
        drop(self.handle.stop(false));
        drop(self.thread.take().map(JoinHandle::join));
    }
}
