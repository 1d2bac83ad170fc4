//! The chapter on bots.

use super::chapter::{Card, Chapter, Part};
use super::writer::ManualWriter;
use crate::app::Personality;

impl<'a> ManualWriter<'a> {
    pub fn bots(&self) -> Chapter<'a> {
        let (t, terms) = (self.t, &self.rules.politics);
        let cards = Personality::ALL.map(Personality::key).map(|key| Card {
            name: t.get(format!("character-{key}")),
            about: t.get(format!("character-{key}-about")),
            ..Card::default()
        });
        let chapter = self
            .chapter("bots", "field-bots")
            .text(t.say("manual-bots"))
            .part(Part::Cards(cards.into()));
        if !terms.is_on() {
            return chapter;
        }
        chapter
            .text(
                t.say("manual-bots-regard")
                    .with("memory", self.ticks(terms.memory_ticks))
                    .with("permille", terms.favour_permille),
            )
            .text(t.say("manual-bots-leader").with("percent", terms.runaway_percent))
            .text(t.say("manual-bots-alliances"))
            .text(
                t.say("manual-bots-requests")
                    .with("max", terms.requests)
                    .with("window", self.ticks(self.rules.fair_play.window_ticks)),
            )
            .text(
                t.say("manual-bots-letters")
                    .with("every", self.ticks(terms.letter_ticks))
                    .with("lapses", self.ticks(terms.offer_ticks))
                    .with("truce", self.ticks(terms.truce_ticks)),
            )
    }
}
