//! Words for what leaves by mail, by webhook and in the feed. All of it is plain text.

use super::routes::links;
use super::text::Text;
use crate::app::accounts::LINK_LIFETIME;
use crate::app::alerts::Alert;
use crate::app::dispatch::{Content, Dispatch};
use crate::rules::alarm::Alarm;
use crate::runtime::courier::Letter;

/// The subject is always our own words, so no player's text reaches a header.
pub fn word(dispatch: &Dispatch, site_name: &str, base_url: &str) -> Letter {
    let t = &Text::of_absent(&dispatch.account);
    let say = |id| {
        t.say(id)
            .with("site", site_name)
            .with("name", &dispatch.account.name)
            .with("lifetime", t.duration(LINK_LIFETIME))
            .to_string()
    };
    let footer =
        t.say("letter-footer").with("link", format!("{base_url}/account/alerts")).to_string();
    let (subject, lines, path, footer, alerts) = match &dispatch.content {
        Content::Alerts(alerts) => {
            // What is coming matters more than what is over, and a webhook may have no room for all.
            let mut urgent: Vec<_> = alerts.iter().collect();
            urgent.sort_by_key(|alert| {
                Alarm::KINDS.iter().position(|kind| *kind == alert.alarm.kind())
            });
            let subject = urgent.first().map(|first| title(t, first)).unwrap_or_default();
            (
                subject,
                urgent.iter().map(|alert| line(t, alert)).collect(),
                urgent.first().map(|first| path(first)).unwrap_or_default(),
                footer,
                alerts.clone(),
            )
        }
        Content::Test => (
            t.get("letter-test-subject"),
            vec![say("letter-test")],
            "/account/alerts".into(),
            footer,
            Vec::new(),
        ),
        Content::ConfirmEmail(link) => (
            t.get("letter-confirm-subject"),
            vec![say("letter-confirm")],
            links::confirm(link),
            say("letter-ignore"),
            Vec::new(),
        ),
        Content::ResetPassword(link) => (
            t.get("reset-title"),
            vec![say("letter-reset")],
            links::reset(link),
            say("letter-ignore"),
            Vec::new(),
        ),
    };
    Letter {
        subject: format!("{site_name}: {subject}"),
        lines,
        link: format!("{base_url}{path}"),
        footer,
        alerts,
    }
}

pub fn title(t: &Text, alert: &Alert) -> String {
    t.get(format!("alert-{}", alert.alarm.kind()))
}

pub fn line(t: &Text, alert: &Alert) -> String {
    let message = match &alert.alarm {
        Alarm::Incoming { from, lands } => {
            t.say("letter-incoming").with("from", from).with("tick", lands)
        }
        Alarm::Battle { tick, at, side, .. } => {
            t.say(format!("letter-battle-{}", side.key())).with("at", at).with("tick", tick)
        }
        Alarm::QueueEmpty { queue } => t.say(format!("letter-empty-{}", queue.key())),
        Alarm::RoundStart => t.say("letter-start"),
    };
    message.with("round", &alert.round_name).with("planet", &alert.planet_name).to_string()
}

pub fn path(alert: &Alert) -> String {
    let page = match &alert.alarm {
        Alarm::Incoming { .. } => "/fleets".into(),
        Alarm::Battle { tick, host, .. } => format!("/battles/{tick}/{}", host.0),
        Alarm::QueueEmpty { queue } => format!("/{}", queue.key()),
        Alarm::RoundStart => String::new(),
    };
    format!("/rounds/{}{page}", alert.round)
}
