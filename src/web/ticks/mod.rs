//! How the ticks are going.

mod status;

use super::http::route::{Route, page};

pub fn routes() -> Vec<Route> {
    vec![page("/status", status::show)]
}
