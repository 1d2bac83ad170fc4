//! Applies journal entries to a round's world. Live play and replay both go through here, so
//! no change to the world may depend on a clock, a schedule or an account.

pub mod gate;

pub(super) mod slice_loader;
pub(super) mod write_context;

mod finish;
mod history;
mod tick;

use self::slice_loader::SliceLoader;
pub use self::tick::TickReport;
use super::rulesets::CheckedRuleset;
use super::{Error, Refusal, Result, Round};
use crate::rules::alerts::AlertEvent;
use crate::rules::groups::AllianceAction;
use crate::rules::rankings::standings::{self, Standing};
use crate::rules::rulesets::change;
use crate::rules::war::scan::Findings;
use crate::rules::{
    Action, Command, Event, Moment, Phase, Planet, PlanetNumber, Ruleset, WorldChanges, WorldSlice,
};
use crate::store::{self, Connection, Writes, planets};

/// A locked round inside its transaction. The caller saves `round` before it commits.
pub struct Engine<'a> {
    pub connection: &'a mut Connection,
    pub round: &'a mut Round,
    pub rules: &'a Ruleset,
}

impl<'a> Engine<'a> {
    /// Checks the phase, decides, writes and journals. After an error the caller must roll back.
    pub fn apply(&mut self, command: &Command, moment: Moment) -> Result<()> {
        if let Command::Play { planet, action, is_bot } = command {
            let planet = planets::find(self.connection, self.round.id, *planet, self.rules)?;
            return self.play(planet.ok_or(Refusal::NotJoined)?, action, *is_bot, moment);
        }
        self.begin(command, moment)?;
        let world = self.round.world;
        match command {
            Command::Tick | Command::Play { .. } => {
                return Err(Error::internal("a tick and an action have ways of their own"));
            }
            Command::Timers { until } => self.run_timers(*until)?,
            Command::Join { faction, is_bot, at, party } => {
                let number = PlanetNumber(world.planets_founded);
                let mut planet = Planet::found(number, faction, world.moment, self.rules)?;
                (planet.is_bot, planet.coordinates, planet.ties.party) = (*is_bot, *at, *party);
                let news = [(number, vec![Event::Founded { coordinates: *at }])];
                self.save(&[planet], self.news(Some(number), &news)?)?;
            }
            Command::Leave { planet } => self.remove(*planet)?,
            Command::Freeze { planet } => {
                self.with_alliance_of(*planet, |slice| slice.freeze(*planet))?;
            }
            Command::Thaw { planet } => {
                self.with_alliance_of(*planet, |slice| slice.thaw(*planet))?;
            }
            Command::ChangeRules { ruleset } => self.change_rules(ruleset)?,
            Command::Correct { planet: number, corrections } => {
                let mut planet =
                    planets::find(self.connection, self.round.id, *number, self.rules)?
                        .ok_or(crate::rules::Refusal::NoSuchPlanet)?;
                let events = planet.correct(corrections, world.moment, self.rules)?;
                self.save(&[planet], self.news(None, &[(*number, events)])?)?;
            }
            Command::End | Command::Rewound { .. } => drop(self.rank()?),
            Command::Start => {
                store::alerts::raise_for_all(
                    self.connection,
                    self.round.id,
                    &AlertEvent::RoundStart,
                )?;
            }
            Command::Pause
            | Command::Resume
            | Command::Reschedule { .. }
            | Command::Extend { .. } => {}
        }
        self.journal(command)
    }

    /// Handles the timers up to `until` in a journal entry of their own, if there are any.
    pub fn catch_up_timers(&mut self, until: Moment) -> Result<()> {
        if !self.round.runs_timers()
            || planets::with_timers(self.connection, self.round.id, until)?.is_empty()
        {
            return Ok(());
        }
        self.apply(&Command::Timers { until }, until)
    }

    /// Stores the standings as they are now, and returns them with their hash. If the round has ended, they
    /// are its results.
    pub fn rank(&mut self) -> Result<(Vec<Standing>, String)> {
        let mut ranking = store::rankings::standings::scan(self.connection, self.round)?;
        standings::rank(&mut ranking);
        self.sample_history(&ranking)?;
        if self.round.world.phase == Phase::Ended {
            self.record_results(&ranking)?;
        }
        let Round { id, world, .. } = &*self.round;
        let hash = store::rankings::standings::save(self.connection, *id, world, &ranking)?;
        Ok((ranking, hash))
    }

    fn begin(&mut self, command: &Command, moment: Moment) -> Result<()> {
        self.round.world = self.round.world.after(command, moment)?;
        Ok(())
    }

    fn journal(&mut self, command: &Command) -> Result<()> {
        Ok(self.entry(command)?.run(self.connection)?)
    }

    /// Under a savepoint, so that work which fails undoes only itself. The outer error means that the
    /// transaction is lost.
    pub(in crate::app) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Engine) -> Result<T>,
    ) -> Result<Result<T>> {
        let (mut round, rules) = (self.round.clone(), self.rules);
        let result = store::savepoint(self.connection, |connection| {
            work(&mut Engine { connection, round: &mut round, rules })
        })?;
        Ok(result.inspect(|_| *self.round = round))
    }

    fn entry(&self, command: &Command) -> Result<Writes> {
        Ok(store::journal::addition(self.round.id, &self.round.world, command)?)
    }

    /// Applies an action of a planet that has just been loaded. Most need no more than one further round trip.
    fn play(
        &mut self,
        planet: Planet,
        action: &Action,
        is_bot: bool,
        moment: Moment,
    ) -> Result<()> {
        let number = planet.number;
        let command = Command::Play { planet: number, action: action.clone(), is_bot };
        self.begin(&command, moment)?;
        let mut slice = self.slice();
        let mut loader = SliceLoader::new(self.connection, self.round.id, &mut slice);
        loader.load_for(&planet, action)?;
        if matches!(action, Action::Alliance { .. } | Action::Answer { .. }) {
            loader.check_complete()?;
        }
        slice.act(planet, action)?;
        self.save_changes_with(self.entry(&command)?, &slice.into_changes(), Some(number))
    }

    /// Works on a slice with the planet, its alliance and all whom that concerns.
    fn with_alliance_of(
        &mut self,
        number: PlanetNumber,
        work: impl FnOnce(&mut WorldSlice) -> std::result::Result<(), crate::rules::Refusal>,
    ) -> Result<()> {
        let mut slice = self.slice();
        let mut loader = SliceLoader::new(self.connection, self.round.id, &mut slice);
        loader.load_for_alliance_action(number, AllianceAction::Quit)?;
        loader.check_complete()?;
        work(&mut slice)?;
        self.save_changes(&slice.into_changes(), None)
    }

    fn remove(&mut self, number: PlanetNumber) -> Result<()> {
        self.with_alliance_of(number, |slice| {
            if let Some(planet) = slice.get(number).cloned() {
                slice.release(&planet);
            }
            Ok(())
        })?;
        if planets::delete(self.connection, self.round.id, number, self.rules)? {
            Ok(())
        } else {
            Err(Refusal::NotJoined.into())
        }
    }

    fn run_timers(&mut self, until: Moment) -> Result<()> {
        let mut slice = self.slice();
        let mut loader = SliceLoader::new(self.connection, self.round.id, &mut slice);
        loader.load_for_timers(until)?;
        for (number, _) in loader.unreadable {
            planets::drop_timer(self.connection, self.round.id, number)?;
        }
        slice.run_timers(until);
        for scan in &mut slice.scans {
            if let Findings::News { battles } = &mut scan.findings {
                let since = scan.tick - self.rules.probes.news_ticks + 1;
                *battles =
                    store::planets::news::battles(self.connection, self.round, scan.target, since)?;
            }
        }
        self.save_changes(&slice.into_changes(), None)
    }

    /// This engine's `rules` are out of date afterwards, so it must apply nothing more.
    fn change_rules(&mut self, hash: &str) -> Result<()> {
        let (new, Round { id, world, .. }) =
            (CheckedRuleset::load(self.connection, hash)?.rules, &*self.round);
        change::check(self.rules, &new)?;
        for numbers in planets::numbers(self.connection, *id)?.chunks(planets::BATCH) {
            let mut batch = planets::load(self.connection, *id, numbers, self.rules)?;
            let amend =
                |planet: &mut Planet| (planet.number, planet.amend(world, self.rules, &new));
            let news: Vec<_> = batch.iter_mut().map(amend).collect();
            let news = planets::news::addition(*id, world, None, &news)?;
            planets::save_with(news, self.connection, *id, &batch, world.tick(), &new)?;
        }
        hash.clone_into(&mut self.round.ruleset_hash);
        Ok(())
    }

    pub(super) fn slice(&self) -> WorldSlice<'a> {
        WorldSlice::new(self.rules, self.round.context())
    }

    pub(super) fn save_changes(
        &mut self,
        changes: &WorldChanges,
        actor: Option<PlanetNumber>,
    ) -> Result<()> {
        self.save_changes_with(Writes::default(), changes, actor)
    }

    fn save_changes_with(
        &mut self,
        others: Writes,
        changes: &WorldChanges,
        actor: Option<PlanetNumber>,
    ) -> Result<()> {
        let id = self.round.id;
        self.save(&changes.planets, others.and(self.news(actor, &changes.news)?))?;
        store::groups::alliances::save(self.connection, id, &changes.alliances)?;
        store::war::scans::add(self.connection, self.round, &changes.scans)?;
        store::war::battles::add(self.connection, self.round, &changes.battles)?;
        store::market::add_prices(
            self.connection,
            id,
            self.round.world.tick(),
            &changes.clearings,
        )?;
        store::groups::headlines::add(self.connection, self.round, &changes.headlines)?;
        // A practice round moves only while its owner watches, and has nobody to cheat.
        if !self.round.is_practice() {
            store::moderation::transfers::add(self.connection, id, &changes.transfers)?;
            store::alerts::raise(self.connection, id, &changes.alerts)?;
        }
        Ok(())
    }

    fn news(
        &self,
        actor: Option<PlanetNumber>,
        news: &[(PlanetNumber, Vec<Event>)],
    ) -> Result<Writes> {
        Ok(planets::news::addition(self.round.id, &self.round.world, actor, news)?)
    }

    fn save(&mut self, planets: &[Planet], others: Writes) -> Result<()> {
        let Round { id, world, .. } = &*self.round;
        Ok(planets::save_with(others, self.connection, *id, planets, world.tick(), self.rules)?)
    }
}

impl Round {
    /// Blackouts and probes stand still with the round's clock.
    pub(super) fn runs_timers(&self) -> bool {
        Command::Timers { until: self.world.moment }.is_permitted(self.world.phase)
    }
}
