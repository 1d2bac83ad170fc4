//! Clears dens, and fights for strongholds and the centre.

use crate::bots::planner::Planner;
use crate::rules::politics::Reason;
use crate::rules::rankings::score;
use crate::rules::sites::Site;
use crate::rules::sites::holding::{Commitment, Garrison};
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side, Sides};
use crate::rules::{Action, Coordinates, Tick, scale};

/// For how many battles it hopes to keep what it takes.
const BATTLES_HELD: i64 = 3;
/// Of its fighting ships, what it commits to storm a site, or when an ally asks.
const STORM_PERCENT: i64 = 80;
/// Unasked, it commits at most so many times its ambition.
const STORM_FACTOR: i64 = 8;

impl Planner<'_> {
    /// The first den that it can beat at a profit, with as few ships as do that well.
    pub fn raid_den(&mut self) {
        let rules = self.rules;
        if self.check_safe().is_err() {
            return;
        }
        let plan = self.planet.dens_left(rules).find_map(|(key, den)| {
            let prize = self.spent_worth(den.reward) + den.renown * rules.score.points_per_score;
            let plans = [100, 50].into_iter().filter_map(|percent| {
                let ships = self.fighters(percent);
                let gain = prize - den.beaten_by(&ships, rules)?.value_lost(Side::Attackers, rules);
                (gain > 0).then_some((gain, ships))
            });
            plans.max_by_key(|(gain, _)| *gain).map(|(_, ships)| (key, ships))
        });
        if let Some((den, ships)) = plan {
            self.attempt(Action::RaidDen { den: den.clone(), ships: rules.manifest(&ships) });
        }
    }

    /// It takes or reinforces the site that it gains most from, and makes much of one that a wonder needs.
    pub fn contest_sites(&mut self) {
        let (view, rules) = (self.view, self.rules);
        let ambition = self.ambition();
        if self.fighters(ambition).is_empty() || self.check_safe().is_err() {
            return;
        }
        let mut best = None;
        for (site, garrison) in &view.sites {
            let is_own = garrison.is_on_side_of(&self.planet);
            let is_needed = self.is_racing() && (self.sites_lacking() > 0) != is_own;
            let storm = (!is_own).then_some(STORM_PERCENT.min(ambition * STORM_FACTOR));
            for percent in [ambition].into_iter().chain(storm) {
                let ships = self.fighters(percent);
                let Some(battle) = self.battle_to_decide(*site, &ships) else { continue };
                let ticks =
                    (view.context.last_tick - battle).min(BATTLES_HELD * rules.sites.battle_ticks);
                let prize = site.pay(&view.census, view.context, rules).saturating_mul(ticks);
                // Rivals who all judged alike would all meet at the same site.
                let (eagerness, trust) = if is_needed {
                    (400, 200)
                } else {
                    (self.whims.roll(0..=2 * ambition.max(STORM_PERCENT)), 100)
                };
                let company =
                    [&self.allies_bound_for(*site, battle), &self.allies_at_home().percent(trust)];
                let hope = scale(prize, eagerness, 100);
                let gain = self.gain_at(garrison, &ships, &company.into_iter().sum(), hope);
                best = best.max(gain.map(|gain| (gain, *site, battle, percent)));
            }
        }
        if let Some((_, site, battle, percent)) = best.filter(|(gain, ..)| *gain > 0) {
            self.commit(site, battle, &self.fighters(percent));
        }
    }

    /// It decides on the last visit before a battle is out of reach, so that no ship waits for long.
    fn battle_to_decide(&self, site: Site, ships: &Tally) -> Option<Tick> {
        let battle = site.battle_for(ships, &self.planet, self.view.context, self.rules).ok()?;
        let spare = battle - self.tick - site.lead_ticks(ships, &self.planet, self.rules);
        (!ships.is_empty() && spare <= self.gap && !self.is_committed_to(site)).then_some(battle)
    }

    /// With most of what it has, unless it expects to lose.
    pub fn hold_on_request(&mut self, at: Coordinates) -> Result<(), Reason> {
        let (view, rules) = (self.view, self.rules);
        let mut sites = view.sites.iter();
        let (site, garrison) =
            sites.find(|(site, _)| site.coordinates(rules) == at).ok_or(Reason::NotAllowed)?;
        if self.planet.fleets.iter().any(|fleet| fleet.site() == Some(*site)) {
            return Ok(());
        }
        self.check_safe()?;
        let ships = self.fighters(self.ambition().max(STORM_PERCENT));
        let battle =
            site.battle_for(&ships, &self.planet, view.context, rules).or(Err(Reason::TooLate))?;
        let company =
            [&self.allies_bound_for(*site, battle), &self.allies_at_home()].into_iter().sum();
        match () {
            () if ships.is_empty() => Err(Reason::NoShips),
            () if battle - self.tick > 2 * rules.sites.battle_ticks => Err(Reason::TooEarly),
            () if !garrison.is_on_side_of(&self.planet)
                && self.gain_at(garrison, &ships, &company, 0).is_none() =>
            {
                Err(Reason::TooCostly)
            }
            () if self.commit(*site, battle, &ships) => Ok(()),
            () => Err(Reason::Busy),
        }
    }

    /// A wonder needs sites, and its host needs its ships at home.
    fn ambition(&self) -> i64 {
        match self.view.alliance.and_then(|alliance| alliance.host) {
            Some(host) if host == self.planet.number => self.traits.ambition / 3,
            _ if self.is_racing() => self.traits.ambition.max(35),
            _ => self.traits.ambition,
        }
    }

    fn is_committed_to(&self, site: Site) -> bool {
        self.planet.fleets.iter().any(|fleet| fleet.site() == Some(site) && fleet.pay().is_none())
    }

    fn allies_bound_for(&self, site: Site, battle: Tick) -> Tally {
        let fleets = self.view.allies.iter().flat_map(|ally| ally.fleets);
        let going = fleets
            .filter(|it| it.site() == Some(site) && it.pay().is_none() && it.due() == Some(battle));
        going.map(|fleet| &fleet.ships).sum()
    }

    /// Its own part in points, unless it expects to lose. It takes a rival's garrison to get reinforcements.
    fn gain_at(
        &self,
        garrison: &Garrison,
        ships: &Tally,
        company: &Tally,
        prize: i64,
    ) -> Option<i64> {
        let rules = self.rules;
        let [own, allied, there] =
            [ships, company, &garrison.ships].map(|ships| score::of_ships(ships, rules));
        if garrison.is_on_side_of(&self.planet) {
            return (own > there / 3).then(|| scale(prize, own, own + allied + there));
        }
        let sides = [
            [ships, company].into_iter().sum(),
            garrison.ships.percent(100 + self.traits.caution / 3),
        ];
        let outcome = Engagement { ships: Sides(sides), ..Engagement::default() }.fight(rules);
        let [lost, destroyed] = Side::ALL.map(|side| outcome.value_lost(side, rules));
        let experience = scale(destroyed, rules.experience.percent, 200);
        (outcome.stronger(rules) == Side::Attackers)
            .then(|| scale(prize.saturating_add(experience) - lost, own, (own + allied).max(1)))
    }

    fn commit(&mut self, site: Site, battle: Tick, ships: &Tally) -> bool {
        let (site, ships) = (site.coordinates(self.rules).galaxy, self.rules.manifest(ships));
        self.attempt(Action::Commit(Commitment { site, battle, ships }))
    }
}
