//! The card of the current goal, and its button.

use actix_web::HttpRequest;
use actix_web::web::Path;
use askama::Template;
use askama::filters::HtmlSafe;

use super::{InRound, overview, play};
use crate::app::RoundId;
use crate::rules::guide::{self, Step};
use crate::rules::ruleset::{Goal, Task};
use crate::rules::{Action, Phase};
use crate::web::error::Response;
use crate::web::form::Form;
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/guide.html")]
pub struct GoalCard<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    goal: &'a Goal,
    done: usize,
    goals: usize,
    label: String,
    /// Where the button leads, if it only leads somewhere.
    page: Option<&'static str>,
}

impl HtmlSafe for GoalCard<'_> {}

impl<'a> GoalCard<'a> {
    pub fn new(page: &'a InRound) -> Option<Self> {
        let (t, planet, rules) = (&page.t, page.planet().ok()?, &page.scene.rules);
        let (_, goal) =
            planet.goal(rules).filter(|_| page.scene.round.world.phase == Phase::Running)?;
        let order = |item: String| t.say("offer-button").with("item", item);
        let (label, link) = match (guide::next_step(planet, &goal.task, rules), &goal.task) {
            (Step::Nothing, _) => (t.say("guide-collect"), None),
            (Step::Errand(Action::Order { item, .. }), _) => (order(t.item(&item)), None),
            (Step::Errand(Action::OrderShips { item, count }), _) => {
                (order(t.item_at(&item, count)), None)
            }
            (Step::Errand(Action::Prospect { turns, .. }), _) => {
                (t.say("guide-prospect").with("count", turns), None)
            }
            (Step::Errand(_), _) => {
                (t.say("expeditions-button").with("count", rules.expeditions.turns), None)
            }
            (Step::Choice, Task::Trade) => (t.say("guide-market"), Some("market")),
            (Step::Choice, _) => (t.say("guide-targets"), Some("targets")),
        };
        let (done, goals) = (planet.record.goals_done, rules.guide.goals.len());
        Some(Self {
            t,
            form: page.form,
            base: page.base(),
            goal,
            done,
            goals,
            label: label.to_string(),
            page: link,
        })
    }
}

/// Takes the `goal`'s position, and `skip` to pass it over.
pub async fn post(
    member: Member,
    request: HttpRequest,
    id: Path<RoundId>,
    mut form: Form,
) -> Response {
    let goal = form.quantity("goal").map(|goal| usize::try_from(goal).unwrap_or(usize::MAX));
    let action = goal.map(|goal| Action::Guide { goal, skips: form.get("skip").is_some() });
    play(member, id, form, action, |member, id, form| {
        overview::show((*member).clone(), request, id, form)
    })
    .await
}
