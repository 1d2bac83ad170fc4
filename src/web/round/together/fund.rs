//! The alliance's fund.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::alliance::Headquarters;
use crate::rules::Stock;
use crate::rules::Stocks;
use crate::rules::together::{Motion, Rank};
use crate::web::error::Response;
use crate::web::form::Choice;
use crate::web::form::Form;
use crate::web::round::play;
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/together/fund.html")]
struct Fund<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    own: &'a Headquarters,
    members: Vec<Choice>,
    stocks: Stocks,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::headquarters(&member, *id, &form).await?;
    let members = own
        .alliance
        .planets()
        .filter_map(|planet| {
            Some(Choice::new(&planet.0.to_string(), page.t.planet(&own.row(planet)?.profile)))
        })
        .collect();
    page.respond(
        "fund",
        &Fund {
            t: &page.t,
            form: &form,
            base: page.base(),
            own: &own,
            members,
            stocks: page.planet()?.stocks,
        },
    )
}

/// The field `item` says whether it is a `deposit` or a `payout`.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let stocks = form.stocks();
    let motion = match form.text("item") {
        "deposit" => stocks.map(Motion::Deposit),
        "payout" => super::planet(&mut form, "to")
            .zip(stocks)
            .map(|(planet, stocks)| Motion::PayOut(planet, stocks)),
        _ => form.unknown_action(),
    };
    play(member, id, form, super::proposal(motion), show).await
}
