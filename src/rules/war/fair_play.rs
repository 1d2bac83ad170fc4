//! Who may be attacked, and what is gained by it.

use serde::{Deserialize, Serialize};

use super::exposure::{Loss, is_recent};
use super::mission::Mission;
use super::vacation::Vacation;
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::values::tally::Tally;
use crate::rules::{Planet, PlanetNumber, Refusal, Ruleset, Tick, scale};

/// What the rules remember of a planet, mostly for fair play. No page shows another player's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub protected_until: Tick,
    pub last_active: Tick,
    /// No covert operation succeeds here before this tick.
    pub alert_until: Tick,
    /// In points. It is never lost.
    pub experience: i64,
    pub losses: Vec<Loss>,
    pub earnings: Vec<Earning>,
    /// When it was last attacked, and by whom.
    pub last_attack: Option<(Tick, PlanetNumber)>,
    /// These two are for the awards. The second is in points.
    pub asteroids_taken: i64,
    pub attackers_destroyed: i64,
    /// These two are for the guided start.
    pub goals_done: usize,
    pub has_attacked: bool,
    pub founded: Tick,
    /// The highest level of each structure that has been destroyed, where rebuilding is cheaper.
    pub razed_from: Tally,
    /// In points, from dens, sites, contracts and bounties. It is never lost.
    pub renown: i64,
    /// The keys of those that it has cleared.
    pub dens: Vec<String>,
    /// The last tick of its last attack, feint or agent.
    pub hostile_until: Option<Tick>,
    pub has_refounded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earning {
    pub tick: Tick,
    pub opponent: PlanetNumber,
    pub experience: i64,
}

impl Record {
    pub fn lasting_points(&self) -> i64 {
        self.experience + self.renown
    }

    pub(in crate::rules) fn add_renown(&mut self, points: i64) {
        self.renown += points.min(score::MAX_PER_PART - self.renown);
    }
}

impl Planet {
    pub fn is_protected(&self, tick: Tick, rules: &Ruleset) -> bool {
        let has_turns_left =
            rules.fair_play.protection_turns.is_none_or(|turns| self.turns_spent < turns);
        tick < self.record.protected_until && has_turns_left
    }

    pub(in crate::rules) fn is_idle(&self, tick: Tick, rules: &Ruleset) -> bool {
        self.wonder.is_none() && tick - self.record.last_active >= rules.fair_play.idle_ticks
    }

    /// The levels of all its structures together.
    pub fn structure_levels(&self, rules: &Ruleset) -> i64 {
        (0..rules.structures.len()).map(|position| self.levels.get(position)).sum()
    }

    /// Takes one level from its highest structure, and says which.
    pub(super) fn raze(&mut self, rules: &Ruleset) -> Option<String> {
        let structures =
            self.levels.present().filter(|(position, _)| *position < rules.structures.len());
        let (position, level) = structures.min_by_key(|(_, level)| -level)?;
        if rules.recovery.rebuild_discount_percent > 0 {
            self.record.razed_from.set(position, level.max(self.record.razed_from.get(position)));
        }
        self.levels.add(position, -1);
        Some(rules.blueprint_at(position)?.0.clone())
    }

    /// Turns enemy value destroyed or taken into experience: more against a larger opponent, and
    /// only so much against each. `values` are its own and the opponent's, before the battle.
    pub(super) fn earn(
        &mut self,
        harm: i64,
        opponent: PlanetNumber,
        values: [i64; 2],
        tick: Tick,
        rules: &Ruleset,
    ) -> i64 {
        let (terms, [own, theirs]) = (&rules.experience, values);
        let ratio = scale(theirs, 100, own.max(1))
            .clamp(terms.least_ratio_percent, terms.most_ratio_percent);
        self.record.earnings.retain(|earning| is_recent(earning.tick, tick, rules));
        let earlier = self.record.earnings.iter().filter(|earning| earning.opponent == opponent);
        let room = scale(theirs, terms.most_per_opponent_percent, 100)
            - earlier.map(|earning| earning.experience).sum::<i64>();
        let room = room.min(score::MAX_PER_PART - self.record.experience);
        let experience = scale(harm, terms.percent * ratio, 100 * 100).min(room).max(0);
        if experience > 0 {
            self.record.experience += experience;
            self.record.earnings.push(Earning { tick, opponent, experience });
        }
        experience
    }

    /// Gives a late joiner a part of what the missed ticks would have brought.
    pub(in crate::rules) fn grant_late_start(&mut self, missed: Tick, rules: &Ruleset) {
        let grant = |per_hundred_ticks| scale(per_hundred_ticks, missed, 100);
        for _ in
            0..grant(rules.late_start.asteroids).min(rules.asteroids.most - self.asteroids.total())
        {
            let kind = self.asteroids.scarcest();
            self.asteroids[kind] += 1;
        }
        self.receive(rules.late_start.stocks.map(grant), &Stats::of(self, rules));
        self.turns.amount +=
            grant(rules.late_start.turns).min(self.turns.cap - self.turns.amount).max(0);
    }
}

pub fn check_mission(
    mission: Mission,
    from: &Planet,
    to: &Planet,
    tick: Tick,
    rules: &Ruleset,
) -> Result<(), Refusal> {
    match check_reachable(from, to, tick, rules) {
        // It may still be helped against the attacks that it is waiting for.
        Err(Refusal::TargetOnVacation) if !mission.is_hostile() && !to.is_on_vacation() => {}
        verdict => verdict?,
    }
    if !mission.is_hostile() {
        return if from.is_friend_of(to) {
            check_unprotected(from, tick, rules)
        } else {
            Err(Refusal::TargetIsNoFriend)
        };
    }
    from.check_peace(to, tick)?;
    let strikes_back = from.war_with(to, tick) == Some(false);
    if strikes_back || to.wonder.is_some() { Ok(()) } else { check_size(from, to, rules) }
}

/// What holds for every fleet, probe and agent.
pub fn check_reachable(
    from: &Planet,
    to: &Planet,
    tick: Tick,
    rules: &Ruleset,
) -> Result<(), Refusal> {
    if from.number == to.number {
        Err(Refusal::TargetIsSelf)
    } else if from.vacation != Vacation::No {
        Err(Refusal::OnVacation)
    } else if to.vacation.is_binding() {
        Err(Refusal::TargetOnVacation)
    } else if to.is_protected(tick, rules) {
        Err(Refusal::TargetProtected { until: to.record.protected_until })
    } else {
        Ok(())
    }
}

/// A newcomer cannot be hit back, so may neither spy nor defend others.
pub fn check_unprotected(planet: &Planet, tick: Tick, rules: &Ruleset) -> Result<(), Refusal> {
    if planet.is_protected(tick, rules) {
        return Err(Refusal::StillProtected { until: planet.record.protected_until });
    }
    Ok(())
}

/// The least value, or else the least score, that a target of `planet` needs, in points.
pub fn smallest_target(planet: &Planet, rules: &Ruleset) -> [i64; 2] {
    let (limits, value) = (&rules.fair_play, score::value(planet, rules));
    [
        scale(value, limits.target_value_percent, 100),
        scale(value + planet.record.lasting_points(), limits.target_score_percent, 100),
    ]
}

/// No planet with fewer points is a legal target, since its value is never more than its points.
pub fn min_target_points(planet: &Planet, rules: &Ruleset) -> i64 {
    let [value, points] = smallest_target(planet, rules);
    value.min(points)
}

fn check_size(from: &Planet, to: &Planet, rules: &Ruleset) -> Result<(), Refusal> {
    let [value, points] = smallest_target(from, rules);
    if score::value(to, rules) >= value || score::points(to, rules) >= points {
        return Ok(());
    }
    Err(Refusal::TargetTooSmall {
        value: score::from_points(value, rules),
        score: score::from_points(points, rules),
    })
}
