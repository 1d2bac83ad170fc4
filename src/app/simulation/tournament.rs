//! Fields strategies with one trick beside thoughtful ones, and measures whether a ruleset rewards thought.
//! The names of its fields are those of `simulate --tournament --json`.

use serde::Serialize;

use super::Simulation;
use super::measure::{Measure, share, share_up};
use super::observer::{BotHistory, Run};
use super::report::{AllBots, Cohort, percent};
use crate::app::bots::Lineup;
use crate::app::{Location, Progress, Result};
use crate::bots::{Personality, Rhythm};
use crate::rules::divide_up;

#[derive(Serialize)]
pub struct Tournament {
    pub thoughtful: Vec<Cohort>,
    pub one_trick: Vec<Cohort>,
    /// Of the thoughtful contestants.
    pub factions: Vec<Cohort>,
    pub measures: Vec<Measure>,
}

impl Tournament {
    /// Plays each seed three times: as it is, with a setback for one planet, and with pairs of rhythms.
    pub fn play(terms: &Simulation, location: &Location, progress: Progress) -> Result<Self> {
        let mut play = |part: i64, lineup, has_setback| {
            Simulation { lineup, has_setback, ..terms.clone() }
                .play_all(location, &mut |done, of| progress(part * of + done, 3 * of))
        };
        let runs = play(0, Lineup::Tournament, false)?;
        let with_setback = play(1, Lineup::Tournament, true)?;
        let rhythms = AllBots(&play(2, Lineup::Rhythms, false)?).rhythms(None);

        let all = AllBots(&runs);
        let cohorts = |personalities: &[Personality]| {
            let cohort = |personality: &Personality| {
                all.group(personality.key(), |history| is_contestant(history, &[*personality]))
            };
            personalities.iter().filter_map(cohort).collect()
        };
        let faction = |key: &String| {
            all.group(key, |history| {
                history.faction == *key && is_contestant(history, &Personality::ALL)
            })
        };
        let mut tournament = Self {
            thoughtful: cohorts(&Personality::ALL),
            one_trick: cohorts(&Personality::ONE_TRICK),
            factions: terms.ruleset.rules.factions.keys().filter_map(faction).collect(),
            measures: Vec::new(),
        };
        let sum = |count: fn(&Run) -> usize| runs.iter().map(count).sum();
        let led_at_halfway = runs.iter().filter(|run| run.is_won_by_leader_at(terms.ticks / 2));
        tournament.measures = tournament.strategies(runs.len());
        tournament.measures.extend([
            Measure::at_most(
                "bloodless",
                share(sum(|run| run.bloodless), sum(|run| run.battles)),
                24,
            ),
            Measure::at_most("halfway", share_up(led_at_halfway.count(), runs.len()), 50),
            Measure::at_least("setback", recovery(&with_setback, &runs), 80),
            Measure::at_least("rhythm", rhythms.map_or(0, |pair| pair.percent), 90),
            Measure::at_least("factions", worst_of_best(&tournament.factions), 90),
        ]);
        Ok(tournament)
    }

    fn strategies(&self, rounds: usize) -> Vec<Measure> {
        let best =
            |cohorts: &[Cohort]| cohorts.iter().map(|cohort| cohort.score).max().unwrap_or(0);
        let trick_wins = self.one_trick.iter().map(|cohort| cohort.wins).max().unwrap_or(0);
        // A turtle is the holder of sites, and a miner the builder who attacks no player.
        let is_way = |cohort: &&Cohort| {
            [Personality::Raider, Personality::Turtle, Personality::Miner]
                .iter()
                .any(|way| way.key() == cohort.name)
        };
        let ways = self.thoughtful.iter().filter(is_way);
        let fewest_wins = ways.clone().map(|cohort| cohort.wins).min().unwrap_or(0);
        vec![
            Measure::at_most(
                "trick_score",
                divide_up(100 * best(&self.one_trick), best(&self.thoughtful).max(1)),
                75,
            ),
            Measure::at_most("trick_wins", share_up(trick_wins, rounds), 10),
            Measure::at_least("ways_score", worst_of_best(ways), 80),
            Measure::at_least("ways_wins", share(fewest_wins, rounds), 15),
        ]
    }
}

fn is_contestant(history: &BotHistory, among: &[Personality]) -> bool {
    history.bot.rhythm == Rhythm::TwiceADay && among.contains(&history.bot.personality)
}

/// The final scores of the planets that were set back, against their own in the same rounds without that.
fn recovery(with_setback: &[Run], without: &[Run]) -> i64 {
    let twins = with_setback.iter().zip(without).filter_map(|(hit, unharmed)| {
        let at = hit.set_back?;
        Some((hit.histories[at].end().score, unharmed.histories[at].end().score))
    });
    let (hit, unharmed) = twins.fold((0, 0), |sums, scores| (sums.0 + scores.0, sums.1 + scores.1));
    percent(hit, unharmed)
}

fn worst_of_best<'a>(cohorts: impl IntoIterator<Item = &'a Cohort>) -> i64 {
    let scores: Vec<_> = cohorts.into_iter().map(|cohort| cohort.score).collect();
    scores.iter().min().zip(scores.iter().max()).map_or(0, |(worst, best)| percent(*worst, *best))
}
