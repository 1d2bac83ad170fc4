//! A planet's news, with the names of those whom it tells of.

use std::collections::{BTreeMap, BTreeSet};

pub use crate::store::planets::news::Selection;

use super::Reader;
use crate::app::{AllianceNames, Result};
use crate::rules::{Coordinates, Event, Tick};
use crate::store;

pub struct NewsItem {
    pub sequence: i64,
    pub tick: Tick,
    pub events: Vec<Event>,
    pub names: Names,
}

/// Names are looked up when news is read, so one that has been changed or erased does not live on in it.
#[derive(Clone, Default)]
pub struct Names {
    pub alliances: AllianceNames,
    pub planets: BTreeMap<Coordinates, String>,
}

impl Reader<'_> {
    /// The visitor's own news, from the journal entry `up_to` backwards.
    pub fn news(&mut self, up_to: i64, count: i64) -> Result<Vec<NewsItem>> {
        self.selected_news(&Selection::up_to(up_to, count), |_| true)
    }

    /// Leaves out the items that have no event to tell.
    pub fn selected_news(
        &mut self,
        selection: &Selection,
        is_told: impl Fn(&Event) -> bool,
    ) -> Result<Vec<NewsItem>> {
        let Some(own) = self.own_planet() else { return Ok(Vec::new()) };
        let mut news =
            store::planets::news::read(self.connection, &self.view.round, own.number, selection)?;
        news.retain_mut(|entry| {
            entry.events.retain(&is_told);
            !entry.events.is_empty()
        });
        let events = || news.iter().flat_map(|entry| &entry.events);
        let alliances = self.names_in(events().filter_map(|event| {
            if let Event::Alliance { event } = event { Some(event) } else { None }
        }))?;
        let residents = self.residents(&events().flat_map(Event::places).collect())?;
        let with_names = |store::planets::news::Entry { sequence, tick, events }| {
            // A planet that came to a place later is not the one that the news is about.
            let name = |place| {
                let (_, name) = residents.get(&place).filter(|(since, _)| *since <= tick)?;
                Some((place, name.clone()))
            };
            let planets = events.iter().flat_map(Event::places).filter_map(name).collect();
            NewsItem {
                sequence,
                tick,
                events,
                names: Names { alliances: alliances.clone(), planets },
            }
        };
        Ok(news.into_iter().map(with_names).collect())
    }

    /// The news of the visitor's last prospecting or overtime, unless many expeditions have come since. Only
    /// these three have a field `turns`.
    pub fn last_use_of_turns(&mut self) -> Result<Option<Event>> {
        let Some(own) = self.own_planet() else { return Ok(None) };
        let selection = Selection { with_word: Some("turns"), ..Selection::up_to(i64::MAX, 4) };
        let news =
            store::planets::news::read(self.connection, &self.view.round, own.number, &selection)?;
        let mut events = news.into_iter().flat_map(|entry| entry.events);
        Ok(events.find(|event| matches!(event, Event::Prospected { .. } | Event::Overtime { .. })))
    }

    /// What the journal entry `sequence` did to the visitor's planet.
    pub fn outcome(&mut self, sequence: Option<i64>) -> Result<Option<NewsItem>> {
        let Some(sequence) = sequence else { return Ok(None) };
        Ok(self.news(sequence, 1)?.pop().filter(|item| item.sequence == sequence))
    }

    /// The name of the planet at each of `places`, with the tick since which it has been there.
    fn residents(
        &mut self,
        places: &BTreeSet<Coordinates>,
    ) -> Result<BTreeMap<Coordinates, (Tick, String)>> {
        let (id, rules) = (self.view.round.id, &self.view.rules);
        if places.is_empty() {
            return Ok(BTreeMap::new());
        }
        let names = store::planets::rulers::names_at(self.connection, id, places)?;
        let numbers: Vec<_> = names.keys().copied().collect();
        let planets = store::planets::load_each(self.connection, id, &numbers, rules)?.into_iter();
        let resident = |(number, planet): (_, store::Result<crate::rules::Planet>)| {
            let planet = planet.ok()?;
            Some((planet.coordinates, (planet.settled_since(), names.get(&number)?.clone())))
        };
        Ok(planets.filter_map(resident).collect())
    }

    /// The names of the planets that are at `places` now.
    pub fn names_at(&mut self, places: impl Iterator<Item = Coordinates>) -> Result<Names> {
        let residents = self.residents(&places.collect())?.into_iter();
        let planets = residents.map(|(place, (_, name))| (place, name)).collect();
        Ok(Names { planets, ..Names::default() })
    }
}
