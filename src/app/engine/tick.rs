//! One tick of the whole world, phase by phase.

use std::time::Instant;

use super::Engine;
use crate::app::Result;
use crate::rules::{Command, Event, Tick};
use crate::store::planets;

#[derive(Debug, Default)]
pub struct TickReport {
    /// The microseconds of each phase, in order.
    pub phases: Vec<(String, u64)>,
    /// Planets that SQL moved along their plans.
    pub planned: usize,
    /// Planets that the rules stepped.
    pub stepped: usize,
    /// What could not be resolved and was left out, in words for the admin.
    pub set_aside: Vec<String>,
    pub checkpoint: String,
}

impl Engine<'_> {
    /// Runs the next tick, and ends the round if that was its last.
    pub fn tick(&mut self) -> Result<TickReport> {
        self.begin(&Command::Tick, self.round.world.moment)?;
        let tick = self.round.world.tick();
        let mut report = TickReport::default();

        report.timed("plans", |report| {
            report.planned = planets::apply_plans(self.connection, self.round.id, tick)?;
            Ok(())
        })?;
        report.timed("steps", |report| self.step_due_planets(tick, report))?;
        report.timed("standings", |report| {
            report.checkpoint = self.rank()?;
            Ok(())
        })?;

        self.journal(&Command::Tick)?;
        Ok(report)
    }

    fn step_due_planets(&mut self, tick: Tick, report: &mut TickReport) -> Result<()> {
        for numbers in planets::due(self.connection, self.round.id, tick)?.chunks(planets::BATCH) {
            let (mut stepped, mut news) = (Vec::new(), Vec::new());
            for (number, planet) in
                planets::load_each(self.connection, self.round.id, numbers, self.rules)?
            {
                let mut planet = match planet {
                    Ok(planet) => planet,
                    Err(error) => {
                        // It stays due, so it stands still and is reported until it is repaired.
                        report.set_aside.push(format!("planet {}: {error}", number.0));
                        continue;
                    }
                };
                let events = planet.step(tick, self.rules);
                for event in &events {
                    if let Event::SetAside { item, .. } = event {
                        report.set_aside.push(format!(
                            "planet {}: an order for the unknown `{item}`",
                            number.0
                        ));
                    }
                }
                if !events.is_empty() {
                    news.push((number, events));
                }
                stepped.push(planet);
            }
            report.stepped += stepped.len();
            self.save_all(&stepped, &news)?;
        }
        Ok(())
    }
}

impl TickReport {
    fn timed(&mut self, phase: &str, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let started = Instant::now();
        work(self)?;
        let micros = u64::try_from(started.elapsed().as_micros()).unwrap_or(u64::MAX);
        self.phases.push((phase.to_owned(), micros));
        Ok(())
    }
}
