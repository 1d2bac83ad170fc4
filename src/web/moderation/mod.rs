//! The pages of moderators and admins.

mod account;
mod audit;
mod confirm;
mod directory;
mod hints;
mod newcomers;
mod queue;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/staff", queue::show, queue::post),
        page("/staff/accounts", directory::show),
        form("/staff/accounts/{id}", account::show, account::post),
        page("/staff/rounds/{id}/planets/{planet}", account::of_planet),
        form("/staff/newcomers", newcomers::show, newcomers::post),
        page("/staff/hints", hints::show),
        page("/staff/audit", audit::show),
    ]
}
