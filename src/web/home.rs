//! The list of rounds.

use askama::Template;

use super::error::Response;
use super::form::Form;
use super::layout::Page;
use super::text::Text;
use super::visit::Visit;
use crate::app::WallTime;
use crate::app::view::Listing;
use crate::rules::Phase;

/// The hall of fame has the rest.
const PAST_ROUNDS: usize = 6;

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    t: &'a Text,
    is_stranger: bool,
    now: WallTime,
    current: Vec<Listing>,
    past: Vec<Listing>,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    let account = visit.account_id();
    let listings = visit.site.read(move |app| app.listings(account)).await?;
    let (mut past, mut current): (Vec<_>, Vec<_>) =
        listings.into_iter().partition(|listing| listing.round.world.phase == Phase::Ended);
    current.sort_by_key(|listing| (listing.planet_name.is_none(), listing.round.id));

    past.truncate(PAST_ROUNDS);
    let t = &visit.t;
    let home = Home { t, is_stranger: account.is_none(), now: visit.site.app.now(), current, past };
    Page::new(&visit, t.get("home-title")).with_form(&form).respond(&home)
}
