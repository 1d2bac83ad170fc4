//! What operators read.

pub mod monitor;

use super::http::route::{Route, page};

pub fn routes() -> Vec<Route> {
    vec![page("/metrics", monitor::metrics)]
}
