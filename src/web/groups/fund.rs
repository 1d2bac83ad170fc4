//! The alliance's fund.

use actix_web::web::Path;
use askama::Template;

use super::confirm::propose;
use crate::app::RoundId;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::app::view::groups::gifts::Gift;
use crate::rules::groups::{AllianceAction, Rank};
use crate::rules::{Premise, Stock, Stocks};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::market::aid::with_most;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/fund.html")]
struct Fund<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    own: &'a OwnAlliance,
    members: Vec<Choice>,
    stocks: Stocks,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::alliance_view(&member, *id, &form).await?;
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
    let typed = form.stocks();
    let gift = match form.text("item") {
        "deposit" => Some(Gift::Deposit),
        "payout" => super::planet(&mut form, "to").map(Gift::Payout),
        _ => form.unknown_action(),
    };
    let mut action = None;
    if let Some((gift, typed)) = gift.zip(typed) {
        let stocks = with_most(&member, *id, &form, typed, gift).await?;
        action = Some(match gift {
            Gift::Payout(planet) => AllianceAction::PayOut(planet, stocks),
            _ => AllianceAction::Deposit(stocks),
        });
    }
    propose(member, id, form, action, show).await
}
