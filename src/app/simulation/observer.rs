//! Takes notes on one simulated round. Unlike a bot, it sees everything.

use std::collections::BTreeSet;

use crate::app::engine::{Engine, TickReport};
use crate::app::{Result, bots};
use crate::bots::{Bot, Personality, Strength};
use crate::rules::groups::{AllianceEventKind, AllianceNumber};
use crate::rules::planets::correction::{Change, Correction};
use crate::rules::rankings::score;
use crate::rules::values::tally::Tally;
use crate::rules::{AsteroidKind, Command, Headline, Planet, PlanetNumber, Ruleset, Story, Tick};
use crate::store::groups::headlines;
use crate::store::{Window, planets};

/// How often in a round it looks at every planet. One sample falls on the start of the last tenth.
const SAMPLES: Tick = 20;

/// One bot's round.
pub struct BotHistory {
    pub bot: Bot,
    pub faction: String,
    /// One for each sample.
    pub states: Vec<State>,
    /// What it had of its own making at any sample.
    pub used: BTreeSet<String>,
}

/// In score where that applies.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub score: i64,
    pub size: i64,
    pub experience: i64,
    pub renown: i64,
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
    pub bloodless: usize,
    pub site_battles: usize,
    pub trades: usize,
    pub politics: Politics,
    /// The tick of each sample.
    pub ticks: Vec<Tick>,
    pub histories: Vec<BotHistory>,
    /// These two are positions among the histories.
    wonder_winner: Option<usize>,
    pub set_back: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Politics {
    pub pacts: usize,
    pub wars: usize,
    /// When one was taken from those who held it.
    pub strongholds_taken: Vec<Tick>,
    /// The alliances that began one, and the hosts that were attacked.
    pub wonders: BTreeSet<AllianceNumber>,
    pub wonders_attacked: BTreeSet<PlanetNumber>,
    pub has_wonder_won: bool,
}

pub struct Observer {
    run: Run,
    numbers: Vec<PlanetNumber>,
}

impl Observer {
    pub fn new(engine: &mut Engine) -> Result<Self> {
        let history = |(number, bot)| {
            (
                number,
                BotHistory {
                    bot,
                    faction: String::new(),
                    states: Vec::new(),
                    used: BTreeSet::new(),
                },
            )
        };
        let (numbers, histories) =
            bots::load(engine.connection, engine.round.id)?.into_iter().map(history).unzip();
        let run = Run {
            seed: engine.round.world.seed.0,
            digest: String::new(),
            battles: 0,
            bloodless: 0,
            site_battles: 0,
            trades: 0,
            politics: Politics::default(),
            ticks: Vec::new(),
            histories,
            wonder_winner: None,
            set_back: None,
        };
        let mut observer = Self { run, numbers };
        observer.sample(engine)?;
        Ok(observer)
    }

    pub fn watch(&mut self, engine: &mut Engine, report: &TickReport) -> Result<()> {
        self.run.battles += report.battles;
        self.run.bloodless += report.bloodless;
        self.run.site_battles += report.site_battles;
        self.run.trades += report.trades;
        self.run.politics.wonders_attacked.extend(&report.wonders_attacked);
        let (tick, last_tick) = (engine.round.world.tick(), engine.round.world.last_tick);
        let is_due = tick * SAMPLES / last_tick != (tick - 1) * SAMPLES / last_tick;
        if is_due || engine.round.world.victor.is_some() { self.sample(engine) } else { Ok(()) }
    }

    /// It hits the largest fleet that is all at home, of a hard bot with one of the usual personalities.
    pub fn set_one_back(&mut self, engine: &mut Engine) -> Result<()> {
        let rules = engine.rules;
        let planets = planets::load(engine.connection, engine.round.id, &self.numbers, rules)?;
        let may_be_hit = |(at, planet): &(usize, &Planet)| {
            let Bot { personality, strength, .. } = self.run.histories[*at].bot;
            planet.fleets.is_empty()
                && strength == Strength::Hard
                && Personality::ALL.contains(&personality)
        };
        let hit = planets.iter().enumerate().filter(may_be_hit);
        let Some((at, planet)) =
            hit.max_by_key(|(_, planet)| score::of_ships(&planet.ships, rules))
        else {
            return Ok(());
        };
        let ships = rules
            .manifest(&planet.ships)
            .into_iter()
            .map(|(key, count)| (format!("ships.{key}"), count));
        let asteroids = AsteroidKind::ALL
            .map(|kind| (format!("asteroids.{}", kind.stock().key()), planet.asteroids[kind] / 4));
        let corrections = (ships.chain(asteroids))
            .map(|(field, lost)| Correction { field, change: Change::By(-lost) })
            .collect();
        self.run.set_back = Some(at);
        engine.apply(
            &Command::Correct { planet: planet.number, corrections },
            engine.round.world.moment,
        )
    }

    pub fn finish(mut self, engine: &mut Engine, digest: String) -> Result<Run> {
        let (all, politics) = (Window { offset: 0, limit: i64::MAX }, &mut self.run.politics);
        for (tick, headline) in
            headlines::among(engine.connection, engine.round.id, 0..=i64::MAX, all)?
        {
            match headline {
                Headline::Alliance(event) => match event.what {
                    AllianceEventKind::PactMade(_) => politics.pacts += 1,
                    AllianceEventKind::WarDeclared { .. } => politics.wars += 1,
                    AllianceEventKind::WonderOrdered { .. } => {
                        politics.wonders.insert(event.alliance);
                    }
                    AllianceEventKind::Victory => politics.has_wonder_won = true,
                    _ => {}
                },
                Headline::Story(Story::SiteTaken { at, from: Some(_), .. }) if at.galaxy > 0 => {
                    politics.strongholds_taken.push(tick);
                }
                Headline::Story(_) => {}
            }
        }
        Ok(Run { digest, ..self.run })
    }

    fn sample(&mut self, engine: &mut Engine) -> Result<()> {
        let rules = engine.rules;
        self.run.ticks.push(engine.round.world.tick());
        let (victor, planets) = (
            engine.round.world.victor,
            planets::load(engine.connection, engine.round.id, &self.numbers, rules)?,
        );
        self.run.wonder_winner = planets.iter().position(|planet| {
            planet.wonder.is_some() && victor.is_some() && planet.ties.alliance == victor
        });
        for (planet, history) in planets.into_iter().zip(&mut self.run.histories) {
            let ships: Tally = planet.all_groups().sum();
            let own = rules
                .ships_in(&ships)
                .filter(|(_, ship, _)| ship.faction == planet.faction)
                .map(|(kind, ..)| rules.ship_key(kind));
            history
                .used
                .extend(own.chain(planet.built(rules).map(|(key, ..)| key)).map(str::to_owned));
            history.states.push(State::of(&planet, &ships, rules));
            history.faction = planet.faction;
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
            renown: shown(planet.record.renown),
            asteroids_taken: planet.record.asteroids_taken,
            structures,
            technologies: planet.levels.total() - structures,
            ships: shown(score::of_ships(ships, rules)),
            stocks: shown(score::worth(planet.stocks, rules)),
            is_allied: planet.ties.alliance.is_some(),
        }
    }
}

impl Run {
    /// The host of the wonder that has won, or else the best score.
    pub fn winner(&self) -> Option<&BotHistory> {
        self.histories.get(self.winners_position()?)
    }

    pub fn is_won_by_leader_at(&self, tick: Tick) -> bool {
        let sample = self.ticks.iter().position(|sampled| *sampled >= tick);
        sample.and_then(|sample| self.leader(sample)) == self.winners_position()
    }

    fn winners_position(&self) -> Option<usize> {
        self.wonder_winner.or_else(|| self.leader(self.ticks.len().checked_sub(1)?))
    }

    fn leader(&self, sample: usize) -> Option<usize> {
        (0..self.histories.len()).min_by_key(|at| -self.histories[*at].states[sample].score)
    }
}

impl BotHistory {
    pub fn end(&self) -> State {
        self.states.last().copied().unwrap_or_default()
    }
}
