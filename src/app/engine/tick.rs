//! One tick of the whole world, phase by phase.

use std::time::Instant;

use super::Engine;
use super::slice_loader::SliceLoader;
use crate::app::Result;
use crate::rules::alerts::AlertEvent;
use crate::rules::rankings::census::Census;
use crate::rules::rankings::standings::Standing;
use crate::rules::sites::Site;
use crate::rules::{Command, Event, Headline, Phase, PlanetNumber, Story, WorldSlice, chronicle};
use crate::store::database::cache;
use crate::store::{self, planets};

#[derive(Debug, Default)]
pub struct TickReport {
    /// The microseconds of each phase, in order.
    pub phases: Vec<(String, u64)>,
    /// Planets that SQL moved along their plans.
    pub planned: usize,
    /// Planets that the rules stepped.
    pub stepped: usize,
    /// Raids on planets.
    pub battles: usize,
    /// Those of them that cost neither side a ship.
    pub bloodless: usize,
    pub site_battles: usize,
    /// The hosts of the wonders that were attacked.
    pub wonders_attacked: Vec<PlanetNumber>,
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
        let (census, headlines) = report.timed("war", |report| self.wage_war(slice, report))?;
        report.timed("standings", |report| {
            let (ranking, checkpoint) = self.rank()?;
            report.checkpoint = checkpoint;
            let lead = self.take_census(&census, &ranking)?;
            self.publish(headlines.into_iter().chain(lead).collect())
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
            planets::save(self.connection, id, &done, tick, self.rules)?;
        }
        Ok(())
    }

    /// Returns the census that it went by, and the tick's headlines so far.
    fn wage_war(
        &mut self,
        mut slice: WorldSlice,
        report: &mut TickReport,
    ) -> Result<(Census, Vec<Headline>)> {
        self.with_loader(&mut slice, report, SliceLoader::load_for_war)?;
        slice.run_war();
        let raids = || slice.battles.iter().filter(|battle| battle.is_raid());
        report.battles = raids().count();
        report.bloodless =
            raids().filter(|raid| raid.parties.iter().all(|party| party.lost.is_empty())).count();
        let has_wonder =
            |host: &PlanetNumber| slice.get(*host).is_some_and(|it| it.wonder.is_some());
        report.wonders_attacked = raids().map(|raid| raid.host).filter(has_wonder).collect();
        report.site_battles = slice.battles.iter().filter(|it| Site::at(it.at).is_some()).count();
        if slice.victor.is_some() {
            (self.round.world.phase, self.round.world.victor) = (Phase::Ended, slice.victor);
        }
        let kept = (std::mem::take(&mut slice.census), std::mem::take(&mut slice.headlines));
        self.save_changes(&slice.into_changes(), None).map(|()| kept)
    }

    /// Gives the headline, if another planet has taken the lead.
    fn take_census(&mut self, before: &Census, ranking: &[Standing]) -> Result<Option<Headline>> {
        if self.rules.census.par_planets == 0 {
            return Ok(None);
        }
        let census = before.next(ranking, self.rules);
        store::rankings::census::save(self.connection, self.round.id, &census)?;
        // Before anyone can be attacked, the lead changes with every order.
        let is_news = census.front_runner != before.front_runner
            && self.round.world.tick() >= self.rules.fair_play.protection_ticks;
        let new = census.front_runner.filter(|_| is_news);
        Ok(new.map(|planet| Headline::Story(Story::Lead { planet, from: before.front_runner })))
    }

    fn publish(&mut self, mut headlines: Vec<Headline>) -> Result<()> {
        chronicle::thin_out(&mut headlines, self.rules);
        store::groups::headlines::add(self.connection, self.round, &headlines)?;
        let announced = headlines.iter().filter_map(Headline::announces).min();
        if let Some(begins) = announced.filter(|_| !self.round.is_practice()) {
            let alert = AlertEvent::Calendar { begins };
            store::alerts::raise_for_all(self.connection, self.round.id, &alert)?;
        }
        Ok(())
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

    fn timed<T>(&mut self, phase: &str, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let started = Instant::now();
        let result = work(self)?;
        let micros = u64::try_from(started.elapsed().as_micros()).unwrap_or(u64::MAX);
        self.phases.push((phase.to_owned(), micros));
        Ok(result)
    }
}
