//! Puts the chapters in order, and writes the first.

use super::chapter::{Chapter, Part};
use crate::app::Round;
use crate::rules::planets::stat::Stat;
use crate::rules::{Ruleset, Tick};
use crate::web::text::Text;

pub struct ManualWriter<'a> {
    /// Knows the names in `rules`.
    pub t: &'a Text,
    pub rules: &'a Ruleset,
    /// Without one, the manual is that of a stock ruleset.
    pub round: Option<&'a Round>,
}

impl<'a> ManualWriter<'a> {
    pub fn preface(&self) -> String {
        let t = self.t;
        let preface = match self.round {
            Some(round) => t.say("manual-preface-round").with("round", &round.about.name),
            None => t.say("manual-preface-stock"),
        };
        preface.with("rules", t.word(&self.rules.name)).to_string()
    }

    pub fn chapters(&self) -> Vec<Chapter<'a>> {
        let mut chapters = vec![
            self.first_steps(),
            self.planet(),
            self.spending_turns(),
            self.energy(),
            self.queues(),
            self.factions(),
            self.structures(),
            self.technologies(),
            self.ships(),
            self.fleets(),
            self.spying(),
            self.sites(),
            self.fair_play(),
            self.friends(),
            self.trade(),
            self.contracts(),
            self.calendar(),
            self.bots(),
            self.end(),
            self.twists(),
        ];
        // The ruleset has switched off what they are about.
        chapters.retain(|chapter| !chapter.parts.is_empty());
        chapters
    }

    pub fn chapter(&self, anchor: &'static str, title: &str) -> Chapter<'a> {
        Chapter { anchor, title: self.t.get(title), parts: Vec::new() }
    }

    /// Of a bare planet.
    pub fn base(&self, stat: Stat) -> i64 {
        self.rules.base.get(&stat).copied().unwrap_or(0)
    }

    pub fn ticks(&self, count: Tick) -> String {
        self.t.say("ticks").with("count", count).to_string()
    }

    pub fn turns(&self, count: i64) -> String {
        self.t.say("turns").with("count", count).to_string()
    }

    fn first_steps(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let steps = [
            t.say("manual-step-join"),
            t.say("manual-step-prospect").with("turns", self.turns(rules.start.turns)),
            t.say("manual-step-build").with("length", rules.queues.length),
            t.say("manual-step-friends"),
            t.say("manual-step-ships"),
            t.say("manual-step-return").with("cap", self.turns(self.base(Stat::TurnCap))),
        ];
        let protection = rules.fair_play.protection_ticks;
        self.chapter("start", "manual-start")
            .text(t.say("manual-start-goal"))
            .text(t.say("manual-start-ticks"))
            .part(Part::Steps(steps.iter().map(ToString::to_string).collect()))
            .text_if(
                protection > 0,
                t.say("manual-start-safe").with("ticks", self.ticks(protection)),
            )
            .text(t.say("manual-start-practice"))
    }
}
