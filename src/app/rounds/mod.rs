//! Creates rounds.

pub mod deletion;
pub mod editing;
pub mod practice;

pub(super) mod invitations;
pub(super) mod joining;
pub(super) mod series;

mod enlisting;

use super::accounts::token::{Token, random_bytes};
use super::bots::{Lineup, MAX_BOTS};
use super::input::name::Name;
use super::rulesets::CheckedRuleset;
use super::rulesets::presets::{self, Preset};
use super::ticks::cron::Schedule;
use super::{AccountId, App, Error, Result, RoundId, WallTime, WriteContext};
use crate::rules::groups::galaxy::Placement;
use crate::rules::values::dice::Seed;
use crate::rules::{self, Moment, Tick, World};
use crate::store::games::Terms;
use crate::store::rounds::{About, Timing};
use crate::store::{self, Connection};

pub const DEFAULT_CATCH_UP: i64 = 6;
pub const MAX_CATCH_UP: i64 = 10_000;

/// The rounds of a fresh install, with their bots and when they begin again. Their names read the same in every
/// language. The numbers of bots leave room in their galaxies, so that the first players have neighbours.
const STARTERS: [(&str, Preset, i64, Option<&str>); 2] = [
    ("Andromeda", presets::CLASSIC, 45, None),
    ("Pulsar", presets::SPEED, 25, Some("*/10 * * * *")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Or, if it repeats, at the next instant of that.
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
    pub ruleset: CheckedRuleset,
    /// Without one, a random one.
    pub seed: Option<Seed>,
    pub invite_only: bool,
    pub admits_programs: bool,
    pub bots: i64,
    pub lineup: Lineup,
    pub placement: Placement,
    /// When a round like it starts again, once it has ended. In the zone of `schedule`.
    pub repeats: Option<Schedule>,
    /// Makes it a practice round.
    pub owner: Option<AccountId>,
    pub follows: Option<RoundId>,
    /// Makes it a player's game.
    pub game: Option<Terms>,
}

impl Opening {
    pub fn time(self, repeats: Option<&Schedule>, now: WallTime) -> Result<Option<WallTime>> {
        Ok(match (self, repeats) {
            (Self::Now, None) => Some(now),
            (Self::Now, Some(repeats)) => Some(repeats.next_after(now)?),
            (Self::At(instant), _) => Some(instant),
            (Self::Lobby, _) => None,
        })
    }
}

impl NewRound {
    /// An open round without bots, which starts at once.
    pub fn of(name: &str, preset: Preset) -> Result<Self> {
        Ok(Self {
            name: Name::parse_title(name).map_err(Error::own_name)?,
            schedule: Schedule::parse(preset.cron, "UTC")?,
            opening: Opening::Now,
            ticks: preset.ticks,
            catch_up: Some(DEFAULT_CATCH_UP),
            ruleset: CheckedRuleset::of(preset)?,
            seed: None,
            invite_only: false,
            admits_programs: false,
            bots: 0,
            lineup: Lineup::Mixed,
            placement: Placement::Mixed,
            repeats: None,
            owner: None,
            follows: None,
            game: None,
        })
    }
}

impl App {
    pub fn create_round(&self, new: &NewRound, context: &WriteContext) -> Result<RoundId> {
        self.database.write(|connection| {
            if let Some(key) = &context.key {
                store::accounts::lock(connection, key.account)?;
            }
            context
                .once(connection, self.now(), |connection| Ok(self.open_round(connection, new)?.0))
                .map(RoundId)
        })
    }

    /// For a round of the host's. What a game is, its players have chosen.
    pub fn admit_programs(&self, id: RoundId, admits: bool, context: &WriteContext) -> Result<()> {
        self.with_round(id, |engine| {
            if engine.round.is_game() {
                return Err(Error::NoSuchRound(id));
            }
            engine.round.world.check_not_ended()?;
            store::rounds::admit_programs(engine.connection, id, admits)?;
            context.log(engine.connection, self.now())
        })
    }

    /// Opens an hourly and a per-minute round, if the database has no round.
    pub fn create_starter_rounds(&self) -> Result<()> {
        if self.database.read(store::rounds::any)? {
            return Ok(());
        }
        self.database.write(|connection| {
            store::rounds::lock_out_new_rounds(connection)?;
            if !store::rounds::any(connection)? {
                for (name, preset, bots, repeats) in STARTERS {
                    let repeats = repeats.map(|cron| Schedule::parse(cron, "UTC")).transpose()?;
                    let opening = Opening::At(self.now());
                    self.open_round(
                        connection,
                        &NewRound { opening, bots, repeats, ..NewRound::of(name, preset)? },
                    )?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn open_round(
        &self,
        connection: &mut Connection,
        new: &NewRound,
    ) -> Result<RoundId> {
        let now = self.now();
        if new.catch_up.is_some_and(|limit| !(1..=MAX_CATCH_UP).contains(&limit)) {
            return Err(rules::Refusal::OutOfRange { min: 1, max: MAX_CATCH_UP }.into());
        }
        if !(0..=MAX_BOTS).contains(&new.bots) {
            return Err(rules::Refusal::OutOfRange { min: 0, max: MAX_BOTS }.into());
        }
        let seed = new.seed.unwrap_or(Seed(u64::from_le_bytes(random_bytes()?)));
        let world = World::new(new.ticks, seed, new.placement)?;
        let about = About {
            name: new.name.as_str().to_owned(),
            invite_only: new.invite_only,
            owner: new.owner,
            follows: new.follows,
            bots: new.bots,
            seed_salt: Token::generate()?.reveal().to_owned(),
            created_at: now,
        };
        let due_at = new.opening.time(new.repeats.as_ref(), now)?;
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
            repeats: new.repeats.as_ref().map(|repeats| repeats.cron().to_owned()),
            bots_played_tick: None,
            rules_changed_tick: None,
            epoch: 0,
            rewound_to_tick: None,
            failed_upgrade: None,
        };
        let ruleset_hash = new.ruleset.with_twists_drawn(seed).store(connection)?;
        let id = store::rounds::insert(connection, about, ruleset_hash, world, timing)?.id;
        store::rounds::admit_programs(connection, id, new.admits_programs)?;
        new.game.iter().try_for_each(|terms| store::games::insert(connection, id, terms))?;
        self.with_round_in(connection, id, |engine| {
            engine.write_snapshot()?;
            engine.add_bots(new.bots, new.lineup)?;
            engine.prepare(now)?;
            engine.run_bots()
        })?;
        Ok(id)
    }
}
