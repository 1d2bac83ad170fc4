//! What is remembered of a battle beyond its report: for the awards, and for moderators.

use super::{Outcome, Party, Report, Side};
use crate::rules::groups::aid::{Transfer, TransferKind};
use crate::rules::rankings::score;
use crate::rules::values::share::apportion;
use crate::rules::{Planet, WorldSlice};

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
        let largest = report
            .parties
            .iter()
            .filter(|party| party.side == Side::Attackers)
            .max_by_key(|party| brought(party));
        if let Some((host, attacker)) = self.change(report.host).zip(largest) {
            host.record.last_attack = Some((report.tick, attacker.planet));
        }
    }

    /// A fleet that is thrown away for nothing, or asteroids that an active player leaves to be taken
    /// with no ship anywhere. Either may be honest, so this only counts them.
    pub(super) fn note_transfers(&mut self, report: &Report) {
        let (rules, kind) = (self.rules, TransferKind::Battle);
        let is_playing = |number| {
            self.get(number)
                .is_some_and(|planet| !planet.is_bot && !planet.is_idle(report.tick, rules))
        };
        let is_unarmed = self.get(report.host).is_some_and(|host| host.fleets.is_empty())
            && !report.was_dodged
            && report.engagement.ships[Side::Defenders].is_empty();
        let transfer = |party: &Party| {
            let [lost, brought] =
                [&party.lost, &party.ships].map(|ships| score::of_ships(ships, rules));
            match party.asteroids.total() {
                0 if lost > brought / 2 => {
                    Some(Transfer { kind, giver: party.planet, taker: report.host, points: lost })
                }
                taken @ 1.. if is_unarmed => Some(Transfer {
                    kind,
                    giver: report.host,
                    taker: party.planet,
                    points: taken * rules.score.asteroid_points,
                }),
                _ => None,
            }
        };
        let attackers = report.parties.iter().filter(|party| party.side == Side::Attackers);
        let transfers: Vec<_> = attackers
            .filter_map(transfer)
            .filter(|transfer| is_playing(transfer.giver) && is_playing(transfer.taker))
            .collect();
        self.transfers.extend(transfers);
    }
}
