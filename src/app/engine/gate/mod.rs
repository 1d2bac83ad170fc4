//! The gate that every command passes: lock the round, find the moment, handle the timers, apply, journal, commit.

mod script;

pub use self::script::Script;
use super::Engine;
use super::slice_loader::SliceLoader;
use crate::app::games::step::Step;
use crate::app::input::name::Name;
pub use crate::app::rounds::joining::JoinRequest;
use crate::app::ticks::cron::Schedule;
use crate::app::{
    AccountId, App, Error, Refusal, Result, Round, RoundId, WallTime, WriteContext, contain_panic,
};
use crate::rules::planets::correction::Correction;
use crate::rules::{self, Action, Command, Coordinates, Planet, Tick};
use crate::store::planets::RuledPlanet;
use crate::store::planets::rulers::Ruler;
use crate::store::{self, Connection, MaybeOutage};

#[derive(Clone)]
pub struct Request {
    pub intent: Intent,
    pub context: WriteContext,
}

/// What someone wants of a round. The gate turns it into a [`Command`], which names no account.
#[derive(Clone)]
pub enum Intent {
    Join(JoinRequest),
    Play { account: AccountId, action: Action },
    FoundAlliance { account: AccountId, name: Name },
    Step { account: AccountId, step: Step },
    Script(Script),
    Control(Control),
    Correct { at: Coordinates, corrections: Vec<Correction> },
}

/// What an admin can do with a round, apart from ticking it.
#[derive(Clone)]
pub enum Control {
    Start,
    Pause,
    Resume,
    Reschedule(Box<Schedule>),
    Extend(Tick),
    End,
}

/// An accepted command's number in the journal. For a script, it is the round's epoch.
pub type Accepted = i64;

/// The waiting requests for one round.
pub struct Batch {
    pub round: RoundId,
    pub requests: Vec<Request>,
    /// Whether it is to be put off if the round is due to start or to tick.
    pub yields: bool,
}

/// One for each request, unless the batch was put off.
pub type Verdicts = Option<Vec<Result<Accepted>>>;

impl From<Intent> for Request {
    fn from(intent: Intent) -> Self {
        Self { intent, context: WriteContext::default() }
    }
}

impl App {
    /// Applies the batches of several rounds with one durable commit for all. They must come in the order of their
    /// rounds, so that no two processes wait for each other's locks.
    pub fn submit_batches(&self, batches: &[Batch]) -> Vec<Verdicts> {
        let fail = |batch: &Batch, error| Some(vec![Err(error); batch.requests.len()]);
        let is_alone = matches!(batches, [only] if only.requests.len() == 1);
        let submit = |connection: &mut Connection, batch: &Batch| {
            let verdicts = self.with_round_in(connection, batch.round, |engine| {
                let is_put_off = batch.yields && engine.round.is_due(self.now());
                let admit = |request| {
                    // The refusal of a lone request rolls the transaction back, so it needs no savepoint.
                    if is_alone {
                        self.admit(engine, request).map(Ok)
                    } else {
                        engine.attempt(|engine| self.admit(engine, request))
                    }
                };
                (!is_put_off).then(|| batch.requests.iter().map(admit).collect()).transpose()
            });
            match verdicts {
                Err(gone @ Error::NoSuchRound(_)) => Ok(fail(batch, gone)),
                verdicts => verdicts,
            }
        };
        let together = contain_panic(|| {
            self.database.write_in_small_steps(|connection| {
                batches.iter().map(|batch| submit(connection, batch)).collect()
            })
        });
        match together {
            Ok(verdicts) => verdicts,
            // One round's fault must not fail the others. After an outage nobody knows whether the commit was made.
            Err(error) if batches.len() > 1 && error.outage().is_none() => {
                batches.chunks(1).flat_map(|alone| self.submit_batches(alone)).collect()
            }
            Err(error) => batches.iter().map(|batch| fail(batch, error.clone())).collect(),
        }
    }

    pub fn submit(&self, round: RoundId, request: impl Into<Request>) -> Result<Accepted> {
        let batch = Batch { round, requests: vec![request.into()], yields: false };
        let mut verdicts = self.submit_batches(&[batch]).into_iter().flatten().flatten();
        verdicts.next().ok_or_else(|| Error::internal("a command got no verdict"))?
    }

    fn admit(&self, engine: &mut Engine, request: &Request) -> Result<Accepted> {
        let (Engine { connection, round, rules }, now) = (engine, self.now());
        let premise = request.context.premise.as_deref();
        #[cfg(test)]
        self.intents.lock().unwrap().push(request.intent.clone());
        request.context.check_epoch(round)?;
        let is_script = matches!(request.intent, Intent::Script(_));
        let outcome = request.context.once(connection, now, |connection| {
            Engine { connection, round, rules }.carry_out(&request.intent, premise, now)?;
            // A program need not send the epoch, so its key remembers that.
            Ok(if is_script { round.timing.epoch } else { round.world.sequence })
        })?;
        if is_script && outcome != round.timing.epoch {
            Err(Refusal::Rewound.into())
        } else {
            Ok(outcome)
        }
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
        store::rounds::save(connection, &before, &round)?;
        Ok(result)
    }
}

impl Engine<'_> {
    /// It only ever refuses, so it has no place in the journal.
    fn check_premise(&mut self, planet: &Planet, action: &Action, premise: &str) -> Result<()> {
        self.round.world.check_not_ended()?;
        let mut slice = self.slice();
        SliceLoader::new(self.connection, self.round.id, &mut slice)
            .load_for_premise(planet, action)?;
        Ok(slice.check_premise(planet, action, premise)?)
    }

    fn carry_out(&mut self, intent: &Intent, premise: Option<&str>, now: WallTime) -> Result<()> {
        match intent {
            Intent::Join(application) => self.join(application, now),
            Intent::Play { account, action } => {
                self.play_as(*account, action.clone(), premise, now).map(drop)
            }
            Intent::FoundAlliance { account, name } => self.found_alliance(*account, name, now),
            Intent::Step { account, step } => self.take_step(*account, *step, now),
            Intent::Script(script) => self.run_script(script, now),
            Intent::Control(control) if self.round.is_game() => self.control_game(control, now),
            Intent::Control(control) => self.control(control, now),
            Intent::Correct { at, corrections } => {
                let planet = store::planets::in_area(self.connection, self.round.id, (*at).into())?
                    .pop()
                    .ok_or(rules::Refusal::NoSuchPlanet)?;
                self.apply_now(&Command::Correct { planet, corrections: corrections.clone() }, now)
            }
        }
    }

    /// Fills in what the rules cannot know, so that the journal holds it. It gives the ruler, which spares a script a query.
    pub(in crate::app) fn play_as(
        &mut self,
        account: AccountId,
        mut action: Action,
        premise: Option<&str>,
        now: WallTime,
    ) -> Result<Ruler> {
        let (id, moment) = (self.round.id, self.round.moment_at(now));
        let RuledPlanet { planet, first_timer, ruler } =
            store::planets::ruled_by(self.connection, id, account, self.rules)?
                .ok_or(Refusal::NotJoined)?;
        let number = planet.number;
        if self.round.is_game() {
            let launch = if let Action::Launch(launch) = &action { Some(launch) } else { None };
            self.note_command(account, launch, now)?;
        }
        premise.map_or(Ok(()), |premise| self.check_premise(&planet, &action, premise))?;
        match &mut action {
            Action::Launch(launch) => launch.hours = self.round.hours(self.rules),
            Action::Resettle { to } => *to = self.free_place(number)?,
            _ => {}
        }
        if first_timer.is_some_and(|timer| timer <= moment) {
            // The timers may change the planet.
            self.apply_now(
                &Command::Play { planet: number, action: action.clone(), is_bot: false },
                now,
            )?;
        } else {
            self.play(planet, &action, false, moment)?;
        }
        self.let_bots_reply(number, &action)?;
        // A game's probes land at once.
        if self.round.is_game() {
            self.catch_up_timers(moment)?;
        }
        Ok(ruler)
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
        self.round.schedule_from(now)?;
        if command == Command::Start { self.form_enlisted_alliances(now) } else { Ok(()) }
    }
}
