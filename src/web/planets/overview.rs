//! A player's planet at a glance. Anyone else sees what the round is.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::agenda;
use super::guide::GoalCard;
use super::news_list::NewsList;
use super::orders::{self, OrderLine};
use super::recap::Seen;
use super::stores::{self, Line, Store};
use crate::app::RoundId;
use crate::app::view::rankings::{Place, Row};
use crate::app::view::{Player, Reader, RoundView};
use crate::rules::groups::wonder::Wonder;
use crate::rules::planets::stat::Stat;
use crate::rules::rankings::score;
use crate::rules::{Action, Phase, Planet, Queue, Stock};
use crate::web::art::{Portrait, icon};
use crate::web::form::Form;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::own_fleets::{self, FleetLine};

#[derive(Template)]
#[template(path = "planets/overview.html")]
struct Overview<'a> {
    t: &'a Text,
    view: &'a RoundView,
    player: &'a Player,
    score: i64,
    place: Option<Place>,
    is_ruined: bool,
    stores: Vec<Store<'a>>,
    turn_outlook: String,
    lines: Vec<Line>,
    queues: Vec<(Queue, Vec<OrderLine<'a>>)>,
    news: NewsList<'a>,
    agenda: Vec<agenda::Item>,
    guide: Option<GoalCard<'a>>,
    portrait: Portrait,
    protection: Option<String>,
    fleets: Vec<FleetLine>,
    wonders: Vec<(Row, Wonder)>,
}

#[derive(Template)]
#[template(path = "rounds/about.html")]
struct About<'a> {
    t: &'a Text,
    view: &'a RoundView,
}

pub async fn show(visit: Visit, request: HttpRequest, id: Path<RoundId>, form: Form) -> Response {
    let seen = Seen::read(&request);
    let more = move |reader: &mut Reader| {
        let seen = Seen::now(seen, reader.view);
        let (place, world) = (reader.own_place()?, &reader.view.round.world);
        // Only a planet in the lower half can be ruined.
        let is_low = place.is_some_and(|place| {
            i64::try_from(2 * place.rank).is_ok_and(|twice| twice > world.planets)
        });
        let is_ruined = is_low
            && reader.view.rules.recovery.ruin_percent > 0
            && matches!(reader.refounded()?, Some(Ok(_)));
        Ok((place, is_ruined, seen, seen.recap(reader)?, reader.wonders()?))
    };
    let (page, (place, is_ruined, seen, news, mut wonders)) =
        InRound::load_with(&visit, *id, &form, more).await?;
    let (t, view) = (&page.t, &page.view);
    let Some(player) = &view.player else { return page.respond("about", &About { t, view }) };

    wonders
        .retain(|(_, wonder)| wonder.wins_at.is_some() && view.round.world.phase != Phase::Ended);
    let forecast = page.forecast()?;
    let queue = |queue| Ok((queue, orders::lines(&page, queue, &forecast)?));
    let overview = Overview {
        t,
        view,
        player,
        score: score::from_points(score::points(&player.planet, &view.rules), &view.rules),
        place,
        is_ruined: is_ruined && view.round.world.phase == Phase::Running,
        stores: Store::each(&page, &Stock::ALL, &forecast)?,
        turn_outlook: turn_outlook(t, view, &player.planet),
        lines: stores::terms(&page, Stat::TurnRate)?,
        queues: Queue::ALL.into_iter().map(queue).collect::<Result<_>>()?,
        news: NewsList::new(&page, news),
        agenda: agenda::of(&page, &forecast)?,
        guide: GoalCard::new(&page),
        portrait: Portrait::of(t, view, &player.planet),
        protection: player
            .planet
            .is_protected(view.round.world.tick(), &view.rules)
            .then(|| protection(t, view, &player.planet))
            .filter(|_| view.round.world.phase != Phase::Ended),
        fleets: own_fleets::lines(&page)?,
        wonders,
    };
    seen.remember(page.respond("overview", &overview)?, &page.base(), &visit.site.options)
}

/// When the next turn comes, and when there will be no room for more.
fn turn_outlook(t: &Text, view: &RoundView, planet: &Planet) -> String {
    let (turns, payout) = (planet.turns, view.rules.turns.payout);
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

fn protection(t: &Text, view: &RoundView, planet: &Planet) -> String {
    let message = match view.rules.fair_play.protection_turns {
        None if planet.record.protected_until > view.round.world.horizon() => {
            t.say("overview-protected-to-the-end")
        }
        Some(turns) => t.say("overview-protected-turns").with("turns", turns - planet.turns_spent),
        None => t.say("overview-protected"),
    };
    message.with("when", t.future_tick(planet.record.protected_until, &view.round)).to_string()
}

/// The button of the guide's card. Takes the `goal`'s position, and `skip` to pass it over.
pub async fn post_goal(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let goal = form.quantity("goal").map(|goal| usize::try_from(goal).unwrap_or(usize::MAX));
    let action = goal.map(|goal| Action::Guide { goal, skips: form.get("skip").is_some() });
    play(member, id, form, action, |member, id, form| show((*member).clone(), request, id, form))
        .await
}
