//! Finding, joining and practising in rounds.

pub mod choices;
mod join;
mod list;
pub mod practice;
mod rule_changes;
mod series;
pub mod twists;

use super::http::route::{Route, form, page};
use super::planets::overview;

pub fn routes() -> Vec<Route> {
    vec![
        page("/", list::show),
        page("/rounds", list::show),
        form("/practice", practice::show, practice::post),
        form("/rounds/{id}/tick", overview::show, practice::tick),
        form("/rounds/{id}/join", join::show, join::post),
        form("/rounds/{id}/series", series::show, series::post),
        page("/rounds/{id}/changes", rule_changes::show),
    ]
}
