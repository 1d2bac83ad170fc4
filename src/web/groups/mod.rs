//! The pages of a player's galaxy and alliance.

pub mod defence;

mod alliance;
mod archive;
mod bookings;
mod chronicle;
mod confirm;
mod diplomacy;
mod fund;
mod galaxy;
mod profile;
mod wonder;

use actix_web::HttpResponse;

use super::form::{Form, Problem};
use super::http::error::Result;
use super::http::route::{Route, form, page};
use super::http::visit::Member;
use super::page::in_round::InRound;
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::messages::BoardId;
use crate::app::view::Reader;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::app::{GroupProfile, RoundId};
use crate::rules::PlanetNumber;
use crate::rules::groups::AllianceNumber;

pub fn routes() -> Vec<Route> {
    vec![
        form("/rounds/{id}/galaxy", galaxy::show, galaxy::post),
        form("/rounds/{id}/defence", defence::show, defence::post),
        form("/rounds/{id}/alliance", alliance::show, alliance::post),
        form("/rounds/{id}/bookings", bookings::show, bookings::post),
        form("/rounds/{id}/fund", fund::show, fund::post),
        form("/rounds/{id}/diplomacy", diplomacy::show, diplomacy::post),
        form("/rounds/{id}/wonder", wonder::show, wonder::post),
        page("/rounds/{id}/archive", archive::show),
        form("/rounds/{id}/{league:galaxies|alliances}/{circle}", profile::show, profile::post),
        page("/rounds/{id}/chronicle", chronicle::show),
    ]
}

/// For the pages that only members may see.
async fn alliance_view<'a>(
    member: &'a Member,
    id: RoundId,
    form: &'a Form,
) -> Result<(InRound<'a>, OwnAlliance)> {
    InRound::load_with(member, id, form, |reader: &mut Reader| Reader::alliance_view(reader)).await
}

fn planet(form: &mut Form, name: &str) -> Option<PlanetNumber> {
    form.quantity(name).map(PlanetNumber)
}

fn suggest_profile(form: &mut Form, profile: &GroupProfile) {
    form.suggest("name", &profile.name);
    form.suggest("about", &profile.about);
}

async fn save_profile(
    member: &Member,
    board_id: BoardId,
    form: &mut Form,
) -> Result<Option<HttpResponse>> {
    let (name, about) = (form.parse("name", Name::parse), form.parse("about", LongText::remark));
    let Some((name, about)) = name.zip(about) else { return Ok(None) };
    let (account, context) = (member.account.clone(), form.context(member.account.id));
    form.conclude(
        Some(
            member
                .site
                .writer
                .run(move |app| app.set_profile(&account, board_id, &name, &about, &context))
                .await,
        ),
        "kept",
    )
}

/// By its number in the field `alliance`, or else by its name in the field `other`.
async fn named_alliance(
    member: &Member,
    id: RoundId,
    form: &mut Form,
) -> Result<Option<AllianceNumber>> {
    if form.get("alliance").is_some() {
        return Ok(form.quantity("alliance").map(AllianceNumber));
    }
    let (account, typed) = (member.account.id, form.text("other").to_owned());
    let (_, found) = member
        .site
        .read(move |app| app.view(id, Some(account), |reader| reader.alliance_named(&typed)))
        .await?;
    Ok(form.parse("other", |_| found.ok_or(Problem::Said("refusal-group-no-such-alliance"))))
}
