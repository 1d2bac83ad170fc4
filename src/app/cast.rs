//! Brings the planets that the rules are about to need into a [`Theatre`], with a query for each
//! batch of them and none for each fleet or battle.

use super::{Result, RoundId};
use crate::rules::market::Pair;
use crate::rules::together::{Alliance, AllianceNumber, Motion};
use crate::rules::war::{Theatre, help_window};
use crate::rules::{Action, Coordinates, Moment, Planet, PlanetNumber};
use crate::store::{self, Connection, alliances, fleets, market, planets};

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
        let is_unreadable =
            |number: PlanetNumber| self.unreadable.iter().any(|(known, _)| *known == number);
        numbers.retain(|number| self.theatre.get(*number).is_none() && !is_unreadable(*number));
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

    /// Before an alliance is changed: a member that is left out would no longer agree with it.
    pub fn check_complete(mut self) -> Result<()> {
        self.unreadable.pop().map_or(Ok(()), |(_, error)| Err(error.into()))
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

    /// What [`Theatre::act`] needs.
    pub fn bring_for(&mut self, actor: &Planet, action: &Action) -> Result<()> {
        if let Some(target) = action.target() {
            self.bring_from(target)?;
        }
        match action {
            Action::Alliance { motion } => self.bring_for_motion(actor.number, *motion),
            Action::Resettle { .. } => self.bring_with_visitors(vec![actor.number]),
            _ => Ok(()),
        }
    }

    pub fn bring_for_motion(&mut self, actor: PlanetNumber, motion: Motion) -> Result<()> {
        self.bring(vec![actor])?;
        let own = self
            .theatre
            .get(actor)
            .and_then(|planet| planet.ties.alliance.or(planet.ties.applied_to));
        self.bring_alliances(own.into_iter().chain(motion.other()).collect())?;
        // The last to leave takes its treaties along.
        let dissolving = own
            .and_then(|own| self.theatre.alliance(own))
            .filter(|own| motion == Motion::Quit && own.members.len() == 1);
        self.bring_alliances(
            dissolving.iter().flat_map(|own| &own.treaties).map(|treaty| treaty.with).collect(),
        )
    }

    /// With their members and applicants.
    fn bring_alliances(&mut self, numbers: Vec<AllianceNumber>) -> Result<()> {
        let mut planets = Vec::new();
        for number in numbers {
            if self.theatre.alliance(number).is_none()
                && let Some(alliance) = alliances::find(self.connection, self.round, number)?
            {
                self.theatre.admit_alliance(alliance);
            }
            planets.extend(self.theatre.alliance(number).into_iter().flat_map(Alliance::concerned));
        }
        self.bring(planets)
    }

    /// Brings traders in turns with [`Theatre::clear`], which finds out whom it needs. Returns how many orders traded.
    pub fn clear_market(&mut self) -> Result<usize> {
        let mut trades = 0;
        for pair in Pair::ALL {
            let mut prices = pair.band(self.theatre.rules).likeliest();
            trades += loop {
                let traders = market::willing(self.connection, self.round, pair, &prices)?;
                self.bring(traders)?;
                if let Some(filled) = self.theatre.clear(pair, &mut prices) {
                    break filled;
                }
            };
        }
        Ok(trades)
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
        let tick = self.theatre.tick();
        let calls = fleets::calls_for_help(
            self.connection,
            self.round,
            help_window(tick, self.theatre.rules),
        )?;
        let mut hosts: Vec<_> = calls.into_iter().flat_map(<[_; 2]>::from).collect();
        hosts.extend(self.theatre.planets().flat_map(|planet: &Planet| planet.war_concerns(tick)));
        self.bring_with_visitors(hosts)
    }
}
