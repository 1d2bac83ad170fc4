//! Gives stocks to a friend.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::groups::aid;
use crate::rules::{Action, Ruleset, Stock, Stocks};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "market/aid.html")]
struct Aid<'a> {
    t: &'a Text,
    form: &'a Form,
    rules: &'a Ruleset,
    allowance: i64,
    available: Stocks,
    friends: Vec<Choice>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, aid_recipients) = InRound::load_with(&member, *id, &form, |reader: &mut Reader| {
        Reader::aid_recipients(reader)
    })
    .await?;
    let (t, rules) = (&page.t, &page.view.rules);
    let friends = aid_recipients
        .iter()
        .map(|(row, left)| {
            Choice::new(&row.profile.coordinates.to_string(), t.planet(&row.profile))
                .detail(&t.say("aid-left").with("left", left))
        })
        .collect();
    let allowance = aid::allowance(page.planet()?, page.view.round.world.tick(), rules);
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
