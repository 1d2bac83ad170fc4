//! One event of the news, with the facts of it that a program is likely to act on.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Counts, Place, Stocks};
use crate::app::Names;
use crate::rules::rankings::score;
use crate::rules::war::covert::CovertResult;
use crate::rules::{self, Ruleset};
use crate::web::text::Text;

/// Its other fields depend on its type.
#[derive(Default, Serialize, JsonSchema)]
pub struct Event {
    /// Such as `completed`, `battle` or `scanned`. Later releases may add more.
    #[serde(rename = "type")]
    kind: &'static str,
    /// All of it, in words.
    text: String,
    /// Of a fleet.
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<i64>,
    /// A key of the ruleset.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<String>,
    /// The level of an item, a number of ships or turns, or a percentage.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<i64>,
    /// Of the other planet or the site.
    #[serde(skip_serializing_if = "Option::is_none")]
    coordinates: Option<Place>,
    /// The tick at which something lands, is done or is home.
    #[serde(skip_serializing_if = "Option::is_none")]
    due: Option<i64>,
    /// What was gained, paid or sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    stocks: Option<Stocks>,
    /// In a trade.
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Stocks>,
    /// Gained or, if it is negative, lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    asteroids: Option<i64>,
    /// Lost or repaired.
    #[serde(skip_serializing_if = "Option::is_none")]
    ships: Option<Counts>,
    /// With the tick, it finds the report of a battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<i64>,
    /// Its number.
    #[serde(skip_serializing_if = "Option::is_none")]
    scan: Option<i64>,
    /// Its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    alliance: Option<i64>,
    /// In score. For a site, it is that of each tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    renown: Option<i64>,
}

impl Event {
    pub fn of(event: &rules::Event, names: &Names, t: &Text, rules: &Ruleset) -> Self {
        let mut own = Self::default();
        let kind = own.fill_in(event, rules);
        let coordinates = own.coordinates.or_else(|| event.places().next().map(Place::from));
        Self { kind, text: t.event(event, names), coordinates, ..own }
    }

    /// Returns its type.
    #[expect(clippy::too_many_lines, reason = "one arm for each event")]
    fn fill_in(&mut self, event: &rules::Event, rules: &Ruleset) -> &'static str {
        use rules::Event as E;
        /// Sets the fields that are named, and gives the type.
        macro_rules! with {
            ($kind:expr $(, $field:ident = $value:expr)*) => {{
                $(self.$field = Some($value.into());)*
                $kind
            }};
        }
        let score = |points| score::from_points(points, rules);
        match event.clone() {
            E::Founded { coordinates } => with!("founded", coordinates = coordinates),
            E::Prospected { turns, found, .. } => {
                with!("prospected", count = turns, asteroids = found.total())
            }
            E::Overtime { turns, gained } => with!("overtime", count = turns, stocks = gained),
            E::Expedition { find, stocks, asteroids, .. } => {
                with!("expedition", item = find, stocks = stocks, asteroids = asteroids.total())
            }
            E::FoundriesSet { percent } => with!("foundries_set", count = percent),
            E::Queued { item, level } => with!("queued", item = item, count = level),
            E::Started { item, level, paid, done_at } => {
                with!("started", item = item, count = level, stocks = paid, due = done_at)
            }
            E::Completed { item, level } => with!("completed", item = item, count = level),
            E::Cancelled { item, refund } | E::SetAside { item, refund } => {
                with!("cancelled", item = item, stocks = refund)
            }
            E::Deserted { ships } => with!("deserted", ships = ships),
            E::Switched { consumer, .. } => with!("switched", item = consumer.key()),
            E::Blackout { consumer } => with!("blackout", item = consumer.key()),
            E::Launched { slot, lands, .. } => with!("launched", slot = slot, due = lands),
            E::LaunchCalledOff { slot, .. } => with!("launch_called_off", slot = slot),
            E::Reserved { slot } => with!("reserved", slot = slot),
            E::HelpSent { slot, lands, .. } => with!("help_sent", slot = slot, due = lands),
            E::Recalled { slot, home } => {
                self.due = home;
                with!("recalled", slot = slot)
            }
            E::TurnedRound { slot, .. } => with!("turned_back", slot = slot),
            E::Returned { slot } => with!("returned", slot = slot),
            E::AttackTurnedAway { .. } => "attack_turned_away",
            E::Battle { host, asteroids, .. } => {
                with!("battle", report = host.0, asteroids = asteroids)
            }
            E::ProbeSent { .. } => "probe_sent",
            E::Scanned { number, .. } => with!("scanned", scan = number),
            E::ProbeJammed { .. } => "probe_jammed",
            E::ProbeLost { .. } => "probe_lost",
            E::ProbeNoticed { .. } => "probe_noticed",
            E::CovertDone { result, .. } => match result {
                CovertResult::Failed => "agent_failed",
                CovertResult::Stole(stocks) => with!("stole", stocks = stocks),
                CovertResult::Razed(item) => with!("sabotaged", item = item),
            },
            E::CovertSuffered { result, .. } => match result {
                CovertResult::Failed => "agent_foiled",
                CovertResult::Stole(stocks) => with!("theft_suffered", stocks = stocks),
                CovertResult::Razed(item) => with!("sabotage_suffered", item = item),
            },
            E::StandingOrdersSet => "standing_orders_set",
            E::QuietHoursChosen { from, .. } => with!("quiet_hours_set", due = from),
            E::VacationAsked => "vacation_asked",
            E::VacationBegan => "vacation_began",
            E::VacationEnded => "vacation_ended",
            E::RulesChanged => "rules_changed",
            E::MarketOrderPlaced { .. } => "market_order_placed",
            E::MarketOrderClosed { returned, .. } => {
                with!("market_order_closed", stocks = returned)
            }
            E::Traded { gave, got, .. } => with!("traded", given = gave, stocks = got),
            E::AidSent { stocks, .. } => with!("aid_sent", stocks = stocks),
            E::AidReceived { stocks, .. } => with!("aid_received", stocks = stocks),
            E::Voted { .. } => "voted",
            E::MovedOut { to } => with!("moved_out", coordinates = to),
            E::Resettled { to } => with!("resettled", coordinates = to),
            E::Alliance { event } => with!("alliance", alliance = event.alliance.0),
            E::GoalDone { goal, reward } => {
                with!("goal_done", item = goal, stocks = reward.unwrap_or_default())
            }
            E::Corrected { .. } => "corrected",
            E::HelpWithdrawn { .. } => "help_withdrawn",
            E::Retreated { slot, lost } => with!("retreated", slot = slot, ships = lost),
            E::Repaired { ships } => with!("repaired", ships = ships),
            E::Encounter { report, at, has_won, asteroids_lost, .. } => {
                let kind = if has_won { "encounter_won" } else { "encounter_lost" };
                with!(kind, report = report.0, coordinates = at, asteroids = -asteroids_lost)
            }
            E::DenCleared { slot, reward, renown, home } => with!(
                "den_cleared",
                slot = slot,
                stocks = reward,
                renown = score(renown),
                due = home
            ),
            E::SiteHeld { slot, at, until, pay } => {
                with!("site_held", slot = slot, coordinates = at, due = until, renown = score(pay))
            }
            E::Bounty { renown, .. } => with!("bounty", renown = score(renown)),
            E::Delivered { stock, amount, renown, .. } => with!(
                "delivered",
                stocks = rules::Stocks::only(stock, amount),
                renown = score(renown)
            ),
            E::BidPlaced { closes, stock, amount } => {
                with!("bid_placed", stocks = rules::Stocks::only(stock, amount), due = closes)
            }
            E::Refounded => "refounded",
            E::Letter { .. } => "letter",
            E::LetterSent { .. } => "letter_sent",
            E::OfferAnswered { .. } => "offer_answered",
            E::Asked { .. } => "asked",
        }
    }
}
