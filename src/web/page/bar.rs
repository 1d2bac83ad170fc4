//! The strip above each page of a round: its clock, the player's stocks, the menu, and what is coming.

use askama::Template;
use askama::filters::HtmlSafe;

use super::counter::Counter;
use super::navigation::Navigation;
use crate::app::games::step::Motion;
use crate::app::games::table::{Presence, Table};
use crate::app::rounds::practice::MAX_TICKS_AT_ONCE;
use crate::app::view::RoundView;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::rules::war::vacation::Vacation;
use crate::rules::{Phase, Stock, Tick};
use crate::web::form::KeyField;
use crate::web::text::Text;

/// For how long players are told of missed ticks, changed rules or a rewind.
const NOTICE_TICKS: Tick = 24;

#[derive(Template)]
#[template(path = "page/bar.html")]
pub struct Bar<'a> {
    pub view: &'a RoundView,
    t: &'a Text,
    pub navigation: Navigation<'a>,
    attacks: Option<String>,
    mates_attacked: usize,
    time_lost: Option<String>,
    have_rules_changed: bool,
    rewound_to: Option<Tick>,
    /// The page to come back to after asking for a tick.
    address: String,
}

impl HtmlSafe for Bar<'_> {}

impl<'a> Bar<'a> {
    fn counter(&self, accrual: Accrual, payout: Payout) -> Counter<'_> {
        Counter::new(self.t, self.view, accrual, payout)
    }

    /// A practice round has buttons of its own.
    fn table(&self) -> Option<&Table> {
        self.view.table.as_ref().filter(|_| !self.view.round.is_practice())
    }

    fn key(&self) -> KeyField {
        KeyField::new(Some(self.view.round.timing.epoch))
    }

    /// The id of the notice that a bot plays for the visitor.
    fn absence(&self) -> Option<&'static str> {
        match self.view.seat().filter(|_| self.view.round.world.phase != Phase::Ended)?.presence {
            Presence::Playing => None,
            Presence::Away | Presence::Absent => Some("refusal-handed-over"),
            Presence::Conceded | Presence::Removed => Some("refusal-conceded"),
        }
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

    pub fn new(view: &'a RoundView, t: &'a Text, current: &str, address: &str) -> Self {
        let round = &view.round;
        // It may be drawn in answer to a refused Ready.
        let address = address.strip_suffix("/ready").unwrap_or(address).to_owned();
        let own = view.player.as_ref().map(|player| player.planet.number);
        // The overview tells of these itself, and after the end they never land.
        let is_told = current != "overview" && round.world.phase != Phase::Ended;
        let incoming = view.player.iter().filter(|_| is_told).flat_map(|player| &player.incoming);
        let attacks = incoming.clone().find(|attacks| Some(attacks.target) == own).map(|attacks| {
            let when = t.future_tick_at(attacks.first_lands, round);
            t.say("alarm-own").with("count", attacks.fleets).with("when", when).to_string()
        });
        let is_recent = round.world.tick() < round.timing.lost_before_tick + NOTICE_TICKS;
        Self {
            view,
            t,
            navigation: Navigation::new(view, t, current),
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
            address,
        }
    }
}
