//! The fields in which a new round's twists are chosen.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Refusal;
use crate::app::rulesets::CheckedRuleset;
use crate::rules::rulesets::MAX_TWISTS;
use crate::web::form::{Choice, Form, Problem};
use crate::web::text::Text;

const PREFIX: &str = "twist_";
const DRAWS: [(&str, usize); MAX_TWISTS + 1] = [("0", 0), ("1", 1), ("2", 2)];

#[derive(Template)]
#[template(path = "rounds/twist_fields.html")]
pub struct TwistFields<'a> {
    t: Text,
    form: &'a Form,
    ruleset: CheckedRuleset,
    draws: [Choice; DRAWS.len()],
}

impl HtmlSafe for TwistFields<'_> {}

impl<'a> TwistFields<'a> {
    pub fn new(t: &Text, form: &'a Form, ruleset: CheckedRuleset) -> Self {
        let draws = DRAWS.map(|(key, _)| Choice::new(key, key.into()));
        Self { t: t.with_rules(&ruleset.rules), form, ruleset, draws }
    }
}

/// Reads `draws`, and a box for each twist.
pub fn read(form: &mut Form, ruleset: CheckedRuleset) -> Option<CheckedRuleset> {
    form.suggest("draws", "0");
    let (chosen, draws) = (form.keys_after(PREFIX), form.choice("draws", &DRAWS)?);
    form.parse("draws", |_| {
        if chosen.len() + draws > MAX_TWISTS {
            return Err(Problem::Said("problem-twists"));
        }
        Ok(ruleset.with_twists(chosen, draws).map_err(Refusal::BadRuleset)?)
    })
}
