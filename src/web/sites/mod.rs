//! The pages for dens, strongholds and the calendar.

pub mod dens;

mod calendar;
mod strongholds;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}/dens", dens::show, dens::post),
        form("/rounds/{id}/sites", strongholds::show, strongholds::post),
        page("/rounds/{id}/calendar", calendar::show),
    ]
}
