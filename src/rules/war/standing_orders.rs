//! Orders that act while their owner is away, on what the owner could see.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::battle::{Engagement, Side};
use super::fleet::{Flight, State};
use super::mission::Mission;
use super::movement::{Approaches, FleetId};
use super::travel::Course;
use super::{fair_play, scan, sight};
use crate::rules::engine::event::TurnBackReason;
use crate::rules::politics::DeedKind;
use crate::rules::rulesets::{Hull, ScanKind};
use crate::rules::{Event, Planet, PlanetNumber, Ruleset, Tick, WorldSlice};

/// The third order, to help, is given by holding a fleet in reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingOrders {
    /// Attacks launched from now on turn back if they would lose more than this share of their value.
    pub turn_back_percent: Option<i64>,
    /// Ships keep out of a defence that would be lost.
    pub dodges: bool,
}

/// The ticks at which an attack may land that a reserve has to leave for at `tick`: for a galaxy-mate, and
/// for an ally.
pub fn help_window(tick: Tick, rules: &Ruleset) -> [RangeInclusive<Tick>; 2] {
    let travel = &rules.travel;
    [travel.within_galaxy, travel.to_ally].map(|distance| {
        let ticks =
            Hull::ALL.map(|hull| tick + Course { distance, drive: travel.drive(hull) }.ticks());
        ticks.into_iter().min().unwrap_or(tick)..=ticks.into_iter().max().unwrap_or(tick)
    })
}

impl WorldSlice<'_> {
    /// The battle at `host` at `tick` as `viewer` expects it: with every fleet that is to be there,
    /// and only the ships in sight.
    pub(super) fn expect(
        &self,
        host: &Planet,
        viewer: &Planet,
        tick: Tick,
        fleets: &[FleetId],
    ) -> Engagement {
        let attackers: Vec<_> = self
            .present(fleets, tick)
            .filter(|(.., side)| *side == Side::Attackers)
            .map(|(owner, fleet, _)| (owner, fleet.as_seen_by(viewer, owner, self.rules)))
            .collect();
        let mut engagement = Engagement::at(host, &attackers, tick, self.rules);
        engagement.ships[Side::Defenders] =
            sight::visible(&host.ships_at_home(), host, viewer, self.rules);
        self.with_visitors(engagement, viewer, tick, fleets)
    }

    pub(super) fn with_visitors(
        &self,
        mut engagement: Engagement,
        viewer: &Planet,
        tick: Tick,
        fleets: &[FleetId],
    ) -> Engagement {
        for (owner, fleet, side) in self.present(fleets, tick) {
            engagement.ships[side] += &fleet.as_seen_by(viewer, owner, self.rules);
        }
        engagement
    }

    fn needs_help(&self, host: &Planet, tick: Tick, fleets: &[FleetId]) -> bool {
        self.expect(host, host, tick, fleets).fight(self.rules).does_attack_win(self.rules)
    }

    /// Whether `helper` is at peace with all who attack at `tick`. Were one enough, any attack would take along a
    /// friend of the defenders.
    pub(super) fn is_attack_by_friends(
        &self,
        helper: &Planet,
        tick: Tick,
        fleets: &[FleetId],
    ) -> bool {
        let mut attackers =
            self.present(fleets, tick).filter(|(.., side)| *side == Side::Attackers);
        attackers.all(|(attacker, ..)| {
            attacker.number == helper.number || helper.check_peace(attacker, self.tick()).is_err()
        })
    }

    /// Each reserve leaves at the last tick that gets it there in time, if the attack would win
    /// without it and nothing is coming for its own planet. Its galaxy comes before its alliance.
    pub(super) fn send_help(&mut self, approaches: &mut Approaches) {
        let (tick, rules) = (self.tick(), self.rules);
        let mut calls: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        let mut attacked = BTreeSet::new();
        for flight in self
            .fleets()
            .filter_map(|(_, fleet)| fleet.approach())
            .filter(|flight| flight.mission.is_hostile())
        {
            attacked.insert(flight.target);
            for group in self.get(flight.target).into_iter().flat_map(Planet::groups) {
                calls.entry(group).or_default().insert((flight.lands, flight.target));
            }
        }

        let reserves = self
            .fleets()
            .filter(|((owner, _), fleet)| fleet.flight.is_none() && !attacked.contains(owner));

        for id @ (owner, slot) in reserves.map(|(id, _)| id).collect::<Vec<_>>() {
            let Some((helper, fleet)) = self.fleet(id) else { continue };
            let calls = helper.groups().filter_map(|group| calls.get(&group)).flatten();
            let answers = |(lands, host): &(Tick, &Planet)| {
                let fleets = approaches.get(&host.number).map_or(&[][..], Vec::as_slice);
                let course = Course::of(
                    &fleet.ships,
                    Mission::Defend,
                    helper.coordinates,
                    host.coordinates,
                    rules,
                );
                tick + course.ticks() == *lands
                    && fair_play::check_mission(Mission::Defend, helper, host, tick, rules).is_ok()
                    && !self.is_attack_by_friends(helper, *lands, fleets)
                    && self.needs_help(host, *lands, fleets)
            };
            let Some((lands, host)) =
                calls.filter_map(|(lands, host)| Some((*lands, self.get(*host)?))).find(answers)
            else {
                continue;
            };
            let (target, to, mission) = (host.number, host.coordinates, Mission::Defend);
            self.set_flight(
                id,
                Flight {
                    mission,
                    target,
                    to,
                    launched: tick,
                    lands,
                    turn_back_percent: None,
                    state: State::Outbound,
                },
            );
            self.tell(owner, [Event::HelpSent { slot, to, lands }]);
            let fleets = approaches.entry(target).or_default();
            fleets.insert(fleets.partition_point(|other| *other < id), id);
        }
    }

    /// All that turn back decide on the same picture. The rest then look again.
    pub(super) fn turn_back(&mut self, host: PlanetNumber, fleets: &[FleetId]) {
        let (tick, rules) = (self.tick(), self.rules);
        while let Some(target) = self.get(host) {
            let present = self.present(fleets, tick);
            let turning = present.filter_map(|(owner, fleet, _)| {
                let max = fleet.flight?.turn_back_percent?;
                let engagement = scan::gets_through(ScanKind::Ships, owner, target, rules)
                    .then(|| self.expect(target, owner, tick, fleets))?;
                let percent =
                    engagement.fight(rules).percent_lost(&fleet.ships, &engagement, rules);
                (percent > rules.fleets.turn_back_above(max))
                    .then_some(((owner.number, fleet.slot), percent))
            });
            let turning: Vec<_> = turning.collect();
            if turning.is_empty() {
                break;
            }
            for (id, percent) in turning {
                self.send_home(id, Some(TurnBackReason::TooCostly { percent }));
                self.tell_of_retreat(id, host);
                self.remember(id.0, DeedKind::Repulsed, host);
            }
        }
    }
}
