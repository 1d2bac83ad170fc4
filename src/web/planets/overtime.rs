use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::rules::planets::overtime;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::{Action, AsteroidKind};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/overtime.html")]
struct Overtime<'a> {
    t: &'a Text,
    form: &'a Form,
    percent: i64,
    kinds: Vec<Choice>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (t, planet) = (&page.t, page.planet()?);
    let stats = Stats::of(planet, &page.view.rules);
    let choice = |kind: AsteroidKind| {
        let detail = t.say("overtime-detail").with("gain", overtime::gain_per_turn(&stats, kind));
        let detail = detail.with("useful", overtime::useful_turns(planet, &stats, kind));
        Choice::new(kind.stock().key(), t.stock(kind.stock())).detail(&detail)
    };
    let kinds = AsteroidKind::ALL.map(choice).into();
    page.respond("overtime", &Overtime { t, form: &form, percent: stats[Stat::Overtime], kinds })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let kinds = AsteroidKind::ALL.map(|kind| (kind.stock().key(), kind));
    form.suggest("kind", kinds[0].0);
    let kind = form.choice("kind", &kinds);
    let useful = async |form: &Form| {
        let page = InRound::load(&member, *id, form).await?;
        let (planet, rules) = (page.planet()?, &page.view.rules);
        Ok(kind
            .map_or(0, |kind| overtime::useful_turns(planet, &Stats::of(planet, rules), kind))
            .min(planet.turns.amount)
            .max(1))
    };
    let fields = form.quantity_up_to("turns", useful).await?.zip(kind);
    let action = fields.map(|(turns, kind)| Action::Overtime { turns, kind });
    play(member, id, form, action, show).await
}
