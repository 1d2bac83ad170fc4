//! One tick of the whole world, phase by phase.

use std::time::Instant;

use super::Engine;
use super::slice_loader::SliceLoader;
use crate::app::Result;
use crate::rules::alerts::AlertEvent;
use crate::rules::{Command, Event, Phase, PlanetNumber, WorldSlice};
use crate::store::database::cache;
use crate::store::planets;

#[derive(Debug, Default)]
pub struct TickReport {
    /// The microseconds of each phase, in order.
    pub phases: Vec<(String, u64)>,
    /// Planets that SQL moved along their plans.
    pub planned: usize,
    /// Planets that the rules stepped.
    pub stepped: usize,
    pub battles: usize,
    /// Those of them that cost neither side a ship.
    pub bloodless: usize,
    /// Market orders that were filled, wholly or in part.
    pub trades: usize,
    /// What could not be resolved and was left out, in words for the admin.
    pub set_aside: Vec<String>,
    pub checkpoint: String,
}

impl Engine<'_> {
    /// Runs the next tick, and ends the round if that was its last or a wonder has won.
    /// The timers up to it must have run.
    pub fn tick(&mut self) -> Result<TickReport> {
        self.begin(&Command::Tick, self.round.world.moment)?;
        cache::make_room(self.connection, self.round.world.planets)?;
        let (mut slice, mut report) = (self.slice(), TickReport::default());
        report.timed("plans", |report| {
            report.planned = planets::apply_plans(self.connection, self.round.id, slice.tick())?;
            Ok(())
        })?;
        report.timed("steps", |report| self.step_due_planets(&mut slice, report))?;
        report.timed("market", |report| {
            report.trades = self.with_loader(&mut slice, report, SliceLoader::clear_market)?;
            Ok(())
        })?;
        report.timed("war", |report| self.wage_war(slice, report))?;
        report.timed("standings", |report| {
            report.checkpoint = self.rank()?;
            Ok(())
        })?;
        self.journal(&Command::Tick)?;
        Ok(report)
    }

    /// Leaves in the slice all the news, and the planets that the war phase is still to change.
    fn step_due_planets(&mut self, slice: &mut WorldSlice, report: &mut TickReport) -> Result<()> {
        let (id, tick) = (self.round.id, slice.tick());
        for numbers in planets::due(self.connection, id, tick)?.chunks(planets::BATCH) {
            let mut done = Vec::with_capacity(numbers.len());
            for (number, planet) in planets::load_each(self.connection, id, numbers, self.rules)? {
                // One that cannot be read stays due, so it stands still and is reported until it is repaired.
                let Ok(mut planet) = planet.map_err(|error| report.set_aside(number, &error))
                else {
                    continue;
                };
                let events = planet.step(tick, self.rules);
                for event in &events {
                    if let Event::SetAside { item, .. } = event {
                        report.set_aside(number, &format!("an order for the unknown `{item}`"));
                    }
                }
                if !planet.is_bot {
                    slice.alerts.extend(
                        AlertEvent::of_step(&planet, &events, self.rules)
                            .into_iter()
                            .map(|alarm| (number, alarm)),
                    );
                }
                if !events.is_empty() {
                    slice.news.insert(number, events);
                }
                if planet.war_due(tick - 1).is_some_and(|due| due <= tick) {
                    slice.put(planet);
                } else {
                    done.push(planet);
                }
                report.stepped += 1;
            }
            self.save(&done, None, &[])?;
        }
        Ok(())
    }

    fn wage_war(&mut self, mut slice: WorldSlice, report: &mut TickReport) -> Result<()> {
        self.with_loader(&mut slice, report, SliceLoader::load_for_war)?;
        slice.run_war();
        report.battles = slice.battles.len();
        let parties = slice.battles.iter().map(|battle| &battle.parties);
        report.bloodless =
            parties.filter(|all| all.iter().all(|party| party.lost.is_empty())).count();
        if slice.victor.is_some() {
            (self.round.world.phase, self.round.world.victor) = (Phase::Ended, slice.victor);
        }
        self.save_slice(slice, None)
    }

    fn with_loader<'c, 'r, T>(
        &'c mut self,
        slice: &'c mut WorldSlice<'r>,
        report: &mut TickReport,
        work: fn(&mut SliceLoader<'c, 'r>) -> Result<T>,
    ) -> Result<T> {
        let mut loader = SliceLoader::new(self.connection, self.round.id, slice);
        let result = work(&mut loader)?;
        for (number, error) in loader.unreadable {
            report.set_aside(number, &error);
        }
        Ok(result)
    }
}

impl TickReport {
    fn set_aside(&mut self, planet: PlanetNumber, what: &impl std::fmt::Display) {
        self.set_aside.push(format!("planet {}: {what}", planet.0));
    }

    fn timed(&mut self, phase: &str, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let started = Instant::now();
        work(self)?;
        let micros = u64::try_from(started.elapsed().as_micros()).unwrap_or(u64::MAX);
        self.phases.push((phase.to_owned(), micros));
        Ok(())
    }
}
