use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::planets::prospecting::{self, Boost};
use crate::rules::{Action, AsteroidKind};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

const KINDS: [(&str, Option<AsteroidKind>); 4] = [
    ("", None),
    ("ore", Some(AsteroidKind::Ore)),
    ("crystal", Some(AsteroidKind::Crystal)),
    ("supplies", Some(AsteroidKind::Supplies)),
];

#[derive(Template)]
#[template(path = "planets/prospect.html")]
struct Prospect<'a> {
    t: &'a Text,
    form: &'a Form,
    turns: i64,
    turns_to_next: i64,
    would_find: i64,
    boost: Boost,
    kinds: Vec<Choice>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, boost) =
        InRound::load_with(&member, *id, &form, |reader: &mut Reader| reader.boost()).await?;
    let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
    let choice = |(key, kind): (&str, Option<AsteroidKind>)| match kind {
        None => Choice::new(key, t.get("prospect-any")).detail(&t.get("prospect-any-detail")),
        Some(kind) => {
            let detail = t.say("prospect-kind-detail").with("count", planet.asteroids[kind]);
            Choice::new(key, t.stock(kind.stock()))
                .detail(&detail.with("each", rules.asteroids.yields[kind]))
        }
    };
    let prospect = Prospect {
        t,
        form: &form,
        turns: planet.turns.amount,
        turns_to_next: prospecting::turns_to_next_asteroid(planet, boost, rules),
        would_find: prospecting::would_find(planet, planet.turns.amount, boost, rules),
        boost,
        kinds: KINDS.map(choice).into(),
    };
    page.respond("prospect", &prospect)
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let fields = form.quantity("turns").zip(form.choice("kind", &KINDS));
    let action = fields.map(|(turns, kind)| Action::Prospect { turns, kind });
    play(member, id, form, action, show).await
}
