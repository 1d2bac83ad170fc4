//! What a player may know of other planets and their fleets. No other planet leaves this module:
//! pages get sightings, forecasts and landing ticks.

pub mod intelligence;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Reader;
use super::rankings::{Rankings, Row};
use crate::app::Result;
use crate::app::engine::slice_loader::SliceLoader;
use crate::rules::war::fair_play::min_target_points;
use crate::rules::war::launch::{Launch, attack_landings};
use crate::rules::{Action, Event, Planet, PlanetNumber, Refusal, Tick, WorldSlice};
use crate::store;

/// A page of the planets that a player may attack.
pub struct Targets {
    /// Each with the first and last tick at which an attack launched now could land, by its hulls.
    pub rows: Vec<(Row, RangeInclusive<Tick>)>,
    pub page: usize,
    pub pages: usize,
}

/// What a launch would do.
pub enum Preview {
    Launched(Event),
    /// No ships are chosen yet. For each of [`Hull::ALL`](crate::rules::rulesets::Hull::ALL).
    Landings([Tick; 3]),
    Refused(Refusal),
}

impl<'a> Reader<'a> {
    /// Tries a launch on a copy of the player's planet. A launch rolls no dice, so this is exact.
    pub fn preview(&mut self, mut launch: Launch) -> Result<Option<Preview>> {
        let Some(own) = self.own_planet() else { return Ok(None) };
        let (view, mut slice) = (self.view, self.slice());
        SliceLoader::new(self.connection, view.round.id, &mut slice).load_at(launch.target)?;
        launch.hours = view.round.hours(&view.rules);
        let preview = if launch.ships.is_empty() {
            let target = slice.at(launch.target).ok_or(Refusal::NoSuchPlanet);
            target
                .and_then(|target| launch.landings(own, target, slice.context, &view.rules))
                .map(Preview::Landings)
        } else {
            slice.decide(&mut own.clone(), &Action::Launch(launch)).map(Preview::Launched)
        };
        Ok(Some(preview.unwrap_or_else(Preview::Refused)))
    }

    /// The legal targets among one page of the standings: without `page`, the player's own.
    pub fn targets(&mut self, page: Option<usize>) -> Result<Option<Targets>> {
        let Some(own) = self.own_planet() else { return Ok(None) };
        let Rankings { rows, page, pages, .. } =
            self.rankings_above(min_target_points(own, &self.view.rules), page)?;
        let mut reach = self.in_reach(rows.iter())?;
        let with_landings = |row: Row| reach.remove(&row.profile.planet).map(|ticks| (row, ticks));
        Ok(Some(Targets {
            rows: rows.into_iter().filter_map(with_landings).collect(),
            page,
            pages,
        }))
    }

    /// Those of `rows` that the player may attack, each with the first and last tick at which that could land.
    pub fn in_reach<'r>(
        &mut self,
        rows: impl Iterator<Item = &'r Row>,
    ) -> Result<BTreeMap<PlanetNumber, RangeInclusive<Tick>>> {
        let (view, mut slice) = (self.view, self.slice());
        let Some(own) = self.own_planet() else { return Ok(BTreeMap::new()) };
        SliceLoader::new(self.connection, view.round.id, &mut slice)
            .load(rows.map(|row| row.profile.planet).collect())?;
        let hours = view.round.hours(&view.rules);
        let landings = |target: &Planet| {
            Some((target.number, attack_landings(own, target, hours, slice.context, &view.rules)?))
        };
        Ok(slice.planets().filter_map(landings).collect())
    }

    /// The planets in some galaxies of one cluster, by galaxy and slot.
    pub fn sector(&mut self, cluster: i64, galaxies: RangeInclusive<i64>) -> Result<Vec<Row>> {
        let numbers =
            store::planets::in_galaxies(self.connection, self.view.round.id, cluster, galaxies)?;
        let mut rows = self.rows(&numbers)?;
        rows.sort_by_key(|row| row.profile.coordinates);
        Ok(rows)
    }

    pub(super) fn own_planet(&self) -> Option<&'a Planet> {
        self.view.player.as_ref().map(|player| &player.planet)
    }

    pub(super) fn slice(&self) -> WorldSlice<'a> {
        WorldSlice::new(&self.view.rules, self.view.context())
    }
}
