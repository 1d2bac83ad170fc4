//! What anyone may know of galaxies and alliances: their rankings, their past and the chronicle.

use std::ops::RangeInclusive;

use super::Reader;
use super::rankings::Row;
use crate::app::{AllianceNames, Banner, Error, Result, RoundId, Window};
use crate::rules::coordinates::Area;
use crate::rules::standings::{self, CircleStanding, Standing};
use crate::rules::together::galaxy::OUTSKIRTS;
use crate::rules::together::wonder::Wonder;
use crate::rules::together::{Affair, Circle};
use crate::rules::{PlanetNumber, Ruleset, Tick};
pub use crate::store::history::{Sample, Subject};
use crate::store::{self, Connection};

/// Best first.
pub struct Circles {
    pub galaxies: Vec<CircleStanding>,
    pub alliances: Vec<CircleStanding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum League {
    Galaxies,
    Alliances,
}

pub struct CircleRow {
    pub rank: usize,
    pub standing: CircleStanding,
    pub name: Option<String>,
}

pub struct CircleProfile {
    pub circle: Circle,
    pub banner: Option<Banner>,
    /// `None` for one that has come to be since the last tick.
    pub place: Option<(usize, CircleStanding)>,
    pub planets: Vec<Row>,
    pub history: Vec<(Tick, Sample)>,
}

pub struct Chronicle {
    /// Newest first.
    pub affairs: Vec<(Tick, Affair)>,
    pub names: AllianceNames,
}

impl League {
    pub fn key(self) -> &'static str {
        match self {
            Self::Galaxies => "galaxies",
            Self::Alliances => "alliances",
        }
    }
}

impl CircleProfile {
    pub fn name(&self) -> Option<&String> {
        self.banner.as_ref().map(|banner| &banner.name)
    }
}

impl Circles {
    /// By the scores of `ranking`, and by who belongs where now.
    pub(in crate::app) fn rank(
        connection: &mut Connection,
        round: RoundId,
        ranking: &[Standing],
        rules: &Ruleset,
    ) -> Result<Self> {
        let affiliations = store::standings::affiliations(connection, round)?;
        let [galaxies, alliances] = [0, 1].map(|kind| {
            let members = ranking.iter().filter_map(|standing| {
                let (circles, experience) = affiliations.of(standing.planet)?;
                Some((circles[kind]?, *standing, experience))
            });
            standings::rank_circles(members, rules)
        });
        Ok(Self { galaxies, alliances })
    }

    pub fn of(&self, league: League) -> &[CircleStanding] {
        if league == League::Galaxies { &self.galaxies } else { &self.alliances }
    }
}

impl Reader<'_> {
    pub fn ranked_circles(&mut self, league: League, window: Window) -> Result<Vec<CircleRow>> {
        let circles = self.circles()?;
        let part: Vec<_> = window.of((1..).zip(circles.of(league))).collect();
        let names = store::banners::names(
            self.connection,
            self.scene.round.id,
            part.iter().map(|(_, standing)| standing.circle),
        )?;
        Ok(part
            .into_iter()
            .zip(names)
            .map(|((rank, standing), name)| CircleRow { rank, standing: *standing, name })
            .collect())
    }

    pub fn circle(&mut self, circle: Circle) -> Result<CircleProfile> {
        let id = self.scene.round.id;
        let (league, numbers) = match circle {
            Circle::Galaxy { cluster, galaxy } => (
                League::Galaxies,
                store::planets::in_area(self.connection, id, Area { cluster, galaxy, slot: None })?,
            ),
            Circle::Alliance(number) => (
                League::Alliances,
                store::alliances::find(self.connection, id, number)?
                    .map(|alliance| alliance.planets().collect())
                    .unwrap_or_default(),
            ),
        };
        let banner = store::banners::find(self.connection, id, circle)?;
        if numbers.is_empty() && banner.is_none() {
            return Err(Error::NotFound);
        }
        let mut planets = self.rows(&numbers)?;
        planets.sort_by_key(|row| row.profile.coordinates);
        let place = (1..)
            .zip(self.circles()?.of(league).iter().copied())
            .find(|(_, standing)| standing.circle == circle);
        // Those in the outskirts are not ranked, so they have none.
        let history = match circle {
            Circle::Galaxy { cluster: OUTSKIRTS, .. } => Vec::new(),
            _ => self.history(Subject::Circle(circle))?,
        };
        Ok(CircleProfile { circle, banner, place, planets, history })
    }

    pub fn history(&mut self, subject: Subject) -> Result<Vec<(Tick, Sample)>> {
        Ok(store::history::of(self.connection, self.scene.round.id, subject)?)
    }

    pub fn chronicle(&mut self, window: Window) -> Result<Chronicle> {
        self.chronicle_among(0..=i64::MAX, window)
    }

    /// As it stood at the last tick.
    pub fn chronicle_of_edition(&mut self, window: Window) -> Result<Chronicle> {
        let (sequence, _) = self.edition()?.version;
        self.chronicle_among(0..=sequence, window)
    }

    /// Each with the planet that it stands on.
    pub fn wonders(&mut self) -> Result<Vec<(Row, Wonder)>> {
        let (id, rules) = (self.scene.round.id, &self.scene.rules);
        let hosts: Vec<PlanetNumber> = store::alliances::hosts(self.connection, id)?;
        if hosts.is_empty() {
            return Ok(Vec::new());
        }
        let planets = store::planets::load(self.connection, id, &hosts, rules)?;
        Ok(self
            .rows(&hosts)?
            .into_iter()
            .zip(planets)
            .filter_map(|(row, planet)| Some((row, planet.wonder?)))
            .collect())
    }

    /// The cluster and the number of the furthest galaxy.
    pub fn last_galaxy(&mut self) -> Result<(i64, i64)> {
        Ok(store::planets::last_galaxy(self.connection, self.scene.round.id)?
            .unwrap_or_default()
            .max((1, 1)))
    }

    pub(super) fn names_in<'b>(
        &mut self,
        affairs: impl Iterator<Item = &'b Affair>,
    ) -> Result<AllianceNames> {
        let numbers =
            affairs.flat_map(|affair| affair.other().into_iter().chain([affair.alliance]));
        Ok(store::banners::alliance_names(self.connection, self.scene.round.id, numbers)?)
    }

    /// Of some journal entries.
    pub(super) fn chronicle_among(
        &mut self,
        entries: RangeInclusive<i64>,
        window: Window,
    ) -> Result<Chronicle> {
        let affairs =
            store::headlines::among(self.connection, self.scene.round.id, entries, window)?;
        Ok(Chronicle { names: self.names_in(affairs.iter().map(|(_, affair)| affair))?, affairs })
    }
}
