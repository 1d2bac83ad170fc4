//! The gate that every command passes: lock the round, find the moment, handle the timers, apply, journal, commit.

use super::engine::Engine;
use super::name::Name;
use super::schedule::Schedule;
use super::token::Token;
use super::{AccountId, App, Error, FormKey, Refusal, Result, Round, RoundId, WallTime, form_keys};
use crate::rules::{Action, Command, PlanetNumber, Tick};
use crate::store::rulers::{self, LookKind, NewRuler, Ruler};
use crate::store::{self, Connection};

pub struct Request {
    pub intent: Intent,
    pub key: Option<FormKey>,
}

/// What someone wants of a round. The gate turns it into a [`Command`], which names no account.
pub enum Intent {
    Join(Application),
    Play { account: AccountId, action: Action },
    Control(Control),
}

pub struct Application {
    pub account: AccountId,
    pub planet: Name,
    pub ruler: Name,
    /// Without one, the ruleset's first.
    pub faction: Option<String>,
    pub invitation: Option<Token>,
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
        Self { intent, key: None }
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
                    form_keys::once(connection, request.key.as_ref(), now, |connection| {
                        let mut engine =
                            Engine { connection, round: &mut round, rules: engine.rules };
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

    pub fn submit(&self, id: RoundId, intent: Intent) -> Result<Accepted> {
        let mut results = self.submit_batch(id, &[intent.into()])?;
        results.pop().ok_or_else(|| Error::internal("a command got no result"))?
    }

    /// Runs `work` on a locked round, in a transaction of its own.
    pub(super) fn with_round<T>(
        &self,
        id: RoundId,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        self.database.write(|connection| self.with_round_in(connection, id, work))
    }

    /// Locks a round, runs `work` on it and saves it.
    pub(super) fn with_round_in<T>(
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
    fn admit(&mut self, intent: &Intent, now: WallTime) -> Result<()> {
        match intent {
            Intent::Join(application) => self.join(application, now),
            Intent::Play { account, action } => {
                let ruler = rulers::find(self.connection, self.round.id, *account)?;
                let planet = ruler.ok_or(Refusal::NotJoined)?.planet;
                let mut action = action.clone();
                if let Action::Launch(launch) = &mut action {
                    launch.hours = self.round.hours(self.rules);
                }
                self.apply_now(&Command::Play { planet, action, is_bot: false }, now)
            }
            Intent::Control(control) => self.control(control, now),
        }
    }

    pub(super) fn apply_now(&mut self, command: &Command, now: WallTime) -> Result<()> {
        let moment = self.round.moment_at(now);
        self.catch_up_timers(moment)?;
        self.apply(command, moment)
    }

    pub(super) fn control(&mut self, control: &Control, now: WallTime) -> Result<()> {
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
        self.round.aim_from(now)
    }

    pub(super) fn join(&mut self, application: &Application, now: WallTime) -> Result<()> {
        let id = self.round.id;
        if !self.round.is_open_to(Some(application.account)) {
            return Err(Error::NoSuchRound(id));
        }
        if rulers::find(self.connection, id, application.account)?.is_some() {
            return Err(Refusal::AlreadyJoined.into());
        }
        let faction = application.faction.as_ref().or(self.rules.factions.keys().next());
        self.apply_now(
            &Command::Join { faction: faction.cloned().unwrap_or_default(), is_bot: false },
            now,
        )?;

        if self.round.needs_invitation(self.connection, application.account)? {
            let code = application.invitation.as_ref().ok_or(Refusal::InvitationNeeded)?;
            if !store::invitations::redeem(self.connection, id, code.reveal(), now)? {
                return Err(Refusal::InvitationSpent.into());
            }
        }
        let planet = PlanetNumber(self.round.world.planets_founded);
        let new =
            new_ruler(planet, Some(application.account), &application.planet, &application.ruler);
        for (kind, look) in &new.looks {
            let refusal = match kind {
                LookKind::Planet => Refusal::PlanetNameTaken,
                LookKind::Ruler => Refusal::RulerNameTaken,
                LookKind::Tail => continue,
            };
            if rulers::is_taken(self.connection, id, *kind, look)? {
                return Err(refusal.into());
            }
        }
        Ok(rulers::add(self.connection, id, &[new])?)
    }
}

impl Round {
    pub(super) fn needs_invitation(
        &self,
        connection: &mut Connection,
        account: AccountId,
    ) -> Result<bool> {
        let before =
            self.about.follows.map(|round| rulers::find(connection, round, account)).transpose()?;
        Ok(self.about.invite_only && before.flatten().is_none())
    }
}

pub(super) fn new_ruler(
    planet: PlanetNumber,
    account: Option<AccountId>,
    planet_name: &Name,
    ruler_name: &Name,
) -> NewRuler {
    let mut looks = Vec::new();
    for (kind, name) in [(LookKind::Planet, planet_name), (LookKind::Ruler, ruler_name)] {
        let [small, capital] = name.looks();
        // Marked, so that it is only ever compared with other capital looks, and no search finds it.
        looks.extend([(kind, small), (kind, format!("\u{1}{capital}"))]);
        looks.extend(name.tails().map(|tail| (LookKind::Tail, tail)));
    }
    let (planet_name, ruler_name) = (planet_name.as_str().into(), ruler_name.as_str().into());
    NewRuler { ruler: Ruler { planet, planet_name, ruler_name }, account, looks }
}
