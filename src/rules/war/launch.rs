//! Sending a fleet, holding one in reserve, and calling one back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fair_play;
use super::fleet::{Fleet, Flight, State};
use super::mission::Mission;
use super::quiet::Hours;
use super::travel::{Course, distance};
use crate::rules::rulesets::{Hull, ScanKind};
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::{CommandContext, Coordinates, Event, Moment, Planet, Refusal, Ruleset, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Launch {
    pub mission: Mission,
    pub target: Coordinates,
    pub ships: Manifest,
    /// Without one, it leaves at once.
    pub at_tick: Option<Tick>,
    /// Filled in by the gate where the round's schedule has quiet hours, so that replay needs no clock.
    pub hours: Option<Hours>,
}

impl Launch {
    /// When a fleet would land, for each of [`Hull::ALL`] as its slowest. It is refused if even the
    /// fastest would be.
    pub fn landings(
        &self,
        from: &Planet,
        to: &Planet,
        context: CommandContext,
        rules: &Ruleset,
    ) -> Result<[Tick; 3], Refusal> {
        let distance = distance(self.mission, from.coordinates, to.coordinates, &rules.travel);
        self.check(from, to, context.moment.tick(), rules)?;
        let ticks = Hull::ALL.map(|hull| {
            let course = Course { distance, drive: rules.travel.drive(hull) };
            self.flight(course, from, to, context.moment, rules).lands
        });
        check_in_time(ticks.into_iter().min().unwrap_or(0), context.last_tick).map(|()| ticks)
    }

    fn check(
        &self,
        from: &Planet,
        to: &Planet,
        tick: Tick,
        rules: &Ruleset,
    ) -> Result<(), Refusal> {
        let latest = tick + rules.fleets.schedule_ticks;
        if self.at_tick.is_some_and(|at| at <= tick || at > latest) {
            return Err(Refusal::BadLaunchTick { min: tick + 1, max: latest });
        }
        if self.mission == Mission::Site {
            return Err(Refusal::NoSuchSite);
        }
        fair_play::check_mission(self.mission, from, to, tick, rules)
    }

    /// The flight that this launch would make over `course`.
    fn flight(
        &self,
        course: Course,
        from: &Planet,
        to: &Planet,
        now: Moment,
        rules: &Ruleset,
    ) -> Flight {
        // Counted from the coming tick, so that the warning is never short of a fraction.
        let leaves = self.at_tick.unwrap_or(now.tick_at_or_after());
        let lands = if self.mission.is_hostile() {
            attack_lands(leaves, course, to, self.hours, rules)
        } else {
            leaves + course.ticks()
        };
        Flight {
            mission: self.mission,
            target: to.number,
            to: to.coordinates,
            launched: self.at_tick.unwrap_or(now.tick()),
            lands,
            turn_back_percent: from
                .standing_orders
                .turn_back_percent
                .filter(|_| self.mission == Mission::Attack),
            state: if self.at_tick.is_some() { State::Scheduled } else { State::Outbound },
        }
    }

    pub fn apply(
        &self,
        planet: &mut Planet,
        target: &Planet,
        now: Moment,
        last_tick: Tick,
        rules: &Ruleset,
    ) -> Result<Event, Refusal> {
        let ships = rules.tally(&self.ships)?;
        let course =
            Course::of(&ships, self.mission, planet.coordinates, target.coordinates, rules);
        self.check(planet, target, now.tick(), rules)?;
        let flight = self.flight(course, planet, target, now, rules);
        check_in_time(flight.lands, last_tick)?;
        let slot = form(planet, ships, Some(flight), rules)?;
        planet.spend_turns(rules.fleets.launch_turns)?;
        if flight.turn_back_percent.is_some() {
            let (have, need) = (planet.energy.amount, rules.probes.terms(ScanKind::Ships).energy);
            planet.spend_energy(need).map_err(|_| Refusal::NoEnergyToTurnBack { have, need })?;
        }
        if self.mission.is_hostile() {
            (planet.record.protected_until, planet.record.has_attacked) = (0, true);
            if flight.state == State::Outbound {
                planet.break_peace(flight.lands, rules);
            }
        }
        Ok(Event::Launched {
            slot,
            mission: self.mission,
            to: flight.to,
            at_tick: self.at_tick,
            lands: flight.lands,
        })
    }
}

/// The first and last tick at which an attack launched now could land, by its hulls, if it may be
/// launched. This is a line of the target finder, for players and bots alike.
pub fn attack_landings(
    from: &Planet,
    to: &Planet,
    hours: Option<Hours>,
    context: CommandContext,
    rules: &Ruleset,
) -> Option<RangeInclusive<Tick>> {
    let launch = Launch {
        mission: Mission::Attack,
        target: to.coordinates,
        ships: vec![],
        at_tick: None,
        hours,
    };
    let ticks = launch.landings(from, to, context, rules).ok()?;
    Some(ticks.into_iter().min()?..=ticks.into_iter().max()?)
}

/// When `from` would next fight at `to`: with its first attack that is on its way, or else with all its ships at
/// home if they left now. Whether it may is left aside.
pub fn next_landing(
    from: &Planet,
    to: &Planet,
    hours: Option<Hours>,
    now: Moment,
    rules: &Ruleset,
) -> Tick {
    from.attacks_on(to.number).map(|(lands, _)| lands).min().unwrap_or_else(|| {
        let course = Course::of(
            &rules.flying(&from.ships),
            Mission::Attack,
            from.coordinates,
            to.coordinates,
            rules,
        );
        attack_lands(now.tick_at_or_after(), course, to, hours, rules)
    })
}

fn attack_lands(
    leaves: Tick,
    course: Course,
    to: &Planet,
    hours: Option<Hours>,
    rules: &Ruleset,
) -> Tick {
    let earliest = leaves + course.ticks().max(rules.fleets.least_warning);
    to.quiet.first_landing(earliest, hours.filter(|_| to.wonder.is_none()), &rules.quiet)
}

fn check_in_time(lands: Tick, last_tick: Tick) -> Result<(), Refusal> {
    if lands > last_tick { Err(Refusal::LandsAfterTheEnd { lands, last_tick }) } else { Ok(()) }
}

/// Sets ships aside to help friends by standing order.
pub fn reserve(planet: &mut Planet, ships: &Manifest, rules: &Ruleset) -> Result<Event, Refusal> {
    let slot = form(planet, rules.tally(ships)?, None, rules)?;
    planet.spend_turns(rules.fleets.launch_turns)?;
    Ok(Event::Reserved { slot })
}

/// Turns a fleet round, or disbands it if it has not left. A recalled reserve is one no longer.
pub fn recall(
    planet: &mut Planet,
    slot: i64,
    tick: Tick,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    let fleet = planet.fleet_mut(slot).ok_or(Refusal::NoSuchFleet)?;
    if fleet.approach().is_none() && !fleet.is_at_home() {
        return Err(Refusal::AlreadyReturning);
    }
    fleet.is_reserve = false;
    if fleet.approach().is_some() {
        planet.turn_round(slot, tick, rules);
    }
    let away = planet.fleet(slot).filter(|fleet| !fleet.is_at_home());
    let back_at = away.and_then(Fleet::due).filter(|due| *due > tick);
    if back_at.is_none() {
        planet.disband(slot);
    }
    Ok(Event::Recalled { slot, home: back_at })
}

impl Planet {
    pub(in crate::rules) fn free_slot(&self, rules: &Ruleset) -> Result<i64, Refusal> {
        let slots = rules.fleets.slots;
        (1..=slots).find(|slot| self.fleet(*slot).is_none()).ok_or(Refusal::NoFreeSlot { slots })
    }
}

pub(in crate::rules) fn form(
    planet: &mut Planet,
    ships: Tally,
    flight: Option<Flight>,
    rules: &Ruleset,
) -> Result<i64, Refusal> {
    if ships.is_empty() {
        return Err(Refusal::NoShipsGiven);
    }
    let slot = planet.free_slot(rules)?;
    for (kind, ship, need) in rules.ships_in(&ships) {
        if ship.is_ground {
            return Err(Refusal::CannotFly { item: rules.ship_key(kind).to_owned() });
        }
        let have = planet.ships.get(kind);
        if need > have {
            return Err(Refusal::NotEnoughShips {
                item: rules.ship_key(kind).to_owned(),
                have,
                need,
            });
        }
    }
    planet.ships -= &ships;
    planet.fleets.push(Fleet { slot, ships, is_reserve: flight.is_none(), flight });
    planet.fleets.sort_by_key(|fleet| fleet.slot);
    Ok(slot)
}
