use actix_web::web::Path;
use askama::Template;

use super::stores::Store;
use crate::app::RoundId;
use crate::rules::planets::economy::{Flow, Foundries};
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::{Action, Stock};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/foundries.html")]
struct FoundriesPage<'a> {
    t: &'a Text,
    form: &'a Form,
    ore_per_alloy: i64,
    state: String,
    stores: Vec<Store<'a>>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
    let stats = Stats::of(planet, rules);
    let flow = Flow::of(planet, &stats, rules);
    let state = t.say(match flow.foundries {
        Foundries::Idle if stats[Stat::Refining] == 0 => "foundries-none",
        Foundries::Idle => "foundries-idle",
        Foundries::Working => "foundries-working",
        Foundries::Starved => "foundries-starved",
        Foundries::Blocked => "foundries-blocked",
    });
    let state = state.with("percent", planet.foundry_percent).with("ore", flow.used.ore);
    let foundries = FoundriesPage {
        t,
        form: &form,
        ore_per_alloy: rules.foundries.ore_per_alloy,
        state: state.with("alloy", flow.made.alloy).to_string(),
        stores: Store::explained(&page, &[Stock::Ore, Stock::Alloy], &page.forecast()?)?,
    };
    page.respond("foundries", &foundries)
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let percent = form.percentage("percent");
    let action = percent.map(|percent| Action::SetFoundries { percent });
    play(member, id, form, action, show).await
}
