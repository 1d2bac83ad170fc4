//! A visit on one page: what has happened, what there is to do, and how the planet stands. Anyone else sees what the
//! round is, and a game shows its lobby here until it starts.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;

use super::agenda;
use super::guide::{self, GoalCard};
use super::news_list::NewsList;
use super::orders::{self, OrderLine};
use super::recap::Seen;
use super::stores::Store;
use super::tasks::{self, Facts, Task};
use crate::app::RoundId;
use crate::app::view::rankings::{Place, Row};
use crate::app::view::{Player, Reader, RoundView};
use crate::rules::groups::wonder::Wonder;
use crate::rules::rankings::score;
use crate::rules::{Action, Phase, Planet, Queue, Stock};
use crate::web::art::Portrait;
use crate::web::form::Form;
use crate::web::games::table;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::links;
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
    portrait: Portrait,
    protection: Option<String>,
    /// Before the round starts: a link with the friend code, and the code.
    invitation: Option<(String, String)>,
    wonders: Vec<(Row, Wonder)>,
    threats: Vec<Task<'a>>,
    guide: Option<GoalCard<'a>>,
    news: NewsList<'a>,
    chores: Vec<Task<'a>>,
    agenda: Vec<agenda::Item>,
    stores: Vec<Store<'a>>,
    queues: Vec<(Queue, Vec<OrderLine<'a>>)>,
    fleets: Vec<FleetLine>,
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
        let place = reader.own_place()?;
        let is_waiting =
            reader.view.round.world.phase == Phase::Upcoming && reader.view.player.is_some();
        let can_invite = is_waiting && reader.election()?.can_invite;
        Ok((
            place,
            can_invite,
            Facts::read(reader, place)?,
            seen,
            seen.recap(reader)?,
            reader.wonders()?,
        ))
    };
    let (page, (place, can_invite, facts, seen, news, mut wonders)) =
        InRound::load_with(&visit, *id, &form, more).await?;
    let (t, view) = (&page.t, &page.view);
    let has_nothing_to_show = view.player.is_none() || view.round.world.phase == Phase::Upcoming;
    if view.round.is_game() && has_nothing_to_show {
        return table::respond(&visit, &request, *id, &form).await;
    }
    let Some(player) = &view.player else { return page.respond("about", &About { t, view }) };

    let (planet, goes_on) = (&player.planet, view.round.world.phase != Phase::Ended);
    wonders.retain(|(_, wonder)| wonder.wins_at.is_some() && goes_on);
    let forecast = page.forecast()?;
    let queue = |queue| Ok((queue, orders::lines(&page, queue, &forecast)?));
    let (threats, chores) =
        tasks::all(&page, &facts, &forecast)?.into_iter().partition(Task::is_threat);
    let overview = Overview {
        t,
        view,
        player,
        score: score::from_points(score::points(planet, &view.rules), &view.rules),
        place,
        portrait: Portrait::of(t, view, planet),
        protection: (goes_on && planet.is_protected(view.round.world.tick(), &view.rules))
            .then(|| protection(t, view, planet)),
        invitation: can_invite
            .then(|| links::friend(&visit.base_url(&request), &view.round, planet.number)),
        wonders,
        threats,
        guide: GoalCard::new(&page),
        news: NewsList::new(&page, news),
        chores,
        agenda: if goes_on { agenda::of(&page, &forecast)? } else { Vec::new() },
        stores: Store::each(&page, &Stock::ALL, &forecast)?,
        queues: Queue::ALL.into_iter().map(queue).collect::<Result<_>>()?,
        fleets: own_fleets::lines(&page)?,
    };
    seen.remember(page.respond("overview", &overview)?, &page.base(), &visit.site.options)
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

/// Takes the remedy of a task, or the button of the guide.
pub async fn post(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let action =
        if form.text("action") == "goal" { guide::read(&mut form) } else { tasks::read(&mut form) };
    act(member, request, id, form, action).await
}

pub async fn post_goal(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let action = guide::read(&mut form);
    act(member, request, id, form, action).await
}

async fn act(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    form: Form,
    action: Option<Action>,
) -> Response {
    play(member, id, form, action, |member, id, mut form| {
        // The task that was answered may be gone.
        form.unmark_fields();
        show((*member).clone(), request, id, form)
    })
    .await
}
