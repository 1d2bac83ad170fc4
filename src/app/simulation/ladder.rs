//! Measures the bots: each strength against the one below, against strategies with one trick, and their politics.
//! The names of its fields are those of `simulate --ladder --json`.

use serde::Serialize;

use super::Simulation;
use super::measure::{Measure, share, share_up};
use super::observer::{Politics, Run};
use super::report::{AllBots, Cohort};
use crate::app::bots::Lineup;
use crate::app::{Location, Progress, Result};
use crate::bots::{Personality, Strength};
use crate::rules::Tick;
use crate::rules::calendar::Age;

/// The weeks of a classic round. A round of another length is cut into as many parts.
const WEEKS: Tick = 7;
const STEPS: [(&str, [Strength; 2]); 3] = [
    ("fair_wins", [Strength::Easy, Strength::Fair]),
    ("hard_wins", [Strength::Fair, Strength::Hard]),
    ("master_wins", [Strength::Hard, Strength::Master]),
];

#[derive(Serialize)]
pub struct Ladder {
    /// Two for each step, the weaker first.
    pub strengths: Vec<Cohort>,
    pub measures: Vec<Measure>,
}

impl Ladder {
    /// Plays each seed six times.
    pub fn play(terms: &Simulation, location: &Location, progress: Progress) -> Result<Self> {
        let mut part = -1;
        let mut play = |lineup, bots| {
            part += 1;
            Simulation { bots, lineup, ..terms.clone() }
                .play_all(location, &mut |done, of| progress(part * of + done, 6 * of))
        };
        let (mut strengths, mut measures) = (Vec::new(), Vec::new());
        for (name, pair) in STEPS {
            let runs = play(Lineup::Pair(pair), 40)?;
            let cohort = |strength: Strength| {
                AllBots(&runs).group(strength.key(), |it| it.bot.strength == strength)
            };
            strengths.extend(pair.into_iter().filter_map(cohort));
            measures.push(Measure::at_least(
                name,
                share(cohort(pair[1]).map_or(0, |it| it.wins), runs.len()),
                70,
            ));
        }
        for (name, strength, most) in
            [("tricks_among_masters", Some(Strength::Master), 0), ("tricks_among_mixed", None, 10)]
        {
            let runs = play(Lineup::Tricks(strength), 44)?;
            let wins = |trick| {
                runs.iter().filter_map(Run::winner).filter(|it| it.bot.personality == trick).count()
            };
            let best = Personality::ONE_TRICK.map(wins).into_iter().max().unwrap_or(0);
            measures.push(Measure::at_most(name, share_up(best, runs.len()), most));
        }
        measures.extend(politics(&play(Lineup::Mixed, 45)?, terms));
        Ok(Self { strengths, measures })
    }
}

fn politics(runs: &[Run], terms: &Simulation) -> [Measure; 6] {
    let median = |count: &dyn Fn(&Politics) -> usize| {
        let mut counts: Vec<_> = runs.iter().map(|run| count(&run.politics)).collect();
        counts.sort_unstable();
        counts
            .get(counts.len().saturating_sub(1) / 2)
            .map_or(0, |count| (*count).try_into().unwrap_or(0))
    };
    let week = |tick: Tick| (tick - 1) * WEEKS / terms.ticks;
    let first_week = week(Age::Strongholds.begins(terms.ticks, &terms.ruleset.rules).max(1));
    let quietest_week = |politics: &Politics| {
        let changes = |number| {
            politics.strongholds_taken.iter().filter(|tick| week(**tick) == number).count()
        };
        (first_week..WEEKS).map(changes).min().unwrap_or(0)
    };
    let sum = |count: fn(&Politics) -> usize| runs.iter().map(|run| count(&run.politics)).sum();
    let (attempts, won) = (sum(|it| it.wonders.len()), sum(|it| it.has_wonder_won.into()));
    [
        Measure::at_least("pacts", median(&|it| it.pacts), 3).counting(),
        Measure::at_least("wars", median(&|it| it.wars), 3).counting(),
        Measure::at_least("strongholds", median(&quietest_week), 1).counting(),
        Measure::at_least(
            "wonders_attempted",
            share(sum(|it| it.wonders.len().min(1)), runs.len()),
            51,
        ),
        Measure::at_least(
            "wonders_attacked",
            share(sum(|it| it.wonders_attacked.len()), attempts),
            90,
        ),
        Measure {
            at_least: Some(1),
            ..Measure::at_most("wonders_won", share_up(won, attempts), 49)
        },
    ]
}
