//! Gifts of stock. The cap is on the receiver, so no number of givers or detours gets round it.

use serde::{Deserialize, Serialize};

use super::GroupRefusal;
use crate::rules::planets::stat::Stats;
use crate::rules::politics::DeedKind;
use crate::rules::rankings::score;
use crate::rules::war::fair_play;
use crate::rules::war::mission::Mission;
use crate::rules::{
    Event, Planet, PlanetNumber, Refusal, Ruleset, Stock, Stocks, Tick, WorldSlice, market, scale,
};

/// Something of worth that has gone from one player to another. Moderators see these added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub kind: TransferKind,
    pub giver: PlanetNumber,
    pub taker: PlanetNumber,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TransferKind {
    Aid,
    /// A battle that the giver seems not to have meant to win.
    Battle,
}

impl TransferKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Aid => "aid",
            Self::Battle => "battle",
        }
    }
}

/// What a planet can still be given or gain by trade, at the market's reference prices. Aid does not count
/// towards the value that it is a share of.
pub fn allowance(planet: &Planet, tick: Tick, rules: &Ruleset) -> i64 {
    let (received, one_of_each) =
        (planet.ties.aid_received.within_window(tick, rules), Stocks::from_fn(|_| 1));
    let value = scale(
        score::value(planet, rules),
        market::worth(one_of_each, rules),
        score::worth(one_of_each, rules).max(1),
    );
    (scale(value - received, rules.fair_play.aid_percent, 100) - received).max(0)
}

/// The most of one stock that a planet can be given, beside the `others`.
pub fn most(planet: &Planet, stock: Stock, others: Stocks, tick: Tick, rules: &Ruleset) -> i64 {
    most_within(allowance(planet, tick, rules) - market::worth(others, rules), planet, rules)[stock]
}

/// The most of each stock that a planet can be given, if it gets no other.
pub fn most_of_each(planet: &Planet, tick: Tick, rules: &Ruleset) -> Stocks {
    most_within(allowance(planet, tick, rules), planet, rules)
}

fn most_within(allowance: i64, planet: &Planet, rules: &Ruleset) -> Stocks {
    let room = planet.room(&Stats::of(planet, rules));
    Stocks::from_fn(|stock| (allowance / rules.market.reference[stock]).clamp(0, room[stock]))
}

impl WorldSlice<'_> {
    pub(in crate::rules) fn give(
        &mut self,
        giver: &mut Planet,
        mut taker: Planet,
        stocks: Stocks,
    ) -> Result<Event, Refusal> {
        send(giver, &mut taker, stocks, self.tick(), self.rules)?;
        let points = score::worth(stocks, self.rules);
        taker.remember_favour(DeedKind::Given, points, giver, self.tick(), self.rules);
        self.transfers.push(Transfer {
            kind: TransferKind::Aid,
            giver: giver.number,
            taker: taker.number,
            points: market::worth(stocks, self.rules),
        });
        self.tell(taker.number, [Event::AidReceived { from: giver.coordinates, stocks }]);
        let sent = Event::AidSent { to: taker.coordinates, stocks };
        self.put(taker);
        Ok(sent)
    }
}

/// Only friends, and only those who could also send each other a fleet.
pub fn send(
    from: &mut Planet,
    to: &mut Planet,
    stocks: Stocks,
    tick: Tick,
    rules: &Ruleset,
) -> Result<(), Refusal> {
    match fair_play::check_mission(Mission::Defend, from, to, tick, rules) {
        // A newcomer may be helped along.
        Err(Refusal::TargetProtected { .. }) if from.is_friend_of(to) => {
            fair_play::check_unprotected(from, tick, rules)?;
        }
        verdict => verdict?,
    }
    from.stocks = from.stocks.less(stocks)?;
    receive(to, stocks, tick, rules)
}

/// All of it or none, so that nothing is lost on the way.
pub(super) fn receive(
    planet: &mut Planet,
    stocks: Stocks,
    tick: Tick,
    rules: &Ruleset,
) -> Result<(), Refusal> {
    let (worth, left) = (market::worth(stocks, rules), allowance(planet, tick, rules));
    if planet.vacation.is_binding() {
        return Err(Refusal::TargetOnVacation);
    }
    if worth > left {
        return Err(GroupRefusal::AidCapped { left }.into());
    }
    if let Some((stock, _)) =
        planet.room(&Stats::of(planet, rules)).short_of(stocks).present().next()
    {
        return Err(Refusal::NoRoomFor { stock });
    }
    planet.stocks = planet.stocks + stocks;
    planet.ties.aid_received.add(tick, worth, rules);
    Ok(())
}
