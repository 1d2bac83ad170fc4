//! The manual, written anew from a ruleset for each request.

mod catalogues;
mod chapter;
mod economy;
mod fair_play;
mod groups;
mod markdown;
mod politics;
mod sites;
mod war;
mod writer;

use actix_web::web::Path;
use askama::Template;

use self::chapter::{Chapter, Part};
pub use self::markdown::markdown;
use self::writer::ManualWriter;
use super::form::Form;
use super::http::error::Response;
use super::http::route::{Route, page};
use super::http::visit::Visit;
use super::page::Page;
use super::page::in_round::InRound;
use super::text::Text;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::app::view::Listing;
use crate::app::{App, Round, RoundId};
use crate::rules::Phase;

pub fn routes() -> Vec<Route> {
    vec![page("/manual", show), page("/rounds/{id}/manual", of_round)]
}

#[derive(Template)]
#[template(path = "manual/manual.html")]
struct Manual<'a> {
    t: &'a Text,
    preface: String,
    others: Vec<Round>,
    chapters: Vec<Chapter<'a>>,
}

impl<'a> Manual<'a> {
    fn new(author: &ManualWriter<'a>, others: Vec<Round>) -> Self {
        Self { t: author.t, preface: author.preface(), others, chapters: author.chapters() }
    }
}

pub async fn of_round(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&visit, *id, &form).await?;
    let author =
        ManualWriter { t: &page.t, rules: &page.view.rules, round: Some(&page.view.round) };
    page.respond("manual", &Manual::new(&author, Vec::new()))
}

pub async fn show(mut visit: Visit, form: Form) -> Response {
    let account = visit.account_id();
    let read = move |app: &App| {
        let (round, others) = choose(app.listings(account)?);
        let rules = match &round {
            Some(round) => app.rules(round.id)?,
            None => CheckedRuleset::of(presets::CLASSIC)?.rules,
        };
        Ok((round, rules, others))
    };
    let (round, rules, others) = visit.site.read(read).await?;
    visit.t = visit.t.with_rules(&rules);
    let t = &visit.t;
    let author = ManualWriter { t, rules: &rules, round: round.as_ref() };
    let manual = Manual::new(&author, others);
    Page::new(&visit, t.get("manual-title")).with_form(&form).respond(&manual)
}

/// The visitor's own round, or else the oldest that anyone can join, and the others that have not ended.
fn choose(mut listings: Vec<Listing>) -> (Option<Round>, Vec<Round>) {
    listings.retain(|Listing { round, planet_name, .. }| {
        round.world.phase != Phase::Ended && (planet_name.is_some() || !round.is_game())
    });
    listings.sort_by_key(|listing| {
        (listing.planet_name.is_none(), listing.round.is_practice(), listing.round.id)
    });
    let chosen = listings.iter().position(|Listing { round, planet_name, .. }| {
        planet_name.is_some() || !round.about.invite_only
    });
    let round = chosen.map(|position| listings.remove(position).round);
    (round, listings.into_iter().map(|listing| listing.round).collect())
}
