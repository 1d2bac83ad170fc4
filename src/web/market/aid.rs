//! Gives stocks to a friend.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::groups::gifts::Gift;
use crate::rules::groups::aid;
use crate::rules::{Action, Ruleset, Stock, Stocks};
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Response, Result};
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
    page.respond("aid", &Aid { t, form: &form, rules, allowance, friends })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    form.suggest("item", "aid");
    let mut action = None;
    if let Some((target, typed)) = form.coordinates("target").zip(form.stocks()) {
        let stocks = with_most(&member, *id, &form, typed, Gift::Aid(target)).await?;
        action = Some(Action::Aid { target, stocks });
    }
    play(member, id, form, action, show).await
}

/// Adds the most that can be given of each stock whose field says "max".
pub async fn with_most(
    member: &Member,
    id: RoundId,
    form: &Form,
    typed: Stocks,
    gift: Gift,
) -> Result<Stocks> {
    let open: Vec<_> = Stock::ALL.into_iter().filter(|stock| form.says_max(stock.key())).collect();
    let Some(first) = open.first().copied() else { return Ok(typed) };
    let read = move |reader: &mut Reader| reader.top_up(gift, typed, &open);
    let (_, stocks) = InRound::load_with(member, id, form, read).await?;
    // The refusal of one unit names what is in the way.
    Ok(if stocks.is_empty() { Stocks::only(first, 1) } else { stocks })
}
