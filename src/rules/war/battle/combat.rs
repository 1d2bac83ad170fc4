//! The fighting itself, between the pooled ships of two sides. Its cost goes with the kinds of
//! ship, not with their number.

use serde::{Deserialize, Serialize};

use super::{Side, Sides};
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::{LIMIT, Stats};
use crate::rules::rankings::score;
use crate::rules::rulesets::{Hull, Role, Ship};
use crate::rules::values::tally::Tally;
use crate::rules::{Planet, Ruleset, Stocks, Tick, divide_up, saturate, scale};

/// All that decides a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engagement {
    pub ships: Sides<Tally>,
    /// Added to the armour of all defenders.
    pub shield_percent: i64,
    /// The most that can be taken.
    pub asteroids: i64,
    /// The most levels that can be destroyed.
    pub structures: i64,
}

/// One kind of ship firing. Kinds are positions in the ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    pub side: Side,
    pub kind: usize,
    pub firing: i64,
    /// The enemy ships that it destroyed, disabled or captured.
    pub hits: Tally,
    /// The asteroids taken by pods, or the levels destroyed by bombers.
    pub spoils: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub volleys: Vec<Volley>,
    /// Each by the side that lost them.
    pub destroyed: Sides<Tally>,
    pub captured: Sides<Tally>,
    /// Those that are left and not disabled.
    pub able: Sides<Tally>,
    pub asteroids: i64,
    pub structures: i64,
}

impl Engagement {
    /// No ships yet, and no limit to what can be taken.
    pub fn unbounded() -> Self {
        Self { asteroids: LIMIT, structures: LIMIT, ..Self::default() }
    }

    /// No ships yet, and what these attacking fleets could take. Each attacker's size counts by its pods, so a
    /// friend's token fleet does not shield the host.
    pub fn at(host: &Planet, attackers: &[(&Planet, Tally)], tick: Tick, rules: &Ruleset) -> Self {
        let pods = |ships| power(ships, Role::Pod, rules);
        let all_pods = attackers.iter().map(|(_, ships)| pods(ships)).fold(0, i64::saturating_add);
        let theirs = attackers
            .iter()
            .map(|(owner, ships)| scale(score::value(owner, rules), pods(ships), all_pods.max(1)));
        let exposure = host.exposure(tick, rules);
        Self {
            ships: Sides::default(),
            shield_percent: host.strength_of(Consumer::Shields, &Stats::of(host, rules)),
            asteroids: exposure.asteroids_open_to(theirs.sum(), rules),
            structures: exposure.structures,
        }
    }

    /// What is left of it once all defenders have dodged.
    pub fn dodged(&self, rules: &Ruleset) -> Self {
        let mut dodged = self.clone();
        dodged.ships[Side::Defenders] -= &escaping(&self.ships[Side::Defenders], rules);
        dodged
    }

    /// Whether the defenders lose more than the attackers in `fought`, and would lose less by dodging.
    pub fn is_worth_dodging(&self, fought: &Outcome, rules: &Ruleset) -> bool {
        let lost = |outcome: &Outcome| outcome.value_lost(Side::Defenders, rules);
        fought.do_defenders_lose_more(rules)
            && lost(&self.dodged(rules).fight(rules)) < lost(fought)
    }

    /// Lower initiative fires first. Ships of equal initiative fire together: all that were able
    /// to at its start do, whatever hits them meanwhile.
    pub fn fight(&self, rules: &Ruleset) -> Outcome {
        let mut field = Battlefield {
            engagement: self,
            rules,
            alive: self.ships.clone(),
            able: self.ships.clone(),
            outcome: Outcome::default(),
        };
        let of_side =
            |side| rules.ships_in(&self.ships[side]).map(move |(kind, ship, _)| (side, kind, ship));
        let mut order: Vec<_> = Side::ALL.into_iter().flat_map(of_side).collect();
        order.sort_by_key(|(_, _, ship)| ship.initiative);
        let mut firing = Vec::new();
        for together in order.chunk_by(|one, other| one.2.initiative == other.2.initiative) {
            firing.extend(together.iter().map(|&(side, kind, _)| field.able[side].get(kind)));
            for (&(side, kind, ship), firing) in together.iter().zip(firing.drain(..)) {
                field.fire(side, kind, ship, firing);
            }
        }
        Outcome { able: field.able, ..field.outcome }
    }
}

impl Outcome {
    pub fn lost(&self, side: Side) -> Tally {
        [&self.destroyed[side], &self.captured[side]].into_iter().sum()
    }

    /// In points.
    pub fn value_lost(&self, side: Side, rules: &Ruleset) -> i64 {
        score::of_ships(&self.lost(side), rules)
    }

    /// A share of what the wrecks of both sides have cost.
    pub fn salvage(&self, percent: i64, rules: &Ruleset) -> Stocks {
        let wrecks: Tally = self.destroyed.0.iter().sum();
        rules.cost_of(&wrecks).map(|cost| scale(cost, percent, 100))
    }

    /// The enemy ships that one side has disabled.
    pub fn disabled_by(&self, side: Side, rules: &Ruleset) -> Tally {
        let disables = |volley: &&Volley| {
            volley.side == side && rules.ships[volley.kind].role == Role::Disabler
        };
        self.volleys.iter().filter(disables).map(|volley| &volley.hits).sum()
    }

    pub fn does_attack_win(&self, rules: &Ruleset) -> bool {
        self.asteroids + self.structures > 0 || self.do_defenders_lose_more(rules)
    }

    pub fn winner_of_raid(&self, rules: &Ruleset) -> Side {
        if self.does_attack_win(rules) { Side::Attackers } else { Side::Defenders }
    }

    /// Who keeps a den or a site: the side with more value in fighting ships that are still able to fire.
    pub fn stronger(&self, rules: &Ruleset) -> Side {
        let [attackers, defenders] = Side::ALL.map(|side| {
            let fighting = rules.ships_in(&self.able[side]);
            let fighting = fighting.filter(|(_, ship, _)| ship.role.aims_at_ships());
            score::of_ships(&fighting.map(|(kind, _, count)| (kind, count)).collect(), rules)
        });
        if attackers > defenders { Side::Attackers } else { Side::Defenders }
    }

    pub fn do_defenders_lose_more(&self, rules: &Ruleset) -> bool {
        self.value_lost(Side::Defenders, rules) > self.value_lost(Side::Attackers, rules)
    }

    /// The share of its value that one attacking fleet loses, rounded up.
    pub fn percent_lost(&self, fleet: &Tally, engagement: &Engagement, rules: &Ruleset) -> i64 {
        let (all, lost) = (&engagement.ships[Side::Attackers], self.lost(Side::Attackers));
        let mut kept = fleet.clone();
        for (kind, count) in fleet.present() {
            kept.add(kind, -scale(lost.get(kind), count, all.get(kind).max(1)));
        }
        match score::of_ships(fleet, rules) {
            0 => 0,
            value => 100 - scale(score::of_ships(&kept, rules), 100, value),
        }
    }
}

/// Those of `ships` that get away when they dodge. The ground defences and a rearguard stay and fight.
pub fn escaping(ships: &Tally, rules: &Ruleset) -> Tally {
    let mut escaping = rules.flying(ships);
    escaping -= &escaping.percent(rules.battles.rearguard_percent);
    escaping
}

/// The damage that the ships of one role do together.
pub fn power(ships: &Tally, role: Role, rules: &Ruleset) -> i64 {
    let own = rules.ships_in(ships).filter(|(_, ship, _)| ship.role == role);
    own.map(|(_, ship, count)| count.saturating_mul(ship.damage)).fold(0, i64::saturating_add)
}

struct Battlefield<'a> {
    engagement: &'a Engagement,
    rules: &'a Ruleset,
    alive: Sides<Tally>,
    /// Alive and not disabled.
    able: Sides<Tally>,
    outcome: Outcome,
}

impl Battlefield<'_> {
    fn fire(&mut self, side: Side, kind: usize, ship: &Ship, firing: i64) {
        if firing == 0 || (side == Side::Defenders && !ship.role.aims_at_ships()) {
            return;
        }
        let mut power = i128::from(firing) * i128::from(ship.damage);
        let mut volley = Volley { side, kind, firing, hits: Tally::default(), spoils: 0 };
        let (battles, outcome) = (&self.rules.battles, &mut self.outcome);
        let mut take = |taken: &mut i64, max: i64, armour: i64| {
            volley.spoils = saturate(power / i128::from(armour)).min(max - *taken);
            *taken += volley.spoils;
        };
        match ship.role {
            Role::Pod => {
                take(&mut outcome.asteroids, self.engagement.asteroids, battles.asteroid_armour);
                self.wear_out(kind, ship, &volley);
            }
            Role::Bomber => {
                take(&mut outcome.structures, self.engagement.structures, battles.structure_armour);
            }
            _ => {}
        }
        for hull in &ship.targets {
            let (hits, is_cleared) = self.aim(side.other(), *hull, ship.role, &mut power);
            self.take_hits(side.other(), &hits, ship.role);
            volley.hits += &hits;
            if !is_cleared {
                break;
            }
            power = power * i128::from(self.rules.battles.next_target_percent) / 100;
        }
        self.outcome.volleys.push(volley);
    }

    /// Of the pods that it takes to haul the asteroids away, some are lost. So no loot is free.
    fn wear_out(&mut self, kind: usize, pod: &Ship, volley: &Volley) {
        let battles = &self.rules.battles;
        let needed = scale(volley.spoils, battles.asteroid_armour, pod.damage.max(1))
            .max(volley.spoils.min(1));
        let lost = divide_up(needed.min(volley.firing) * battles.pod_loss_percent, 100);
        self.take_hits(Side::Attackers, &Tally::from_iter([(kind, lost)]), Role::Pod);
    }

    /// Spends `power` on one class of hull, so that each kind in it loses the same share.
    /// Returns the hits, and whether nothing of that class is left to hit.
    fn aim(&self, enemy: Side, hull: Hull, role: Role, power: &mut i128) -> (Tally, bool) {
        let pool = if role == Role::Disabler { &self.able[enemy] } else { &self.alive[enemy] };
        let shield = if enemy == Side::Defenders { self.engagement.shield_percent } else { 0 };
        let is_target =
            |ship: &Ship| ship.hull == hull && !(ship.is_ground && role == Role::Capturer);
        let class = self.rules.ships_in(pool).filter(|(_, ship, _)| is_target(ship));
        let class: Vec<_> = class
            .map(|(kind, ship, count)| {
                (kind, i128::from(scale(ship.armour, 100 + shield, 100)), count)
            })
            .collect();
        let all_armour: i128 =
            class.iter().map(|(_, armour, count)| armour * i128::from(*count)).sum();

        let (mut hits, aimed) = (Tally::default(), (*power).min(all_armour));
        for &(kind, armour, count) in class.iter().rev() {
            let share = aimed.saturating_mul(count.into()) / all_armour;
            hits.set(kind, saturate(share));
            *power -= share * armour;
        }
        // What rounding has left goes to the first kinds that it can still hit.
        for &(kind, armour, count) in &class {
            let more = saturate(*power / armour).min(count - hits.get(kind));
            hits.add(kind, more);
            *power -= i128::from(more) * armour;
        }
        (hits, aimed == all_armour)
    }

    fn take_hits(&mut self, side: Side, hits: &Tally, role: Role) {
        if role == Role::Disabler {
            self.able[side] -= hits;
            return;
        }
        for (kind, count) in hits.present() {
            // Able and disabled ships are hit alike.
            let (alive, able) = (self.alive[side].get(kind), self.able[side].get(kind));
            self.able[side].set(kind, scale(able, alive - count, alive));
        }
        self.alive[side] -= hits;
        let fate = if role == Role::Capturer {
            &mut self.outcome.captured
        } else {
            &mut self.outcome.destroyed
        };
        fate[side] += hits;
    }
}
