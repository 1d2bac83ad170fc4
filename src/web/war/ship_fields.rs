//! The fields in which the ships of a fleet are chosen.

use crate::rules::{Planet, Ruleset};
use crate::web::form::{Field, Form, SHIP_FIELD};
use crate::web::text::Text;

/// One for each kind that is at home, or that the form names.
pub fn of<'a>(t: &Text, form: &'a Form, planet: &Planet, rules: &Ruleset) -> Vec<Field<'a>> {
    let fields = rules.ships.iter().enumerate().filter_map(|(kind, (key, ship))| {
        let (name, at_home) = (format!("{SHIP_FIELD}{key}"), planet.ships.get(kind));
        let hint = t.say("launch-at-home").with("count", at_home).with("class", t.class(ship));
        (at_home > 0 && !ship.is_ground || !form.is_empty(&name)).then(|| {
            form.labelled(t, &name, t.word(&ship.name))
                .numeric()
                .optional()
                .max(t, at_home)
                .hint(hint)
        })
    });
    fields.collect()
}
