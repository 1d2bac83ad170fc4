//! What anyone may know of galaxies and alliances: their rankings, their past and the chronicle.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::app::view::Reader;
use crate::app::view::rankings::groups::{GroupKind, Territory};
use crate::app::view::rankings::{Profile, Row};
use crate::app::{AllianceNames, Error, GroupProfile, Names, Result, Window};
use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::groups::wonder::Wonder;
use crate::rules::groups::{AllianceEvent, Group};
use crate::rules::rankings::standings::GroupStanding;
use crate::rules::values::coordinates::Area;
use crate::rules::{Headline, PlanetNumber, Tick};
use crate::store;
pub use crate::store::rankings::history::{Sample, Subject};

/// Any more that are founded within one tick are listed after it.
const MAX_NEW_ALLIANCES: i64 = 100;

pub struct GroupRow {
    pub rank: usize,
    pub standing: GroupStanding,
    pub name: Option<String>,
}

pub struct GroupOverview {
    pub group: Group,
    pub profile: Option<GroupProfile>,
    /// `None` for one that has come to be since the last tick.
    pub place: Option<(usize, GroupStanding)>,
    pub planets: Vec<Row>,
    pub history: Vec<(Tick, Sample)>,
}

pub struct Chronicle {
    /// Newest first.
    pub events: Vec<(Tick, Headline)>,
    /// Of the alliances. In their events a planet goes by its coordinates, as in the dumps.
    pub names: Names,
    /// Those that the stories name, unless they have left.
    pub planets: Vec<Profile>,
}

impl GroupOverview {
    pub fn name(&self) -> Option<&String> {
        self.profile.as_ref().map(|profile| &profile.name)
    }
}

impl Reader<'_> {
    pub fn ranked_groups(
        &mut self,
        group_kind: GroupKind,
        window: Window,
    ) -> Result<Vec<GroupRow>> {
        let groups = self.groups()?;
        self.named(window.of((1..).zip(groups.of(group_kind).iter().copied())).collect())
    }

    /// The same, for pages. Alliances have the members of this moment: one that has been founded since the last
    /// tick comes at the end, and one that has been dissolved has no planets.
    pub fn listed_groups(
        &mut self,
        group_kind: GroupKind,
        window: Window,
    ) -> Result<Vec<GroupRow>> {
        if group_kind == GroupKind::Galaxies {
            return self.ranked_groups(group_kind, window);
        }
        let (id, groups, (ranked_at, _)) =
            (self.view.round.id, self.groups()?, self.standings_cache()?.version);
        let new = store::groups::alliances::founded_after(
            self.connection,
            id,
            ranked_at,
            MAX_NEW_ALLIANCES,
        )?;
        let new = new.into_iter().map(|number| GroupStanding::empty(Group::Alliance(number)));
        let unranked =
            new.filter(|new| groups.alliances.iter().all(|ranked| ranked.group != new.group));
        let mut rows = self.named(
            window.of((1..).zip(groups.alliances.iter().copied().chain(unranked))).collect(),
        )?;
        let numbers: Vec<_> = rows.iter().filter_map(|row| row.standing.group.alliance()).collect();
        let living = store::groups::alliances::load(self.connection, id, &numbers)?;
        for GroupRow { standing, .. } in &mut rows {
            let alliance = living.iter().find(|it| standing.group == Group::Alliance(it.number));
            standing.planets = alliance.map_or(0, |alliance| alliance.members.len());
        }
        Ok(rows)
    }

    fn named(&mut self, ranked: Vec<(usize, GroupStanding)>) -> Result<Vec<GroupRow>> {
        let groups = ranked.iter().map(|(_, standing)| standing.group);
        let names = store::groups::profiles::names(self.connection, self.view.round.id, groups)?;
        Ok(ranked
            .into_iter()
            .zip(names)
            .map(|((rank, standing), name)| GroupRow { rank, standing, name })
            .collect())
    }

    pub fn group(&mut self, group: Group) -> Result<GroupOverview> {
        let id = self.view.round.id;
        let (group_kind, numbers) = match group {
            Group::Galaxy { cluster, galaxy } => (
                GroupKind::Galaxies,
                store::planets::in_area(self.connection, id, Area { cluster, galaxy, slot: None })?,
            ),
            Group::Alliance(number) => (
                GroupKind::Alliances,
                store::groups::alliances::find(self.connection, id, number)?
                    .map(|alliance| alliance.planets().collect())
                    .unwrap_or_default(),
            ),
        };
        let profile = store::groups::profiles::find(self.connection, id, group)?;
        if numbers.is_empty() && profile.is_none() {
            return Err(Error::NotFound);
        }
        let mut planets = self.rows(&numbers)?;
        planets.sort_by_key(|row| row.profile.coordinates);
        let place = (1..)
            .zip(self.groups()?.of(group_kind).iter().copied())
            .find(|(_, standing)| standing.group == group);
        // Those in the outskirts are not ranked, so they have none.
        let history = match group {
            Group::Galaxy { cluster: OUTSKIRTS, .. } => Vec::new(),
            _ => self.history(Subject::Group(group))?,
        };
        Ok(GroupOverview { group, profile, place, planets, history })
    }

    pub fn history(&mut self, subject: Subject) -> Result<Vec<(Tick, Sample)>> {
        Ok(store::rankings::history::of(self.connection, self.view.round.id, subject)?)
    }

    pub fn chronicle(&mut self, window: Window) -> Result<Chronicle> {
        self.chronicle_among(0..=i64::MAX, window)
    }

    /// As it stood at the last tick.
    pub fn chronicle_at_last_tick(&mut self, window: Window) -> Result<Chronicle> {
        let (sequence, _) = self.standings_cache()?.version;
        self.chronicle_among(0..=sequence, window)
    }

    /// Each with the planet that it stands on.
    pub fn wonders(&mut self) -> Result<Vec<(Row, Wonder)>> {
        let (id, rules) = (self.view.round.id, &self.view.rules);
        let hosts: Vec<PlanetNumber> = store::groups::alliances::hosts(self.connection, id)?;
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

    /// The galaxies of some clusters as of the last tick, and the names of the alliances that are strongest in them.
    pub fn territories(
        &mut self,
        clusters: &RangeInclusive<i64>,
    ) -> Result<(Vec<Territory>, AllianceNames)> {
        let territories = self.groups()?.territories_in(clusters).to_vec();
        let strongest: BTreeSet<_> =
            territories.iter().filter_map(|territory| territory.alliance).collect();
        let names = store::groups::profiles::alliance_names(
            self.connection,
            self.view.round.id,
            strongest.into_iter(),
        )?;
        Ok((territories, names))
    }

    /// The cluster and the number of the furthest galaxy.
    pub fn last_galaxy(&mut self) -> Result<(i64, i64)> {
        Ok(store::planets::last_galaxy(self.connection, self.view.round.id)?
            .unwrap_or_default()
            .max((1, 1)))
    }

    pub(in crate::app) fn names_in<'b>(
        &mut self,
        events: impl Iterator<Item = &'b AllianceEvent>,
    ) -> Result<AllianceNames> {
        let numbers = events.flat_map(|event| event.other().into_iter().chain([event.alliance]));
        Ok(store::groups::profiles::alliance_names(self.connection, self.view.round.id, numbers)?)
    }

    /// Of some journal entries.
    pub(in crate::app) fn chronicle_among(
        &mut self,
        entries: RangeInclusive<i64>,
        window: Window,
    ) -> Result<Chronicle> {
        let events =
            store::groups::headlines::among(self.connection, self.view.round.id, entries, window)?;
        self.with_names(events)
    }

    /// The round's major events, at most the last `count`.
    pub fn story(&mut self, count: i64) -> Result<Chronicle> {
        let events = store::groups::headlines::major(self.connection, self.view.round.id, count)?;
        self.with_names(events)
    }

    fn with_names(&mut self, events: Vec<(Tick, Headline)>) -> Result<Chronicle> {
        let headlines = || events.iter().map(|(_, headline)| headline);
        let alliances = self.names_in(headlines().filter_map(Headline::alliance_event))?;
        let named =
            Vec::from_iter(headlines().flat_map(Headline::planets).collect::<BTreeSet<_>>());
        let planets =
            store::planets::rulers::profiles(self.connection, self.view.round.id, &named)?;
        Ok(Chronicle { names: Names { alliances, ..Names::default() }, planets, events })
    }
}
