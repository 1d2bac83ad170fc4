//! What one planet can see of another's ships. Pages, scans and standing orders all look through here.

use serde::{Deserialize, Serialize};

use super::battle::Engagement;
use super::fleet::{Fleet, State};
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
    /// Soonest first.
    pub fleets: Vec<Sighting>,
    /// One for each tick at which an attack lands.
    pub threats: Vec<Threat>,
}

#[derive(Debug)]
pub struct Threat {
    pub tick: Tick,
    /// As the host judges it. Its friends learn this much, and nothing of what it has at home.
    pub does_attack_win: bool,
    pub is_by_viewers_friends: bool,
    pub engagement: Engagement,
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

impl Sighting {
    /// `None` for a fleet that has not left.
    pub fn of(
        fleet: &Fleet,
        owner: &Planet,
        viewer: &Planet,
        now: Moment,
        rules: &Ruleset,
    ) -> Option<Self> {
        let flight = fleet.flight?;
        let leg = match flight.state {
            State::Scheduled => return None,
            State::Outbound => Leg::Lands(flight.lands),
            State::Guarding { until } => Leg::GuardsUntil(until),
            State::Returning { home, .. } => Leg::Home(home),
        };
        let ships = visible(&fleet.ships, owner, viewer, rules);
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
}

impl WorldSlice<'_> {
    /// The viewer's own planet comes first. Needs its friends, and the owners of all fleets bound for them.
    pub fn watch(&self, viewer: &Planet) -> Vec<Watch> {
        let (now, mut watches) = (self.context.moment, Vec::new());
        for (number, ids) in self.approaches() {
            let host = self.get(number).filter(|host| host.is_friend_of(viewer));
            let Some(host) = host else { continue };
            let mut fleets: Vec<_> = ids.iter().filter_map(|id| self.fleet(*id)).collect();
            fleets.sort_by_key(|(_, fleet)| fleet.flight.map(|flight| flight.lands));
            let flights = fleets.iter().filter_map(|(_, fleet)| fleet.flight);
            let mut ticks: Vec<_> = flights
                .filter(|flight| flight.mission.is_hostile())
                .map(|flight| flight.lands)
                .collect();
            ticks.dedup();
            let threat = |tick| Threat {
                tick,
                does_attack_win: self.needs_help(host, tick, &ids),
                is_by_viewers_friends: self.is_attack_by_friends(viewer, tick, &ids),
                engagement: if host.number == viewer.number {
                    self.expect(host, viewer, tick, &ids)
                } else {
                    self.with_visitors(Engagement::unbounded(), viewer, tick, &ids)
                },
            };
            watches.push(Watch {
                host: number,
                at: host.coordinates,
                fleets: fleets
                    .iter()
                    .filter_map(|(owner, fleet)| {
                        Sighting::of(fleet, owner, viewer, now, self.rules)
                    })
                    .collect(),
                threats: ticks.into_iter().map(threat).collect(),
            });
        }
        watches.sort_by_key(|watch| watch.host != viewer.number);
        watches
    }
}
