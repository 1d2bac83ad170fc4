//! Clears dens, and fights for strongholds and the centre.

use super::planner::Planner;
use crate::rules::rankings::score;
use crate::rules::sites::Site;
use crate::rules::sites::holding::{Commitment, Garrison};
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side, Sides};
use crate::rules::{Action, scale};

/// For how many battles it hopes to keep what it takes.
const BATTLES_HELD: i64 = 3;

impl Planner<'_> {
    /// The first den that it can beat at a profit, with as few ships as do that well.
    pub fn raid_den(&mut self) {
        let rules = self.rules;
        if !self.threats().is_empty() {
            return;
        }
        let plan = self.planet.dens_left(rules).find_map(|(key, den)| {
            let prize = self.spent_worth(den.reward) + den.renown * rules.score.points_per_score;
            let plans = [100, 50].into_iter().filter_map(|percent| {
                let ships = self.at_home(percent, |ship| ship.role.aims_at_ships());
                let gain = prize - den.beaten_by(&ships, rules)?.value_lost(Side::Attackers, rules);
                (gain > 0).then_some((gain, ships))
            });
            plans.max_by_key(|(gain, _)| *gain).map(|(_, ships)| (key, ships))
        });
        if let Some((den, ships)) = plan {
            self.attempt(Action::RaidDen { den: den.clone(), ships: rules.manifest(&ships) });
        }
    }

    /// It decides on the last visit before a battle is out of reach, so that no ship waits for long.
    pub fn contest_sites(&mut self) {
        let (view, rules) = (self.view, self.rules);
        let ships = self.at_home(self.traits.ambition, |ship| ship.role.aims_at_ships());
        if ships.is_empty() || !self.threats().is_empty() {
            return;
        }
        let mut best = None;
        for (site, garrison) in &view.sites {
            let Ok(battle) = site.battle_for(&ships, &self.planet, view.context, rules) else {
                continue;
            };
            let spare = battle - self.tick - site.lead_ticks(&ships, &self.planet, rules);
            let is_going = self
                .planet
                .fleets
                .iter()
                .any(|fleet| fleet.site() == Some(*site) && fleet.pay().is_none());
            if spare <= self.gap && !is_going {
                let ticks =
                    (view.context.last_tick - battle).min(BATTLES_HELD * rules.sites.battle_ticks);
                let prize = site.pay(&view.census, view.context, rules).saturating_mul(ticks);
                // Rivals who all judged alike would all meet at the same site.
                let hope = scale(prize, self.whims.roll(0..=2 * self.traits.ambition), 100);
                best = best
                    .max(self.gain_at(garrison, &ships, hope).map(|gain| (gain, *site, battle)));
            }
        }
        if let Some((_, site, battle)) = best.filter(|(gain, ..)| *gain > 0) {
            self.commit(site, battle, &ships);
        }
    }

    /// In points, unless it expects to lose. It takes a rival's garrison to get reinforcements.
    fn gain_at(&self, garrison: &Garrison, ships: &Tally, prize: i64) -> Option<i64> {
        let rules = self.rules;
        let [own, there] = [ships, &garrison.ships].map(|ships| score::of_ships(ships, rules));
        if garrison.is_on_side_of(&self.planet) {
            return (own > there / 3).then(|| scale(prize, own, own + there));
        }
        let defenders = garrison.ships.percent(100 + self.traits.caution);
        let engagement =
            Engagement { ships: Sides([ships.clone(), defenders]), ..Engagement::default() };
        let outcome = engagement.fight(rules);
        let [lost, destroyed] = Side::ALL.map(|side| outcome.value_lost(side, rules));
        let experience = scale(destroyed, rules.experience.percent, 200);
        (outcome.stronger(rules) == Side::Attackers)
            .then(|| prize.saturating_add(experience) - lost)
    }

    fn commit(&mut self, site: Site, battle: i64, ships: &Tally) {
        let (site, ships) = (site.coordinates(self.rules).galaxy, self.rules.manifest(ships));
        self.attempt(Action::Commit(Commitment { site, battle, ships }));
    }
}
