//! The gate that every command passes: lock the round, find the moment, handle the timers, apply, journal, commit.

use super::Engine;
use super::slice_loader::SliceLoader;
use crate::app::input::name::Name;
pub use crate::app::rounds::joining::JoinRequest;
use crate::app::ticks::cron::Schedule;
use crate::app::{AccountId, App, Error, Refusal, Result, Round, RoundId, WallTime, WriteContext};
use crate::rules::planets::correction::Correction;
use crate::rules::{self, Action, Command, Coordinates, Tick};
use crate::store::planets::rulers;
use crate::store::{self, Connection};

pub struct Request {
    pub intent: Intent,
    pub context: WriteContext,
}

/// What someone wants of a round. The gate turns it into a [`Command`], which names no account.
pub enum Intent {
    Join(JoinRequest),
    Play { account: AccountId, action: Action },
    FoundAlliance { account: AccountId, name: Name },
    Control(Control),
    Correct { at: Coordinates, corrections: Vec<Correction> },
}

/// What an admin can do with a round, apart from ticking it.
pub enum Control {
    Start,
    Pause,
    Resume,
    Reschedule(Box<Schedule>),
    Extend(Tick),
    End,
}

/// An accepted command's number in the journal.
pub type Accepted = i64;

impl From<Intent> for Request {
    fn from(intent: Intent) -> Self {
        Self { intent, context: WriteContext::default() }
    }
}

impl App {
    /// Applies commands in order, with one durable commit for all. Each has its own savepoint, so a
    /// refusal undoes only itself. The outer error means that none applied.
    pub fn submit_batch(&self, id: RoundId, requests: &[Request]) -> Result<Vec<Result<Accepted>>> {
        self.with_round(id, |engine| {
            let mut results = Vec::with_capacity(requests.len());
            for request in requests {
                let (mut round, now) = (engine.round.clone(), self.now());
                let result = store::savepoint(engine.connection, |connection| {
                    request.context.check_epoch(&round)?;
                    request.context.once(connection, now, |connection| {
                        let mut engine =
                            Engine { connection, round: &mut round, rules: engine.rules };
                        engine.check_premise(request)?;
                        engine.admit(&request.intent, now)?;
                        Ok(round.world.sequence)
                    })
                })?;
                if result.is_ok() {
                    *engine.round = round;
                }
                results.push(result);
            }
            Ok(results)
        })
    }

    pub fn submit(&self, id: RoundId, request: impl Into<Request>) -> Result<Accepted> {
        let mut results = self.submit_batch(id, &[request.into()])?;
        results.pop().ok_or_else(|| Error::internal("a command got no result"))?
    }

    /// Runs `work` on a locked round, in a transaction of its own.
    pub(in crate::app) fn with_round<T>(
        &self,
        id: RoundId,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        self.database.write_in_small_steps(|connection| self.with_round_in(connection, id, work))
    }

    /// Locks a round, runs `work` on it and saves it.
    pub(in crate::app) fn with_round_in<T>(
        &self,
        connection: &mut Connection,
        id: RoundId,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        let before = store::rounds::lock(connection, id)?.ok_or(Error::NoSuchRound(id))?;
        let rules = self.ruleset(connection, &before.ruleset_hash)?;
        let mut round: Round = before.clone();
        let result = work(&mut Engine { connection, round: &mut round, rules: &rules })?;
        // A transaction that has written nothing costs no wait for the disk.
        if round != before {
            store::rounds::save(connection, &round)?;
        }
        Ok(result)
    }
}

impl Engine<'_> {
    /// It only ever refuses, so it has no place in the journal.
    fn check_premise(&mut self, request: &Request) -> Result<()> {
        let (Intent::Play { account, action }, Some(premise)) =
            (&request.intent, &request.context.premise)
        else {
            return Ok(());
        };
        self.round.world.check_not_ended()?;
        let (id, mut slice) = (self.round.id, self.slice());
        let ruler = rulers::find(self.connection, id, *account)?.ok_or(Refusal::NotJoined)?;
        let planet = store::planets::find(self.connection, id, ruler.planet, self.rules)?
            .ok_or(Refusal::NotJoined)?;
        SliceLoader::new(self.connection, id, &mut slice).load_for_premise(&planet, action)?;
        Ok(slice.check_premise(&planet, action, premise)?)
    }

    fn admit(&mut self, intent: &Intent, now: WallTime) -> Result<()> {
        match intent {
            Intent::Join(application) => self.join(application, now),
            Intent::Play { account, action } => self.play_as(*account, action.clone(), now),
            Intent::FoundAlliance { account, name } => self.found_alliance(*account, name, now),
            Intent::Control(control) => self.control(control, now),
            Intent::Correct { at, corrections } => {
                let planet = store::planets::in_area(self.connection, self.round.id, (*at).into())?
                    .pop()
                    .ok_or(rules::Refusal::NoSuchPlanet)?;
                self.apply_now(&Command::Correct { planet, corrections: corrections.clone() }, now)
            }
        }
    }

    /// Fills in what the rules cannot know, so that the journal holds it.
    pub(in crate::app) fn play_as(
        &mut self,
        account: AccountId,
        mut action: Action,
        now: WallTime,
    ) -> Result<()> {
        let planet = rulers::find(self.connection, self.round.id, account)?
            .ok_or(Refusal::NotJoined)?
            .planet;
        match &mut action {
            Action::Launch(launch) => launch.hours = self.round.hours(self.rules),
            Action::Resettle { to } => *to = self.free_place(planet)?,
            _ => {}
        }
        self.apply_now(&Command::Play { planet, action: action.clone(), is_bot: false }, now)?;
        self.let_bots_reply(planet, &action)
    }

    pub(in crate::app) fn apply_now(&mut self, command: &Command, now: WallTime) -> Result<()> {
        let moment = self.round.moment_at(now);
        self.catch_up_timers(moment)?;
        self.apply(command, moment)
    }

    pub(in crate::app) fn control(&mut self, control: &Control, now: WallTime) -> Result<()> {
        if matches!(control, Control::Start | Control::Resume) {
            self.retry_upgrade()?;
        }
        let command = match control {
            Control::Start => Command::Start,
            Control::Pause => Command::Pause,
            Control::Resume => Command::Resume,
            Control::End => Command::End,
            Control::Extend(ticks) => {
                return self.apply_now(&Command::Extend { ticks: *ticks }, now);
            }
            Control::Reschedule(schedule) => {
                let (cron, zone) = (schedule.cron().to_owned(), schedule.zone_name().to_owned());
                (self.round.timing.cron, self.round.timing.zone) = (cron.clone(), zone.clone());
                Command::Reschedule { cron, zone }
            }
        };
        self.apply_now(&command, now)?;
        self.round.schedule_from(now)
    }
}
