//! Takes notes on one simulated round. Unlike a bot, it sees everything.

use std::collections::BTreeSet;

use crate::app::engine::{Engine, TickReport};
use crate::app::{Result, bots};
use crate::bots::Bot;
use crate::rules::tally::Tally;
use crate::rules::{Planet, PlanetNumber, Ruleset, Tick, score};
use crate::store::planets;

/// How often in a round it looks at every planet. One look falls on the start of the last tenth.
const LOOKS: Tick = 20;

/// One bot's round.
pub struct Career {
    pub bot: Bot,
    pub faction: String,
    /// One for each look.
    pub states: Vec<State>,
    /// What it had of its own making at any look.
    pub used: BTreeSet<String>,
}

/// In score where that applies.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub score: i64,
    pub size: i64,
    pub experience: i64,
    pub asteroids_taken: i64,
    pub structures: i64,
    pub technologies: i64,
    pub ships: i64,
    pub stocks: i64,
    pub is_allied: bool,
}

pub struct Run {
    pub seed: u64,
    pub digest: String,
    pub battles: usize,
    pub trades: usize,
    /// The tick of each look.
    pub ticks: Vec<Tick>,
    pub careers: Vec<Career>,
}

pub struct Observer {
    run: Run,
    numbers: Vec<PlanetNumber>,
}

impl Observer {
    pub fn new(engine: &mut Engine) -> Result<Self> {
        let career = |(number, bot)| {
            (
                number,
                Career { bot, faction: String::new(), states: Vec::new(), used: BTreeSet::new() },
            )
        };
        let (numbers, careers) =
            bots::load(engine.connection, engine.round.id)?.into_iter().map(career).unzip();
        let run = Run {
            seed: engine.round.world.seed.0,
            digest: String::new(),
            battles: 0,
            trades: 0,
            ticks: Vec::new(),
            careers,
        };
        let mut observer = Self { run, numbers };
        observer.look(engine)?;
        Ok(observer)
    }

    pub fn watch(&mut self, engine: &mut Engine, report: &TickReport) -> Result<()> {
        self.run.battles += report.battles;
        self.run.trades += report.trades;
        let (tick, last_tick) = (engine.round.world.tick(), engine.round.world.last_tick);
        if tick * LOOKS / last_tick == (tick - 1) * LOOKS / last_tick {
            Ok(())
        } else {
            self.look(engine)
        }
    }

    pub fn finish(self, digest: String) -> Run {
        Run { digest, ..self.run }
    }

    fn look(&mut self, engine: &mut Engine) -> Result<()> {
        let rules = engine.rules;
        self.run.ticks.push(engine.round.world.tick());
        for (planet, career) in
            planets::load(engine.connection, engine.round.id, &self.numbers, rules)?
                .into_iter()
                .zip(&mut self.run.careers)
        {
            let ships: Tally = planet.all_groups().sum();
            let own = rules
                .ships_in(&ships)
                .filter(|(_, ship, _)| ship.faction == planet.faction)
                .map(|(kind, ..)| rules.ship_key(kind));
            career
                .used
                .extend(own.chain(planet.built(rules).map(|(key, ..)| key)).map(str::to_owned));
            career.states.push(State::of(&planet, &ships, rules));
            career.faction = planet.faction;
        }
        Ok(())
    }
}

impl State {
    fn of(planet: &Planet, ships: &Tally, rules: &Ruleset) -> Self {
        let (shown, structures) =
            (|points| score::from_points(points, rules), planet.structure_levels(rules));
        Self {
            score: shown(score::points(planet, rules)),
            size: planet.asteroids.total(),
            experience: shown(planet.record.experience),
            asteroids_taken: planet.record.asteroids_taken,
            structures,
            technologies: planet.levels.total() - structures,
            ships: shown(score::of_ships(ships, rules)),
            stocks: shown(score::worth(planet.stocks, rules)),
            is_allied: planet.ties.alliance.is_some(),
        }
    }
}

impl Career {
    pub fn end(&self) -> State {
        self.states.last().copied().unwrap_or_default()
    }
}
