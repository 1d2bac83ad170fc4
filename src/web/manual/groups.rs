//! The chapters on galaxies, alliances, trade, the wonder and the end.

use super::chapter::Chapter;
use super::writer::ManualWriter;
use crate::rules::groups::galaxy::Placement;

impl<'a> ManualWriter<'a> {
    pub fn friends(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let (galaxies, alliances) = (&rules.galaxies, &rules.alliances);
        let are_rivals = self.round.is_some_and(|round| round.world.placement == Placement::Rivals);
        let members = if are_rivals { alliances.rival_members } else { alliances.members };
        let parting = rules.fair_play.parting_ticks;
        self.chapter("friends", "manual-friends")
            .text(t.say("manual-friends-lead"))
            .text(
                t.say("manual-galaxy-size")
                    .with("planets", galaxies.planets)
                    .with("galaxies", galaxies.per_cluster),
            )
            .text_if(
                !are_rivals && galaxies.friends > 1,
                t.say("manual-galaxy-code").with("friends", galaxies.friends),
            )
            .text(t.say("manual-galaxy-outskirts").with("ticks", self.ticks(galaxies.idle_ticks)))
            .heading(t.get("tab-alliances"))
            .text(
                t.say("manual-alliance-size")
                    .with("members", members)
                    .with("counted", alliances.counted.min(members)),
            )
            .text(t.say("manual-alliance-tools"))
            .text_if(
                alliances.pacts > 0,
                t.say("manual-alliance-pacts").with("max", alliances.pacts),
            )
            .text_if(
                alliances.wars > 0,
                t.say("manual-alliance-wars")
                    .with("max", alliances.wars)
                    .with("notice", self.ticks(alliances.war_notice_ticks))
                    .with("ticks", self.ticks(alliances.war_ticks))
                    .with("percent", alliances.war_experience_percent),
            )
            .text_if(
                alliances.rejoin_ticks > 0,
                t.say("manual-alliance-rejoin").with("ticks", self.ticks(alliances.rejoin_ticks)),
            )
            .text_if(
                parting > 0,
                t.say("manual-alliance-parting").with("ticks", self.ticks(parting)),
            )
    }

    pub fn trade(&self) -> Chapter<'a> {
        let (t, market, fair) = (self.t, &self.rules.market, &self.rules.fair_play);
        self.chapter("trade", "manual-trade")
            .text(t.say("manual-market-orders").with("ticks", self.ticks(market.order_ticks)))
            .text(
                t.say("manual-market-prices")
                    .with("ore", market.reference.ore)
                    .with("crystal", market.reference.crystal)
                    .with("supplies", market.reference.supplies)
                    .with("alloy", market.reference.alloy)
                    .with("band", market.band_percent),
            )
            .text_if(
                market.fee_percent > 0,
                t.say("manual-market-fee").with("percent", market.fee_percent),
            )
            .text_if(
                fair.aid_percent > 0,
                t.say("manual-aid")
                    .with("ticks", self.ticks(fair.window_ticks))
                    .with("percent", fair.aid_percent),
            )
    }

    pub fn end(&self) -> Chapter<'a> {
        let (t, wonder) = (self.t, &self.rules.wonder);
        let last_tick = match self.round {
            Some(round) => t.say("manual-end-tick").with("tick", round.world.last_tick),
            None => t.say("manual-end-some-tick"),
        };
        let title = if wonder.stages > 0 { "manual-wonder" } else { "manual-end" };
        let chapter = self.chapter("end", title).text(last_tick).text(t.say("manual-end-results"));
        if wonder.stages == 0 {
            return chapter;
        }
        chapter
            .text(t.say("manual-wonder-wins").with("ticks", self.ticks(wonder.hold_ticks)))
            .text(
                t.say("manual-wonder-stages")
                    .with("percent", wonder.opens_percent)
                    .with("members", wonder.least_members)
                    .with("stages", wonder.stages)
                    .with("ticks", self.ticks(wonder.ticks))
                    .with("cost", t.stocks(wonder.cost)),
            )
            .text_if(wonder.cost_permille > 0, t.say("wonder-grows"))
            .text_if(
                wonder.least_sites > 0 || wonder.least_contributors > 0,
                t.say("wonder-needs")
                    .with("sites", wonder.least_sites)
                    .with("members", wonder.least_contributors)
                    .with("percent", wonder.contribution_percent),
            )
            .text(
                t.say("manual-wonder-host")
                    .with("percent", self.rules.fair_play.asteroid_loss_percent),
            )
            .text(
                t.say("manual-wonder-bombs")
                    .with("damage", wonder.levels_per_stage * self.rules.battles.structure_armour),
            )
    }
}
