//! Every store and the turns, with all that flows in and out.

use actix_web::web::Path;
use askama::Template;

use super::stores::{self, Line, Store};
use crate::app::RoundId;
use crate::app::view::RoundView;
use crate::rules::Stock;
use crate::rules::planets::accrual::Accrual;
use crate::rules::planets::stat::Stat;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/income.html")]
struct Income<'a> {
    t: &'a Text,
    stores: Vec<Store<'a>>,
    turns: Accrual,
    turn_outlook: String,
    lines: Vec<Line>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let page = InRound::load(&member, *id, &form).await?;
    let (t, turns) = (&page.t, page.planet()?.turns);
    let body = Income {
        t,
        stores: Store::explained(&page, &Stock::ALL, &page.forecast()?)?,
        turns,
        turn_outlook: turn_outlook(t, &page.view, turns),
        lines: stores::terms(&page, Stat::TurnRate)?,
    };
    page.respond("stores", &body)
}

/// When the next turn comes, and when there will be no room for more.
fn turn_outlook(t: &Text, view: &RoundView, turns: Accrual) -> String {
    let payout = view.rules.turns.payout;
    if turns.amount >= turns.cap {
        return t.get("turns-full");
    }
    let next =
        turns.reaches(turns.amount + 1, payout).and_then(|moment| view.round.time_of(moment));
    let Some((next, full)) = next.zip(turns.reaches(turns.cap, payout)) else {
        return t.get("turns-still");
    };
    let id = if full.tick_at_or_after() > view.round.world.horizon() {
        "turns-next-only"
    } else {
        "turns-next"
    };
    let message = t.say(id).with("wait", t.duration(next.since(view.now)));
    message.with("when", t.future_tick(full.tick_at_or_after(), &view.round)).to_string()
}
