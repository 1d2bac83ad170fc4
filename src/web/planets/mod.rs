//! The pages of a player's own planet, and the profile of any other.

pub mod affordability;
pub mod news_list;
pub mod overview;

mod agenda;
mod catalogue;
mod energy;
mod expeditions;
mod foundries;
mod guide;
mod income;
mod news;
mod orders;
mod overtime;
mod profile;
mod prospect;
mod queue;
mod recap;
mod refound;
mod shipyard;
mod stores;
mod tasks;

use super::http::route::{Route, form, page};

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}", overview::show, overview::post),
        form("/rounds/{id}/guide", overview::show, overview::post_goal),
        form("/rounds/{id}/prospect", prospect::show, prospect::post),
        form("/rounds/{id}/overtime", overtime::show, overtime::post),
        form("/rounds/{id}/expeditions", expeditions::show, expeditions::post),
        form("/rounds/{id}/foundries", foundries::show, foundries::post),
        form("/rounds/{id}/energy", energy::show, energy::post),
        form("/rounds/{id}/{queue:construction|research}", queue::show, queue::post),
        form("/rounds/{id}/shipyard", shipyard::show, shipyard::post),
        form("/rounds/{id}/refound", refound::show, refound::post),
        page("/rounds/{id}/stores", income::show),
        page("/rounds/{id}/news", news::show),
        form("/rounds/{id}/planets/{planet}", profile::show, profile::post),
    ]
}
