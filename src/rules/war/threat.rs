//! Foretells the attacks on a planet, by playing it on to each of them with the ships that it can see.

use std::collections::BTreeSet;

use super::battle::{Engagement, Side, escaping};
use super::fleet::{Fleet, Flight, State};
use super::mission::Mission;
use super::movement::FleetId;
use crate::rules::planets::projection::Projection;
use crate::rules::values::tally::Tally;
use crate::rules::{Moment, Planet, Ruleset, Tick, WorldSlice};

#[derive(Debug)]
pub struct Threat {
    pub tick: Tick,
    /// As the host judges it. Its friends learn this much, and nothing of what it has at home.
    pub does_attack_win: bool,
    /// Whether it would win if no defender dodged.
    pub is_outmatched: bool,
    pub is_by_viewers_friends: bool,
    /// With all defenders, also those who would dodge.
    pub engagement: Engagement,
    /// The defenders that would keep out of it. Only the host is told.
    pub dodging: Tally,
}

impl WorldSlice<'_> {
    /// One for each tick at which any of `fleets` attacks. Each finds what the ones before have left.
    pub(super) fn threats(
        &self,
        host: &Planet,
        viewer: &Planet,
        fleets: &[FleetId],
    ) -> Vec<Threat> {
        let flights = fleets.iter().filter_map(|id| self.fleet(*id)?.1.flight);
        let ticks: BTreeSet<_> = flights
            .filter(|flight| flight.mission.is_hostile())
            .map(|flight| flight.lands)
            .collect();
        let (mut ahead, rules) = (self.as_known_to(host, fleets), self.rules);
        let mut threats = Vec::new();
        for tick in ticks {
            if !threats.is_empty() {
                ahead.meet(host.number, fleets);
            }
            let then =
                ahead.get(host.number).unwrap_or(host).foreseen_at(tick, ahead.tick(), rules);
            ahead.context.moment = Moment::of_tick(tick);
            let expected = ahead.expect(&then, &then, tick, fleets);
            let outcome = expected.fight(rules);
            let mut met = expected.clone();
            let mut dodging = Tally::default();
            if expected.is_worth_dodging(&outcome, rules) {
                dodging = ahead.dodgers(&then, fleets);
                met.ships[Side::Defenders] -= &dodging;
            }
            let is_outmatched = outcome.does_attack_win(rules);
            let does_attack_win = if dodging.is_empty() {
                is_outmatched
            } else {
                met.fight(rules).does_attack_win(rules)
            };
            let (engagement, dodging) = if host.number == viewer.number {
                (expected, dodging)
            } else {
                (
                    self.with_visitors(Engagement::unbounded(), viewer, tick, fleets),
                    Tally::default(),
                )
            };
            threats.push(Threat {
                tick,
                does_attack_win,
                is_outmatched,
                is_by_viewers_friends: self.is_attack_by_friends(viewer, tick, fleets),
                engagement,
                dodging,
            });
            ahead.admit(then);
        }
        threats
    }

    /// A copy of the fleets' owners, in which the fleets hold only the ships in sight and none turns back.
    fn as_known_to(&self, host: &Planet, fleets: &[FleetId]) -> Self {
        let mut known = Self::new(self.rules, self.context);
        for (owner, fleet) in fleets.iter().filter_map(|id| self.fleet(*id)) {
            let mut copy = known.get(owner.number).unwrap_or(owner).clone();
            let seen = fleet.as_seen_by(host, owner, self.rules);
            // The others still count towards its value, which is public.
            copy.ships += &fleet.ships;
            copy.ships -= &seen;
            if let Some(copy) = copy.fleet_mut(fleet.slot) {
                copy.ships = seen;
                copy.flight =
                    fleet.flight.map(|flight| Flight { turn_back_percent: None, ..flight });
            }
            known.admit(copy);
        }
        known
    }

    fn dodgers(&self, host: &Planet, fleets: &[FleetId]) -> Tally {
        let at_home = host.fleets.iter().filter(|fleet| fleet.is_at_home());
        let at_home = at_home.map(|fleet| &fleet.ships).chain([&host.ships]);
        let helpers =
            self.present(fleets, self.tick()).filter(|(.., side)| *side == Side::Defenders);
        let all = helpers.map(|(owner, fleet, _)| (owner, &fleet.ships));
        let all = all.chain(at_home.map(|ships| (host, ships)));
        let dodging = all.filter(|(owner, _)| owner.standing_orders.dodges);
        dodging.map(|(_, ships)| escaping(ships, self.rules)).collect::<Vec<_>>().iter().sum()
    }
}

impl Planet {
    /// As a battle at `tick` will find it if its owner does nothing: with the ships that are finished or back by
    /// then, without those that have left or deserted, and with its shields only if the energy lasts. Nobody
    /// knows what is left of a fleet that has yet to fight, so that does not count.
    fn foreseen_at(&self, tick: Tick, now: Tick, rules: &Ruleset) -> Self {
        let mut ahead = Projection::new(self, now, rules);
        let moves = |fleet: &Fleet| {
            let is_foreseen =
                fleet.approach().is_none_or(|flight| flight.mission == Mission::Feint);
            Some((fleet.due().filter(|due| is_foreseen && *due <= tick)?, fleet.slot))
        };
        while let Some((due, slot)) = ahead.planet.fleets.iter().filter_map(moves).min() {
            ahead = ahead.run_to(due);
            let Some(fleet) = ahead.planet.fleet_mut(slot) else { continue };
            match &mut fleet.flight {
                Some(Flight { state: state @ State::Scheduled, .. }) => *state = State::Outbound,
                Some(Flight { state: State::Outbound, .. }) => {
                    ahead.planet.turn_round(slot, due, rules);
                }
                _ => ahead.planet.bring_home(slot),
            }
        }
        ahead.run_to(tick).planet
    }
}
