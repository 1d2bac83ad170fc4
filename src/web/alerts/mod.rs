//! An account's alerts: their settings, their wording and their feed.

pub mod notification;

mod feed;
mod settings;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/account/alerts", settings::show, settings::post),
        page("/feeds/{token}.atom", feed::show),
    ]
}
