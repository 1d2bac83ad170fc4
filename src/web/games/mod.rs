//! The games that players open: the form, the link, the table, and the ladder.

pub mod invitation;
pub mod table;

mod ladder;
mod new;
mod seating;
mod steps;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/games", new::show, new::post),
        form("/rounds/{id}/game", table::show, steps::post),
        form("/rounds/{id}/ready", table::show, steps::ready),
        page("/ladder", ladder::show),
        page("/ladder/arenas", ladder::of_arenas),
    ]
}
