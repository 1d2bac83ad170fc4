//! Pages of the standings. A page costs the same however large the round is.

pub mod cache;
pub mod groups;
pub mod hall_of_fame;
pub mod timelapse;

pub use crate::store::planets::rulers::Profile;

use rustc_hash::FxHashMap;

use self::cache::StandingsCache;
use super::Reader;
use crate::app::input::name::name_skeleton;
use crate::app::{Result, Window};
use crate::rules::rankings::score;
use crate::rules::values::coordinates::Area;
use crate::rules::{PlanetNumber, Tick};
use crate::store;

pub const PAGE_SIZE: usize = 50;
/// Fewer, since each target is loaded whole, and in a large round each from another part of the file.
const TARGETS_PAGE_SIZE: usize = 20;

/// A search reads at most this many names.
const MAX_MATCHES: i64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub rank: usize,
    pub score: i64,
    pub size: i64,
}

#[derive(Clone)]
pub struct Row {
    pub profile: Profile,
    /// `None` for a planet founded since the last tick.
    pub place: Option<Place>,
    pub alliance_name: Option<String>,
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

impl Reader<'_> {
    /// The visitor's own place at the last tick.
    pub fn own_place(&mut self) -> Result<Option<Place>> {
        let Some(player) = &self.view.player else { return Ok(None) };
        let standings_cache = self.standings_cache()?;
        Ok(self.place(&standings_cache, player.planet.number))
    }

    /// A page of all planets, best first, with the newcomers at the end.
    pub fn rankings(&mut self, page: usize) -> Result<Rankings> {
        let standings_cache = self.standings_cache()?;
        let ranked = standings_cache.standings.ranking.iter().map(|standing| standing.planet);
        let newcomers =
            standings_cache.standings.planets_founded + 1..=self.view.round.world.planets_founded;
        let count = ranked.len() + newcomers.size_hint().0;
        self.page(
            &standings_cache,
            ranked.chain(newcomers.map(PlanetNumber)),
            count,
            page,
            PAGE_SIZE,
        )
    }

    /// A page of the planets with at least `points`: without `page`, the one nearest to the visitor.
    pub(super) fn rankings_above(&mut self, points: i64, page: Option<usize>) -> Result<Rankings> {
        let standings_cache = self.standings_cache()?;
        let ranking = &standings_cache.standings.ranking;
        let above = &ranking[..ranking.partition_point(|standing| standing.points >= points)];
        let own =
            self.own_place()?.map_or(usize::MAX, |place| place.rank.div_ceil(TARGETS_PAGE_SIZE));
        let planets = above.iter().map(|standing| standing.planet);
        self.page(&standings_cache, planets, above.len(), page.unwrap_or(own), TARGETS_PAGE_SIZE)
    }

    /// For any number that a visitor may have typed.
    pub fn planet(&mut self, number: PlanetNumber) -> Result<Option<Row>> {
        let is_given_out = (1..=self.view.round.world.planets_founded).contains(&number.0);
        Ok(if is_given_out { self.rows(&[number])?.pop() } else { None })
    }

    /// A part of the last tick's ranking, without the planets that have left since.
    pub fn ranked(&mut self, window: Window) -> Result<Vec<Row>> {
        let planets: Vec<_> = window
            .of(self.standings_cache()?.standings.ranking.iter())
            .map(|standing| standing.planet)
            .collect();
        self.rows(&planets)
    }

    /// Those of `planets` that exist, in the same order.
    pub fn rows(&mut self, planets: &[PlanetNumber]) -> Result<Vec<Row>> {
        let standings_cache = self.standings_cache()?;
        let mut profiles =
            store::planets::rulers::profiles(self.connection, self.view.round.id, planets)?;
        let positions: FxHashMap<_, _> = planets.iter().zip(0_usize..).collect();
        profiles.sort_by_cached_key(|profile| positions.get(&profile.planet).copied());
        let names = store::groups::profiles::alliance_names(
            self.connection,
            self.view.round.id,
            profiles.iter().filter_map(|profile| profile.alliance),
        )?;
        let row = |profile: Profile| Row {
            place: self.place(&standings_cache, profile.planet),
            alliance_name: profile.alliance.and_then(|number| names.get(&number).cloned()),
            profile,
        };
        Ok(profiles.into_iter().map(row).collect())
    }

    /// A page of the planets at some coordinates, or with a word in their names that starts with `typed`.
    pub fn search(&mut self, typed: &str, page: usize) -> Result<Rankings> {
        let id = self.view.round.id;
        let mut found = match Area::parse(typed) {
            Some(area) => store::planets::in_area(self.connection, id, area)?,
            None => store::planets::rulers::search(
                self.connection,
                id,
                &name_skeleton(typed),
                MAX_MATCHES,
            )?,
        };
        let is_cut_short = i64::try_from(found.len()) == Ok(MAX_MATCHES);
        let standings_cache = self.standings_cache()?;
        found.sort_by_key(|planet| (standings_cache.rank(*planet).unwrap_or(usize::MAX), *planet));
        found.dedup();
        Ok(Rankings {
            is_cut_short,
            ..self.page(&standings_cache, found.iter().copied(), found.len(), page, PAGE_SIZE)?
        })
    }

    fn page(
        &mut self,
        standings_cache: &StandingsCache,
        planets: impl Iterator<Item = PlanetNumber>,
        count: usize,
        page: usize,
        page_size: usize,
    ) -> Result<Rankings> {
        let pages = count.div_ceil(page_size).max(1);
        let page = page.clamp(1, pages);
        let planets: Vec<_> = planets.skip((page - 1) * page_size).take(page_size).collect();
        let rows = self.rows(&planets)?;
        Ok(Rankings {
            tick: standings_cache.standings.tick,
            rows,
            page,
            pages,
            is_cut_short: false,
        })
    }

    fn place(&self, standings_cache: &StandingsCache, planet: PlanetNumber) -> Option<Place> {
        let rank = standings_cache.rank(planet)?;
        let standing = standings_cache.standings.ranking.get(rank - 1)?;
        Some(Place {
            rank,
            score: score::from_points(standing.points, &self.view.rules),
            size: standing.size,
        })
    }
}
