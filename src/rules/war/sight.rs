//! What one planet can see of another's ships. Pages, scans and standing orders all look through here.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::battle::Side;
use super::fair_play::check_mission;
use super::fleet::{Fleet, State};
use super::mission::Mission;
use super::movement::Approaches;
use super::threat::Threat;
use crate::rules::groups::Group;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::rulesets::Role;
use crate::rules::values::tally::Tally;
use crate::rules::{Coordinates, Moment, Planet, PlanetNumber, Ruleset, Tick, WorldSlice};

/// Another planet's fleet as it appears from outside. A feint looks like any attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub from: Coordinates,
    pub to: Coordinates,
    pub is_hostile: bool,
    pub leg: Leg,
    pub ships: Tally,
    /// How far it is from home towards its target, in thousandths.
    pub permille: i64,
    /// The same at the next tick.
    pub permille_at_tick: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leg {
    Lands(Tick),
    GuardsUntil(Tick),
    Home(Tick),
}

/// What a planet sees coming for itself or for a friend.
#[derive(Debug)]
pub struct Watch {
    pub host: PlanetNumber,
    pub at: Coordinates,
    /// Soonest first. Help is among them from when it is ordered, and an attack from when it leaves.
    pub fleets: Vec<Sighting>,
    /// One for each tick at which an attack lands.
    pub threats: Vec<Threat>,
}

/// The fleets of a slice that are bound for its planets, as they were when this was made.
pub struct Traffic {
    approaches: Approaches,
    /// Those planets, under each of their groups.
    hosts: BTreeSet<(Group, PlanetNumber)>,
}

/// The part of `ships` that `viewer` sees. Cloaked ships show only to much better sensors.
pub fn visible(ships: &Tally, owner: &Planet, viewer: &Planet, rules: &Ruleset) -> Tally {
    let mut seen = ships.clone();
    let cloaked: Vec<_> =
        rules.ships_in(ships).filter(|(_, ship, _)| ship.role == Role::Cloaked).collect();
    let sensors = |planet| Stats::of(planet, rules)[Stat::Sensors];
    if !cloaked.is_empty()
        && owner.number != viewer.number
        && sensors(viewer) < sensors(owner) + rules.probes.cloak_margin
    {
        for (kind, ..) in cloaked {
            seen.set(kind, 0);
        }
    }
    seen
}

impl Fleet {
    /// Help hides nothing from its owner's friends.
    pub(super) fn as_seen_by(&self, viewer: &Planet, owner: &Planet, rules: &Ruleset) -> Tally {
        let is_help = self.flight.is_some_and(|flight| flight.mission == Mission::Defend);
        if is_help && owner.is_friend_of(viewer) {
            self.ships.clone()
        } else {
            visible(&self.ships, owner, viewer, rules)
        }
    }
}

impl Sighting {
    /// `None` for a reserve at home.
    pub fn of(
        fleet: &Fleet,
        owner: &Planet,
        viewer: &Planet,
        now: Moment,
        rules: &Ruleset,
    ) -> Option<Self> {
        let flight = fleet.flight?;
        let leg = match flight.state {
            State::Scheduled | State::Outbound => Leg::Lands(flight.lands),
            State::Guarding { until } | State::Holding { until, .. } => Leg::GuardsUntil(until),
            State::Returning { home, .. } => Leg::Home(home),
        };
        let ships = fleet.as_seen_by(viewer, owner, rules);
        // Placed as the ships in sight would fly, or its pace would give the hidden ones away.
        let in_sight = Fleet { ships: ships.clone(), ..fleet.clone() };
        let [permille, permille_at_tick] = [now, Moment::of_tick(now.tick() + 1)]
            .map(|moment| in_sight.permille(owner.coordinates, moment, rules));
        Some(Self {
            from: owner.coordinates,
            to: flight.to,
            is_hostile: flight.mission.is_hostile(),
            leg,
            ships,
            permille,
            permille_at_tick,
        })
    }

    /// The side that it would be on in a battle at `place` at `tick`, if it is there then.
    pub(super) fn side_at(&self, place: Coordinates, tick: Tick, rules: &Ruleset) -> Option<Side> {
        let (side, there, ticks) = match self.leg {
            Leg::Lands(lands) if self.is_hostile => (Side::Attackers, self.to, lands..=lands),
            Leg::Lands(lands) => {
                (Side::Defenders, self.to, lands..=rules.fleets.last_guard_tick(lands))
            }
            Leg::GuardsUntil(until) => (Side::Defenders, self.to, 0..=until),
            Leg::Home(back) => (Side::Defenders, self.from, back..=Tick::MAX),
        };
        (there == place && ticks.contains(&tick)).then_some(side)
    }
}

impl WorldSlice<'_> {
    pub fn traffic(&self) -> Traffic {
        let approaches = self.by_target(|fleet| fleet.approach().or(fleet.promised_help()));
        let hosts = approaches.keys().filter_map(|host| self.get(*host));
        let hosts =
            hosts.flat_map(|host| host.groups().map(|group| (group, host.number))).collect();
        Traffic { approaches, hosts }
    }

    /// The viewer's own planet comes first. Needs its friends, and the owners of all fleets bound for them.
    pub fn watch(&self, viewer: &Planet) -> Vec<Watch> {
        self.watch_in(&self.traffic(), viewer)
    }

    /// The same for one of many viewers, who share the work of finding the fleets.
    pub fn watch_in(&self, traffic: &Traffic, viewer: &Planet) -> Vec<Watch> {
        let (now, mut watches) = (self.context.moment, Vec::new());
        let in_group =
            |group| traffic.hosts.range((group, PlanetNumber(0))..=(group, PlanetNumber(i64::MAX)));
        let friends: BTreeSet<_> =
            viewer.groups().flat_map(in_group).map(|(_, host)| *host).collect();
        for host in friends.into_iter().filter_map(|number| self.get(number)) {
            let (number, mut ids) = (host.number, traffic.approaches[&host.number].clone());
            // Help that may no longer go is called off when it is to leave.
            ids.retain(|id| {
                self.fleet(*id).is_some_and(|(owner, fleet)| {
                    !fleet.is_at_home()
                        || check_mission(Mission::Defend, owner, host, now.tick(), self.rules)
                            .is_ok()
                })
            });
            let mut fleets: Vec<_> = ids.iter().filter_map(|id| self.fleet(*id)).collect();
            fleets.sort_by_key(|(_, fleet)| fleet.flight.map(|flight| flight.lands));
            watches.push(Watch {
                host: number,
                at: host.coordinates,
                fleets: fleets
                    .iter()
                    .filter_map(|(owner, fleet)| {
                        Sighting::of(fleet, owner, viewer, now, self.rules)
                    })
                    .collect(),
                threats: self.threats(host, viewer, &ids),
            });
        }
        watches.retain(|watch| !watch.fleets.is_empty());
        watches.sort_by_key(|watch| watch.host != viewer.number);
        watches
    }
}
