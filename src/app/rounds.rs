//! Creates rounds.

use super::engine::Engine;
use super::name::Name;
use super::rulesets::Checked;
use super::schedule::Schedule;
use super::token::{Token, random_bytes};
use super::{App, Error, FormKey, Result, Round, RoundId, WallTime, form_keys};
use crate::rules::dice::Seed;
use crate::rules::{self, Moment, Tick, World};
use crate::store::bases::{self, Base, Part};
use crate::store::rounds::{About, Timing};
use crate::store::{self, Connection, planets};

/// Seven weeks of hourly ticks.
pub const DEFAULT_TICKS: Tick = 7 * 7 * 24;
pub const DEFAULT_CATCH_UP: i64 = 6;
pub const MOST_CATCH_UP: i64 = 10_000;

/// The rounds of a fresh install: name, schedule and length.
const STARTERS: [(&str, &str, Tick); 2] =
    [("Classic", "0 * * * *", DEFAULT_TICKS), ("Speed", "* * * * *", 4 * 60)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Now,
    /// An instant in the past starts the round as of then, and it catches up.
    At(WallTime),
    /// It waits until an admin starts it.
    Lobby,
}

pub struct NewRound {
    pub name: Name,
    pub schedule: Schedule,
    pub opening: Opening,
    pub ticks: Tick,
    /// Without a limit, every missed tick is made up.
    pub catch_up: Option<i64>,
    pub ruleset: Checked,
    /// Without one, a random one.
    pub seed: Option<Seed>,
    pub invite_only: bool,
}

impl NewRound {
    /// An open round under the classic rules, which starts at once.
    pub fn classic(name: &str, cron: &str, ticks: Tick) -> Result<Self> {
        Ok(Self {
            name: Name::parse_title(name)
                .map_err(|fault| Error::internal(format_args!("{fault:?}")))?,
            schedule: Schedule::parse(cron, "UTC")?,
            opening: Opening::Now,
            ticks,
            catch_up: Some(DEFAULT_CATCH_UP),
            ruleset: Checked::classic()?,
            seed: None,
            invite_only: false,
        })
    }
}

impl App {
    pub fn create_round(&self, new: &NewRound, key: Option<&FormKey>) -> Result<RoundId> {
        self.database.write(|connection| {
            if let Some(key) = key {
                store::accounts::lock(connection, key.account)?;
            }
            form_keys::once(connection, key, self.now(), |connection| {
                Ok(self.open_round(connection, new)?.0)
            })
            .map(RoundId)
        })
    }

    /// Opens an hourly and a per-minute round, if the database has never had a round.
    pub fn create_starter_rounds(&self) -> Result<()> {
        if self.database.read(store::rounds::any)? {
            return Ok(());
        }
        self.database.write(|connection| {
            store::rounds::lock_out_new_rounds(connection)?;
            if !store::rounds::any(connection)? {
                for (name, cron, ticks) in STARTERS {
                    self.open_round(connection, &NewRound::classic(name, cron, ticks)?)?;
                }
            }
            Ok(())
        })
    }

    #[cfg(test)]
    pub fn rebase(&self, id: RoundId) {
        self.with_round(id, |engine: &mut Engine| Engine::write_base(engine)).unwrap();
    }

    pub(super) fn open_round(
        &self,
        connection: &mut Connection,
        new: &NewRound,
    ) -> Result<RoundId> {
        let now = self.now();
        if new.catch_up.is_some_and(|limit| !(1..=MOST_CATCH_UP).contains(&limit)) {
            return Err(rules::Refusal::OutOfRange { least: 1, most: MOST_CATCH_UP }.into());
        }
        let seed = new.seed.unwrap_or(Seed(u64::from_le_bytes(random_bytes()?)));
        let world = World::new(new.ticks, seed)?;
        let about = About {
            name: new.name.as_str().to_owned(),
            invite_only: new.invite_only,
            seed_salt: Token::generate()?.reveal().to_owned(),
            created_at: now,
        };
        let due_at = match new.opening {
            Opening::Now => Some(now),
            Opening::At(instant) => Some(instant),
            Opening::Lobby => None,
        };
        new.schedule.next_after(due_at.unwrap_or(now))?;
        let timing = Timing {
            cron: new.schedule.cron().to_owned(),
            zone: new.schedule.zone_name().to_owned(),
            catch_up: new.catch_up,
            anchor_moment: Moment(0),
            anchor_at: now,
            due_at,
            lost_ms: 0,
            lost_before_tick: 0,
        };
        let ruleset_hash = new.ruleset.store(connection)?;
        let id = store::rounds::insert(connection, about, ruleset_hash, world, timing)?.id;
        self.with_round_in(connection, id, |engine| {
            engine.write_base()?;
            engine.prepare(now)
        })?;
        Ok(id)
    }
}

impl Engine<'_> {
    /// Stores the whole world as it is, so that replay can start from here.
    pub(super) fn write_base(&mut self) -> Result<()> {
        let Round { id, world, ruleset_hash, .. } = self.round.clone();
        let base = Base { rules_version: rules::VERSION, ruleset_hash, world };
        bases::insert(self.connection, id, &base)?;
        for (part, numbers) in
            (0..).zip(planets::numbers(self.connection, id)?.chunks(planets::BATCH))
        {
            let planets = Part::Planets(planets::load(self.connection, id, numbers, self.rules)?);
            bases::insert_part(self.connection, id, &base, part, &planets)?;
        }
        Ok(())
    }
}
