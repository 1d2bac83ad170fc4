//! The pages for dens, strongholds and the calendar.

mod calendar;
mod dens;
mod strongholds;

use super::form::{Form, SHIP_FIELD};
use super::http::route::{Route, form, page};
use crate::rules::{Planet, Ruleset};

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}/dens", dens::show, dens::post),
        form("/rounds/{id}/sites", strongholds::show, strongholds::post),
        page("/rounds/{id}/calendar", calendar::show),
    ]
}

/// A form that names no ships yet starts with all that can fight.
fn suggest_fighters(form: &mut Form, planet: &Planet, rules: &Ruleset) {
    if form.keys_after(SHIP_FIELD).is_empty() {
        for (key, count) in rules.manifest(&rules.fighting(&planet.ships)) {
            form.suggest(&format!("{SHIP_FIELD}{key}"), &count);
        }
    }
}
