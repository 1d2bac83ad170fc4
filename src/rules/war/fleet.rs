//! A fleet: one record with one state, from home to home.

use serde::{Deserialize, Serialize};

use super::mission::Mission;
use super::travel::Course;
use crate::rules::groups::wonder::Wonder;
use crate::rules::values::tally::Tally;
use crate::rules::{Coordinates, Event, Moment, Planet, PlanetNumber, Ruleset, Tick, scale};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fleet {
    /// From 1.
    pub slot: i64,
    pub ships: Tally,
    /// Whether it waits at home, between flights, to help a friend.
    pub is_reserve: bool,
    /// `None` for a reserve at home.
    pub flight: Option<Flight>,
}

/// It holds whole ticks only, so nothing in it tells at what time its owner was there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flight {
    pub mission: Mission,
    pub target: PlanetNumber,
    pub to: Coordinates,
    pub launched: Tick,
    pub lands: Tick,
    /// The share of its value that an attack may expect to lose and still go in.
    pub turn_back_percent: Option<i64>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// At home until its launch.
    Scheduled,
    Outbound,
    Guarding {
        until: Tick,
    },
    Returning {
        turned: Tick,
        home: Tick,
    },
    /// A site, up to its next battle. It earns `pay` points of renown a tick.
    Holding {
        until: Tick,
        pay: i64,
    },
}

impl Flight {
    /// The last tick at which it is at its target, unless it is on its way home already.
    pub fn leaves(self, rules: &Ruleset) -> Tick {
        match self.state {
            State::Guarding { until } | State::Holding { until, .. } => until,
            _ if self.mission != Mission::Defend => self.lands,
            _ => rules.fleets.last_guard_tick(self.lands),
        }
    }
}

impl Fleet {
    pub fn is_at_home(&self) -> bool {
        self.flight.is_none_or(|flight| flight.state == State::Scheduled)
    }

    /// Its flight, while it is on its way to its target or there.
    pub fn approach(&self) -> Option<Flight> {
        self.flight
            .filter(|flight| !matches!(flight.state, State::Scheduled | State::Returning { .. }))
    }

    /// Its flight, while it waits at home to leave for a friend's defence.
    pub fn promised_help(&self) -> Option<Flight> {
        self.flight
            .filter(|flight| flight.state == State::Scheduled && !flight.mission.is_hostile())
    }

    /// Its flight, if that is an attack which has yet to land.
    pub fn pending_attack(&self) -> Option<Flight> {
        self.flight.filter(|it| {
            it.mission == Mission::Attack && matches!(it.state, State::Scheduled | State::Outbound)
        })
    }

    /// When it is back, if it keeps its ships and is not recalled.
    pub fn back_at(&self, owner: &Planet, rules: &Ruleset) -> Option<Tick> {
        let flight = self.flight?;
        let turns = match flight.state {
            State::Returning { home, .. } => return Some(home),
            _ => flight.leaves(rules),
        };
        Some(turns + self.ticks_home(owner, turns, rules))
    }

    /// The ships that a recall or the order to turn back would cost at `tick`. An attack pays once it has flown,
    /// and a fleet at a site once nobody can commit to its battle any more.
    pub fn retreat_losses(&self, tick: Tick, rules: &Ruleset) -> Tally {
        let pays = self.approach().is_some_and(|flight| match flight.mission {
            Mission::Attack => flight.launched < tick,
            Mission::Site => tick + rules.sites.commit_ticks >= flight.leaves(rules),
            Mission::Defend | Mission::Feint => false,
        });
        self.ships.percent(if pays { rules.fleets.retreat_percent } else { 0 })
    }

    /// The next tick at which its state changes.
    pub fn due(&self) -> Option<Tick> {
        self.flight.map(|flight| match flight.state {
            State::Scheduled => flight.launched,
            State::Outbound => flight.lands,
            State::Guarding { until } | State::Holding { until, .. } => until,
            State::Returning { home, .. } => home,
        })
    }

    /// The way home takes as long as the fleet has flown, and never longer than the whole course.
    fn ticks_home(&self, owner: &Planet, tick: Tick, rules: &Ruleset) -> Tick {
        let Some(flight) = self.flight else { return 0 };
        let course = Course::of(&self.ships, flight.mission, owner.coordinates, flight.to, rules);
        owner.ticks_to_return((tick - flight.launched).clamp(0, course.ticks()), rules)
    }

    /// How far it is from home towards its target at `now`, in thousandths.
    pub fn permille(&self, home: Coordinates, now: Moment, rules: &Ruleset) -> i64 {
        let Some(flight) = self.flight else { return 0 };
        let course = Course::of(&self.ships, flight.mission, home, flight.to, rules);
        let along = |from, to, now: Moment| {
            course.permille(now.0 - Moment::of_tick(from).0, Moment::of_tick(to - from).0)
        };
        let outbound = |now| along(flight.launched, flight.lands, now);
        match flight.state {
            State::Scheduled => 0,
            State::Outbound | State::Guarding { .. } | State::Holding { .. } => outbound(now),
            State::Returning { turned, home } => {
                outbound(Moment::of_tick(turned)) * (1_000 - along(turned, home, now)) / 1_000
            }
        }
    }
}

impl Planet {
    pub fn ships_owned(&self, kind: usize) -> i64 {
        self.all_groups().map(|ships| ships.get(kind)).sum()
    }

    pub fn fleet(&self, slot: i64) -> Option<&Fleet> {
        self.fleets.iter().find(|fleet| fleet.slot == slot)
    }

    pub(in crate::rules) fn fleet_mut(&mut self, slot: i64) -> Option<&mut Fleet> {
        self.fleets.iter_mut().find(|fleet| fleet.slot == slot)
    }

    /// The ships that are in no fleet, and then each fleet's.
    pub fn all_groups(&self) -> impl Iterator<Item = &Tally> {
        std::iter::once(&self.ships).chain(self.fleets.iter().map(|fleet| &fleet.ships))
    }

    /// Its attacks that are on their way to `target`, each with the tick at which it lands.
    pub fn attacks_on(&self, target: PlanetNumber) -> impl Iterator<Item = (Tick, &Tally)> {
        self.fleets.iter().filter_map(move |fleet| {
            let flight = fleet.approach()?;
            (flight.target == target && flight.mission == Mission::Attack)
                .then_some((flight.lands, &fleet.ships))
        })
    }

    /// All that would defend the planet now, fleets that have not left included.
    pub fn ships_at_home(&self) -> Tally {
        let waiting =
            self.fleets.iter().filter(|fleet| fleet.is_at_home()).map(|fleet| &fleet.ships);
        std::iter::once(&self.ships).chain(waiting).sum()
    }

    /// For a fleet that has flown so many ticks away.
    pub(in crate::rules) fn ticks_to_return(&self, flown: Tick, rules: &Ruleset) -> Tick {
        let saved = scale(flown, self.faction_rules(rules).shorter_return_percent, 100);
        (flown - saved).max(flown.min(1))
    }

    pub(super) fn turn_round(&mut self, slot: i64, tick: Tick, rules: &Ruleset) {
        let home = tick + self.fleet(slot).map_or(0, |fleet| fleet.ticks_home(self, tick, rules));
        if let Some(flight) = self.fleet_mut(slot).and_then(|fleet| fleet.flight.as_mut()) {
            flight.state = State::Returning { turned: tick, home };
        }
    }

    /// Before the fleet turns round by its owner's choice.
    pub(in crate::rules) fn pay_for_retreat(
        &mut self,
        slot: i64,
        tick: Tick,
        rules: &Ruleset,
    ) -> Option<Event> {
        let fleet = self.fleet_mut(slot)?;
        let lost = Some(fleet.retreat_losses(tick, rules)).filter(|lost| !lost.is_empty())?;
        fleet.ships -= &lost;
        Some(Event::Retreated { slot, lost: rules.manifest(&lost) })
    }

    /// A reserve is one again, and any other fleet is disbanded.
    pub(super) fn bring_home(&mut self, slot: i64) {
        match self.fleet_mut(slot) {
            Some(fleet) if fleet.is_reserve => fleet.flight = None,
            _ => self.disband(slot),
        }
    }

    pub(super) fn disband(&mut self, slot: i64) {
        for fleet in self.fleets.extract_if(.., |fleet| fleet.slot == slot) {
            self.ships += &fleet.ships;
        }
    }

    /// The planets at which its fleets or its vacation make something happen at `tick`.
    pub fn war_concerns(&self, tick: Tick) -> impl Iterator<Item = PlanetNumber> {
        let due =
            self.fleets.iter().filter(move |fleet| fleet.due().is_some_and(|due| due <= tick));
        let flights = due.filter_map(|fleet| fleet.flight);
        let outward = flights.filter(|flight| !matches!(flight.state, State::Returning { .. }));
        outward.map(|flight| flight.target).chain(self.vacation.is_pending().then_some(self.number))
    }

    /// The next tick at which one of its fleets or bids, its vacation or its wonder needs the rules.
    pub fn war_due(&self, tick: Tick) -> Option<Tick> {
        self.fleets
            .iter()
            .filter_map(Fleet::due)
            .chain(self.trade.bids.iter().map(|bid| bid.closes))
            .chain(self.vacation.due(tick))
            .chain(self.wonder.and_then(Wonder::due))
            .min()
    }
}
