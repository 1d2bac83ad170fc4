//! Pages of the standings. A page costs the same however large the round is.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use crate::store::rulers::Profile;

use super::Reader;
use crate::app::name::small_look;
use crate::app::{Result, RoundId};
use crate::rules::coordinates::Area;
use crate::rules::{PlanetNumber, Tick, score};
use crate::store;
use crate::store::standings::Snapshot;

pub const PAGE_SIZE: usize = 50;

/// A search reads at most this many names.
const MOST_MATCHES: i64 = 500;
/// The most rounds whose standings stay in memory.
const MOST_CACHED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub rank: usize,
    pub score: i64,
    pub size: i64,
}

pub struct Row {
    pub profile: Profile,
    /// `None` for a planet founded since the last tick.
    pub place: Option<Place>,
}

pub struct Rankings {
    /// The tick that the places are from.
    pub tick: Tick,
    pub rows: Vec<Row>,
    /// From 1.
    pub page: usize,
    pub pages: usize,
    /// Whether a search matched more names than it read.
    pub is_cut_short: bool,
}

/// Each round's latest snapshot.
#[derive(Default)]
pub(in crate::app) struct Cache(Mutex<HashMap<RoundId, Arc<Table>>>);

struct Table {
    /// The journal entry that made the snapshot.
    sequence: Option<i64>,
    snapshot: Snapshot,
    /// By planet number. 0 stands for a planet that has no rank.
    ranks: Vec<u32>,
}

impl Table {
    fn new(sequence: Option<i64>, snapshot: Snapshot) -> Self {
        let mut ranks = vec![0; index(PlanetNumber(snapshot.planets_founded)) + 1];
        for (rank, standing) in (1..).zip(&snapshot.ranking) {
            if let Some(slot) = ranks.get_mut(index(standing.planet)) {
                *slot = rank;
            }
        }
        Self { sequence, snapshot, ranks }
    }

    fn rank(&self, planet: PlanetNumber) -> Option<usize> {
        usize::try_from(*self.ranks.get(index(planet))?).ok().filter(|rank| *rank > 0)
    }
}

fn index(planet: PlanetNumber) -> usize {
    usize::try_from(planet.0).unwrap_or_default()
}

impl Reader<'_> {
    /// The visitor's own place at the last tick.
    pub fn own_place(&mut self) -> Result<Option<Place>> {
        let Some(player) = &self.scene.player else { return Ok(None) };
        let table = self.table()?;
        Ok(self.place(&table, player.planet.number))
    }

    /// A page of all planets, best first, with the newcomers at the end.
    pub fn rankings(&mut self, page: usize) -> Result<Rankings> {
        let table = self.table()?;
        let ranked = table.snapshot.ranking.iter().map(|standing| standing.planet);
        let newcomers = table.snapshot.planets_founded + 1..=self.scene.round.world.planets_founded;
        let count = ranked.len() + newcomers.size_hint().0;
        self.page(&table, ranked.chain(newcomers.map(PlanetNumber)), count, page)
    }

    /// A page of the planets with at least `points`: without `page`, the one nearest to the visitor.
    pub(super) fn rankings_above(&mut self, points: i64, page: Option<usize>) -> Result<Rankings> {
        let table = self.table()?;
        let ranking = &table.snapshot.ranking;
        let above = &ranking[..ranking.partition_point(|standing| standing.points >= points)];
        let own = self.own_place()?.map_or(usize::MAX, |place| place.rank.div_ceil(PAGE_SIZE));
        self.page(
            &table,
            above.iter().map(|standing| standing.planet),
            above.len(),
            page.unwrap_or(own),
        )
    }

    /// Those of `planets` that exist, in the same order.
    pub fn rows(&mut self, planets: &[PlanetNumber]) -> Result<Vec<Row>> {
        let table = self.table()?;
        let mut profiles = store::rulers::profiles(self.connection, self.scene.round.id, planets)?;
        profiles.sort_by_cached_key(|profile| {
            planets.iter().position(|planet| *planet == profile.planet)
        });
        Ok(profiles
            .into_iter()
            .map(|profile| Row { place: self.place(&table, profile.planet), profile })
            .collect())
    }

    /// A page of the planets at some coordinates, or with a word in their names that starts with `typed`.
    pub fn search(&mut self, typed: &str, page: usize) -> Result<Rankings> {
        let id = self.scene.round.id;
        let mut found = match Area::parse(typed) {
            Some(area) => store::planets::in_area(self.connection, id, area)?,
            None => store::rulers::search(self.connection, id, &small_look(typed), MOST_MATCHES)?,
        };
        let is_cut_short = i64::try_from(found.len()) == Ok(MOST_MATCHES);
        let table = self.table()?;
        found.sort_by_key(|planet| (table.rank(*planet).unwrap_or(usize::MAX), *planet));
        found.dedup();
        Ok(Rankings {
            is_cut_short,
            ..self.page(&table, found.iter().copied(), found.len(), page)?
        })
    }

    fn page(
        &mut self,
        table: &Table,
        planets: impl Iterator<Item = PlanetNumber>,
        count: usize,
        page: usize,
    ) -> Result<Rankings> {
        let pages = count.div_ceil(PAGE_SIZE).max(1);
        let page = page.clamp(1, pages);
        let planets: Vec<_> = planets.skip((page - 1) * PAGE_SIZE).take(PAGE_SIZE).collect();
        let rows = self.rows(&planets)?;
        Ok(Rankings { tick: table.snapshot.tick, rows, page, pages, is_cut_short: false })
    }

    fn place(&self, table: &Table, planet: PlanetNumber) -> Option<Place> {
        let rank = table.rank(planet)?;
        let standing = table.snapshot.ranking.get(rank - 1)?;
        Some(Place {
            rank,
            score: score::from_points(standing.points, &self.scene.rules),
            size: standing.size,
        })
    }

    fn table(&mut self) -> Result<Arc<Table>> {
        let id = self.scene.round.id;
        let sequence = store::standings::sequence(self.connection, id)?;
        // Held while loading, so that the rush after a tick loads the snapshot once.
        let mut cache = self.app.rankings.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = cache.get(&id)
            && table.sequence == sequence
        {
            return Ok(table.clone());
        }
        let table = Arc::new(Table::new(sequence, store::standings::load(self.connection, id)?));
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(id, table.clone());
        Ok(table)
    }
}
