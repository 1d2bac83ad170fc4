//! The chapter on what protects a planet.

use super::chapter::Chapter;
use super::writer::ManualWriter;

impl<'a> ManualWriter<'a> {
    pub fn fair_play(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let (fair, late, quiet) = (&rules.fair_play, &rules.late_start, &rules.quiet);
        let (bots, vacation) = (&rules.bots, &rules.vacation);
        let protection = match fair.protection_turns {
            Some(turns) => t.say("manual-fair-protection-turns").with("turns", self.turns(turns)),
            None => t.say("manual-fair-protection"),
        };
        let has_quiet_hours =
            self.round.map_or(quiet.hours > 0, |round| round.has_quiet_hours(rules));
        self.chapter("fairness", "manual-fair")
            .text_if(
                fair.protection_ticks > 0,
                protection.with("ticks", self.ticks(fair.protection_ticks)),
            )
            .text_if(
                late.asteroids > 0 || late.turns > 0 || !late.stocks.is_empty(),
                t.say("manual-fair-late")
                    .with("asteroids", late.asteroids)
                    .with("turns", self.turns(late.turns))
                    .with("stocks", t.stocks(late.stocks)),
            )
            .text(
                t.say("manual-fair-targets")
                    .with("value", fair.target_value_percent)
                    .with("score", fair.target_score_percent),
            )
            .text(
                t.say("manual-fair-losses")
                    .with("ticks", self.ticks(fair.window_ticks))
                    .with("asteroids", fair.asteroid_loss_percent)
                    .with("structures", fair.structure_loss_percent),
            )
            .text(
                t.say("manual-fair-warning").with("ticks", self.ticks(rules.fleets.least_warning)),
            )
            .text_if(
                has_quiet_hours,
                t.say("manual-fair-quiet")
                    .with("hours", quiet.hours)
                    .with("start", t.hour(quiet.usual_start))
                    .with("after", self.ticks(quiet.ticks_after))
                    .with("change", self.ticks(quiet.change_ticks)),
            )
            .text(
                t.say("manual-fair-idle")
                    .with("ticks", self.ticks(fair.idle_ticks))
                    .with("percent", fair.idle_loot_percent),
            )
            .text_if(
                bots.loot_percent < 100 || bots.experience_percent < 100,
                t.say("manual-fair-bots")
                    .with("loot", bots.loot_percent)
                    .with("experience", bots.experience_percent),
            )
            .text_if(
                vacation.closed_percent < 100,
                t.say("manual-fair-vacation").with("ticks", self.ticks(vacation.least_ticks)),
            )
            .text_if(
                (1..100).contains(&vacation.closed_percent),
                t.say("manual-fair-vacation-closed").with("percent", vacation.closed_percent),
            )
    }
}
