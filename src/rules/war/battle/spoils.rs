//! How the losses and gains of a battle are shared out among those who took part.

use super::{Outcome, Party, Report, Side};
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::rulesets::{FactionRules, Role};
use crate::rules::values::share::apportion;
use crate::rules::values::tally::Tally;
use crate::rules::war::exposure::Loss;
use crate::rules::war::fair_play::check_mission;
use crate::rules::war::mission::Mission;
use crate::rules::{AsteroidKind, Event, PlanetNumber, Stock, Stocks, WorldSlice, scale};

impl WorldSlice<'_> {
    pub(super) fn share_ships(&mut self, parties: &mut [Party], outcome: &Outcome) {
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
    pub(super) fn plunder(&mut self, report: &mut Report, outcome: &Outcome) -> i64 {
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

    /// The defenders share theirs. An attacker gets any only by a rule of its faction.
    pub(super) fn share_salvage(&mut self, parties: &mut [Party], outcome: &Outcome) {
        let rules = self.rules;
        let brought = |party: &Party| score::of_ships(&party.ships, rules);
        let add = |stock| {
            move |party: &mut Party, part| party.salvage = party.salvage + Stocks::only(stock, part)
        };
        for (stock, amount) in outcome.salvage(rules.battles.salvage_percent, rules).present() {
            share(parties, Side::Defenders, amount, brought, add(stock));
        }
        for (stock, amount) in outcome.salvage(100, rules).present() {
            share(parties, Side::Attackers, amount, brought, |party, part| {
                add(stock)(party, scale(part, self.rules_of(party).raid_salvage_percent, 100));
            });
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
    pub(super) fn share_experience(
        &mut self,
        report: &mut Report,
        values: &[i64],
        outcome: &Outcome,
        plunder: i64,
    ) {
        let (tick, rules, is_raid) = (self.tick(), self.rules, report.is_raid());
        for side in Side::ALL {
            let Some((opponent, theirs)) = self.opponent_of(side, report, values) else { continue };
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
            let disabled = score::of_ships(&outcome.disabled_by(side, rules), rules);
            share(
                &mut report.parties,
                side,
                scale(disabled, percent, 100),
                |party| party.power(Role::Disabler, rules),
                |party, part| {
                    party.experience += scale(part, self.rules_of(party).study_percent, 100);
                },
            );
            for (party, own) in report
                .parties
                .iter_mut()
                .zip(values)
                .filter(|(party, _)| party.side == side && party.experience > 0)
            {
                let pair = self.get(party.planet).zip(self.get(opponent));
                // Friends can meet at a site, and so can a giant and a dwarf. That must be no way round fair play.
                if !is_raid
                    && pair.is_none_or(|(own, other)| {
                        check_mission(Mission::Attack, own, other, tick, rules).is_err()
                    })
                {
                    party.experience = 0;
                    continue;
                }
                let is_war = pair.is_some_and(|(own, other)| own.war_with(other, tick).is_some());
                let harm = scale(
                    party.experience,
                    if is_war { rules.alliances.war_experience_percent } else { 100 },
                    100,
                );
                let earned = self
                    .change(party.planet)
                    .map(|planet| planet.earn(harm, opponent, [*own, theirs], tick, rules));
                party.experience = earned.unwrap_or(0);
                self.pay_bounty(party, opponent);
            }
        }
    }

    /// With its value. In a raid it is the host, or the largest attacker. At a site it is whoever brought the most.
    fn opponent_of(
        &self,
        side: Side,
        report: &Report,
        values: &[i64],
    ) -> Option<(PlanetNumber, i64)> {
        let enemies = report.parties.iter().zip(values).filter(|(party, _)| party.side != side);
        let opponent = enemies.min_by_key(|(party, value)| {
            let size =
                if report.is_raid() { **value } else { score::of_ships(&party.ships, self.rules) };
            (party.planet != report.host, -size)
        });
        opponent.map(|(party, value)| (party.planet, *value))
    }

    /// It goes by the experience, and so shares its limits against battles that are staged.
    fn pay_bounty(&mut self, party: &Party, opponent: PlanetNumber) {
        let renown = scale(party.experience, self.rules.census.bounty_percent, 100);
        if renown > 0
            && self.census.leaders.contains(&opponent)
            && let Some(on) = self.get(opponent).map(|leader| leader.coordinates)
            && let Some(hunter) = self.change(party.planet)
        {
            hunter.record.add_renown(renown);
            self.tell(party.planet, [Event::Bounty { on, renown }]);
        }
    }

    /// The host gets back a share of its own ships that were destroyed. Captured ones are gone.
    pub(super) fn repair(&mut self, report: &Report, outcome: &Outcome) {
        let (rules, all_lost) = (self.rules, outcome.lost(Side::Defenders));
        let own = report.parties.iter().filter(|party| party.planet == report.host);
        let lost: Tally = own.map(|party| &party.lost).sum();
        let wrecks = lost.present().map(|(kind, count)| {
            (kind, scale(count, outcome.destroyed[Side::Defenders].get(kind), all_lost.get(kind)))
        });
        let repaired = wrecks.collect::<Tally>().percent(rules.recovery.repair_percent);
        if !repaired.is_empty()
            && let Some(host) = self.change(report.host)
        {
            host.ships += &repaired;
            self.tell(report.host, [Event::Repaired { ships: rules.manifest(&repaired) }]);
        }
    }

    fn rules_of(&self, party: &Party) -> FactionRules {
        self.get(party.planet).map(|planet| planet.faction_rules(self.rules)).unwrap_or_default()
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
