//! A classic round that bots really play, and what it costs to replay.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::SEED;
use crate::app::bots::Lineup;
use crate::app::engine::gate::Control;
use crate::app::journal::rewind::Origin;
use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::presets;
use crate::app::ticks::cron::Schedule;
use crate::app::{App, Error, Location, Progress, Result, RoundId, SystemClock, WriteContext};
use crate::rules::Tick;
use crate::store::Scratch;

/// More than a host may ask for, since their turn takes seconds.
pub const MAX_PLAYED: i64 = 100_000;
pub const TICKS_REWOUND: Tick = 3;
/// A round that runs, and has no tick by itself for years.
const SELDOM: &str = "0 0 29 2 *";

pub struct ReplayTimes {
    pub play: Duration,
    pub verify: Duration,
    /// After a quarter of the ticks, and after all.
    pub rewinds: [(Tick, Duration); 2],
}

/// Works in a scratch database beside `location`.
pub fn run_replays(
    location: &Location,
    bots: i64,
    ticks: Tick,
    progress: Progress,
) -> Result<ReplayTimes> {
    let place = Scratch::beside(location)?;
    let app = App::open(place.location(), Arc::new(SystemClock))?;
    let (id, mut play) = (app.open_for_bots(bots)?, Duration::ZERO);
    let mut rewinds = [ticks / 4, ticks].map(|age| (age.max(TICKS_REWOUND), Duration::ZERO));
    for (age, rewind) in &mut rewinds {
        let (started, from) = (Instant::now(), app.round(id)?.world.tick());
        let last = *age - TICKS_REWOUND;
        app.play_on(id, last - from, &mut |done, _| progress(from + done, 2 * ticks))?;
        play += started.elapsed();

        // These are undone, so they are no part of what is verified.
        app.play_on(id, TICKS_REWOUND, &mut |_, _| {})?;
        let started = Instant::now();
        app.rewind(
            &app.prepare_rewind(id, last, Origin::Recent, &mut |_, _| {})?,
            &WriteContext::default(),
        )?;
        *rewind = started.elapsed();
    }
    let started = Instant::now();
    match app.verify(id, &mut |done, total| progress(total + done, 2 * total))?.faults.pop() {
        Some(fault) => Err(Error::Internal(fault)),
        None => Ok(ReplayTimes { play, verify: started.elapsed(), rewinds }),
    }
}

impl App {
    pub(super) fn open_for_bots(&self, bots: i64) -> Result<RoundId> {
        let new = NewRound {
            opening: Opening::Lobby,
            schedule: Schedule::parse(SELDOM, "UTC")?,
            seed: Some(SEED),
            ..NewRound::of("Played", presets::CLASSIC)?
        };
        let id = self.create_round(&new, &WriteContext::default())?;
        self.with_round(id, |engine| {
            engine.round.about.bots = bots;
            engine.add_bots(bots, Lineup::Mixed)?;
            engine.control(&Control::Start, self.now())
        })?;
        Ok(id)
    }

    /// Each tick and each turn of the bots has its own commit, as on a server.
    pub(super) fn play_on(&self, id: RoundId, ticks: Tick, progress: Progress) -> Result<()> {
        self.follow_up(id)?;
        for done in 1..=ticks {
            self.tick_now(id, &WriteContext::default())?;
            progress(done, ticks);
        }
        Ok(())
    }
}
