//! What is remembered of a battle beyond its report: for the awards, and for moderators.

use super::{Outcome, Party, Report, Side};
use crate::rules::groups::aid::{Transfer, TransferKind};
use crate::rules::rankings::score;
use crate::rules::values::share::apportion;
use crate::rules::{Planet, PlanetNumber, WorldSlice};

impl WorldSlice<'_> {
    pub(super) fn update_records(&mut self, report: &Report, outcome: &Outcome) {
        let rules = self.rules;
        let brought = |party: &Party| score::of_ships(&party.ships, rules);
        let defenders: Vec<_> = report
            .parties
            .iter()
            .map(|party| if party.side == Side::Defenders { brought(party) } else { 0 })
            .collect();
        for (party, destroyed) in report
            .parties
            .iter()
            .zip(apportion(outcome.value_lost(Side::Attackers, rules), &defenders))
        {
            if let Some(Planet { record, .. }) = self.change(party.planet) {
                record.asteroids_taken += party.asteroids.total();
                record.attackers_destroyed = record.attackers_destroyed.saturating_add(destroyed);
            }
        }
        let largest = report.strongest(Side::Attackers, rules);
        if let Some((host, attacker)) = self.change(report.host).zip(largest) {
            host.record.last_attack = Some((report.tick, attacker.planet));
        }
    }

    /// A fleet that is thrown away for nothing, or asteroids that an active player leaves to be taken
    /// with no ship anywhere. Either may be honest, so this only counts them.
    pub(super) fn note_transfers(&mut self, report: &Report) {
        let rules = self.rules;
        let is_unarmed = self.get(report.host).is_some_and(|host| host.fleets.is_empty())
            && !report.was_dodged
            && report.engagement.ships[Side::Defenders].is_empty();
        for party in report.parties.iter().filter(|party| party.side == Side::Attackers) {
            match party.asteroids.total() {
                0 => self.note_if_thrown_away(party, report.host),
                taken if is_unarmed => self.note_transfer(
                    report.host,
                    party.planet,
                    taken * rules.score.asteroid_points,
                ),
                _ => {}
            }
        }
    }

    pub(super) fn note_transfers_at_site(&mut self, report: &Report, winner: Side) {
        let Some(taker) = report.strongest(winner, self.rules) else { return };
        for party in report.parties.iter().filter(|party| party.side != winner) {
            self.note_if_thrown_away(party, taker.planet);
        }
    }

    fn note_if_thrown_away(&mut self, party: &Party, taker: PlanetNumber) {
        let [lost, brought] =
            [&party.lost, &party.ships].map(|ships| score::of_ships(ships, self.rules));
        if lost > brought / 2 {
            self.note_transfer(party.planet, taker, lost);
        }
    }

    fn note_transfer(&mut self, giver: PlanetNumber, taker: PlanetNumber, points: i64) {
        let is_playing = |number| {
            self.get(number)
                .is_some_and(|planet| !planet.is_bot && !planet.is_idle(self.tick(), self.rules))
        };
        if is_playing(giver) && is_playing(taker) {
            self.transfers.push(Transfer { kind: TransferKind::Battle, giver, taker, points });
        }
    }
}
