//! Words for what bots write and think.

use std::borrow::Borrow;

use super::Text;
use crate::app::{Attitude, Motive, Names};
use crate::rules::Coordinates;
use crate::rules::politics::{Letter, Request, Terms, Topic};

impl Text {
    pub(super) fn letter(
        &self,
        from: Coordinates,
        Letter { tone, topic }: Letter,
        names: &Names,
    ) -> String {
        // Two bots of one character do not always use the same words.
        let say = |id: &str| self.say(format!("letter-{id}")).with("tone", tone.key());
        let either = |id: &str| say(&format!("{id}-{}", 1 + (from.galaxy + from.slot) % 2));
        let because = |id, reason| say(id).with("reason", self.by_name("reason", &reason).worded());
        let words = match topic {
            Topic::Offer(Terms::Truce) => say("truce"),
            // The weak get many of these, each for another amount.
            Topic::Offer(Terms::Tribute(stocks)) => say(&format!("tribute-{}", 1 + stocks.ore % 3)),
            Topic::Offer(Terms::Membership(_)) => say("membership"),
            Topic::Offer(Terms::Pact(_)) => say("pact"),
            Topic::Threat => either("threat"),
            Topic::Taunt => either("taunt"),
            Topic::Betrayal => say("betrayal"),
            Topic::Envy => say("envy"),
            Topic::War => say("war"),
            Topic::Respect => say("respect"),
            Topic::Thanks => say("thanks"),
            Topic::Gift => say("gift"),
            Topic::Call { at, lands } => {
                say("call").with("at", self.place(at, names)).with("tick", lands)
            }
            Topic::Granted(request) => {
                say("yes").with("promise", self.request_to_bots("promise", request, names))
            }
            Topic::Denied(_, reason) => because("no", reason),
            Topic::NotAdmitted(reason) => because("not-admitted", reason),
            Topic::NoPact(reason) => because("no-pact", reason),
        };
        let letter = self
            .say("news-letter")
            .with("from", self.place(from, names))
            .with("words", words.worded())
            .worded();
        match topic {
            Topic::Offer(terms) => format!("{letter} {}", self.terms(terms)),
            _ => letter,
        }
    }

    /// `family` is `asked` for the words of the one who asks, and `promise` for those of a bot that agrees.
    pub(super) fn request_to_bots(&self, family: &str, request: Request, names: &Names) -> String {
        let message = self.by_name(family, &request).with("ticks", self.truce_ticks());
        match request {
            Request::Attack { at, .. } | Request::Hold { at } => {
                message.with("at", self.place(at, names)).worded()
            }
            _ => message.worded(),
        }
    }

    pub fn terms(&self, terms: impl Borrow<Terms>) -> String {
        let message = self.by_name("terms", terms.borrow()).with("ticks", self.truce_ticks());
        match terms.borrow() {
            Terms::Tribute(stocks) => message.with("stocks", self.stocks(stocks)).worded(),
            _ => message.worded(),
        }
    }

    pub fn attitude(&self, regard: i64) -> String {
        self.by_name("attitude", &Attitude::of(regard)).worded()
    }

    pub fn motive(&self, motive: Motive) -> String {
        self.by_name("motive", &motive).worded()
    }

    fn truce_ticks(&self) -> i64 {
        self.rules.as_ref().map_or(0, |rules| rules.politics.truce_ticks)
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_reflection::{Tracer, TracerConfig};

    use super::*;
    use crate::rules::fixture::place;
    use crate::rules::politics::{DeedKind, Reason, Tone};
    use crate::web::text::Language;

    fn variants<T: DeserializeOwned>() -> Vec<T> {
        Tracer::new(TracerConfig::default()).trace_simple_type().unwrap().1
    }

    #[test]
    fn every_letter_and_deed_has_words_in_each_language_and_each_tone_has_its_own() {
        let mut topics = variants::<Topic>();
        topics.extend(variants::<Terms>().into_iter().map(Topic::Offer));
        topics.extend(variants::<Request>().into_iter().map(Topic::Granted));
        topics.extend(variants::<Reason>().into_iter().map(Topic::NoPact));
        for t in Language::all().map(Text::new) {
            let is_worded = |words: &String| {
                !words.contains(['{', '_'])
                    && !["letter", "reason", "promise", "terms", "motive"]
                        .iter()
                        .any(|family| words.contains(&format!("{family}-")))
            };
            for (topic, from) in
                topics.iter().flat_map(|topic| [1, 2].map(|from| (*topic, place(from))))
            {
                let letter = |tone| t.letter(from, Letter { tone, topic }, &Names::default());
                let all: std::collections::BTreeSet<_> =
                    variants::<Tone>().into_iter().map(letter).collect();
                assert!(all.len() == 5 && all.iter().all(is_worded), "{all:?}");
            }
            let is_weighed = |kind: &DeedKind| {
                ![DeedKind::Repulsed, DeedKind::Won, DeedKind::Promised].contains(kind)
            };
            for kind in variants::<DeedKind>().into_iter().filter(is_weighed) {
                assert!(is_worded(&t.motive(Motive::Deed(kind))), "{kind:?}");
            }
        }
    }
}
