//! Starts, ticks and deletes practice rounds.

use actix_web::web::Path;
use askama::Template;

use super::choices;
use crate::app::bots::Lineup;
use crate::app::rounds::practice;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::app::view::Listing;
use crate::app::{App, RoundId};
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::page::confirm::Confirmation;
use crate::web::planets::overview;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rounds/practice.html")]
struct Practice<'a> {
    t: &'a Text,
    form: &'a Form,
    rounds: Vec<Listing>,
    factions: Vec<Choice>,
    lineups: Vec<Choice>,
}

pub async fn show(member: Member, form: Form) -> Response {
    let account = member.account.id;
    let read = move |app: &App| {
        Ok((app.listings(Some(account))?, CheckedRuleset::of(presets::SPEED)?.rules))
    };
    let (mut rounds, rules) = member.site.read(read).await?;
    rounds.retain(|listing| listing.round.is_practice());
    let t = &member.t.with_rules(&rules);
    let lineups = choices::lineups(t);
    let page = Practice { t, form: &form, rounds, factions: choices::factions(t, &rules), lineups };
    Page::new(&member, t.get("practice-title")).worded_by(t).with_form(&form).respond(&page)
}

/// Takes either `faction` and `bots`, or `delete` with the id of a round.
pub async fn post(member: Member, mut form: Form) -> Response {
    let (account, writer, context) =
        (member.account.clone(), &member.site.writer, form.context(member.account.id));
    form.suggest("bots", "easy");
    if form.get("delete").is_some() {
        if let Some(id) = form.quantity("delete") {
            if form.asks_first() {
                let t = &member.t;
                return Confirmation::new(
                    t,
                    &form,
                    t.get("practice-delete-question"),
                    t.get("practice-delete"),
                )
                .with([t.get("practice-delete-lost")])
                .respond(&member);
            }
            writer
                .run_long(Some(account.id), move |app| app.delete_practice(RoundId(id), account.id))
                .await?;
            return Ok(redirect(&form.path));
        }
    } else if let Some(lineup) = form.choice("bots", &Lineup::choices()) {
        let faction = choices::faction(&form);
        let title = member.t.get("practice-title");
        let started = writer
            .run_long(Some(account.id), move |app| {
                app.start_practice(&account, &title, faction, lineup, &context)
            })
            .await;
        if let Some(id) = form.accept(started)? {
            return Ok(redirect(&format!("/rounds/{id}")));
        }
    }
    show(member, form).await
}

/// The buttons for this are on every page of the round.
pub async fn tick(
    member: Member,
    request: actix_web::HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let (round, account, context) = (*id, member.account.id, form.context(member.account.id));
    if let Some(count) = form.quantity_or("count", 1) {
        let ticked = member
            .site
            .writer
            .run_long(Some(account), move |app| app.tick_practice(round, account, count, &context))
            .await;
        if form.accept(ticked)?.is_some() {
            form.suggest("next", &format!("/rounds/{round}"));
            return Ok(redirect(form.destination()));
        }
    }
    form.unmark_fields();
    overview::show((*member).clone(), request, id, form).await
}
