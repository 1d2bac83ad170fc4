//! What operators read, and what they show of themselves.

pub mod about;
pub mod monitor;

use super::http::route::{Route, page};

pub fn routes() -> Vec<Route> {
    vec![page("/metrics", monitor::metrics), page("/about/{page}", about::show)]
}
