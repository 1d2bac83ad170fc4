//! The pages of a player's galaxy and alliance.

pub mod alliance;
pub mod archive;
pub mod bookings;
pub mod defence;
pub mod diplomacy;
pub mod fund;
pub mod galaxy;
pub mod wonder;

use actix_web::HttpResponse;

use super::InRound;
use crate::app::name::Name;
use crate::app::prose::Prose;
use crate::app::talk::Venue;
use crate::app::view::Reader;
use crate::app::view::alliance::Headquarters;
use crate::app::{Banner, RoundId};
use crate::rules::together::{AllianceNumber, Motion};
use crate::rules::{Action, PlanetNumber};
use crate::web::error::Result;
use crate::web::form::{Form, Problem};
use crate::web::visit::Member;

/// For the pages that only members may see.
async fn headquarters<'a>(
    member: &'a Member,
    id: RoundId,
    form: &'a Form,
) -> Result<(InRound<'a>, Headquarters)> {
    InRound::load_with(member, id, form, |reader: &mut Reader| Reader::headquarters(reader)).await
}

fn proposal(motion: Option<Motion>) -> Option<Action> {
    motion.map(|motion| Action::Alliance { motion })
}

fn planet(form: &mut Form, name: &str) -> Option<PlanetNumber> {
    form.quantity(name).map(PlanetNumber)
}

fn suggest_banner(form: &mut Form, banner: &Banner) {
    form.suggest("name", &banner.name);
    form.suggest("about", &banner.about);
}

async fn save_banner(
    member: &Member,
    venue: Venue,
    form: &mut Form,
) -> Result<Option<HttpResponse>> {
    let (name, about) = (form.parse("name", Name::parse), form.parse("about", Prose::remark));
    let Some((name, about)) = name.zip(about) else { return Ok(None) };
    let account = member.account.clone();
    form.conclude(
        Some(
            member.site.writer.run(move |app| app.set_banner(&account, venue, &name, &about)).await,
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
        .read(move |app| app.scene(id, Some(account), |reader| reader.alliance_named(&typed)))
        .await?;
    Ok(form.parse("other", |_| found.ok_or(Problem::Said("objection-no-alliance"))))
}
