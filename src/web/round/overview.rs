//! A player's planet at a glance. Anyone else sees what the round is.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::InRound;
use super::agenda;
use super::guide::GoalCard;
use super::news_list::NewsList;
use super::orders::{self, OrderLine};
use super::recap::Seen;
use super::stores::{self, Line, Store};
use super::war::own_fleets::{self, FleetLine};
use crate::app::RoundId;
use crate::app::view::rankings::{Place, Row};
use crate::app::view::{Player, Reader, Scene};
use crate::rules::stat::Stat;
use crate::rules::together::wonder::Wonder;
use crate::rules::{Phase, Planet, Queue, Stock, score};
use crate::web::art::{Portrait, icon};
use crate::web::error::{Response, Result};
use crate::web::form::Form;
use crate::web::text::Text;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "round/overview.html")]
struct Overview<'a> {
    t: &'a Text,
    scene: &'a Scene,
    player: &'a Player,
    score: i64,
    place: Option<Place>,
    stores: Vec<Store<'a>>,
    turn_outlook: String,
    lines: Vec<Line>,
    queues: Vec<(Queue, Vec<OrderLine>)>,
    news: NewsList<'a>,
    agenda: Vec<agenda::Item>,
    guide: Option<GoalCard<'a>>,
    portrait: Portrait,
    protection: Option<String>,
    fleets: Vec<FleetLine>,
    wonders: Vec<(Row, Wonder)>,
}

#[derive(Template)]
#[template(path = "round/about.html")]
struct About<'a> {
    t: &'a Text,
    scene: &'a Scene,
}

pub async fn show(visit: Visit, request: HttpRequest, id: Path<RoundId>, form: Form) -> Response {
    let seen = Seen::read(&request);
    let more = move |reader: &mut Reader| {
        let seen = Seen::now(seen, reader.scene);
        Ok((reader.own_place()?, seen, seen.recap(reader)?, reader.wonders()?))
    };
    let (page, (place, seen, news, mut wonders)) =
        InRound::load_with(&visit, *id, &form, more).await?;
    let (t, scene) = (&page.t, &page.scene);
    let Some(player) = &scene.player else { return page.respond("about", &About { t, scene }) };

    wonders
        .retain(|(_, wonder)| wonder.wins_at.is_some() && scene.round.world.phase != Phase::Ended);
    let forecast = page.forecast()?;
    let queue = |queue| Ok((queue, orders::lines(&page, queue, &forecast)?));
    let overview = Overview {
        t,
        scene,
        player,
        score: score::from_points(score::points(&player.planet, &scene.rules), &scene.rules),
        place,
        stores: Store::each(&page, &Stock::ALL, &forecast)?,
        turn_outlook: turn_outlook(t, scene, &player.planet),
        lines: stores::terms(&page, Stat::TurnRate)?,
        queues: Queue::ALL.into_iter().map(queue).collect::<Result<_>>()?,
        news: NewsList::new(&page, news),
        agenda: agenda::of(&page, &forecast)?,
        guide: GoalCard::new(&page),
        portrait: Portrait::of(t, scene, &player.planet),
        protection: player
            .planet
            .is_protected(scene.round.world.tick(), &scene.rules)
            .then(|| protection(t, scene, &player.planet)),
        fleets: own_fleets::lines(&page)?,
        wonders,
    };
    seen.remember(page.respond("overview", &overview)?, &page.base(), &visit.site.options)
}

/// When the next turn comes, and when there will be no room for more.
fn turn_outlook(t: &Text, scene: &Scene, planet: &Planet) -> String {
    let (turns, payout) = (planet.turns, scene.rules.turns.payout);
    if turns.amount >= turns.cap {
        return t.get("turns-full");
    }
    let next =
        turns.reaches(turns.amount + 1, payout).and_then(|moment| scene.round.time_of(moment));
    let Some((next, full)) = next.zip(turns.reaches(turns.cap, payout)) else {
        return t.get("turns-still");
    };
    let message = t.say("turns-next").with("wait", t.duration(next.since(scene.now)));
    message.with("when", t.future_tick(full.tick_at_or_after(), &scene.round)).to_string()
}

fn protection(t: &Text, scene: &Scene, planet: &Planet) -> String {
    let message = match scene.rules.fair_play.protection_turns {
        Some(turns) => t.say("overview-protected-turns").with("turns", turns - planet.turns_spent),
        None => t.say("overview-protected"),
    };
    message.with("when", t.future_tick(planet.record.protected_until, &scene.round)).to_string()
}
