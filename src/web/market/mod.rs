//! The market, contracts and aid.

pub mod aid;
mod contracts;
mod exchange;

use super::http::route::{Route, form};

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}/market", exchange::show, exchange::post),
        form("/rounds/{id}/contracts", contracts::show, contracts::post),
        form("/rounds/{id}/aid", aid::show, aid::post),
    ]
}
