//! Words for why something was refused. The command line uses them too.
//!
//! A refusal needs no code here. `NotEnoughTurns { have, need }` is worded by the message
//! `refusal-not-enough-turns`, which gets `$have` and `$need`.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::{Message, Text};
use crate::app::input::long_text::BadLongText;
use crate::app::input::name::BadName;
use crate::app::ticks::cron::BadSchedule;
use crate::app::ticks::expression::{BadExpression, MAX_CHARACTERS, MAX_EXPRESSIONS};
use crate::app::ticks::zone::UnknownZone;
use crate::app::{MAX_NOTE_CHARACTERS, Mute, Refusal};
use crate::rules;
use crate::rules::groups::GroupRefusal;
use crate::rules::planets::correction::BadCorrection;
use crate::rules::values::quantity::{self, BadQuantity};

/// Of a variant. A field without a name is `value`.
pub fn name_and_fields(variant: &impl Serialize) -> (String, Map<String, Json>) {
    match serde_json::to_value(variant).unwrap_or_default() {
        Json::Object(tagged) => match tagged.into_iter().next().unwrap_or_default() {
            (name, Json::Object(fields)) => (name, fields),
            (name, value) => (name, Map::from_iter([("value".to_owned(), value)])),
        },
        bare => (bare.as_str().unwrap_or_default().to_owned(), Map::new()),
    }
}

impl Text {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let by_name = || self.by_name("refusal", refusal);
        let message = match refusal {
            Refusal::Rule(refusal) => self.rule(refusal),
            Refusal::Schedule(fault) => self.bad_schedule(fault),
            Refusal::BadRuleset(faults) => {
                return faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
            }
            Refusal::InScript(_, refusal) => return self.refusal(refusal),
            Refusal::Muted(mute) => self.mute(mute),
            Refusal::NoteTooLong => by_name().with("max", MAX_NOTE_CHARACTERS),
            _ => by_name(),
        };
        message.to_string()
    }

    pub fn mute(&self, mute: &Mute) -> Message<'_> {
        self.say("refusal-muted").with("time", self.time(mute.until)).with("reason", &mute.reason)
    }

    pub fn rule(&self, refusal: &rules::Refusal) -> Message<'_> {
        use crate::rules::Refusal as R;
        let by_name = || self.by_name("refusal", refusal);
        match refusal {
            R::WrongPhase(phase) => self.say(format!("refusal-while-{}", phase.key())),
            R::StoreTooSmall { stock, need, .. } | R::NotEnoughStock { stock, need, .. } => {
                by_name().with("cost", self.amount(*stock, *need))
            }
            R::RulesTakeAway { keys } => by_name().with("keys", self.list(keys.clone())),
            R::Group(GroupRefusal::AtPeace { until: None }) => self.say("refusal-group-pact"),
            R::Group(refusal) => self.by_name("refusal-group", refusal),
            _ => by_name(),
        }
    }

    /// The message that is named after the variant, with its numbers and strings. The fields `item` and `stock` hold keys, and are given as their names.
    pub(super) fn by_name(&self, family: &str, variant: &impl Serialize) -> Message<'_> {
        let (name, fields) = name_and_fields(variant);
        let message = self.say(format!("{family}-{name}"));
        fields.into_iter().fold(message, |message, (name, value)| {
            match (name.as_str(), value.as_str(), value.as_i64()) {
                ("item", Some(key), _) => message.with(name, self.item(key)),
                ("stock", Some(key), _) => message.with(name, self.get(format!("stock-{key}"))),
                (_, Some(text), _) => message.with(name, text),
                (_, _, Some(number)) => message.with(name, number),
                _ => message,
            }
        })
    }

    fn bad_schedule(&self, fault: &BadSchedule) -> Message<'_> {
        match fault {
            BadSchedule::Expression(fault) => match fault {
                BadExpression::FieldCount(count) => {
                    self.say("schedule-fields").with("count", count)
                }
                BadExpression::TooLong => self.say("schedule-long").with("max", MAX_CHARACTERS),
                BadExpression::TooMany => self.say("schedule-many").with("max", MAX_EXPRESSIONS),
                BadExpression::UnknownNickname => self.say("schedule-nickname"),
                BadExpression::Value(field, item) => {
                    self.say(format!("schedule-{field}")).with("item", item)
                }
                BadExpression::Step { field, item, max } => self
                    .say("schedule-step")
                    .with("field", *field)
                    .with("item", item)
                    .with("max", max),
            },
            BadSchedule::NeverFires => self.say("schedule-never"),
            BadSchedule::Zone(UnknownZone { suggestion: None }) => self.say("schedule-zone"),
            BadSchedule::Zone(UnknownZone { suggestion: Some(zone) }) => {
                self.say("schedule-zone-like").with("zone", zone)
            }
        }
    }

    pub fn bad_name(&self, fault: BadName) -> String {
        let message = match fault {
            BadName::Empty => self.say("name-empty"),
            BadName::TooLong { length, max } => {
                self.say("name-long").with("length", length).with("max", max)
            }
            BadName::Character(c) => {
                self.say("name-character").with("code", format!("U+{:04X}", u32::from(c)))
            }
            BadName::NoLetter => self.say("name-no-letter"),
            BadName::Formula => self.say("name-formula"),
        };
        message.to_string()
    }

    pub fn bad_long_text(&self, fault: BadLongText) -> String {
        let message = match fault {
            BadLongText::Empty => self.say("prose-empty"),
            BadLongText::TooLong { length, max } => {
                self.say("prose-long").with("length", length).with("max", max)
            }
            BadLongText::Character(c) => {
                self.say("prose-character").with("code", format!("U+{:04X}", u32::from(c)))
            }
        };
        message.to_string()
    }

    pub fn bad_correction(&self, fault: BadCorrection) -> String {
        match fault {
            BadCorrection::Shape => self.get("problem-correction"),
            BadCorrection::Quantity(fault) => self.bad_quantity(fault),
        }
    }

    pub fn bad_quantity(&self, fault: BadQuantity) -> String {
        let id = match fault {
            BadQuantity::Empty => "quantity-empty",
            BadQuantity::Negative => "quantity-negative",
            BadQuantity::Fraction => "quantity-fraction",
            BadQuantity::Ambiguous => "quantity-ambiguous",
            BadQuantity::TooLarge => "quantity-large",
            BadQuantity::NotANumber => "quantity-letters",
        };
        self.say(id).with("max", quantity::MAX_DIGITS).to_string()
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_reflection::{Tracer, TracerConfig};

    use super::*;
    use crate::app::WallTime;
    use crate::rules::groups::Rank;
    use crate::rules::{Refusal as R, Stock, fixture};
    use crate::web::text::Language;

    /// One value of each variant, so that a new one cannot be forgotten.
    fn variants<T: DeserializeOwned>() -> impl Iterator<Item = T> {
        Tracer::new(TracerConfig::default()).trace_simple_type().unwrap().1.into_iter()
    }

    #[test]
    fn every_refusal_has_a_message_in_each_language_and_every_value_that_it_takes() {
        let of_groups = variants().chain([GroupRefusal::AtPeace { until: None }]).map(R::Group);
        let of_rules = variants().chain(variants().map(R::WrongPhase)).chain(of_groups);
        let refusals: Vec<_> = variants()
            .chain(of_rules.map(Refusal::Rule))
            .chain([Refusal::Muted(Mute { until: WallTime(0), reason: "Rude".into() })])
            .collect();
        assert!(refusals.len() > 120, "only {} were found", refusals.len());
        for t in Language::all().map(Text::new) {
            for refusal in &refusals {
                let words = t.refusal(refusal);
                assert!(
                    !words.starts_with("refusal") && !words.contains('{'),
                    "{refusal:?}: {words}"
                );
            }
        }
    }

    #[test]
    fn fields_are_worded_for_players() {
        let rules = std::sync::Arc::new(fixture::rules());
        let t = Text::english().with_rules(&rules);
        let dart = &rules.ships["dart"].name;
        for (refusal, words) in [
            (
                R::NotEnoughShips { item: "dart".into(), have: 2, need: 1_500 },
                format!("You asked for 1,500 {dart}, and have 2 at home.").as_str(),
            ),
            (
                R::NotEnoughStock { stock: Stock::Ore, have: 7, need: 1_200 },
                "That takes 1,200 ore, and there are only 7.",
            ),
            (
                R::NoRoomFor { stock: Stock::Alloy },
                "Alloy: there is no room for so much in that store.",
            ),
            (
                GroupRefusal::RankNeeded(Rank::Leader).into(),
                "Only the alliance's leader can do that.",
            ),
            (
                GroupRefusal::RankNeeded(Rank::Officer).into(),
                "Only the alliance's officers can do that.",
            ),
        ] {
            assert_eq!(t.rule(&refusal).to_string(), words);
        }
    }
}
