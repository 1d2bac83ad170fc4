//! Words for what leaves by mail, by webhook and in the feed. All of it is plain text.

use crate::app::accounts::LINK_LIFETIME;
use crate::app::alerts::delivery::{Content, Delivery};
use crate::app::alerts::{Alert, DetailedAlert};
use crate::rules::alerts::AlertEvent;
use crate::rules::sites::Site;
use crate::rules::{Coordinates, Tick};
use crate::runtime::notifier::Notification;
use crate::web::links;
use crate::web::text::Text;

/// The subject is always our own words, so no player's text reaches a header.
pub fn word(delivery: &Delivery, site_name: &str, base_url: &str) -> Notification {
    let t = &Text::of_absent(&delivery.account);
    let say = |id| {
        t.say(id)
            .with("site", site_name)
            .with("name", &delivery.account.name)
            .with("lifetime", t.duration(LINK_LIFETIME))
            .to_string()
    };
    let footer =
        t.say("letter-footer").with("link", format!("{base_url}/account/alerts")).to_string();
    let (subject, lines, path, footer, alerts) = match &delivery.content {
        Content::Alerts(alerts) => {
            // What is coming matters more than what is over, and a webhook may have no room for all.
            let mut urgent: Vec<_> = alerts.iter().collect();
            urgent.sort_by_key(|alert| {
                AlertEvent::KINDS.iter().position(|kind| *kind == alert.alert.alarm.kind())
            });
            let subject = urgent.first().map(|first| title(t, first)).unwrap_or_default();
            (
                subject,
                urgent.iter().map(|alert| line(t, alert)).collect(),
                urgent.first().map(|first| path(&first.alert)).unwrap_or_default(),
                footer,
                alerts.iter().map(|detailed| detailed.alert.clone()).collect(),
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
    Notification {
        subject: format!("{site_name}: {subject}"),
        lines,
        link: format!("{base_url}{path}"),
        footer,
        unsubscribe: (delivery.unsubscribe.as_ref())
            .map(|link| format!("{base_url}{}", links::unsubscribe(delivery.account.id, link))),
        alerts,
    }
}

pub fn title(t: &Text, DetailedAlert { alert, rules, .. }: &DetailedAlert) -> String {
    t.with_rules(rules).get(format!("alert-{}", alert.alarm.kind()))
}

pub fn line(t: &Text, detailed: &DetailedAlert) -> String {
    let DetailedAlert { alert, time, zone, rules, other } = detailed;
    let t = &t.with_rules(rules);
    let planet = |at: &Coordinates| match other {
        Some(name) => t.say("letter-planet").with("name", name).with("at", at).worded(),
        None => at.to_string(),
    };
    let when = |tick: &Tick| match time {
        Some(time) => t
            .say("letter-tick-at")
            .with("tick", tick)
            .with("time", t.time_or_in(*time, zone))
            .worded(),
        None => t.say("letter-tick").with("tick", tick).worded(),
    };
    let message = match &alert.alarm {
        AlertEvent::Incoming { from, lands } => {
            t.say("letter-incoming").with("from", planet(from)).with("when", when(lands))
        }
        AlertEvent::Battle { tick, at, .. } if Site::at(*at).is_some() => {
            t.say("letter-battle-site").with("when", when(tick))
        }
        AlertEvent::Calendar { begins } => t.say("letter-calendar").with("when", when(begins)),
        AlertEvent::Battle { tick, at, side, .. } => t
            .say(format!("letter-battle-{}", side.key()))
            .with("at", planet(at))
            .with("when", when(tick)),
        AlertEvent::QueueEmpty { queue } => t.say(format!("letter-empty-{}", queue.key())),
        AlertEvent::RoundStart => t.say("letter-start"),
        AlertEvent::YourMove { tick } => t.say("letter-your-move").with("when", when(tick)),
        AlertEvent::HandedOver => t.say("letter-handed-over"),
        AlertEvent::Rematch => t.say("letter-rematch"),
    };
    message.with("round", &alert.round_name).with("planet", &alert.planet_name).to_string()
}

pub fn path(alert: &Alert) -> String {
    let page = match &alert.alarm {
        AlertEvent::Incoming { .. } => "/fleets".into(),
        AlertEvent::Battle { tick, host, .. } => format!("/battles/{tick}/{}", host.0),
        AlertEvent::QueueEmpty { queue } => format!("/{}", queue.key()),
        AlertEvent::Calendar { .. } => "/calendar".into(),
        AlertEvent::HandedOver | AlertEvent::Rematch => "/game".into(),
        AlertEvent::RoundStart | AlertEvent::YourMove { .. } => String::new(),
    };
    format!("/rounds/{}{page}", alert.round)
}
