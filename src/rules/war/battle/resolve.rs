//! A battle in the world: who takes part, and how its losses and gains are shared out.

use super::combat::power;
use super::{Engagement, Outcome, Party, Report, Side};
use crate::rules::alerts::AlertEvent;
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::rulesets::Role;
use crate::rules::values::share::apportion;
use crate::rules::values::tally::Tally;
use crate::rules::war::exposure::Loss;
use crate::rules::war::fleet::{Fleet, State};
use crate::rules::war::movement::FleetId;
use crate::rules::{
    AsteroidKind, Event, Planet, PlanetNumber, Ruleset, Stock, Stocks, Tick, WorldSlice, scale,
};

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
            let (side, last) = match flight.state {
                _ if flight.mission.is_hostile() => (Side::Attackers, flight.lands),
                State::Guarding { until } => (Side::Defenders, until),
                _ => (Side::Defenders, flight.lands + self.rules.fleets.guard_ticks - 1),
            };
            (flight.lands..=last).contains(&tick).then_some((owner, fleet, side))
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
        self.share_salvage(&mut report.parties, outcome.salvage(self.rules));
        self.share_experience(&mut report, &values, &outcome, plunder);

        self.update_records(&report, &outcome);
        self.note_transfers(&report);

        let mut told: Vec<_> = report.parties.iter().map(|party| party.planet).collect();
        told.sort();
        told.dedup();
        for planet in told {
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
        self.battles.push(report);
    }

    fn value_of(&self, number: PlanetNumber) -> i64 {
        self.get(number).map_or(0, |planet| score::value(planet, self.rules))
    }

    /// The host comes first among the parties, and the rest in the order of planet and slot. A helper that
    /// dodges is a party without ships, so that it gets the news and the report.
    fn gather_parties(&self, number: PlanetNumber, fleets: &[FleetId]) -> Option<Report> {
        let (host, tick, rules) = (self.get(number)?, self.tick(), self.rules);
        self.present(fleets, tick).find(|(.., side)| *side == Side::Attackers)?;
        // The defenders share what the host sees, and each then follows its own order.
        let is_lost = self.expect(host, host, tick, fleets).fight(rules).is_worth_dodging(rules);
        let dodges = |owner: &Planet| is_lost && owner.standing_orders.dodges;
        let was_dodged = dodges(host);
        let at_home = host.fleets.iter().filter(|fleet| fleet.is_at_home() && !was_dodged);
        let groups = std::iter::once((host, None, Side::Defenders, &host.ships)).chain(
            at_home
                .map(|fleet| (host, fleet, Side::Defenders))
                .chain(self.present(fleets, tick))
                .map(|(owner, fleet, side)| (owner, Some(fleet.slot), side, &fleet.ships)),
        );

        let (mut parties, mut attackers) = (Vec::new(), Vec::new());
        for (owner, slot, side, ships) in groups {
            let stays = side == Side::Attackers || !dodges(owner);
            parties.push(Party::new(
                owner,
                slot,
                side,
                if stays { ships.clone() } else { Tally::default() },
            ));
            if side == Side::Attackers {
                attackers.push((owner, ships.clone()));
            }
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

    fn share_ships(&mut self, parties: &mut [Party], outcome: &Outcome) {
        for side in Side::ALL {
            for (kind, lost) in outcome.lost(side).present() {
                share(
                    parties,
                    side,
                    lost,
                    |party| party.ships.get(kind),
                    |party, part| party.lost.set(kind, part),
                );
            }
            for (kind, taken) in outcome.captured[side.other()].present() {
                share(
                    parties,
                    side,
                    taken,
                    |party| party.power(Role::Capturer, self.rules),
                    |party, part| party.prizes.set(kind, part),
                );
            }
        }
        for party in
            parties.iter().filter(|party| !party.lost.is_empty() || !party.prizes.is_empty())
        {
            let Some(planet) = self.change(party.planet) else { continue };
            let ships = match party.slot.and_then(|slot| planet.fleet_mut(slot)) {
                Some(fleet) => &mut fleet.ships,
                None => &mut planet.ships,
            };
            *ships -= &party.lost;
            *ships += &party.prizes;
            planet.fleets.retain(|fleet| !fleet.ships.is_empty());
        }
    }

    /// Moves the asteroids and destroys the structures. Returns what the host has lost by it, in points.
    fn plunder(&mut self, report: &mut Report, outcome: &Outcome) -> i64 {
        let (now, rules, before) = (self.context.moment, self.rules, self.value_of(report.host));
        let structures = self.bomb_wonder(report.host, outcome.structures);
        let Some(host) = self.change(report.host) else { return 0 };
        let taken =
            apportion(outcome.asteroids, &AsteroidKind::ALL.map(|kind| host.asteroids[kind]));
        report.razed = (0..structures).filter_map(|_| host.raze(rules)).collect();
        host.note_loss(Loss { tick: now.tick(), asteroids: outcome.asteroids, structures }, rules);
        host.update_rates(now, rules);

        // Each party's number is fixed first, so that rounding by kind cannot transfer one three times.
        let pods: Vec<_> = report
            .parties
            .iter()
            .map(
                |party| {
                    if party.side == Side::Attackers { party.power(Role::Pod, rules) } else { 0 }
                },
            )
            .collect();
        let mut owed = apportion(outcome.asteroids, &pods);
        for (kind, count) in AsteroidKind::ALL.into_iter().zip(taken) {
            host.asteroids[kind] -= count;
            for (at, part) in apportion(count, &owed).into_iter().enumerate() {
                report.parties[at].asteroids[kind] = part;
                owed[at] -= part;
            }
        }
        for party in report.parties.iter_mut().filter(|party| party.asteroids.total() > 0) {
            let Some(planet) = self.change(party.planet) else { continue };
            for kind in AsteroidKind::ALL {
                party.asteroids[kind] =
                    party.asteroids[kind].min(rules.asteroids.most - planet.asteroids.total());
                planet.asteroids[kind] += party.asteroids[kind];
            }
        }
        before - self.value_of(report.host)
    }

    fn share_salvage(&mut self, parties: &mut [Party], salvage: Stocks) {
        let rules = self.rules;
        for (stock, amount) in salvage.present() {
            let add =
                |party: &mut Party, part| party.salvage = party.salvage + Stocks::only(stock, part);
            share(
                parties,
                Side::Defenders,
                amount,
                |party| score::of_ships(&party.ships, rules),
                add,
            );
        }
        for party in parties
            .iter_mut()
            .filter(|party| Stock::ALL.iter().any(|stock| party.salvage[*stock] > 0))
        {
            if let Some(planet) = self.change(party.planet) {
                party.salvage = planet.receive(party.salvage, &Stats::of(planet, rules));
            }
        }
    }

    /// `values` are those of the parties' planets before the battle.
    fn share_experience(
        &mut self,
        report: &mut Report,
        values: &[i64],
        outcome: &Outcome,
        plunder: i64,
    ) {
        let (tick, rules) = (self.tick(), self.rules);
        for side in Side::ALL {
            // The attackers' opponent is the host, and the defenders' is the largest attacker.
            let enemies = report.parties.iter().zip(values).filter(|(party, _)| party.side != side);
            let opponent = enemies
                .map(|(party, value)| (party.planet, *value))
                .min_by_key(|(planet, value)| (*planet != report.host, -value));
            let Some((opponent, theirs)) = opponent else { continue };
            let percent = match self.get(opponent) {
                Some(planet) if planet.is_idle(tick, rules) => continue,
                Some(planet) if planet.is_bot => rules.bots.experience_percent,
                _ => 100,
            };
            let harm = outcome.value_lost(side.other(), rules)
                + if side == Side::Attackers { plunder } else { 0 };
            share(
                &mut report.parties,
                side,
                scale(harm, percent, 100),
                |party| score::of_ships(&party.ships, rules),
                |party, part| party.experience = part,
            );
            for (party, own) in report
                .parties
                .iter_mut()
                .zip(values)
                .filter(|(party, _)| party.side == side && party.experience > 0)
            {
                let is_war = self
                    .get(party.planet)
                    .zip(self.get(opponent))
                    .is_some_and(|(own, other)| own.war_with(other, tick).is_some());
                let harm = scale(
                    party.experience,
                    if is_war { rules.alliances.war_experience_percent } else { 100 },
                    100,
                );
                let earned = self
                    .change(party.planet)
                    .map(|planet| planet.earn(harm, opponent, [*own, theirs], tick, rules));
                party.experience = earned.unwrap_or(0);
            }
        }
    }
}

/// Gives each party of one side its part of `total`.
fn share(
    parties: &mut [Party],
    side: Side,
    total: i64,
    weight: impl Fn(&Party) -> i64,
    give: impl Fn(&mut Party, i64),
) {
    let mut own: Vec<_> = parties.iter_mut().filter(|party| party.side == side).collect();
    let weights: Vec<_> = own.iter().map(|party| weight(party)).collect();
    for (party, part) in own.iter_mut().zip(apportion(total, &weights)) {
        give(party, part);
    }
}

impl Party {
    fn new(planet: &Planet, slot: Option<i64>, side: Side, ships: Tally) -> Self {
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
        }
    }

    fn power(&self, role: Role, rules: &Ruleset) -> i64 {
        power(&self.ships, role, rules)
    }

    /// A fleet always has ships, so one that brought none has kept out.
    pub fn has_dodged(&self) -> bool {
        self.slot.is_some() && self.ships.is_empty()
    }
}

impl Report {
    fn side_of(&self, planet: PlanetNumber) -> Side {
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
                own().all(Party::has_dodged)
            },
        }
    }
}
