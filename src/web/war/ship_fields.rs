//! The fields in which the ships of a fleet are chosen.

use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::{Planet, Ruleset};
use crate::web::form::{Field, Form, SHIP_FIELD};
use crate::web::text::Text;

/// One for each kind that is at home, or that the form names.
pub fn of<'a>(t: &Text, form: &'a Form, planet: &Planet, rules: &Ruleset) -> Vec<Field<'a>> {
    let fields = rules.ships.iter().enumerate().filter_map(|(kind, (key, ship))| {
        let (name, at_home) = (format!("{SHIP_FIELD}{key}"), planet.ships.get(kind));
        let hint = t.say("launch-at-home").with("count", at_home).with("class", t.class(ship));
        (at_home > 0 && !ship.is_ground || !form.is_empty(&name)).then(|| {
            let field = form.labelled(t, &name, t.word(&ship.name)).numeric().optional();
            let field = if form.is_empty(&name) { field.max(t, at_home) } else { field };
            field.picture(t.silhouette(ship)).hint(hint)
        })
    });
    fields.collect()
}

/// Fills in a form that names no ships yet.
pub fn suggest(form: &mut Form, ships: &Tally, rules: &Ruleset) {
    if form.keys_after(SHIP_FIELD).is_empty() {
        for (key, count) in rules.manifest(ships) {
            form.suggest(&format!("{SHIP_FIELD}{key}"), &count);
        }
    }
}

/// The ships of a form, if the planet has them all at home. Only those are worth a forecast.
pub fn at_hand(ships: &Manifest, planet: &Planet, rules: &Ruleset) -> Option<Tally> {
    let is_at_hand =
        |(kind, count)| count <= planet.ships.get(kind) && !rules.ships[kind].is_ground;
    rules.tally(ships).ok().filter(|ships| ships.present().all(is_at_hand))
}
