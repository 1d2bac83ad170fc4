//! Pages of the standings. A page costs the same however large the round is.

pub use crate::store::rulers::Profile;

use rustc_hash::FxHashMap;

use super::Reader;
use super::edition::Edition;
use crate::app::name::small_look;
use crate::app::{Result, Window};
use crate::rules::coordinates::Area;
use crate::rules::{PlanetNumber, Tick, score};
use crate::store;

pub const PAGE_SIZE: usize = 50;
/// Fewer, since each target is loaded whole, and in a large round each from another part of the file.
const TARGETS_PAGE_SIZE: usize = 20;

/// A search reads at most this many names.
const MOST_MATCHES: i64 = 500;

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
        let Some(player) = &self.scene.player else { return Ok(None) };
        let edition = self.edition()?;
        Ok(self.place(&edition, player.planet.number))
    }

    /// A page of all planets, best first, with the newcomers at the end.
    pub fn rankings(&mut self, page: usize) -> Result<Rankings> {
        let edition = self.edition()?;
        let ranked = edition.snapshot.ranking.iter().map(|standing| standing.planet);
        let newcomers =
            edition.snapshot.planets_founded + 1..=self.scene.round.world.planets_founded;
        let count = ranked.len() + newcomers.size_hint().0;
        self.page(&edition, ranked.chain(newcomers.map(PlanetNumber)), count, page, PAGE_SIZE)
    }

    /// A page of the planets with at least `points`: without `page`, the one nearest to the visitor.
    pub(super) fn rankings_above(&mut self, points: i64, page: Option<usize>) -> Result<Rankings> {
        let edition = self.edition()?;
        let ranking = &edition.snapshot.ranking;
        let above = &ranking[..ranking.partition_point(|standing| standing.points >= points)];
        let own =
            self.own_place()?.map_or(usize::MAX, |place| place.rank.div_ceil(TARGETS_PAGE_SIZE));
        let planets = above.iter().map(|standing| standing.planet);
        self.page(&edition, planets, above.len(), page.unwrap_or(own), TARGETS_PAGE_SIZE)
    }

    /// For any number that a visitor may have typed.
    pub fn planet(&mut self, number: PlanetNumber) -> Result<Option<Row>> {
        let is_given_out = (1..=self.scene.round.world.planets_founded).contains(&number.0);
        Ok(if is_given_out { self.rows(&[number])?.pop() } else { None })
    }

    /// A part of the last tick's ranking, without the planets that have left since.
    pub fn ranked(&mut self, window: Window) -> Result<Vec<Row>> {
        let planets: Vec<_> = window
            .of(self.edition()?.snapshot.ranking.iter())
            .map(|standing| standing.planet)
            .collect();
        self.rows(&planets)
    }

    /// Those of `planets` that exist, in the same order.
    pub fn rows(&mut self, planets: &[PlanetNumber]) -> Result<Vec<Row>> {
        let edition = self.edition()?;
        let mut profiles = store::rulers::profiles(self.connection, self.scene.round.id, planets)?;
        let positions: FxHashMap<_, _> = planets.iter().zip(0_usize..).collect();
        profiles.sort_by_cached_key(|profile| positions.get(&profile.planet).copied());
        let names = store::banners::alliance_names(
            self.connection,
            self.scene.round.id,
            profiles.iter().filter_map(|profile| profile.alliance),
        )?;
        let row = |profile: Profile| Row {
            place: self.place(&edition, profile.planet),
            alliance_name: profile.alliance.and_then(|number| names.get(&number).cloned()),
            profile,
        };
        Ok(profiles.into_iter().map(row).collect())
    }

    /// A page of the planets at some coordinates, or with a word in their names that starts with `typed`.
    pub fn search(&mut self, typed: &str, page: usize) -> Result<Rankings> {
        let id = self.scene.round.id;
        let mut found = match Area::parse(typed) {
            Some(area) => store::planets::in_area(self.connection, id, area)?,
            None => store::rulers::search(self.connection, id, &small_look(typed), MOST_MATCHES)?,
        };
        let is_cut_short = i64::try_from(found.len()) == Ok(MOST_MATCHES);
        let edition = self.edition()?;
        found.sort_by_key(|planet| (edition.rank(*planet).unwrap_or(usize::MAX), *planet));
        found.dedup();
        Ok(Rankings {
            is_cut_short,
            ..self.page(&edition, found.iter().copied(), found.len(), page, PAGE_SIZE)?
        })
    }

    fn page(
        &mut self,
        edition: &Edition,
        planets: impl Iterator<Item = PlanetNumber>,
        count: usize,
        page: usize,
        page_size: usize,
    ) -> Result<Rankings> {
        let pages = count.div_ceil(page_size).max(1);
        let page = page.clamp(1, pages);
        let planets: Vec<_> = planets.skip((page - 1) * page_size).take(page_size).collect();
        let rows = self.rows(&planets)?;
        Ok(Rankings { tick: edition.snapshot.tick, rows, page, pages, is_cut_short: false })
    }

    fn place(&self, edition: &Edition, planet: PlanetNumber) -> Option<Place> {
        let rank = edition.rank(planet)?;
        let standing = edition.snapshot.ranking.get(rank - 1)?;
        Some(Place {
            rank,
            score: score::from_points(standing.points, &self.scene.rules),
            size: standing.size,
        })
    }
}
