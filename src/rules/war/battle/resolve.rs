//! A battle in the world: who takes part, and who is told.

use std::collections::BTreeSet;

use super::combat::power;
use super::{Engagement, Outcome, Party, Report, Side, escaping};
use crate::rules::alerts::AlertEvent;
use crate::rules::rankings::score;
use crate::rules::rulesets::Role;
use crate::rules::values::tally::Tally;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::movement::FleetId;
use crate::rules::{Event, Planet, PlanetNumber, Ruleset, Tick, WorldSlice};

impl WorldSlice<'_> {
    /// Those of `fleets` that will be at their target at `tick`, as things stand.
    pub(in crate::rules::war) fn present(
        &self,
        fleets: &[FleetId],
        tick: Tick,
    ) -> impl Iterator<Item = (&Planet, &Fleet, Side)> {
        fleets.iter().filter_map(move |id| {
            let (owner, fleet) = self.fleet(*id)?;
            let flight = fleet.approach().or(fleet.promised_help())?;
            let side = if flight.mission.is_hostile() { Side::Attackers } else { Side::Defenders };
            (flight.lands..=flight.leaves(self.rules))
                .contains(&tick)
                .then_some((owner, fleet, side))
        })
    }

    /// Fights the battle at `host`, if any attack lands there now and goes in.
    pub(in crate::rules::war) fn meet(&mut self, host: PlanetNumber, fleets: &[FleetId]) {
        self.turn_back(host, fleets);
        let Some(mut report) = self.gather_parties(host, fleets) else { return };
        let values: Vec<_> =
            report.parties.iter().map(|party| self.value_of(party.planet)).collect();
        let outcome = report.engagement.fight(self.rules);
        self.share_ships(&mut report.parties, &outcome);
        let plunder = self.plunder(&mut report, &outcome);
        self.share_salvage(&mut report.parties, &outcome);
        self.share_experience(&mut report, &values, &outcome, plunder);

        self.update_records(&report, &outcome);
        self.note_transfers(&report);
        self.remember_battle(&report, outcome.winner_of_raid(self.rules));

        self.chronicle_if_great(&report, &outcome);
        for planet in report.planets() {
            self.tell(planet, [report.news_for(planet, &outcome)]);
            self.alarm(
                planet,
                AlertEvent::Battle {
                    tick: report.tick,
                    host,
                    at: report.at,
                    side: report.side_of(planet),
                },
            );
        }
        self.repair(&report, &outcome);
        self.battles.push(report);
    }

    pub(super) fn value_of(&self, number: PlanetNumber) -> i64 {
        self.get(number).map_or(0, |planet| score::value(planet, self.rules))
    }

    /// The host comes first among the parties, and the rest in the order of planet and slot. A helper that
    /// dodges is a party even without ships, so that it gets the news and the report.
    fn gather_parties(&self, number: PlanetNumber, fleets: &[FleetId]) -> Option<Report> {
        let (host, tick, rules) = (self.get(number)?, self.tick(), self.rules);
        self.present(fleets, tick).find(|(.., side)| *side == Side::Attackers)?;
        // The defenders share what the host sees, and each then follows its own order.
        let expected = self.expect(host, host, tick, fleets);
        let is_lost = expected.is_worth_dodging(&expected.fight(rules), rules);
        let dodges = |owner: &Planet| is_lost && owner.standing_orders.dodges;
        let was_dodged = dodges(host);
        let takes_part =
            |fleet: &Fleet| !was_dodged || escaping(&fleet.ships, rules) != fleet.ships;
        let at_home = host.fleets.iter().filter(|fleet| fleet.is_at_home() && takes_part(fleet));
        let groups = std::iter::once((host, None, Side::Defenders, &host.ships)).chain(
            at_home
                .map(|fleet| (host, fleet, Side::Defenders))
                .chain(self.present(fleets, tick))
                .map(|(owner, fleet, side)| (owner, Some(fleet.slot), side, &fleet.ships)),
        );

        let (mut parties, mut attackers) = (Vec::new(), Vec::new());
        for (owner, slot, side, ships) in groups {
            let mut party = Party::new(owner, slot, side, ships.clone());
            if side == Side::Attackers {
                attackers.push((owner, ships.clone()));
            } else if dodges(owner) {
                party.ships -= &escaping(ships, rules);
                party.left_rearguard = !party.ships.is_empty();
            }
            parties.push(party);
        }
        let mut engagement = Engagement::at(host, &attackers, tick, rules);
        for party in &parties {
            engagement.ships[party.side] += &party.ships;
        }
        Some(Report {
            host: number,
            at: host.coordinates,
            tick,
            was_dodged,
            engagement,
            razed: Vec::new(),
            parties,
        })
    }
}

impl Party {
    pub(in crate::rules) fn new(
        planet: &Planet,
        slot: Option<i64>,
        side: Side,
        ships: Tally,
    ) -> Self {
        let (lost, prizes, asteroids, salvage) = Default::default();
        Self {
            planet: planet.number,
            home: planet.coordinates,
            slot,
            side,
            ships,
            lost,
            prizes,
            asteroids,
            salvage,
            experience: 0,
            left_rearguard: false,
        }
    }

    pub(super) fn power(&self, role: Role, rules: &Ruleset) -> i64 {
        power(&self.ships, role, rules)
    }

    /// A fleet always has ships, so one that brought none has kept out.
    pub fn has_dodged(&self) -> bool {
        self.slot.is_some() && self.ships.is_empty()
    }
}

impl Report {
    pub(super) fn planets(&self) -> BTreeSet<PlanetNumber> {
        self.parties.iter().map(|party| party.planet).collect()
    }

    pub(super) fn side_of(&self, planet: PlanetNumber) -> Side {
        self.parties
            .iter()
            .find(|party| party.planet == planet)
            .map_or(Side::Defenders, |party| party.side)
    }

    fn news_for(&self, planet: PlanetNumber, outcome: &Outcome) -> Event {
        let own = || self.parties.iter().filter(move |party| party.planet == planet);
        let side = self.side_of(planet);
        let gained: i64 = own().map(|party| party.asteroids.total()).sum();
        Event::Battle {
            host: self.host,
            at: self.at,
            side,
            ships_lost: own().map(|party| party.lost.total()).sum(),
            enemy_lost: outcome.lost(side.other()).total(),
            asteroids: if side == Side::Defenders { -outcome.asteroids } else { gained },
            razed: Some(self.razed.len()).filter(|levels| *levels > 0),
            is_helper: side == Side::Defenders && planet != self.host,
            has_dodged: if planet == self.host {
                self.was_dodged
            } else {
                own().all(|party| party.has_dodged() || party.left_rearguard)
            },
        }
    }
}
