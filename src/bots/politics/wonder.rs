//! Races for the wonder. A leader decides by paying in, and the other bots of its alliance follow.

use crate::bots::planner::Planner;
use crate::rules::groups::wonder::{self, Wonder};
use crate::rules::groups::{Alliance, AllianceAction};
use crate::rules::{Stocks, market};

/// It starts no wonder while so many others stand.
const MOST_RIVALS: usize = 2;

impl Planner<'_> {
    pub fn build_wonder(&mut self) {
        let (view, rules) = (self.view, self.rules);
        let Some(alliance) = view.alliance.filter(|_| self.is_wonder_near()) else { return };
        let leads = self.led().is_some();
        let so_far = self.planet.wonder.unwrap_or_default();
        if so_far.earliest_win(self.tick, rules) > view.context.last_tick
            && self.planet.wonder.is_some()
        {
            return self.propose(AllianceAction::AbandonWonder);
        }
        if self.is_racing() || (leads && self.would_begin(alliance)) {
            self.pay_in(alliance);
            if leads
                && self.tick >= wonder::opens_at(view.context.last_tick, rules)
                && so_far.check_stage(self.tick, view.context.last_tick, rules).is_ok()
            {
                self.propose(AllianceAction::BuildWonder);
            }
        }
    }

    /// Whether its alliance has a wonder, or saves for one.
    pub fn is_racing(&self) -> bool {
        self.view.alliance.is_some_and(|alliance| {
            let saves = self.is_wonder_near() && self.is_in_time() && paid_by_leader(alliance) > 0;
            alliance.host.is_some() || saves
        })
    }

    /// How many more its alliance must hold to order a stage.
    pub fn sites_lacking(&self) -> i64 {
        let held = self.view.sites.iter().filter(|(_, it)| it.is_on_side_of(&self.planet));
        self.rules.wonder.least_sites - held.map(|_| 1).sum::<i64>()
    }

    /// It prepares for a few battles at the sites before wonders open.
    fn is_wonder_near(&self) -> bool {
        let opens = wonder::opens_at(self.view.context.last_tick, self.rules);
        self.rules.politics.is_on() && self.tick >= opens - self.rules.sites.battle_ticks * 5
    }

    /// With time to spare for a setback.
    fn is_in_time(&self) -> bool {
        let takes = Wonder::default().earliest_win(self.tick, self.rules) - self.tick;
        takes * 3 / 2 <= self.ticks_left()
    }

    /// Only with most of the sites in hand, and only if it is not about to win anyway.
    fn would_begin(&mut self, alliance: &Alliance) -> bool {
        let (view, terms) = (self.view, &self.rules.wonder);
        let leads_round =
            view.census.leaders.first().is_some_and(|best| alliance.rank_of(*best).is_some());
        terms.stages > 0
            && self.is_in_time()
            && self.sites_lacking() <= 1
            && alliance.members.len() >= terms.least_contributors.max(terms.least_members)
            && !leads_round
            && view.profiles.values().filter(|other| other.hosts_wonder).count() < MOST_RIVALS
            && self.once_in(terms.hold_ticks * 2)
    }

    /// It keeps the fund at two stages. It never gives more than twice what its leader has.
    fn pay_in(&mut self, alliance: &Alliance) {
        let (rules, own) = (self.rules, self.planet.number);
        let cost = wonder::cost_of_stage(&self.view.census, rules);
        let paid = alliance.members.iter().find(|it| it.planet == own).map_or(0, |it| it.paid_in);
        let all = alliance.members.iter().map(|it| it.paid_in).fold(0, i64::saturating_add);
        let is_behind = paid < all / 100 * (rules.wonder.contribution_percent + 5);
        let missing =
            alliance.fund.short_of(cost.map(|amount| amount * if is_behind { 3 } else { 2 }));
        let share = Stocks::from_fn(|stock| missing[stock].min(cost[stock] / 2));
        let deposit = Stocks::from_fn(|stock| share[stock].min(self.planet.stocks[stock]));
        let is_matched = self.led().is_some()
            || paid + market::worth(deposit, rules) <= paid_by_leader(alliance).saturating_mul(2);
        if !is_matched {
            return;
        }
        self.pledged = share - deposit;
        if !deposit.is_empty() {
            self.planet.stocks = self.planet.stocks - deposit;
            self.propose(AllianceAction::Deposit(deposit));
        }
    }
}

fn paid_by_leader(alliance: &Alliance) -> i64 {
    alliance
        .members
        .iter()
        .find(|it| Some(it.planet) == alliance.leader())
        .map_or(0, |it| it.paid_in - it.paid_out)
}
