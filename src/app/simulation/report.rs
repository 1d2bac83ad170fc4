//! Adds up simulated rounds. The names of its fields are those of `simulate --json`.

use indexmap::IndexMap;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Simulation;
use super::observer::{BotHistory, Run, State};
use crate::bots::{Personality, Rhythm, Strength};
use crate::rules::{Tick, scale};

#[derive(Serialize)]
pub struct Report {
    pub ruleset: String,
    pub bots: i64,
    pub ticks: Tick,
    /// Of the round, or a hash of those of all rounds.
    pub digest: String,
    /// Raids on planets.
    pub battles: usize,
    /// For strongholds and the centre.
    pub site_battles: usize,
    /// Market orders that were filled, wholly or in part.
    pub trades: usize,
    /// Of the planets, at the end.
    pub allied_percent: i64,
    pub mean_score: i64,
    pub factions: Vec<Cohort>,
    pub personalities: Vec<Cohort>,
    /// The personalities again, with their hard bots only.
    pub hard_personalities: Vec<Cohort>,
    pub strengths: Vec<Cohort>,
    /// Empty unless the rhythms were compared.
    pub rhythms: Vec<RhythmPair>,
    pub growth: Vec<Growth>,
    /// For each structure, technology and ship, the share of the planets that could have it and did.
    pub usage_percent: IndexMap<String, i64>,
    pub never_built: Vec<String>,
    pub last_tenth: LastTenth,
    pub rounds: Vec<RoundSummary>,
}

/// Means over some of the bots at the end of their rounds.
#[derive(Serialize)]
pub struct Cohort {
    pub name: String,
    pub planets: usize,
    pub score: i64,
    pub percent_of_mean: i64,
    pub size: i64,
    pub experience: i64,
    pub renown: i64,
    pub ships: i64,
    pub asteroids_taken: i64,
    pub wins: usize,
}

#[derive(Serialize)]
pub struct RhythmPair {
    pub name: &'static str,
    pub every_tick: i64,
    pub twice_a_day: i64,
    pub percent: i64,
}

/// Means by personality.
#[derive(Serialize)]
pub struct Growth {
    pub tick: Tick,
    pub score: IndexMap<&'static str, i64>,
    pub size: IndexMap<&'static str, i64>,
    pub ships: IndexMap<&'static str, i64>,
}

/// The shares of the planets that ended with more of each than they had when it began.
#[derive(Serialize)]
pub struct LastTenth {
    pub structures_percent: i64,
    pub technologies_percent: i64,
    pub ships_percent: i64,
    /// Of the final score, lying unspent in stores.
    pub unspent_percent: i64,
}

#[derive(Serialize)]
pub struct RoundSummary {
    pub seed: u64,
    pub digest: String,
    pub battles: usize,
    pub winner: String,
}

impl Report {
    pub(super) fn new(simulation: &Simulation, runs: &[Run]) -> Self {
        let (rules, all) = (&simulation.ruleset.rules, AllBots(runs));
        let personalities = |only_hard: bool| {
            let of = |personality: Personality| {
                all.group(personality.key(), |history| {
                    history.bot.personality == personality
                        && (!only_hard || history.bot.strength == Strength::Hard)
                })
            };
            Personality::ALL.into_iter().filter_map(of).collect()
        };
        let usage = |key: &String| {
            let faction = rules.ships.get(key).map(|ship| &ship.faction);
            all.mean(|history| {
                faction
                    .is_none_or(|faction| *faction == history.faction)
                    .then(|| 100 * i64::from(history.used.contains(key)))
            })
        };
        let keys = || rules.blueprints().map(|(key, _)| key).chain(rules.ships.keys());
        Self {
            ruleset: rules.name.clone(),
            bots: simulation.bots,
            ticks: simulation.ticks,
            digest: match runs {
                [only] => only.digest.clone(),
                _ => hex::encode(
                    runs.iter()
                        .fold(Sha256::new(), |hash, run| hash.chain_update(&run.digest))
                        .finalize(),
                ),
            },
            battles: runs.iter().map(|run| run.battles).sum(),
            site_battles: runs.iter().map(|run| run.site_battles).sum(),
            trades: runs.iter().map(|run| run.trades).sum(),
            allied_percent: all.mean(|history| Some(100 * i64::from(history.end().is_allied))),
            mean_score: all.mean(|history| Some(history.end().score)),
            factions: rules
                .factions
                .keys()
                .filter_map(|key| all.group(key, |history| history.faction == *key))
                .collect(),
            personalities: personalities(false),
            hard_personalities: personalities(true),
            strengths: Strength::ALL
                .into_iter()
                .filter_map(|strength| {
                    all.group(strength.key(), |history| history.bot.strength == strength)
                })
                .collect(),
            rhythms: Personality::ALL
                .map(Some)
                .into_iter()
                .chain([None])
                .filter_map(|personality| all.rhythms(personality))
                .collect(),
            growth: runs
                .iter()
                .take(1)
                .flat_map(|run| run.ticks.iter().enumerate())
                .map(|(sample, tick)| all.growth(sample, *tick))
                .collect(),
            usage_percent: keys().map(|key| (key.clone(), usage(key))).collect(),
            never_built: keys()
                .filter(|key| !all.histories().any(|history| history.used.contains(*key)))
                .cloned()
                .collect(),
            last_tenth: all.last_tenth(simulation.ticks),
            rounds: runs.iter().map(RoundSummary::of).collect(),
        }
    }
}

impl RoundSummary {
    fn of(run: &Run) -> Self {
        let named = |history: &BotHistory| {
            format!(
                "{} {} {}",
                history.bot.strength.key(),
                history.faction,
                history.bot.personality.key()
            )
        };
        Self {
            seed: run.seed,
            digest: run.digest.clone(),
            battles: run.battles,
            winner: run.winner().map(named).unwrap_or_default(),
        }
    }
}

/// All bots of all rounds.
#[derive(Clone, Copy)]
pub(super) struct AllBots<'a>(pub &'a [Run]);

impl<'a> AllBots<'a> {
    fn histories(self) -> impl Iterator<Item = &'a BotHistory> {
        self.0.iter().flat_map(|run| &run.histories)
    }

    /// Over the bots that have a value, and rounded down.
    fn mean(self, value: impl Fn(&BotHistory) -> Option<i64>) -> i64 {
        let (sum, count) = self
            .histories()
            .filter_map(value)
            .fold((0, 0), |(sum, count), value| (sum + i128::from(value), count + 1));
        i64::try_from(sum / i128::max(count, 1)).unwrap_or(i64::MAX)
    }

    pub fn group(self, name: &str, belongs: impl Fn(&BotHistory) -> bool) -> Option<Cohort> {
        let mean = |value: fn(State) -> i64| {
            self.mean(|history| belongs(history).then(|| value(history.end())))
        };
        let (planets, score) =
            (self.histories().filter(|history| belongs(history)).count(), mean(|end| end.score));
        (planets > 0).then(|| Cohort {
            name: name.to_owned(),
            planets,
            score,
            percent_of_mean: percent(score, self.mean(|history| Some(history.end().score))),
            size: mean(|end| end.size),
            experience: mean(|end| end.experience),
            renown: mean(|end| end.renown),
            ships: mean(|end| end.ships),
            asteroids_taken: mean(|end| end.asteroids_taken),
            wins: self.0.iter().filter_map(Run::winner).filter(|history| belongs(history)).count(),
        })
    }

    /// Without a personality, for all together.
    pub fn rhythms(self, personality: Option<Personality>) -> Option<RhythmPair> {
        let score = |rhythm| {
            self.group("", |history| {
                history.bot.rhythm == rhythm
                    && personality.is_none_or(|only| only == history.bot.personality)
            })
            .map(|group| group.score)
        };
        let (every_tick, twice_a_day) = (score(Rhythm::EveryTick)?, score(Rhythm::TwiceADay)?);
        Some(RhythmPair {
            name: personality.map_or("all", Personality::key),
            every_tick,
            twice_a_day,
            percent: percent(twice_a_day, every_tick),
        })
    }

    fn growth(self, sample: usize, tick: Tick) -> Growth {
        let by_personality = |value: fn(&State) -> i64| {
            let mean = |personality| {
                self.mean(|history| {
                    history
                        .states
                        .get(sample)
                        .filter(|_| history.bot.personality == personality)
                        .map(value)
                })
            };
            Personality::ALL
                .into_iter()
                .map(|personality| (personality.key(), mean(personality)))
                .collect()
        };
        Growth {
            tick,
            score: by_personality(|state| state.score),
            size: by_personality(|state| state.size),
            ships: by_personality(|state| state.ships),
        }
    }

    fn last_tenth(self, ticks: Tick) -> LastTenth {
        let sample = self
            .0
            .first()
            .and_then(|run| run.ticks.iter().position(|tick| tick * 10 >= ticks * 9))
            .unwrap_or(0);
        let grew = |value: fn(&State) -> i64| {
            self.mean(|history| {
                Some(100 * i64::from(value(&history.end()) > value(history.states.get(sample)?)))
            })
        };
        LastTenth {
            structures_percent: grew(|state| state.structures),
            technologies_percent: grew(|state| state.technologies),
            ships_percent: grew(|state| state.ships),
            unspent_percent: percent(
                self.mean(|history| Some(history.end().stocks)),
                self.mean(|history| Some(history.end().score)),
            ),
        }
    }
}

pub(super) fn percent(part: i64, whole: i64) -> i64 {
    scale(part, 100, whole.max(1))
}
