//! The strip above each page of a round: its clock, the player's stocks, the menu, and what is coming.

use askama::Template;
use askama::filters::HtmlSafe;

use super::counter::Counter;
use crate::app::rounds::practice::MAX_TICKS_AT_ONCE;
use crate::app::view::RoundView;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::rules::war::vacation::Vacation;
use crate::rules::{Phase, Stock, Tick};
use crate::web::art::icon;
use crate::web::form::KeyField;
use crate::web::menu::{self, ALLIANCE_PAGES, PLAYER_MENU, VISITOR_MENU};
use crate::web::text::Text;

/// In the order of [`Player::unread`](crate::app::view::Player::unread).
const BOARDS: [&str; 3] = ["forum", "galaxy-board", "alliance-board"];
/// For how long players are told of missed ticks, changed rules or a rewind.
const NOTICE_TICKS: Tick = 24;

#[derive(Template)]
#[template(path = "page/bar.html")]
pub struct Bar<'a> {
    pub view: &'a RoundView,
    t: &'a Text,
    sections: Vec<Tab>,
    /// The pages of the current section, if it has several.
    pages: Vec<Tab>,
    attacks: Option<String>,
    mates_attacked: usize,
    time_lost: Option<String>,
    have_rules_changed: bool,
    rewound_to: Option<Tick>,
    /// The page to come back to after a tick of a practice round.
    path: &'a str,
}

struct Tab {
    name: &'static str,
    label: String,
    path: String,
    is_current: bool,
    unread: i64,
}

impl HtmlSafe for Bar<'_> {}

impl<'a> Bar<'a> {
    fn counter(&self, accrual: Accrual, payout: Payout) -> Counter<'_> {
        Counter::new(self.t, self.view, accrual, payout)
    }

    /// The id of its notice.
    fn vacation(&self) -> Option<&'static str> {
        match self.view.player.as_ref()?.planet.vacation {
            Vacation::No => None,
            Vacation::Asked { .. } => Some("alarm-vacation-asked"),
            Vacation::Leaving => Some("alarm-vacation-leaving"),
            Vacation::Away { .. } => Some("alarm-vacation"),
            Vacation::Frozen { .. } => Some("alarm-frozen"),
        }
    }

    pub fn new(view: &'a RoundView, t: &'a Text, current: &str, path: &'a str) -> Self {
        let round = &view.round;
        let menu = if view.player.is_some() { PLAYER_MENU } else { VISITOR_MENU };
        let tab = |name: &'static str, pages: &[&'static str]| Tab {
            name,
            label: t.get(format!("tab-{name}")),
            path: match menu::path_of(pages[0]) {
                "" => format!("/rounds/{}", round.id),
                page => format!("/rounds/{}/{page}", round.id),
            },
            is_current: pages.contains(&current),
            unread: view
                .player
                .iter()
                .flat_map(|player| BOARDS.iter().zip(&player.unread))
                .filter(|(board, _)| pages.contains(board))
                .map(|(_, count)| count)
                .sum(),
        };
        let section = menu.iter().find(|(_, pages)| pages.len() > 1 && pages.contains(&current));

        let hidden: Vec<_> = view
            .player
            .iter()
            .flat_map(|player| player.planet.hidden_sections(round.world.tick(), &view.rules))
            .map(|section| section.key())
            .collect();
        let is_allied =
            view.player.as_ref().is_some_and(|player| player.planet.ties.alliance.is_some());
        let section = section.filter(|(_, pages)| is_allied || *pages != ALLIANCE_PAGES);
        let own = view.player.as_ref().map(|player| player.planet.number);
        let incoming = view.player.iter().flat_map(|player| &player.incoming);
        let attacks = incoming.clone().find(|attacks| Some(attacks.target) == own).map(|attacks| {
            let when = t.future_tick_at(attacks.first_lands, round);
            t.say("alarm-own").with("count", attacks.fleets).with("when", when).to_string()
        });
        let is_recent = round.world.tick() < round.timing.lost_before_tick + NOTICE_TICKS;
        Self {
            view,
            t,
            sections: menu
                .iter()
                .filter(|(name, _)| *name != "join" || round.world.phase != Phase::Ended)
                .map(|(name, pages)| tab(name, pages))
                .filter(|tab| tab.is_current || tab.unread > 0 || !hidden.contains(&tab.name))
                .collect(),
            pages: section
                .iter()
                .flat_map(|(_, pages)| *pages)
                .filter(|page| menu::is_in_use(page, &view.rules))
                .map(|page| tab(page, &[page]))
                .collect(),
            attacks,
            mates_attacked: incoming.filter(|attacks| Some(attacks.target) != own).count(),
            time_lost: t.time_lost(round).filter(|_| is_recent),
            rewound_to: round
                .timing
                .rewound_to_tick
                .filter(|tick| round.world.tick() < tick + NOTICE_TICKS),
            have_rules_changed: round
                .timing
                .rules_changed_tick
                .is_some_and(|tick| round.world.tick() < tick + NOTICE_TICKS),
            path,
        }
    }
}
