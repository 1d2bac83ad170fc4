//! How far people get in the guide, and at which goal they stay away.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::activity::DAY;
use crate::app::{App, Result, Round, Window};
use crate::rules::Ruleset;
use crate::store::hosting::activity;
use crate::store::rounds::lists::{self, Audience};
use crate::store::{Connection, planets};

const ROUNDS_LOOKED_AT: Window = Window { offset: 0, limit: 24 };
const ROUNDS_SHOWN: usize = 4;
/// Each has to be loaded.
pub const MAX_PLAYERS: i64 = 1_000;

pub struct GuideStops {
    pub round: Round,
    pub rules: Arc<Ruleset>,
    pub players: usize,
    /// One for each goal, in their order.
    pub goals: Vec<Stop>,
    pub finished: usize,
}

pub struct Stop {
    pub name: String,
    /// Those who have come this far, or further.
    pub reached: usize,
    /// Those who are at it, and have not been here today or yesterday.
    pub stopped: usize,
}

impl App {
    /// For the newest of the host's rounds that have people and a guide. Those that go on come first.
    pub fn guide_stops(&self) -> Result<Vec<GuideStops>> {
        self.database.read(|connection| {
            let rounds = lists::by_phase(connection, Audience::Everyone, ROUNDS_LOOKED_AT)?;
            let hosted = rounds.into_iter().filter(|round| !round.is_game());
            let all = hosted.filter_map(|round| self.stops_in(connection, round).transpose());
            all.take(ROUNDS_SHOWN).collect()
        })
    }

    /// What cannot be read is left out. The console tells of that elsewhere.
    fn stops_in(&self, connection: &mut Connection, round: Round) -> Result<Option<GuideStops>> {
        let Ok(rules) = self.ruleset(connection, &round.ruleset_hash) else { return Ok(None) };
        let yesterday = self.now().start_of_day() - DAY;
        let is_active: BTreeMap<_, _> =
            activity::latest_rulers(connection, round.id, yesterday, MAX_PLAYERS)?
                .into_iter()
                .collect();
        let numbers: Vec<_> = is_active.keys().copied().collect();
        let players: Vec<_> = planets::load_each(connection, round.id, &numbers, &rules)?
            .into_iter()
            .filter_map(|(number, planet)| {
                Some((planet.ok()?.record.goals_done, is_active[&number]))
            })
            .collect();
        let reached = |goal| players.iter().filter(|(done, _)| *done >= goal).count();
        let goals = rules.guide.goals.values().enumerate().map(|(position, goal)| Stop {
            name: goal.name.clone(),
            reached: reached(position),
            stopped: players.iter().filter(|player| **player == (position, false)).count(),
        });
        let goals: Vec<_> = goals.collect();
        let (finished, players) = (reached(goals.len()), players.len());
        let has_figures = players > 0 && !goals.is_empty();
        Ok(has_figures.then_some(GuideStops { round, rules, players, goals, finished }))
    }
}
