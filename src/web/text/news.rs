//! Words for what happened.

use super::Text;
use crate::rules::{Event, Stocks};

impl Text {
    pub fn event(&self, event: &Event) -> String {
        let message = match event {
            Event::Founded { coordinates } => {
                self.say("news-founded").with("at", coordinates.to_string())
            }
            Event::Prospected { turns, found } => self
                .say("news-prospected")
                .with("turns", turns)
                .with("count", found.total())
                .with("found", self.list(self.asteroid_counts(*found))),
            Event::Overtime { turns, gained } => {
                self.say("news-overtime").with("turns", turns).with("gained", self.stocks(gained))
            }
            Event::Expedition { find, stocks, left_behind, asteroids, turns } => {
                let mut haul = self.amounts(*stocks);
                haul.extend(self.asteroid_counts(*asteroids));
                haul.extend(
                    (*turns > 0).then(|| self.say("turns").with("count", turns).to_string()),
                );
                let id = if *left_behind == Stocks::default() {
                    "news-expedition"
                } else {
                    "news-expedition-full"
                };
                let message =
                    self.say(id).with("story", self.story(find)).with("haul", self.list(haul));
                message.with("left", self.stocks(left_behind))
            }
            Event::FoundriesSet { percent } => self.say("news-foundries").with("percent", percent),
            Event::Queued { item, level } => {
                self.say("news-queued").with("item", self.item_at(item, level))
            }
            Event::Started { item, level, paid, done_at } => self
                .say("news-started")
                .with("item", self.item_at(item, level))
                .with("paid", self.stocks(paid))
                .with("tick", done_at),
            Event::Completed { item, level } => {
                self.say("news-completed").with("item", self.item_at(item, level))
            }
            Event::Cancelled { item, refund } => self
                .say("news-cancelled")
                .with("item", self.item(item))
                .with("refund", self.stocks(refund)),
            Event::SetAside { item, refund } => self
                .say("news-set-aside")
                .with("item", self.item(item))
                .with("refund", self.stocks(refund)),
        };
        message.to_string()
    }

    fn story(&self, find: &str) -> &str {
        let find = self.rules.as_ref().and_then(|rules| rules.expeditions.finds.get(find));
        find.map_or("", |find| &find.story)
    }
}
