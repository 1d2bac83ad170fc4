//! "Since your last visit". A cookie remembers when that was, so looking writes nothing.

use std::cmp::Reverse;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::cookie::Cookie;

use crate::app::view::news::Selection;
use crate::app::view::{Reader, RoundView};
use crate::app::{self, NewsItem, WallTime};
use crate::rules::Event;
use crate::web::Options;
use crate::web::http::cookies;
use crate::web::http::error::Response;

const COOKIE: &str = "tickworld_seen";
const REMEMBERED_FOR: Duration = Duration::from_hours(60 * 24);
/// Looks that lie closer together than this are one visit.
const GAP: Duration = Duration::from_mins(20);
const NEWS_READ: i64 = 30;
const MAX_SHOWN: usize = 4;

/// A place in the round: the first tick and the first journal entry whose news is new.
type Mark = [i64; 2];

#[derive(Clone, Copy)]
pub struct Seen {
    at_last_visit: Mark,
    at_last_look: Mark,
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
        let [visit_tick, visit_entry, look_tick, look_entry, last_look] =
            numbers.try_into().ok()?;
        Some(Self {
            at_last_visit: [visit_tick, visit_entry],
            at_last_look: [look_tick, look_entry],
            last_look: WallTime(last_look),
        })
    }

    /// With this look. A browser that has not been here goes by the player's last command.
    pub fn now(before: Option<Self>, view: &RoundView) -> Self {
        let world = &view.round.world;
        let at_last_visit = match before {
            Some(seen) if view.now.since(seen.last_look) < GAP => seen.at_last_visit,
            Some(seen) => seen.at_last_look,
            None => {
                [view.player.as_ref().map_or(0, |player| player.planet.record.last_active + 1), 0]
            }
        };
        // A rewind takes the tick back.
        let at_last_visit = if before.is_some_and(|seen| seen.at_last_look[0] > world.tick()) {
            [0, at_last_visit[1]]
        } else {
            at_last_visit
        };
        Self {
            at_last_visit,
            at_last_look: [world.tick(), world.sequence + 1],
            last_look: view.now,
        }
    }

    pub fn remember(self, response: HttpResponse, path: &str, options: &Options) -> Response {
        let ([visit_tick, visit_entry], [look_tick, look_entry]) =
            (self.at_last_visit, self.at_last_look);
        let value =
            format!("{visit_tick}.{visit_entry}.{look_tick}.{look_entry}.{}", self.last_look.0);
        cookies::set(response, Cookie::new(COOKIE, value), path, REMEMBERED_FOR, options)
    }

    /// What has happened without the player's doing. Battles are the last to be left out, and probes the first.
    pub fn recap(self, reader: &mut Reader) -> app::Result<Vec<NewsItem>> {
        let [since, entry] = self.at_last_visit;
        let selection = Selection {
            entries: entry..=i64::MAX,
            since,
            has_replies: false,
            with_word: None,
            count: NEWS_READ,
        };
        let mut news = reader.selected_news(&selection, is_worth_telling)?;
        let weight = |event: &Event| match event {
            Event::Battle { .. } | Event::Encounter { .. } => 2,
            Event::ProbeNoticed { .. } | Event::Scanned { .. } => 0,
            _ => 1,
        };
        news.sort_by_key(|item| Reverse(item.events.iter().map(weight).max()));
        news.truncate(MAX_SHOWN);
        news.sort_by_key(|item| -item.sequence);
        Ok(news)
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
            | E::HelpWithdrawn { .. }
            | E::TurnedRound { .. }
            | E::Returned { .. }
            | E::AttackTurnedAway { .. }
            | E::Battle { .. }
            | E::Encounter { .. }
            | E::SiteHeld { .. }
            | E::Bounty { .. }
            | E::Delivered { .. }
            | E::Scanned { .. }
            | E::ProbeJammed { .. }
            | E::ProbeLost { .. }
            | E::ProbeNoticed { .. }
            | E::CovertSuffered { .. }
            | E::VacationBegan
            | E::VacationEnded
            | E::RulesChanged
            | E::MarketOrderClosed { .. }
            | E::Traded { .. }
            | E::AidReceived { .. }
            | E::MovedOut { .. }
            | E::Alliance { .. }
            | E::Letter { .. }
            | E::Corrected { .. }
    )
}
