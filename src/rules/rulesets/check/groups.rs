//! The checks on galaxies, alliances, politics, the market and the wonder.

use super::{Check, MAX_COST, MAX_TICKS};
use crate::rules::{Ruleset, Stock};

impl Check<'_> {
    pub(super) fn together(&mut self) {
        let Ruleset { galaxies, alliances, market, wonder, politics, .. } = self.rules;
        let counts = [
            ("galaxies.friends", galaxies.friends, 1),
            ("alliances.members", alliances.members, 1),
            ("alliances.rival_members", alliances.rival_members, 1),
            ("alliances.counted", alliances.counted, 1),
            ("alliances.applicants", alliances.applicants, 1),
            ("alliances.pacts", alliances.pacts, 0),
            ("alliances.wars", alliances.wars, 0),
            ("politics.most_deeds", politics.most_deeds, usize::from(politics.is_on())),
            ("wonder.least_contributors", wonder.least_contributors, 0),
            ("wonder.least_members", wonder.least_members, 1),
        ];
        for (key, value, min) in counts {
            self.range(key, value, min..=100);
        }
        let ranges = [
            ("galaxies.spare_slots", galaxies.spare_slots, 1, 100),
            ("galaxies.idle_ticks", galaxies.idle_ticks, 1, MAX_TICKS),
            ("alliances.rejoin_ticks", alliances.rejoin_ticks, 0, MAX_TICKS),
            ("alliances.war_notice_ticks", alliances.war_notice_ticks, 0, MAX_TICKS),
            ("alliances.war_ticks", alliances.war_ticks, 1, MAX_TICKS),
            ("alliances.war_experience_percent", alliances.war_experience_percent, 100, 200),
            // With these two and the bound on the references, no price rounds down to nothing.
            ("market.band_percent", market.band_percent, 1, 75),
            ("market.fee_percent", market.fee_percent, 0, 50),
            ("market.order_ticks", market.order_ticks, 1, 1_000),
            ("politics.memory_ticks", politics.memory_ticks, 0, MAX_TICKS),
            ("politics.favour_permille", politics.favour_permille, 0, 1_000),
            ("politics.runaway_percent", politics.runaway_percent, 0, 1_000),
            (
                "politics.letter_ticks",
                politics.letter_ticks,
                i64::from(politics.is_on()),
                MAX_TICKS,
            ),
            ("politics.offer_ticks", politics.offer_ticks, i64::from(politics.is_on()), 1_000),
            ("politics.truce_ticks", politics.truce_ticks, 0, MAX_TICKS),
            ("politics.requests", politics.requests, 0, 100),
            ("wonder.stages", wonder.stages, 0, 100),
            ("wonder.ticks", wonder.ticks, 1, MAX_TICKS),
            ("wonder.levels_per_stage", wonder.levels_per_stage, 1, 1_000),
            ("wonder.opens_percent", wonder.opens_percent, 0, 100),
            ("wonder.cost_permille", wonder.cost_permille, 0, 1_000),
            ("wonder.least_sites", wonder.least_sites, 0, 100),
            ("wonder.contribution_percent", wonder.contribution_percent, 0, 100),
            ("wonder.hold_ticks", wonder.hold_ticks, 1, MAX_TICKS),
        ];
        for (key, value, min, max) in ranges {
            self.range(key, value, min..=max);
        }
        for stock in Stock::ALL {
            self.range(
                &format!("market.reference.{}", stock.key()),
                market.reference[stock],
                1..=20,
            );
        }
        self.stocks("wonder.cost", wonder.cost, MAX_COST);
    }
}
