//! Founds, joins and fills alliances, and helps allies out.

use super::regard;
use crate::bots::planner::Planner;
use crate::bots::{Attitude, KnownAlliance, Personality, Profile};
use crate::rules::groups::galaxy::Placement;
use crate::rules::groups::{Alliance, AllianceAction};
use crate::rules::politics::{Deed, DeedKind, Reason, Topic};
use crate::rules::{Action, PlanetNumber, Stock, Stocks, scale};

/// Larger alliances would leave a small round without targets.
const MOST_PLANETS: usize = 4;

/// What is left of a promise when it lapses, in percent.
const PROMISE_LAPSES_AT: i64 = 60;

impl<'a> Planner<'a> {
    pub fn led(&self) -> Option<&'a Alliance> {
        self.view.alliance.filter(|alliance| alliance.leader() == Some(self.planet.number))
    }

    /// Whoever is about to win, unless that is an ally.
    pub fn is_menace(&self, other: &Profile) -> bool {
        let runaway = regard::runaway(&self.view.census, self.view.context, self.rules);
        !other.is_ally_of(&self.planet) && (other.hosts_wonder || runaway == Some(other.planet))
    }

    pub fn deed(&self, kind: DeedKind, by: PlanetNumber) -> Option<&'a Deed> {
        self.view.planet.ties.memory.deeds.iter().find(|deed| (deed.kind, deed.by) == (kind, by))
    }

    /// In percent, and 0 if it remembers no such deed.
    pub fn freshness(&self, kind: DeedKind, by: PlanetNumber) -> i64 {
        self.deed(kind, by).map_or(0, |deed| deed.freshness(self.tick, self.rules))
    }

    pub fn seek_allies(&mut self) {
        let (view, ties) = (self.view, &self.view.planet.ties);
        let has_promised = |other: &&Profile| self.has_promised(other);
        let promised = view.profiles.values().filter(has_promised).find_map(|other| other.alliance);
        if ties.alliance.is_some() || self.traits.loyalty == 0 || self.tick < ties.joins_from {
            return;
        }
        if let Some(applied_to) = ties.applied_to {
            let leader =
                view.alliances.get(&applied_to).and_then(|it| view.profiles.get(&it.leader));
            if promised != Some(applied_to) && leader.is_none_or(|leader| !leader.is_bot) {
                self.propose(AllianceAction::Withdraw);
            }
            return;
        }
        let sociable_from = scale(view.context.last_tick, self.shyness, 100).max(1);
        let is_founder =
            self.traits.is(Personality::Turtle) || self.traits.is(Personality::WonderRusher);
        let has_room = |it: &_| view.alliances.get(it).is_some_and(|it| self.may_serve_in(it));
        if let Some(alliance) = promised.filter(has_room) {
            self.propose(AllianceAction::Apply(alliance));
        } else if is_founder && self.tick >= sociable_from {
            self.propose(AllianceAction::Found);
        } else if self.tick >= sociable_from && self.once_in(sociable_from) {
            let liked = |alliance: &'a KnownAlliance| {
                let leader = view.profiles.get(&alliance.leader).filter(|it| it.is_bot)?;
                let regard = self.regard(leader);
                // It takes the leader to feel as it does.
                let is_welcome =
                    weigh_up(regard, self.points, leader.points, alliance.members).is_ok();
                (is_welcome && alliance.bots < self.most_planets()).then_some((
                    regard,
                    alliance.bots,
                    alliance.number,
                ))
            };
            if let Some((.., alliance)) = view.alliances.values().filter_map(liked).max() {
                self.propose(AllianceAction::Apply(alliance));
            }
        }
    }

    pub fn answer_applicants(&mut self) {
        let Some(alliance) = self.led() else { return };
        let mut members = alliance.members.len();
        for applicant in alliance.applicants.iter().filter_map(|it| self.view.profiles.get(it)) {
            if let Err(reason) = self.admits(applicant, members) {
                self.propose(AllianceAction::Decline(applicant.planet));
                self.write(applicant, Topic::NotAdmitted(reason));
            } else {
                members += 1;
                self.propose(AllianceAction::Admit(applicant.planet));
            }
        }
    }

    /// To an alliance of so many members, which it leads.
    pub(super) fn admits(&self, other: &Profile, members: usize) -> Result<(), Reason> {
        let placement = self.view.context.placement;
        let most = if other.is_bot {
            self.most_planets()
        } else {
            Alliance::max_members(placement, self.rules)
        };
        match () {
            () if !other.is_bot && placement == Placement::Together => Err(Reason::Loyal),
            () if members >= most => Err(Reason::Crowded),
            // Without politics it could not say why it declines.
            () if self.has_promised(other) || !self.rules.politics.is_on() => Ok(()),
            () if self.is_menace(other) => Err(Reason::Menace),
            () => weigh_up(self.regard(other), other.points, self.points, members),
        }
    }

    /// It leaves an alliance only if it is alone there, or devoted to the one who asks.
    pub(super) fn join(&mut self, asker: &Profile) -> Result<(), Reason> {
        let (view, regard) = (self.view, self.regard(asker));
        let alliance =
            asker.alliance.and_then(|it| view.alliances.get(&it)).ok_or(Reason::NotAllowed)?;
        let is_bound = view.alliance.is_some_and(|own| own.members.len() > 1)
            && Attitude::of(regard) < Attitude::Devoted;
        match () {
            () if asker.is_ally_of(&self.planet) || self.has_promised(asker) => {
                return Err(Reason::NotNeeded);
            }
            () if self.traits.loyalty == 0 => return Err(Reason::Selfish),
            () if is_bound || view.context.placement == Placement::Together => {
                return Err(Reason::Loyal);
            }
            () if self.is_menace(asker) => return Err(Reason::Menace),
            () if !self.may_serve_in(alliance) => return Err(Reason::Crowded),
            () => weigh_up(regard, asker.points, self.points, alliance.members)?,
        }
        if view.alliance.is_some() {
            self.propose(AllianceAction::Quit);
        } else if self.planet.ties.applied_to.is_some() {
            self.propose(AllianceAction::Withdraw);
        } else if self.tick >= self.planet.ties.joins_from {
            self.propose(AllianceAction::Apply(alliance.number));
        }
        Ok(())
    }

    /// Now and then, to a friend that it likes and that has fallen behind.
    pub fn give_aid(&mut self) {
        let terms = &self.rules.politics;
        if !terms.is_on() || !self.once_in(terms.memory_ticks * 20 / self.traits.loyalty.max(1)) {
            return;
        }
        let in_need =
            |other: &&Profile| other.points < self.points * 2 / 3 && self.gift_for(other).is_ok();
        if let Some(other) = self.view.profiles.values().filter(in_need).min_by_key(|it| it.points)
            && self.aid(other).is_ok()
        {
            self.write(other, Topic::Gift);
        }
    }

    pub(super) fn aid(&mut self, other: &Profile) -> Result<(), Reason> {
        let stocks = self.gift_for(other)?;
        self.planet.stocks = self.planet.stocks - stocks;
        self.actions.push(Action::Aid { target: other.at, stocks });
        Ok(())
    }

    /// Half of what it can spare of the stock that it wants least.
    fn gift_for(&self, other: &Profile) -> Result<Stocks, Reason> {
        match () {
            () if self.traits.loyalty == 0 => return Err(Reason::Selfish),
            () if !other.is_friend_of(&self.planet) || !self.likes(other) => {
                return Err(Reason::Stranger);
            }
            () if self.planet.is_protected(self.tick, self.rules) => {
                return Err(Reason::NotAllowed);
            }
            () if other.points >= self.points => return Err(Reason::NotNeeded),
            () if self.freshness(DeedKind::Obliged, other.planet) > 85 => {
                return Err(Reason::Enough);
            }
            () => {}
        }
        let (spare, wants) = (self.budget(0), self.wants());
        let amount = |stock: Stock| (spare[stock] / 2).min(other.takes_aid[stock]);
        let stock = Stock::ALL
            .into_iter()
            .filter(|stock| amount(*stock) > 0)
            .min_by_key(|stock| wants[*stock]);
        let reason = if other.takes_aid.is_empty() { Reason::NotNeeded } else { Reason::Poor };
        stock.map(|stock| Stocks::only(stock, amount(stock))).ok_or(reason)
    }

    fn has_promised(&self, other: &Profile) -> bool {
        self.freshness(DeedKind::Promised, other.planet) > PROMISE_LAPSES_AT
    }

    /// Under a person.
    fn may_serve_in(&self, alliance: &KnownAlliance) -> bool {
        alliance.bots + 1 < self.most_planets()
    }

    fn most_planets(&self) -> usize {
        MOST_PLANETS.min(Alliance::max_members(self.view.context.placement, self.rules))
    }
}

/// Whether a planet with `points` is worth being allied with, to one with `own`. Each member makes it choosier.
fn weigh_up(regard: i64, points: i64, own: i64, members: usize) -> Result<(), Reason> {
    let worth = regard + scale(points, 25, own.max(1)).min(35);
    match () {
        () if Attitude::of(regard) < Attitude::Neutral => Err(Reason::Dislike),
        () if usize::try_from(worth).is_ok_and(|worth| worth >= 10 + 6 * members) => Ok(()),
        () if points < own / 2 => Err(Reason::TooSmall),
        () => Err(Reason::Stranger),
    }
}
