//! Strategies with one trick, which the tournament fields to see whether a ruleset can be won without thought.

use super::Personality;
use super::planner::Planner;
use crate::rules::groups::{AllianceAction, wonder};
use crate::rules::rulesets::{Role, Ship};
use crate::rules::war::mission::Mission;
use crate::rules::{Stocks, scale};

impl Planner<'_> {
    /// Whether its trick rules this kind of ship out.
    pub fn shuns(&self, kind: usize) -> bool {
        match self.traits.personality {
            Personality::Unarmed => true,
            Personality::BlindRaider | Personality::OneShip => {
                let gun = self.rules.first_gun(&self.planet.faction);
                let is_pod = |it: &Ship| it.faction == self.planet.faction && it.role == Role::Pod;
                ![gun, self.rules.ships.values().position(is_pod)].contains(&Some(kind))
            }
            _ => false,
        }
    }

    /// Sends all that it has at whoever has the most asteroids for their score, and leaves the rest to the order
    /// to turn back.
    pub fn raid_blind(&mut self) {
        let ships = self.at_home(100, |_| true);
        let has_pods = self.rules.ships_in(&ships).any(|(_, ship, _)| ship.role == Role::Pod);
        let is_in_time = |lands| lands <= self.view.context.last_tick;
        let in_time = self.view.profiles.values().filter(|it| it.lands.is_some_and(is_in_time));
        let target = in_time.max_by_key(|it| scale(it.size, 1_000_000_000, it.points.max(1)));
        if let Some(target) = target.filter(|_| has_pods && self.can_launch()) {
            self.launch(Mission::Attack, target.at, &ships, None);
        }
    }

    /// From well before a wonder can be begun, all that it has goes into its alliance's fund.
    pub fn rush_wonder(&mut self) {
        let wonder = &self.rules.wonder;
        let saves_from = wonder::opens_at(self.view.context.last_tick, self.rules) * 2 / 3;
        let Some(alliance) = self.led().filter(|_| self.tick >= saves_from) else {
            return;
        };
        let built = self.planet.wonder.map_or(0, |own| own.stages + i64::from(own.work.is_some()));
        let cost = wonder::cost_of_stage(&self.view.census, self.rules);
        let missing = alliance.fund.short_of(cost.map(|cost| cost * (wonder.stages - built)));
        let deposit = Stocks::from_fn(|stock| missing[stock].min(self.planet.stocks[stock]));
        self.planet.stocks = self.planet.stocks - deposit;
        self.propose(AllianceAction::Deposit(deposit));
        self.propose(AllianceAction::BuildWonder);
    }
}
