//! The public pages of planets, galaxies and alliances.

mod groups;
mod hall_of_fame;
mod planets;
mod results;
mod timelapse;

use std::borrow::Borrow;

use super::http::route::{Route, page};
use crate::rules::groups::Group;

pub fn routes() -> Vec<Route> {
    vec![
        page("/hall-of-fame", hall_of_fame::hall),
        page("/players/{id}", hall_of_fame::player),
        page("/rounds/{id}/results", results::show),
        page("/rounds/{id}/rankings", planets::show),
        page("/rounds/{id}/{league:galaxies|alliances}", groups::show),
        page("/rounds/{id}/timelapse", timelapse::show),
    ]
}

/// Of a group's page, within its round's.
pub fn path_of(group: impl Borrow<Group>) -> String {
    match group.borrow() {
        Group::Galaxy { cluster, galaxy } => format!("galaxies/{cluster}:{galaxy}"),
        Group::Alliance(number) => format!("alliances/{}", number.0),
    }
}
