//! "Since your last visit". A cookie remembers when that was, so looking writes nothing.

use std::time::Duration;

use actix_web::cookie::{Cookie, SameSite};

use crate::app::view::Scene;
use crate::app::{NewsItem, WallTime};
use crate::rules::{Event, Planet};

const COOKIE: &str = "tickworld_seen";
/// Looks that lie closer together than this are one visit.
const GAP: Duration = Duration::from_mins(20);
pub const NEWS_READ: i64 = 30;
const MOST_SHOWN: usize = 6;

/// Journal numbers.
#[derive(Clone, Copy)]
pub struct Seen {
    at_last_visit: i64,
    at_last_look: i64,
    last_look: WallTime,
}

impl Seen {
    pub fn read(request: &actix_web::HttpRequest) -> Option<Self> {
        let numbers: Vec<i64> = request
            .cookie(COOKIE)?
            .value()
            .split('.')
            .map(|number| number.parse().ok().filter(|number| *number >= 0))
            .collect::<Option<_>>()?;
        let [at_last_visit, at_last_look, last_look] = numbers.try_into().ok()?;
        Some(Self { at_last_visit, at_last_look, last_look: WallTime(last_look) })
    }

    /// With this look. A browser that has not been here goes by the player's last command.
    pub fn now(before: Option<Self>, news: &[NewsItem], planet: &Planet, scene: &Scene) -> Self {
        let at_last_visit = match before {
            Some(seen) if scene.now.since(seen.last_look) < GAP => seen.at_last_visit,
            Some(seen) => seen.at_last_look,
            None => news
                .iter()
                .find(|item| item.tick <= planet.record.last_active)
                .map_or(0, |item| item.sequence),
        };
        Self { at_last_visit, at_last_look: scene.round.world.sequence, last_look: scene.now }
    }

    pub fn cookie(self, path: String) -> Cookie<'static> {
        let value = format!("{}.{}.{}", self.at_last_visit, self.at_last_look, self.last_look.0);
        Cookie::build(COOKIE, value)
            .path(path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .max_age(actix_web::cookie::time::Duration::days(60))
            .finish()
    }

    /// What has happened without the player's doing. Battles are the last to be left out.
    pub fn recap(self, mut news: Vec<NewsItem>) -> Vec<NewsItem> {
        news.retain_mut(|item| {
            item.events.retain(is_worth_telling);
            item.sequence > self.at_last_visit && !item.events.is_empty()
        });
        news.sort_by_key(|item| {
            !item.events.iter().any(|event| matches!(event, Event::Battle { .. }))
        });
        news.truncate(MOST_SHOWN);
        news.sort_by_key(|item| -item.sequence);
        news
    }
}

fn is_worth_telling(event: &Event) -> bool {
    use Event as E;
    matches!(
        event,
        E::Completed { .. }
            | E::SetAside { .. }
            | E::Deserted { .. }
            | E::Blackout { .. }
            | E::LaunchCalledOff { .. }
            | E::HelpSent { .. }
            | E::TurnedRound { .. }
            | E::Returned { .. }
            | E::AttackTurnedAway { .. }
            | E::Battle { .. }
            | E::Scanned { .. }
            | E::ProbeJammed { .. }
            | E::ProbeLost { .. }
            | E::ProbeNoticed { .. }
            | E::CovertSuffered { .. }
            | E::VacationBegan
            | E::VacationEnded
            | E::RulesChanged
            | E::TenderClosed { .. }
            | E::Traded { .. }
            | E::AidReceived { .. }
            | E::MovedOut { .. }
            | E::Alliance { .. }
            | E::Corrected { .. }
    )
}
