//! The pacts and wars of an alliance that a bot leads.

use super::regard;
use crate::bots::planner::Planner;
use crate::bots::{Attitude, KnownAlliance, Personality, Profile};
use crate::rules::groups::{Alliance, AllianceAction, Stance};
use crate::rules::politics::{DeedKind, Reason, Terms, Topic};

impl<'a> Planner<'a> {
    pub fn negotiate(&mut self) {
        let Some(own) = self.led() else { return };
        let tick = self.tick;
        let holds = own.treaties.iter().filter(|treaty| treaty.holds_at(tick));
        let (mut has_pact, mut is_at_war) = (false, false);
        for treaty in holds.clone() {
            has_pact |= matches!(treaty.stance, Stance::Pact | Stance::OfferMade);
            is_at_war |= matches!(treaty.stance, Stance::War { .. });
        }
        for treaty in holds {
            if let Some(other) = self.view.alliances.get(&treaty.with) {
                has_pact |= self.review(other, treaty.stance, has_pact);
            }
        }
        let memory = self.rules.politics.memory_ticks;
        if memory == 0 || self.planet.is_protected(self.tick, self.rules) {
            return;
        }
        if !is_at_war && self.once_in(memory / 4) {
            self.declare_war(own);
        } else if !has_pact && self.once_in(memory * 2) {
            self.offer_pact(own);
        }
    }

    /// Returns whether it has made a pact.
    fn review(&mut self, other: &KnownAlliance, stance: Stance, has_pact: bool) -> bool {
        let Some(leader) = self.leader_of(other) else { return false };
        let verdict = self.would_make_pact(other);
        let ends = match stance {
            Stance::OfferReceived => {
                let verdict = verdict.and(if has_pact { Err(Reason::Loyal) } else { Ok(()) });
                let Err(reason) = verdict else {
                    self.propose(AllianceAction::OfferPact(other.number));
                    return true;
                };
                self.write(leader, Topic::NoPact(reason));
                true
            }
            // The truce that goes with an offer to a person lasts until that lapses.
            Stance::OfferMade => {
                !leader.is_bot
                    && self.planet.ties.memory.truce_until(leader.planet, self.tick).is_none()
            }
            Stance::Pact => matches!(verdict, Err(Reason::Menace | Reason::Dislike)),
            Stance::Truce { .. } | Stance::War { .. } => false,
        };
        if ends {
            self.propose(AllianceAction::EndPact(other.number));
        }
        false
    }

    fn offer_pact(&mut self, own: &Alliance) {
        let is_wanted = |other: &&KnownAlliance| {
            self.would_make_pact(other).is_ok()
                && self.freshness(DeedKind::Snubbed, other.leader) == 0
                && self.leader_of(other).is_some_and(|leader| !self.is_going_to(leader))
        };
        let best =
            self.unbound(own).filter(is_wanted).max_by_key(|it| (self.regard_for(it), it.points));
        if let Some((other, leader)) = best.and_then(|other| Some((other, self.leader_of(other)?)))
        {
            self.propose(AllianceAction::OfferPact(other.number));
            self.write(leader, Topic::Offer(Terms::Pact(own.number)));
        }
    }

    fn declare_war(&mut self, own: &Alliance) {
        let is_enemy = |other: &&KnownAlliance| {
            let dares =
                !self.traits.is(Personality::Miner) && other.points / 3 * 2 <= self.allied_points();
            Attitude::of(self.regard_for(other)) == Attitude::Hostile
                && (dares || other.host.is_some())
                && self.freshness(DeedKind::War, other.leader) == 0
        };
        let worst = self.unbound(own).filter(is_enemy).min_by_key(|other| self.regard_for(other));
        if let Some((other, leader)) = worst.and_then(|other| Some((other, self.leader_of(other)?)))
        {
            self.propose(AllianceAction::DeclareWar(other.number));
            self.write(leader, Topic::War);
        }
    }

    fn would_make_pact(&self, other: &KnownAlliance) -> Result<(), Reason> {
        let attitude = Attitude::of(self.regard_for(other));
        match () {
            () if !self.rules.politics.is_on() => Err(Reason::NotAllowed),
            () if self.shelters_menace(other) => Err(Reason::Menace),
            () if attitude < Attitude::Neutral => Err(Reason::Dislike),
            () if attitude < Attitude::Warm && other.points < self.allied_points() / 3 * 2 => {
                Err(Reason::TooSmall)
            }
            () => Ok(()),
        }
    }

    /// From what its members have done to the bot and to the bot's allies.
    fn regard_for(&self, other: &KnownAlliance) -> i64 {
        let personality = self.traits.personality;
        let allies = self.view.allies.iter().flat_map(|ally| ally.deeds);
        let deeds = self.planet.ties.memory.deeds.iter().chain(allies);
        let theirs = deeds.filter(|deed| deed.alliance == Some(other.number));
        let record: i64 =
            theirs.map(|deed| regard::weigh(deed, personality, self.tick, self.rules)).sum();
        regard::nature(personality) + record / 2 - if self.shelters_menace(other) { 45 } else { 0 }
    }

    fn shelters_menace(&self, other: &KnownAlliance) -> bool {
        self.view
            .profiles
            .values()
            .any(|it| it.alliance == Some(other.number) && self.is_menace(it))
    }

    /// The other alliances that it has no treaty with.
    fn unbound(&self, own: &Alliance) -> impl Iterator<Item = &'a KnownAlliance> {
        self.view.alliances.values().filter(|other| {
            other.number != own.number
                && !own.treaties.iter().any(|it| it.with == other.number && it.holds_at(self.tick))
        })
    }

    fn allied_points(&self) -> i64 {
        self.planet
            .ties
            .alliance
            .and_then(|own| self.view.alliances.get(&own))
            .map_or(0, |own| own.points)
    }

    fn leader_of(&self, alliance: &KnownAlliance) -> Option<&'a Profile<'a>> {
        self.view.profiles.get(&alliance.leader)
    }
}
