//! Measures the tick against the floor, on a late round of any size.

mod fleets;
mod groups;
mod neighbours;
mod played;
mod round;
mod seed;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use self::played::{MAX_PLAYED, TICKS_REWOUND, run_replays};
pub use self::round::{BenchRound, Person};
use super::{App, Location, Progress, Result, SystemClock};
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::{PlanetNumber, Tick};
use crate::store::ticks::floor;
use crate::store::{Database, Scratch};

/// The tick that the made-up round has reached.
const TICK: Tick = 800;
const SEED: Seed = Seed(1);
pub const MAX_PLANETS: i64 = 5_000_000;
/// What each planet has saved up, at least.
pub const MIN_TURNS: usize = 250;

#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub planets: i64,
    /// The share of them that complete an order in each tick.
    pub busy_percent: i64,
    /// Without it, there are no ships, alliances or trades.
    pub has_war: bool,
    /// The share of them that are abandoned. The other shares are of the rest.
    pub resting_percent: i64,
    /// How many of the planets are played by bots.
    pub bots: i64,
}

impl Load {
    pub const USUAL_BUSY_PERCENT: i64 = 2;

    pub fn usual(planets: i64) -> Self {
        Self {
            planets,
            busy_percent: Self::USUAL_BUSY_PERCENT,
            has_war: true,
            resting_percent: 0,
            bots: 0,
        }
    }

    /// They lie among the others at random.
    fn is_resting(self, planet: PlanetNumber) -> bool {
        self.resting_percent > 0
            && Dice::new(SEED, 0, "resting", planet.0).roll(1..=100) <= self.resting_percent
    }

    /// They are spread evenly over the round.
    fn is_bot(self, planet: PlanetNumber) -> bool {
        planet.0 * self.bots / self.planets != (planet.0 - 1) * self.bots / self.planets
    }
}

/// One tick, and the run of the floor that came just before it.
pub struct Sample {
    pub floor: Duration,
    /// From taking the lock to the end of the durable commit.
    pub tick: Duration,
    /// The tick's phases, and last the rest of it: the ledger and the commit.
    pub phases: Vec<(String, Duration)>,
    pub planned: usize,
    pub stepped: usize,
    pub battles: usize,
    pub trades: usize,
    /// Their turn after the tick, with its own durable commit.
    pub bots: Duration,
    pub bot_commands: usize,
    /// The size of SQLite's file before the first of these ticks.
    pub file_bytes: Option<u64>,
}

/// Works in scratch databases beside `location`, so on the same disk or server, and leaves it alone. With `played`, bots
/// play all the planets for so many ticks first, and nothing is made up.
pub fn run_ticks(
    location: &Location,
    load: Load,
    played: Option<Tick>,
    ticks: i64,
    progress: Progress,
) -> Result<Vec<Sample>> {
    // The floor has a database of its own, so that neither pays for the other's checkpoints.
    let (world_place, floor_place) = (Scratch::beside(location)?, Scratch::beside(location)?);
    let app = App::open(world_place.location(), Arc::new(SystemClock))?;
    let yardstick = Database::open(floor_place.location())?;
    let id = match played {
        Some(age) => {
            let id = app.open_for_bots(load.planets)?;
            app.play_on(id, age, &mut |done, total| progress(done, total * 2)).map(|()| id)?
        }
        None => app.seed_late_round(load, &mut |done, total| progress(done, total * 2))?,
    };
    // So that the first tick does not pay for the seeding.
    app.close()?;
    let file_bytes =
        world_place.location().file().and_then(|file| Some(file.metadata().ok()?.len()));
    yardstick.write(|connection| floor::create(connection, load.planets))?;

    let mut samples = Vec::new();
    for done in 1..=ticks {
        if played.is_none() {
            app.place_late_orders(id, load)?;
        }
        let started = Instant::now();
        yardstick.write(floor::update)?;
        let floor = started.elapsed();

        let started = Instant::now();
        let report = app.with_round(id, |engine| engine.run_tick(None, app.now()))?;
        let tick = started.elapsed();

        let started = Instant::now();
        let bot_commands = app.follow_up(id)?;
        let bots = started.elapsed();

        let phases = report.phases.into_iter();
        let mut phases: Vec<_> =
            phases.map(|(name, micros)| (name, Duration::from_micros(micros))).collect();
        let measured = phases.iter().map(|(_, time)| time).sum();
        phases.push(("commit".into(), tick.saturating_sub(measured)));
        samples.push(Sample {
            floor,
            tick,
            phases,
            planned: report.planned,
            stepped: report.stepped,
            battles: report.battles,
            trades: report.trades,
            bots,
            bot_commands,
            file_bytes,
        });
        progress(ticks + done, ticks * 2);
    }
    Ok(samples)
}
