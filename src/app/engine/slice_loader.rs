//! Brings the planets that the rules are about to need into a [`WorldSlice`], with a query for each
//! batch of them and none for each fleet or battle.

use std::collections::BTreeSet;

use crate::app::{Result, RoundId};
use crate::rules::groups::{Alliance, AllianceAction, AllianceNumber};
use crate::rules::market::Pair;
use crate::rules::rankings::census::Census;
use crate::rules::sites::Site;
use crate::rules::values::coordinates::Area;
use crate::rules::war::help_window;
use crate::rules::{Action, Coordinates, Moment, Planet, PlanetNumber, WorldSlice};
use crate::store::groups::alliances;
use crate::store::rankings::census;
use crate::store::war::fleets;
use crate::store::{self, Connection, market, planets};

pub struct SliceLoader<'a, 'r> {
    connection: &'a mut Connection,
    round: RoundId,
    slice: &'a mut WorldSlice<'r>,
    /// They stay outside, so the rules take them to be gone.
    pub unreadable: Vec<(PlanetNumber, store::Error)>,
}

impl<'a, 'r> SliceLoader<'a, 'r> {
    pub fn new(
        connection: &'a mut Connection,
        round: RoundId,
        slice: &'a mut WorldSlice<'r>,
    ) -> Self {
        Self { connection, round, slice, unreadable: Vec::new() }
    }

    /// Leaves those that are in the slice as they are.
    pub fn load(&mut self, mut numbers: Vec<PlanetNumber>) -> Result<()> {
        let is_unreadable =
            |number: PlanetNumber| self.unreadable.iter().any(|(known, _)| *known == number);
        numbers.retain(|number| self.slice.get(*number).is_none() && !is_unreadable(*number));
        numbers.sort_unstable();
        numbers.dedup();
        for batch in numbers.chunks(planets::BATCH) {
            for (number, planet) in
                planets::load_each(self.connection, self.round, batch, self.slice.rules)?
            {
                match planet {
                    Ok(planet) => self.slice.admit(planet),
                    Err(error) => self.unreadable.push((number, error)),
                }
            }
        }
        Ok(())
    }

    /// Before an alliance is changed: a member that is left out would no longer agree with it.
    pub fn check_complete(mut self) -> Result<()> {
        self.unreadable.pop().map_or(Ok(()), |(_, error)| Err(error.into()))
    }

    pub fn load_at(&mut self, place: Coordinates) -> Result<()> {
        if self.slice.at(place).is_some() {
            return Ok(());
        }
        let there = planets::in_area(self.connection, self.round, place.into())?;
        self.load(there)
    }

    /// Brings `hosts`, and the owner of every fleet that is bound for one of them.
    pub fn load_with_visitors(&mut self, mut hosts: Vec<PlanetNumber>) -> Result<()> {
        if !hosts.is_empty() {
            hosts.extend(fleets::bound_for(self.connection, self.round, &hosts)?);
        }
        self.load(hosts)
    }

    pub fn load_census(&mut self) -> Result<()> {
        if self.slice.rules.census.par_planets > 0 && self.slice.census == Census::default() {
            self.slice.census = census::load(self.connection, self.round)?;
        }
        Ok(())
    }

    /// What [`WorldSlice::garrisons`] needs for the sites of these clusters.
    pub fn load_for_sites(&mut self, clusters: impl IntoIterator<Item = i64>) -> Result<()> {
        let (context, rules) = (self.slice.context, self.slice.rules);
        let sites = clusters.into_iter().flat_map(|cluster| Site::all_in(cluster, context, rules));
        self.load_with_visitors(sites.map(|site| site.target(rules)).collect())
    }

    /// What [`WorldSlice::act`] needs.
    pub fn load_for(&mut self, actor: &Planet, action: &Action) -> Result<()> {
        if let Some(target) = action.target() {
            self.load_at(target)?;
        }
        if action.needs_census() {
            self.load_census()?;
        }
        match action {
            Action::Alliance { action } => self.load_for_alliance_action(actor.number, *action),
            Action::Recall { slot } => {
                let flight = actor.fleet(*slot).and_then(|fleet| fleet.flight);
                self.load(flight.map(|flight| flight.target).into_iter().collect())
            }
            Action::Answer { from, lapses, accepts } => {
                let offer = actor.offer(*from, *lapses);
                if let Some(motion) = offer.and_then(|offer| offer.terms.motion(*accepts)) {
                    self.load_for_alliance_action(actor.number, motion)?;
                }
                self.load(offer.map(|offer| offer.from).into_iter().collect())
            }
            Action::Ask { to, request } => {
                to.iter().chain(&request.target()).try_for_each(|place| self.load_at(*place))?;
                let galaxy = Area::galaxy_of(actor.coordinates);
                let mates = planets::in_area(self.connection, self.round, galaxy)?;
                self.load(mates)?;
                self.load_alliances(actor.ties.alliance.into_iter().collect())
            }
            Action::Resettle { .. } | Action::Refound => {
                self.load_with_visitors(vec![actor.number])
            }
            _ => Ok(()),
        }
    }

    /// What [`WorldSlice::check_premise`] needs.
    pub fn load_for_premise(&mut self, actor: &Planet, action: &Action) -> Result<()> {
        self.load_for(actor, action)?;
        let target = action.target().and_then(|place| self.slice.at(place));
        self.load_with_visitors(target.map(|target| target.number).into_iter().collect())
    }

    pub fn load_for_alliance_action(
        &mut self,
        actor: PlanetNumber,
        action: AllianceAction,
    ) -> Result<()> {
        self.load(vec![actor])?;
        let own = self
            .slice
            .get(actor)
            .and_then(|planet| planet.ties.alliance.or(planet.ties.applied_to));
        self.load_alliances(own.into_iter().chain(action.other()).collect())?;
        // The last to leave takes its treaties along.
        let dissolving = own
            .and_then(|own| self.slice.alliance(own))
            .filter(|own| action == AllianceAction::Quit && own.members.len() == 1);
        self.load_alliances(
            dissolving.iter().flat_map(|own| &own.treaties).map(|treaty| treaty.with).collect(),
        )
    }

    /// With their members and applicants. Those that they have treaties with come with their leaders alone.
    pub fn load_alliances_of(&mut self, planets: &[PlanetNumber]) -> Result<()> {
        let ties = planets.iter().filter_map(|number| Some(&self.slice.get(*number)?.ties));
        let own: Vec<_> = ties.filter_map(|ties| ties.alliance.or(ties.applied_to)).collect();
        self.load_alliances(own.clone())?;
        let treaties =
            own.iter().filter_map(|own| self.slice.alliance(*own)).flat_map(|it| &it.treaties);
        let others: Vec<_> = treaties.map(|treaty| treaty.with).collect();
        self.load_leaders(&others)
    }

    /// Their alliances, each with its leader alone.
    pub fn load_leaders_of(&mut self, planets: &[PlanetNumber]) -> Result<()> {
        let theirs = planets.iter().filter_map(|number| self.slice.get(*number)?.ties.alliance);
        self.load_leaders(&theirs.collect::<Vec<_>>())
    }

    fn load_leaders(&mut self, numbers: &[AllianceNumber]) -> Result<()> {
        self.admit_alliances(numbers)?;
        self.load(
            numbers.iter().filter_map(|number| self.slice.alliance(*number)?.leader()).collect(),
        )
    }

    /// With their members and applicants.
    fn load_alliances(&mut self, numbers: Vec<AllianceNumber>) -> Result<()> {
        self.admit_alliances(&numbers)?;
        let alliances = numbers.into_iter().filter_map(|number| self.slice.alliance(number));
        self.load(alliances.flat_map(Alliance::concerned).collect())
    }

    fn admit_alliances(&mut self, numbers: &[AllianceNumber]) -> Result<()> {
        let missing =
            numbers.iter().copied().filter(|number| self.slice.alliance(*number).is_none());
        let missing = Vec::from_iter(missing.collect::<BTreeSet<_>>());
        if !missing.is_empty() {
            for alliance in alliances::load(self.connection, self.round, &missing)? {
                self.slice.admit_alliance(alliance);
            }
        }
        Ok(())
    }

    /// Brings traders in turns with [`WorldSlice::clear`], which finds out whom it needs. Returns how many orders traded.
    pub fn clear_market(&mut self) -> Result<usize> {
        let mut trades = 0;
        for pair in Pair::ALL {
            let mut prices =
                market::likeliest(self.connection, self.round, pair, self.slice.rules)?;
            trades += loop {
                let traders = market::willing(self.connection, self.round, pair, &prices)?;
                self.load(traders)?;
                if let Some(filled) = self.slice.clear(pair, &mut prices) {
                    break filled;
                }
            };
        }
        Ok(trades)
    }

    /// What [`WorldSlice::run_timers`] needs.
    pub fn load_for_timers(&mut self, until: Moment) -> Result<()> {
        let owners = planets::with_timers(self.connection, self.round, until)?;
        self.load(owners)?;
        let probes = self.slice.planets().flat_map(|planet| &planet.probes);
        self.load_with_visitors(
            probes.filter(|probe| probe.lands <= until).map(|probe| probe.target).collect(),
        )
    }

    /// What [`WorldSlice::run_war`] needs, given the planets that are due.
    pub fn load_for_war(&mut self) -> Result<()> {
        let (tick, rules) = (self.slice.tick(), self.slice.rules);
        self.load_census()?;
        let calls = fleets::calls_for_help(self.connection, self.round, help_window(tick, rules))?;
        let mut hosts: Vec<_> = calls.into_iter().flat_map(<[_; 2]>::from).collect();
        hosts.extend(self.slice.planets().flat_map(|planet: &Planet| planet.war_concerns(tick)));
        hosts.extend(self.slice.pirates_targets());
        self.load_with_visitors(hosts)?;
        let beside = |site: Site| {
            site.neighbours(rules).into_iter().flatten().map(move |galaxy| [site.cluster, galaxy])
        };
        let galaxies: Vec<_> = self.slice.contested_sites().into_keys().flat_map(beside).collect();
        if !galaxies.is_empty() {
            let neighbours = planets::in_any_of(self.connection, self.round, &galaxies)?;
            self.load(neighbours)?;
        }
        let builders = self.slice.planets().filter(|planet| planet.wonder.is_some());
        self.load_alliances(builders.filter_map(|planet| planet.ties.alliance).collect())
    }
}
