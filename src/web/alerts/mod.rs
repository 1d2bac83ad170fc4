//! An account's alerts: their settings, their wording and their feed.

pub mod bulletin;
pub mod notification;

mod feed;
mod settings;
mod unsubscribe;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/account/alerts", settings::show, settings::post),
        form("/unsubscribe/{account}/{token}", unsubscribe::show, unsubscribe::post),
        page("/feeds/{token}.atom", feed::show),
    ]
}
