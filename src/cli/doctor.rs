//! `tickworld doctor` and `tickworld health`

use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::json;

use super::certificates::Source;
use super::output::say;
use super::settings::{Settings, reachable};
use super::{locale, theme};
use crate::app::hosting::doctor::{self, Finding, Level};
use crate::app::{Clock, SystemClock};
use crate::runtime::notifier::Mailer;

const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

pub fn run(as_json: bool, settings: &Settings) -> anyhow::Result<()> {
    let mut subjects = vec![("settings", review(settings))];
    subjects.extend(doctor::examine(&settings.database, &settings.backups, SystemClock.now()));
    subjects.extend(settings.mailer.as_ref().map(|mailer| ("mail", vec![try_out(mailer)])));
    subjects.extend(unreadable_certificate(settings).map(|it| ("https", vec![it])));
    subjects.extend(unreadable_themes(settings).map(|it| ("themes", vec![it])));
    subjects.extend(unreadable_locales(settings).map(|it| ("locales", vec![it])));
    let mut lines = Vec::new();
    for (subject, findings) in subjects {
        let all_well = findings.is_empty().then(|| (Level::Ok, "Nothing is amiss.".to_owned()));
        lines.extend(
            findings.into_iter().chain(all_well).map(|(level, text)| (level, subject, text)),
        );
    }
    if as_json {
        let findings = lines.iter().map(
            |(level, subject, text)| json!({ "level": level, "subject": subject, "text": text }),
        );
        say!("{}", json!({ "findings": findings.collect::<Vec<_>>() }))?;
    } else {
        for (level, subject, text) in &lines {
            say!("{:<9}{subject:<10}{text}", format!("{level:?}").to_lowercase())?;
        }
    }
    match lines.iter().filter(|(level, ..)| *level == Level::Problem).count() {
        0 => Ok(()),
        1 => bail!("there is a problem"),
        problems => bail!("there are {problems} problems"),
    }
}

/// For a container's health check, where there is no other client.
pub fn ask_server(settings: &Settings) -> anyhow::Result<()> {
    let url = format!("http://{}/healthz", reachable(settings.listen));
    let config = ureq::Agent::config_builder().proxy(None).timeout_global(Some(TIME_TO_ANSWER));
    ureq::Agent::from(config.build()).get(&url).call().map(drop).context(url)
}

fn unreadable_certificate(settings: &Settings) -> Option<Finding> {
    let Source::Files(files) = &settings.https.as_ref()?.certificate else { return None };
    Some((Level::Problem, format!("{:#}", files.read().err()?)))
}

fn unreadable_locales(settings: &Settings) -> Option<Finding> {
    let fault = locale::install(settings).and_then(|()| locale::of_community(settings)).err()?;
    Some((Level::Problem, format!("{fault:#}")))
}

fn unreadable_themes(settings: &Settings) -> Option<Finding> {
    Some((Level::Problem, format!("{:#}", theme::install(settings).err()?)))
}

fn try_out(mailer: &Mailer) -> Finding {
    match mailer.check() {
        Ok(()) => (Level::Ok, "The mail server accepts this sender. No mail was sent.".into()),
        Err(cause) => (Level::Problem, cause),
    }
}

/// Settings that are each valid, and wrong together or for the internet.
fn review(settings: &Settings) -> Vec<Finding> {
    let (site, is_exposed) = (&settings.site, !settings.listen.ip().is_loopback());
    let is_https = site.public_url.as_ref().is_some_and(crate::web::PublicUrl::is_https);
    let checks = [
        (
            site.public_url.is_none(),
            Level::Warning,
            "`public_url` is not set, so printed links lead to this machine's own address, and cookies also travel without HTTPS.",
        ),
        (
            site.public_url.is_some() && !is_https,
            Level::Warning,
            "`public_url` is not https, so passwords travel in the clear.",
        ),
        (
            is_https && settings.https.is_none() && site.trusted_proxies.is_empty(),
            Level::Problem,
            "`public_url` is https, which takes a proxy, but `trusted_proxies` is empty. All players share one address and one rate limit.",
        ),
        (
            is_https && is_exposed,
            Level::Warning,
            "`listen` lets other machines in without HTTPS. Use 127.0.0.1, or a firewall.",
        ),
        (
            site.trusted_proxies.iter().any(|proxy| proxy.prefix_len() == 0),
            Level::Problem,
            "`trusted_proxies` trusts everyone, so any visitor can choose their own address.",
        ),
        (
            !site.rate_limits,
            Level::Problem,
            "`rate_limits` is off, so passwords can be guessed without end.",
        ),
    ];
    checks
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, level, text)| (level, text.to_owned()))
        .collect()
}
