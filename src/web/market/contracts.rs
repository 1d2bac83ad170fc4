//! The open contracts, and the player's sealed bids.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::{Reader, RoundView};
use crate::rules::market::contract::{self, Contract};
use crate::rules::rankings::score;
use crate::rules::{Action, Planet, Stocks, scale};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

/// The amount of a stock for which rates are stated.
const LOT: i64 = 10_000;

#[derive(Template)]
#[template(path = "market/contracts.html")]
struct Contracts<'a> {
    t: &'a Text,
    form: &'a Form,
    view: &'a RoundView,
    planet: &'a Planet,
    contracts: Vec<Contract>,
}

impl Contracts<'_> {
    /// The best that a bid can bring, how much can be bid at that rate, and what building would bring.
    fn rates(&self, contract: &Contract) -> String {
        let (t, rules, lot) = (self.t, &self.view.rules, Stocks::only(contract.stock, LOT));
        let best =
            contract::most_for(self.planet.weight_of_bid(lot, contract.closes, rules), rules);
        let plain = contract::most_for(score::worth(lot, rules), rules);
        t.say("contract-rates")
            .with("lot", t.amount(contract.stock, LOT))
            .with("best", t.score_of(best))
            .with("built", t.score_of(score::worth(lot, rules) * rules.score.built_multiplier))
            .with("limit", scale(contract.prize, LOT, plain.max(1)))
            .worded()
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, mut contracts) =
        InRound::load_with(&member, *id, &form, |reader: &mut Reader| reader.contracts()).await?;
    contracts.retain(|_| form.is_open());
    let body =
        Contracts { t: &page.t, form: &form, view: &page.view, planet: page.planet()?, contracts };
    page.respond("contracts", &body)
}

/// `item` is the tick at which the contract closes.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let fields = form.quantity("item").zip(form.quantity("amount"));
    let action = fields.map(|(closes, amount)| Action::Bid { closes, amount });
    play(member, id, form, action, show).await
}
