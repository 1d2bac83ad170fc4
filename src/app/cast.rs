//! Brings the planets that the rules are about to need into a [`Theatre`], with a query for each
//! batch of them and none for each fleet or battle.

use super::{Result, RoundId};
use crate::rules::war::{Theatre, help_window};
use crate::rules::{Coordinates, Moment, Planet, PlanetNumber};
use crate::store::{self, Connection, fleets, planets};

pub struct Cast<'a, 'r> {
    connection: &'a mut Connection,
    round: RoundId,
    theatre: &'a mut Theatre<'r>,
    /// They stay outside, so the rules take them to be gone.
    pub unreadable: Vec<(PlanetNumber, store::Error)>,
}

impl<'a, 'r> Cast<'a, 'r> {
    pub fn new(
        connection: &'a mut Connection,
        round: RoundId,
        theatre: &'a mut Theatre<'r>,
    ) -> Self {
        Self { connection, round, theatre, unreadable: Vec::new() }
    }

    /// Leaves those that are in the theatre as they are.
    pub fn bring(&mut self, mut numbers: Vec<PlanetNumber>) -> Result<()> {
        numbers.retain(|number| self.theatre.get(*number).is_none());
        numbers.sort_unstable();
        numbers.dedup();
        for batch in numbers.chunks(planets::BATCH) {
            for (number, planet) in
                planets::load_each(self.connection, self.round, batch, self.theatre.rules)?
            {
                match planet {
                    Ok(planet) => self.theatre.admit(planet),
                    Err(error) => self.unreadable.push((number, error)),
                }
            }
        }
        Ok(())
    }

    pub fn bring_from(&mut self, place: Coordinates) -> Result<()> {
        let there = planets::in_area(self.connection, self.round, place.into())?;
        self.bring(there)
    }

    /// Brings `hosts`, and the owner of every fleet that is bound for one of them.
    pub fn bring_with_visitors(&mut self, mut hosts: Vec<PlanetNumber>) -> Result<()> {
        if !hosts.is_empty() {
            hosts.extend(fleets::bound_for(self.connection, self.round, &hosts)?);
        }
        self.bring(hosts)
    }

    /// What [`Theatre::run_timers`] needs.
    pub fn bring_for_timers(&mut self, until: Moment) -> Result<()> {
        let owners = planets::with_timers(self.connection, self.round, until)?;
        self.bring(owners)?;
        let probes = self.theatre.planets().flat_map(|planet| &planet.probes);
        self.bring_with_visitors(
            probes.filter(|probe| probe.lands <= until).map(|probe| probe.target).collect(),
        )
    }

    /// What [`Theatre::run_war`] needs, given the planets that are due.
    pub fn bring_for_war(&mut self) -> Result<()> {
        let (tick, window) = (self.theatre.tick(), help_window(self.theatre.rules));
        let calls = fleets::calls_for_help(
            self.connection,
            self.round,
            tick + window.start()..=tick + window.end(),
        )?;
        let mut hosts: Vec<_> = calls.into_iter().flat_map(<[_; 2]>::from).collect();
        hosts.extend(self.theatre.planets().flat_map(|planet: &Planet| planet.war_concerns(tick)));
        self.bring_with_visitors(hosts)
    }
}
