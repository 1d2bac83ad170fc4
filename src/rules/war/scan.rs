//! Probes, and the snapshots that they send back.

use serde::{Deserialize, Serialize};

use super::battle::{Engagement, Side};
use super::exposure::Exposure;
use super::fair_play;
use super::sight::{self, Sighting};
use crate::rules::groups::AllianceNumber;
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::rulesets::ScanKind;
use crate::rules::values::tally::Tally;
use crate::rules::{
    Asteroids, Coordinates, Event, Moment, Planet, PlanetNumber, Refusal, Ruleset, Stocks, Tick,
    WorldSlice, scale,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    /// Counts up on each planet, and becomes the number of its scan.
    pub number: i64,
    pub kind: ScanKind,
    pub target: PlanetNumber,
    pub to: Coordinates,
    pub lands: Moment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scan {
    pub owner: PlanetNumber,
    pub number: i64,
    pub kind: ScanKind,
    pub target: PlanetNumber,
    pub at: Coordinates,
    pub tick: Tick,
    pub findings: Findings,
    /// Its owner was in this alliance then, whose members may all read it.
    pub alliance: Option<AllianceNumber>,
}

/// None of these holds turns, energy or orders, which would tell when the target was last active.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Findings {
    Economy {
        stocks: Stocks,
        output: Stocks,
        asteroids: Asteroids,
    },
    Structures {
        levels: Tally,
    },
    Ships {
        at_home: Tally,
        shield_percent: i64,
        asteroids: i64,
        /// At the first tick at which a new attack can land. Scans of format 1 have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        exposure: Option<Exposure>,
    },
    Movements {
        fleets: Vec<Sighting>,
    },
    /// The target's latest battles. The rules keep no past, so whoever stores the scan fills this in.
    News {
        battles: Vec<(Tick, Event)>,
    },
}

impl Scan {
    /// What an attacker of this value would meet and could take, if this is a scan of ships.
    pub fn defence(&self, attacker_value: i64, rules: &Ruleset) -> Option<Engagement> {
        let Findings::Ships { at_home, shield_percent, asteroids, exposure } = &self.findings
        else {
            return None;
        };
        let mut engagement =
            Engagement { shield_percent: *shield_percent, ..Engagement::unbounded() };
        engagement.ships[Side::Defenders] += at_home;
        engagement.asteroids = scale(*asteroids, rules.fair_play.asteroid_loss_percent, 100);
        if let Some(exposure) = exposure {
            engagement.asteroids = exposure.asteroids_open_to(attacker_value, rules);
            engagement.structures = exposure.structures;
        }
        Some(engagement)
    }

    /// The battle that `attacker` would fight at the tick `lands`, by this scan of ships and perhaps one of the
    /// `movements` in the same tick. It is that of its fleets which land then, or else of all its ships at home.
    pub fn raid(
        &self,
        movements: Option<&Self>,
        attacker: &Planet,
        lands: Tick,
        rules: &Ruleset,
    ) -> Option<Engagement> {
        let is_under_way = attacker.attacks_on(self.target).any(|(tick, _)| tick == lands);
        let more = if is_under_way { Tally::default() } else { rules.flying(&attacker.ships) };
        self.raid_with(more, movements, attacker, lands, rules)
    }

    /// The same with a new fleet of `ships`, beside those that land then.
    pub fn raid_with(
        &self,
        mut ships: Tally,
        movements: Option<&Self>,
        attacker: &Planet,
        lands: Tick,
        rules: &Ruleset,
    ) -> Option<Engagement> {
        let mut engagement = self.defence(score::value(attacker, rules), rules)?;
        for (_, fleet) in attacker.attacks_on(self.target).filter(|(tick, _)| *tick == lands) {
            ships += fleet;
        }
        engagement.ships[Side::Attackers] = ships;
        if let Some(Self { findings: Findings::Movements { fleets }, at, .. }) = movements {
            for fleet in fleets.iter().filter(|fleet| fleet.from != attacker.coordinates) {
                if let Some(side) = fleet.side_at(*at, lands, rules) {
                    engagement.ships[side] += &fleet.ships;
                }
            }
        }
        Some(engagement)
    }
}

pub fn send(
    planet: &mut Planet,
    target: &Planet,
    kind: ScanKind,
    now: Moment,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    fair_play::check_unprotected(planet, now.tick(), rules)?;
    fair_play::check_reachable(planet, target, now.tick(), rules)?;
    if planet.probes.len() >= rules.probes.most_in_flight {
        return Err(Refusal::TooManyProbes { max: rules.probes.most_in_flight });
    }
    planet.spend_energy(rules.probes.terms(kind).energy)?;
    planet.probes_sent += 1;
    let lands = Moment(now.0 + scale(Moment::PER_TICK, rules.probes.flight_percent, 100));
    planet.probes.push(Probe {
        number: planet.probes_sent,
        kind,
        target: target.number,
        to: target.coordinates,
        lands,
    });
    Ok(Event::ProbeSent { kind, to: target.coordinates })
}

pub(super) fn gets_through(
    kind: ScanKind,
    sender: &Planet,
    target: &Planet,
    rules: &Ruleset,
) -> bool {
    let jamming = target.strength_of(Consumer::Jammers, &Stats::of(target, rules));
    jamming == 0
        || jamming <= Stats::of(sender, rules)[Stat::Sensors] + rules.probes.terms(kind).reach
}

impl WorldSlice<'_> {
    /// Lands a planet's oldest probe.
    pub(in crate::rules) fn land_probe(&mut self, owner: PlanetNumber, now: Moment) {
        let Some(probe) = self.change(owner).and_then(|sender| sender.probes.drain(..1).next())
        else {
            return;
        };
        let (Probe { number, kind, to, .. }, rules) = (probe, self.rules);
        let Some((sender, target)) = self.get(owner).zip(self.get(probe.target)) else {
            return self.tell(owner, [Event::ProbeLost { to }]);
        };
        let sensors = |planet| Stats::of(planet, rules)[Stat::Sensors];
        let noticed = (sensors(target) > sensors(sender))
            .then_some(Event::ProbeNoticed { from: sender.coordinates });
        let result = if gets_through(kind, sender, target, rules) {
            let findings = self.findings(kind, sender, target, now);
            // A probe that lands on a boundary does so before that tick.
            let tick = Moment(now.0 - 1).tick();
            let alliance = sender.ties.alliance;
            self.scans.push(Scan {
                owner,
                number,
                kind,
                target: probe.target,
                at: to,
                tick,
                findings,
                alliance,
            });
            Event::Scanned { number, kind, to }
        } else {
            Event::ProbeJammed { to }
        };
        self.tell(owner, [result]);
        self.tell(probe.target, noticed);
    }

    fn findings(&self, kind: ScanKind, sender: &Planet, target: &Planet, now: Moment) -> Findings {
        let (rules, stats) = (self.rules, Stats::of(target, self.rules));
        match kind {
            ScanKind::Economy => Findings::Economy {
                stocks: target.possessions(),
                output: stats.output(),
                asteroids: target.asteroids,
            },
            ScanKind::Structures => Findings::Structures { levels: target.levels.clone() },
            ScanKind::Ships => {
                Findings::Ships {
                    at_home: sight::visible(&target.ships_at_home(), target, sender, rules),
                    shield_percent: target.strength_of(Consumer::Shields, &stats),
                    asteroids: target.asteroids.total(),
                    exposure: Some(target.visible_exposure(
                        now.tick_at_or_after() + rules.fleets.least_warning,
                        rules,
                    )),
                }
            }
            ScanKind::Movements => {
                let all = self
                    .planets()
                    .flat_map(|owner| owner.fleets.iter().map(move |fleet| (owner, fleet)));
                let concerned = all.filter(|(owner, fleet)| {
                    (owner.number == target.number && !fleet.is_at_home())
                        || fleet.approach().is_some_and(|flight| flight.target == target.number)
                });
                let fleets = concerned
                    .filter_map(|(owner, fleet)| Sighting::of(fleet, owner, sender, now, rules));
                Findings::Movements { fleets: fleets.collect() }
            }
            ScanKind::News => Findings::News { battles: Vec::new() },
        }
    }
}
