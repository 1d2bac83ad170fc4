//! The war phase of a tick: fleets come home, leave, land and fight.

use std::collections::BTreeMap;

use super::fair_play;
use super::fleet::{Fleet, Flight, State};
use super::mission::Mission;
use super::vacation;
use crate::rules::alerts::AlertEvent;
use crate::rules::engine::event::TurnBackReason;
use crate::rules::planets::queue;
use crate::rules::{Coordinates, Event, Planet, PlanetNumber, WorldSlice};

/// A fleet's owner and slot.
pub(in crate::rules) type FleetId = (PlanetNumber, i64);

/// The fleets on their way to each planet or guarding it, in order.
pub(in crate::rules) type Approaches = BTreeMap<PlanetNumber, Vec<FleetId>>;

impl WorldSlice<'_> {
    /// Needs, already stepped: each planet that is [due](Planet::war_due), those that it
    /// [concerns](Planet::war_concerns), the reserves and targets within the
    /// [`help_window`](super::help_window), the owners of all fleets bound for the last three, and the
    /// alliances of the wonders among all those, with their members. It also needs the census, the pirates'
    /// targets, and the planets beside each stronghold that has a battle.
    pub fn run_war(&mut self) {
        self.contest_sites();
        self.for_due_fleets(Self::move_fleet);
        let mut approaches = self.approaches();
        self.send_help(&mut approaches);
        for (host, fleets) in &approaches {
            self.meet(*host, fleets);
        }
        self.for_due_fleets(Self::leave_target);
        self.send_pirates();
        self.close_contracts();
        self.move_vacations();
        self.advance_wonders();
        self.announce_calendar();

        // A trade or salvage may have paid for an order that was waiting.
        let (tick, rules) = (self.tick(), self.rules);
        for number in self.news.keys().copied().collect::<Vec<_>>() {
            if self.get(number).is_some_and(|planet| queue::can_start(planet, rules)) {
                let started = self.change(number).map(|planet| queue::start(planet, tick, rules));
                self.tell(number, started.into_iter().flatten());
            }
        }
    }

    pub(in crate::rules) fn fleet(&self, (owner, slot): FleetId) -> Option<(&Planet, &Fleet)> {
        let planet = self.get(owner)?;
        Some((planet, planet.fleet(slot)?))
    }

    pub(in crate::rules) fn approaches(&self) -> Approaches {
        self.by_target(Fleet::approach)
    }

    pub(super) fn by_target(&self, flight_of: fn(&Fleet) -> Option<Flight>) -> Approaches {
        let mut approaches = Approaches::new();
        for (id, fleet) in self.fleets() {
            if let Some(flight) = flight_of(fleet) {
                approaches.entry(flight.target).or_default().push(id);
            }
        }
        approaches
    }

    pub(super) fn fleets(&self) -> impl Iterator<Item = (FleetId, &Fleet)> {
        self.planets().flat_map(|planet| {
            planet.fleets.iter().map(|fleet| ((planet.number, fleet.slot), fleet))
        })
    }

    pub(in crate::rules) fn send_home(
        &mut self,
        (owner, slot): FleetId,
        why: Option<TurnBackReason>,
    ) {
        let (tick, rules) = (self.tick(), self.rules);
        let Some(planet) = self.change(owner) else { return };
        let is_retreat = matches!(why, Some(TurnBackReason::TooCostly { .. }));
        let losses = is_retreat.then(|| planet.pay_for_retreat(slot, tick, rules)).flatten();
        planet.turn_round(slot, tick, rules);
        let flight = planet.fleet(slot).and_then(|fleet| fleet.flight);
        let event =
            why.zip(flight).map(|(why, flight)| Event::TurnedRound { slot, at: flight.to, why });
        self.tell(owner, event.into_iter().chain(losses));
    }

    fn for_due_fleets(&mut self, act: fn(&mut Self, FleetId, Flight)) {
        let due =
            self.fleets().filter(|(_, fleet)| fleet.due().is_some_and(|due| due <= self.tick()));
        for (id, flight) in
            due.filter_map(|(id, fleet)| Some((id, fleet.flight?))).collect::<Vec<_>>()
        {
            act(self, id, flight);
        }
    }

    /// What happens before the battles.
    fn move_fleet(&mut self, id @ (owner, slot): FleetId, flight: Flight) {
        let (tick, rules) = (self.tick(), self.rules);
        let target = self.get(flight.target).filter(|target| !target.is_on_vacation());
        match flight.state {
            State::Returning { .. } => self.come_home(id, Event::Returned { slot }),
            State::Scheduled => {
                let legal = self.get(owner).zip(target).filter(|(from, to)| {
                    fair_play::check_mission(flight.mission, from, to, tick, rules).is_ok()
                });
                // The target may have moved while the fleet waited.
                if let Some((from, to)) = legal.map(|(from, to)| (from.coordinates, to.coordinates))
                {
                    self.set_flight(id, Flight { state: State::Outbound, to, ..flight });
                    if flight.mission.is_hostile()
                        && let Some(attacker) = self.change(owner)
                    {
                        attacker.break_peace(flight.lands, rules);
                        self.alarm(
                            flight.target,
                            AlertEvent::Incoming { from, lands: flight.lands },
                        );
                    }
                } else {
                    self.come_home(id, Event::LaunchCalledOff { slot, to: flight.to });
                    if let Some(from) = self.get(owner).map(|owner| owner.coordinates) {
                        self.tell_of_withdrawal(from, Some(flight));
                    }
                }
            }
            State::Outbound if target.is_none() => {
                self.send_home(id, Some(TurnBackReason::NobodyThere));
            }
            // The two have become friends while it flew.
            State::Outbound
                if flight.mission.is_hostile()
                    && self
                        .get(owner)
                        .zip(target)
                        .is_some_and(|(from, to)| from.check_peace(to, tick).is_err()) =>
            {
                self.send_home(id, Some(TurnBackReason::Peace));
                self.tell_of_retreat(id, flight.target);
            }
            State::Outbound if flight.mission == Mission::Feint => {
                self.send_home(id, Some(TurnBackReason::Feint));
                self.tell_of_retreat(id, flight.target);
            }
            State::Outbound if flight.mission == Mission::Defend => {
                let until = rules.fleets.last_guard_tick(tick);
                self.set_flight(id, Flight { state: State::Guarding { until }, ..flight });
            }
            State::Outbound | State::Guarding { .. } | State::Holding { .. } => {}
        }
    }

    /// What happens after them: attackers and guards whose time is up start for home.
    fn leave_target(&mut self, id: FleetId, flight: Flight) {
        match flight.state {
            State::Outbound => self.send_home(id, None),
            State::Guarding { .. } => self.send_home(id, Some(TurnBackReason::GuardOver)),
            State::Scheduled | State::Returning { .. } | State::Holding { .. } => {}
        }
    }

    /// If a flight that has been given up was help, its host has counted on it.
    pub(in crate::rules) fn tell_of_withdrawal(
        &mut self,
        from: Coordinates,
        flight: Option<Flight>,
    ) {
        if let Some(help) = flight.filter(|flight| !flight.mission.is_hostile()) {
            self.tell(help.target, [Event::HelpWithdrawn { from }]);
        }
    }

    /// The target is not told whether it was a feint.
    pub(super) fn tell_of_retreat(&mut self, (owner, _): FleetId, host: PlanetNumber) {
        let event =
            self.get(owner).map(|owner| Event::AttackTurnedAway { from: owner.coordinates });
        self.tell(host, event);
    }

    pub(in crate::rules) fn set_flight(&mut self, (owner, slot): FleetId, flight: Flight) {
        if let Some(fleet) = self.change(owner).and_then(|planet| planet.fleet_mut(slot)) {
            fleet.flight = Some(flight);
        }
    }

    fn come_home(&mut self, (owner, slot): FleetId, event: Event) {
        let Some(planet) = self.change(owner) else { return };
        planet.bring_home(slot);
        self.tell(owner, [event]);
    }

    pub(in crate::rules) fn attacks_on(&self, host: PlanetNumber) -> impl Iterator<Item = Flight> {
        let flights = self.fleets().filter_map(|(_, fleet)| fleet.approach());
        flights.filter(move |flight| flight.target == host && flight.mission.is_hostile())
    }

    fn move_vacations(&mut self) {
        let (context, rules, tick) = (self.context, self.rules, self.tick());
        let attacked =
            self.by_target(|fleet| fleet.approach().filter(|flight| flight.mission.is_hostile()));
        let is_due =
            |planet: &&Planet| planet.vacation.due(tick - 1).is_some_and(|due| due <= tick);
        for number in self.planets().filter(is_due).map(|planet| planet.number).collect::<Vec<_>>()
        {
            let is_attacked = attacked.contains_key(&number);
            let event = self
                .change(number)
                .and_then(|planet| vacation::advance(planet, is_attacked, context, rules));
            self.tell(number, event);
        }
    }
}
