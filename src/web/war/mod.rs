//! The pages for fleets, spying and battles.

pub mod calculator;
pub mod fight;
pub mod findings;
pub mod own_fleets;
pub mod probes;
pub mod scans;
pub mod ship_fields;
pub mod ship_table;

mod away;
mod battle;
mod covert;
mod fleets;
mod launch_form;
mod prediction;
mod raid;
mod targets;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}/fleets", fleets::show, fleets::post),
        page("/rounds/{id}/targets", targets::show),
        form("/rounds/{id}/raid/{target}", raid::show, raid::post),
        form("/rounds/{id}/scans", scans::show, scans::post),
        page("/rounds/{id}/scans/{code}", scans::shared),
        form("/rounds/{id}/covert", covert::show, covert::post),
        form("/rounds/{id}/away", away::show, away::post),
        page("/rounds/{id}/battles/{tick}/{planet}", battle::show),
        page("/rounds/{id}/calculator", calculator::show),
    ]
}
