//! The card of the current goal.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::planets::guide::{self, Step};
use crate::rules::rulesets::{Goal, Task};
use crate::rules::{Action, Phase, Refusal};
use crate::web::form::Form;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/guide.html")]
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
    /// Why the button would be refused now.
    obstacle: Option<Refusal>,
}

impl HtmlSafe for GoalCard<'_> {}

impl<'a> GoalCard<'a> {
    pub fn new(page: &'a InRound) -> Option<Self> {
        let (t, planet, rules) = (&page.t, page.planet().ok()?, &page.view.rules);
        let (_, goal) = planet.goal(rules).filter(|_| {
            page.view.round.world.phase == Phase::Running && !planet.vacation.is_binding()
        })?;
        let order = |item: String| t.say("offer-button").with("item", item);
        let step = guide::next_step(planet, &goal.task, rules);
        let tried =
            if let Step::Action(action) = &step { page.view.rehearse(action) } else { None };
        let (label, link) = match (step, &goal.task) {
            (Step::Nothing, _) => (t.say("guide-collect"), None),
            (Step::Action(Action::Order { item, .. }), _) => (order(t.item(&item)), None),
            (Step::Action(Action::OrderShips { item, count }), _) => {
                (order(t.item_at(&item, count)), None)
            }
            (Step::Action(Action::Prospect { turns, .. }), _) => {
                (t.say("guide-prospect").with("count", turns), None)
            }
            (Step::Action(Action::RaidDen { .. }), _) => (t.say("dens-button"), None),
            (Step::Action(_), _) => {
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
            obstacle: tried.and_then(Result::err),
        })
    }
}

/// Takes the `goal`'s position, and `skip` to pass it over.
pub fn read(form: &mut Form) -> Option<Action> {
    let goal = usize::try_from(form.quantity("goal")?).unwrap_or(usize::MAX);
    Some(Action::Guide { goal, skips: form.get("skip").is_some() })
}
