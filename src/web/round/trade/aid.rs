//! Gives stocks to a friend.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::Stocks;
use crate::rules::together::aid;
use crate::rules::{Action, Ruleset, Stock};
use crate::web::error::Response;
use crate::web::form::Choice;
use crate::web::form::Form;
use crate::web::round::{InRound, play};
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/trade/aid.html")]
struct Aid<'a> {
    t: &'a Text,
    form: &'a Form,
    rules: &'a Ruleset,
    allowance: i64,
    available: Stocks,
    friends: Vec<Choice>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, needy) =
        InRound::load_with(&member, *id, &form, |reader: &mut Reader| Reader::needy(reader))
            .await?;
    let (t, rules) = (&page.t, &page.scene.rules);
    let friends = needy
        .iter()
        .map(|(row, left)| {
            Choice::new(&row.profile.coordinates.to_string(), t.planet(&row.profile))
                .detail(&t.say("aid-left").with("left", left))
        })
        .collect();
    let allowance = aid::allowance(page.planet()?, page.scene.round.world.tick(), rules);
    page.respond(
        "aid",
        &Aid { t, form: &form, rules, allowance, available: page.planet()?.stocks, friends },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    form.suggest("item", "aid");
    let action = form
        .coordinates("target")
        .zip(form.stocks())
        .map(|(target, stocks)| Action::Aid { target, stocks });
    play(member, id, form, action, show).await
}
