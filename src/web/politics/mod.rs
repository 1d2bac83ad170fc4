//! A player's dealings with the bots.

pub mod letters;

use super::http::route::{Route, form};

pub fn routes() -> Vec<Route> {
    vec![form("/rounds/{id}/letters", letters::show, letters::post)]
}
