//! The guided start: goals in sequence, each with a reward.

use super::queue;
use crate::rules::rulesets::{Goal, Section, Task};
use crate::rules::values::tally::Tally;
use crate::rules::{Action, Event, Moment, Planet, Queue, Refusal, Ruleset, Tick};

/// What stands between a planet and its goal's reward.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Nothing,
    /// The goal's button does it.
    Action(Action),
    /// It takes a choice, which the player makes on another page.
    Choice,
}

impl Planet {
    /// With its key.
    pub fn goal<'r>(&self, rules: &'r Ruleset) -> Option<(&'r String, &'r Goal)> {
        rules.guide.goals.get_index(self.record.goals_done)
    }

    /// The turns that the goals to come will take.
    pub fn turns_for_guide(&self, rules: &Ruleset) -> i64 {
        self.steps_to_come(rules).map(|(task, _)| task.turns(rules)).fold(0, i64::saturating_add)
    }

    /// The places in a queue that they will take.
    pub fn orders_for_guide(&self, queue: Queue, rules: &Ruleset) -> usize {
        let is_in_queue =
            |action: &Action| matches!(action, Action::Order { queue: its, .. } if *its == queue);
        self.steps_to_come(rules).filter(|(_, action)| is_in_queue(action)).count()
    }

    fn steps_to_come<'r>(&self, rules: &'r Ruleset) -> impl Iterator<Item = (&'r Task, Action)> {
        let goals = rules.guide.goals.values().skip(self.record.goals_done);
        goals.filter_map(|goal| match next_step(self, &goal.task, rules) {
            Step::Action(action) => Some((&goal.task, action)),
            Step::Nothing | Step::Choice => None,
        })
    }

    /// Everything shows once the planet can be attacked.
    pub fn hidden_sections<'r>(
        &self,
        tick: Tick,
        rules: &'r Ruleset,
    ) -> impl Iterator<Item = &'r Section> + use<'r> {
        let reached =
            if self.is_protected(tick, rules) { self.record.goals_done + 1 } else { usize::MAX };
        rules.guide.goals.values().skip(reached).flat_map(|goal| &goal.reveals)
    }
}

impl Task {
    fn turns(&self, rules: &Ruleset) -> i64 {
        match self {
            Self::Prospect(turns) => *turns,
            Self::Expedition => rules.expeditions.turns,
            Self::Den => rules.fleets.launch_turns,
            _ => 0,
        }
    }
}

pub fn next_step(planet: &Planet, task: &Task, rules: &Ruleset) -> Step {
    let has_ordered = |is_it: &dyn Fn(&queue::Order) -> bool| planet.orders.iter().any(is_it);
    let has_attacked = || {
        planet.record.has_attacked
            || planet.record.experience > 0
            || planet
                .fleets
                .iter()
                .filter_map(|fleet| fleet.flight)
                .any(|flight| flight.mission.is_hostile())
    };
    match task {
        Task::Order(key)
            if planet.level(key, rules) > 0 || has_ordered(&|order| order.item == *key) =>
        {
            Step::Nothing
        }
        Task::Order(key) => {
            Step::Action(Action::Order { queue: Queue::of(key, rules), item: key.clone() })
        }
        Task::Ships(_)
            if planet.all_groups().map(Tally::total).sum::<i64>() > rules.start.guns
                || has_ordered(&|order| order.queue == Queue::Shipyard) =>
        {
            Step::Nothing
        }
        Task::Ships(count) => {
            let first = rules.ships.iter().find(|(_, ship)| ship.faction == planet.faction);
            first.map_or(Step::Nothing, |(key, _)| {
                Step::Action(Action::OrderShips { item: key.clone(), count: *count })
            })
        }
        // Someone who has found their own use for their turns is not made to wait for new ones.
        Task::Prospect(_) | Task::Expedition
            if (planet.turns.amount + 1..=planet.turns_spent).contains(&task.turns(rules)) =>
        {
            Step::Nothing
        }
        Task::Prospect(turns) => Step::Action(Action::Prospect { turns: *turns, kind: None }),
        Task::Expedition => Step::Action(Action::Expedition),
        Task::Den if !planet.record.dens.is_empty() => Step::Nothing,
        Task::Den => rules.dens.keys().next().map_or(Step::Nothing, |den| {
            let ships = rules.manifest(&rules.flying(&planet.ships));
            Step::Action(Action::RaidDen { den: den.clone(), ships })
        }),
        Task::Trade if planet.trade.has_ever_ordered => Step::Nothing,
        Task::Scan if planet.probes_sent > 0 => Step::Nothing,
        Task::Attack if has_attacked() => Step::Nothing,
        Task::Trade | Task::Scan | Task::Attack => Step::Choice,
    }
}

/// What has to be done before `action`, if that is for a goal. It names the goal, so that a stale page
/// does not do the next one.
pub(in crate::rules) fn required_action(
    planet: &Planet,
    action: &Action,
    rules: &Ruleset,
) -> Result<Option<Action>, Refusal> {
    let Action::Guide { goal, skips } = *action else { return Ok(None) };
    let (_, current) = planet
        .goal(rules)
        .filter(|_| goal == planet.record.goals_done)
        .ok_or(Refusal::NotThisGoal)?;
    match next_step(planet, &current.task, rules) {
        _ if skips => Ok(None),
        Step::Nothing => Ok(None),
        Step::Action(required_action) => Ok(Some(required_action)),
        Step::Choice => Err(Refusal::GoalNotReached),
    }
}

pub(in crate::rules) fn advance(
    planet: &mut Planet,
    skips: bool,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    let (key, goal) = planet.goal(rules).ok_or(Refusal::NotThisGoal)?;
    planet.record.goals_done += 1;
    // It comes whole, even beyond what the stores hold: a late joiner starts with full ones.
    let reward = (!skips).then_some(goal.reward);
    planet.stocks = planet.stocks + reward.unwrap_or_default();
    Ok(Event::GoalDone { goal: key.clone(), reward })
}

/// Finishes a person's first structure and first technology, once they are paid.
pub(in crate::rules) fn finish_firsts(
    planet: &mut Planet,
    now: Moment,
    rules: &Ruleset,
) -> Vec<Event> {
    if !rules.guide.first_at_once || planet.is_bot {
        return Vec::new();
    }
    let structures = planet.structure_levels(rules);
    let has_none = [
        (Queue::Construction, structures == 0),
        (Queue::Research, planet.levels.total() == structures),
    ];
    let firsts = planet.orders.iter_mut().filter(|order| has_none.contains(&(order.queue, true)));
    firsts.filter_map(|order| order.work.as_mut()).for_each(|work| work.done_at = now.tick());
    let mut events = queue::complete(planet, now.tick(), rules);
    if !events.is_empty() {
        planet.update_rates(now, rules);
        events.extend(queue::start(planet, now.tick(), rules));
    }
    events
}
