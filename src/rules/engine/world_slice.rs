//! A part of the world, held in memory while one journal entry is worked out.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::alerts::AlertEvent;
use crate::rules::groups::aid::Transfer;
use crate::rules::groups::{Alliance, AllianceEvent, AllianceNumber};
use crate::rules::market::Clearing;
use crate::rules::planets::energy;
use crate::rules::rankings::census::Census;
use crate::rules::war::battle::Report;
use crate::rules::war::scan::Scan;
use crate::rules::{
    CommandContext, Coordinates, Event, Headline, Moment, Planet, PlanetNumber, Ruleset, Tick,
};

/// The rules take a planet that is not here to be gone, so whoever fills a slice must bring all
/// that the entry concerns. Planets beyond those change nothing.
pub struct WorldSlice<'a> {
    pub rules: &'a Ruleset,
    pub context: CommandContext,
    /// Blank, unless the entry needs it.
    pub census: Census,
    /// In boxes, since a tree moves its values about.
    planets: BTreeMap<PlanetNumber, Box<Planet>>,
    places: BTreeMap<Coordinates, PlanetNumber>,
    changed: BTreeSet<PlanetNumber>,
    alliances: BTreeMap<AllianceNumber, Alliance>,
    changed_alliances: BTreeSet<AllianceNumber>,
    pub news: BTreeMap<PlanetNumber, Vec<Event>>,
    pub scans: Vec<Scan>,
    pub battles: Vec<Report>,
    pub clearings: Vec<Clearing>,
    /// What the whole round hears of.
    pub headlines: Vec<Headline>,
    pub alerts: Vec<(PlanetNumber, AlertEvent)>,
    pub transfers: Vec<Transfer>,
    /// The alliance whose wonder has just won the round.
    pub victor: Option<AllianceNumber>,
}

/// All that is to be saved of a slice.
pub struct WorldChanges {
    pub planets: Vec<Planet>,
    /// The dissolved ones too.
    pub alliances: Vec<Alliance>,
    pub news: Vec<(PlanetNumber, Vec<Event>)>,
    pub scans: Vec<Scan>,
    pub battles: Vec<Report>,
    pub clearings: Vec<Clearing>,
    pub headlines: Vec<Headline>,
    pub alerts: Vec<(PlanetNumber, AlertEvent)>,
    pub transfers: Vec<Transfer>,
}

impl<'a> WorldSlice<'a> {
    pub fn new(rules: &'a Ruleset, context: CommandContext) -> Self {
        let (planets, places, changed, alliances, changed_alliances) = Default::default();
        let (news, scans, battles, clearings, headlines, alerts, transfers) = Default::default();
        Self {
            rules,
            context,
            census: Census::default(),
            planets,
            places,
            changed,
            alliances,
            changed_alliances,
            news,
            scans,
            battles,
            clearings,
            headlines,
            alerts,
            transfers,
            victor: None,
        }
    }

    pub fn tick(&self) -> Tick {
        self.context.moment.tick()
    }

    /// Brings in a planet as it is stored.
    pub fn admit(&mut self, planet: Planet) {
        self.places.insert(planet.coordinates, planet.number);
        self.planets.insert(planet.number, planet.into());
    }

    /// Brings in or replaces a planet that will have to be saved.
    pub fn put(&mut self, planet: Planet) {
        self.changed.insert(planet.number);
        self.admit(planet);
    }

    pub fn get(&self, number: PlanetNumber) -> Option<&Planet> {
        self.planets.get(&number).map(Box::as_ref)
    }

    pub fn at(&self, coordinates: Coordinates) -> Option<&Planet> {
        self.get(*self.places.get(&coordinates)?).filter(|planet| planet.coordinates == coordinates)
    }

    pub(in crate::rules) fn in_galaxy(
        &self,
        cluster: i64,
        galaxy: i64,
    ) -> impl Iterator<Item = &Planet> {
        let [first, last] = [1, i64::MAX].map(|slot| Coordinates { cluster, galaxy, slot });
        self.places.range(first..=last).filter_map(|(place, _)| self.at(*place))
    }

    pub fn planets(&self) -> impl Iterator<Item = &Planet> {
        self.planets.values().map(Box::as_ref)
    }

    pub(in crate::rules) fn change(&mut self, number: PlanetNumber) -> Option<&mut Planet> {
        self.changed.insert(number);
        self.planets.get_mut(&number).map(Box::as_mut)
    }

    pub fn tell(&mut self, number: PlanetNumber, events: impl IntoIterator<Item = Event>) {
        let mut events = events.into_iter().peekable();
        if events.peek().is_some() && self.planets.contains_key(&number) {
            self.news.entry(number).or_default().extend(events);
        }
    }

    /// Tells `audience`, and the whole round if it is public.
    pub(in crate::rules) fn announce(
        &mut self,
        event: AllianceEvent,
        audience: impl IntoIterator<Item = PlanetNumber>,
    ) {
        self.headlines.extend(
            event.headline().map(|_| Headline::Alliance(AllianceEvent { by: None, ..event })),
        );
        for planet in audience.into_iter().collect::<BTreeSet<_>>() {
            self.tell(planet, [Event::Alliance { event }]);
        }
    }

    pub(in crate::rules) fn alarm(&mut self, number: PlanetNumber, alarm: AlertEvent) {
        if self.get(number).is_some_and(|planet| !planet.is_bot) {
            self.alerts.push((number, alarm));
        }
    }

    pub fn alliance(&self, number: AllianceNumber) -> Option<&Alliance> {
        self.alliances.get(&number)
    }

    /// Brings in an alliance as it is stored.
    pub fn admit_alliance(&mut self, alliance: Alliance) {
        self.alliances.insert(alliance.number, alliance);
    }

    pub(in crate::rules) fn put_alliance(&mut self, alliance: Alliance) {
        self.changed_alliances.insert(alliance.number);
        self.admit_alliance(alliance);
    }

    /// Takes out the alliances that have changed, the dissolved ones too.
    pub fn take_changed_alliances(&mut self) -> Vec<Alliance> {
        let changed = std::mem::take(&mut self.changed_alliances).into_iter();
        changed.filter_map(|number| self.alliances.remove(&number)).collect()
    }

    /// Takes out the planets that have changed.
    pub fn take_changed(&mut self) -> Vec<Planet> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed.filter_map(|number| Some(*self.planets.remove(&number)?)).collect()
    }

    pub fn into_changes(mut self) -> WorldChanges {
        WorldChanges {
            planets: self.take_changed(),
            alliances: self.take_changed_alliances(),
            news: Vec::from_iter(self.news),
            scans: self.scans,
            battles: self.battles,
            clearings: self.clearings,
            headlines: self.headlines,
            alerts: self.alerts,
            transfers: self.transfers,
        }
    }

    /// Handles every blackout and probe up to `until`, each at its own moment, in the order of
    /// moment and planet. Needs the planets that have such timers, and what their probes look at.
    pub fn run_timers(&mut self, until: Moment) {
        let timer =
            |planet: &Planet| Some((planet.next_timer().filter(|at| *at <= until)?, planet.number));
        let mut pending: BTreeSet<_> = self.planets().filter_map(timer).collect();
        let rules = self.rules;
        while let Some((moment, number)) = pending.pop_first() {
            let Some(planet) = self.change(number) else { continue };
            if planet.blackout() == Some(moment) {
                let events = energy::black_out(planet, moment, rules);
                self.tell(number, events);
            } else {
                self.land_probe(number, moment);
            }
            pending.extend(self.get(number).and_then(timer));
        }
    }
}
