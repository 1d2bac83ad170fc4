//! What a planet can do in and about an alliance, and how that reaches everyone whom it concerns.

use serde::{Deserialize, Serialize};

use super::change::AllianceChange;
use super::{Alliance, AllianceEvent, AllianceEventKind, AllianceNumber, GroupRefusal, Rank};
use crate::rules::politics::Terms;
use crate::rules::{Coordinates, Event, Planet, PlanetNumber, Refusal, Stocks, Tick, WorldSlice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AllianceAction {
    Found,
    Apply(AllianceNumber),
    Withdraw,
    Admit(PlanetNumber),
    Decline(PlanetNumber),
    Expel(PlanetNumber),
    /// A new leader makes the old one an officer.
    Appoint(PlanetNumber, Rank),
    Quit,
    Deposit(Stocks),
    PayOut(PlanetNumber, Stocks),
    OfferPact(AllianceNumber),
    EndPact(AllianceNumber),
    DeclareWar(AllianceNumber),
    Book(Coordinates, Tick),
    Unbook(PlanetNumber, Tick),
    /// Orders the next stage. Whoever orders the first becomes the host.
    BuildWonder,
    AbandonWonder,
}

impl AllianceAction {
    /// The alliance that it names. A slice needs that and the planet's own, each with all whom it concerns.
    pub fn other(self) -> Option<AllianceNumber> {
        match self {
            Self::Apply(other)
            | Self::OfferPact(other)
            | Self::EndPact(other)
            | Self::DeclareWar(other) => Some(other),
            _ => None,
        }
    }

    pub fn min_rank(self) -> Rank {
        match self {
            Self::Appoint(..) | Self::OfferPact(_) | Self::EndPact(_) | Self::DeclareWar(_) => {
                Rank::Leader
            }
            Self::Admit(_)
            | Self::Decline(_)
            | Self::Expel(_)
            | Self::PayOut(..)
            | Self::BuildWonder => Rank::Officer,
            _ => Rank::Member,
        }
    }
}

impl WorldSlice<'_> {
    pub(in crate::rules) fn resolve(
        &mut self,
        actor: &mut Planet,
        action: AllianceAction,
    ) -> Result<Event, Refusal> {
        let own = actor.ties.alliance.ok_or(GroupRefusal::NotInAlliance);
        let alliance = match action {
            AllianceAction::Found => {
                Alliance::found(AllianceNumber(self.context.sequence), actor.number)
            }
            AllianceAction::Apply(to) => self.copy_of(to)?,
            AllianceAction::Withdraw => {
                self.copy_of(actor.ties.applied_to.ok_or(GroupRefusal::NoSuchApplication)?)?
            }
            _ => self.copy_of(own?)?,
        };
        let mut change = AllianceChange {
            slice: self,
            actor,
            alliance,
            other: None,
            subject: None,
            transfers: Vec::new(),
        };
        let what = change.decide(action)?;
        let AllianceChange { alliance, other, subject, transfers, .. } = change;

        let at = match action {
            AllianceAction::Book(at, _) => at,
            _ => subject.as_ref().unwrap_or(actor).coordinates,
        };
        let is_official =
            action.min_rank() > Rank::Member || action == AllianceAction::AbandonWonder;
        let by = is_official.then_some(actor.coordinates);
        let event = AllianceEvent { alliance: alliance.number, at, what, by };
        let is_routine = matches!(
            what,
            AllianceEventKind::Booked { .. }
                | AllianceEventKind::Unbooked { .. }
                | AllianceEventKind::Deposited(_)
        );
        let members =
            [Some(&alliance), other.as_ref()].into_iter().flatten().flat_map(Alliance::planets);
        let mut audience: Vec<_> =
            members.chain(subject.as_ref().map(|planet| planet.number)).collect();
        audience.extend(self.left_behind_by(&alliance));
        audience.retain(|planet| !is_routine && *planet != actor.number);
        self.announce(event, audience);
        self.transfers.extend(transfers);
        if let Some(subject) = subject {
            self.put(subject);
        }
        actor.follow(&alliance, self.tick(), self.rules);
        for alliance in std::iter::once(alliance).chain(other) {
            self.apply_to_members(alliance);
        }
        self.remember_treaty(actor, what);
        if let Some(with) = action.other() {
            actor.ties.memory.offers.retain(|offer| offer.terms != Terms::Pact(with));
        }
        Ok(Event::Alliance { event })
    }

    /// Takes a planet that leaves the round out of its alliance. Needs what [`AllianceAction::Quit`] does.
    pub fn release(&mut self, planet: &Planet) {
        let Some(mut alliance) = planet
            .ties
            .alliance
            .or(planet.ties.applied_to)
            .and_then(|number| self.copy_of(number).ok())
        else {
            return;
        };
        let (number, at) = (alliance.number, planet.coordinates);
        if alliance.host == Some(planet.number) {
            let event = AllianceEvent::new(number, at, AllianceEventKind::WonderAbandoned);
            self.announce(event, alliance.planets().filter(|member| *member != planet.number));
        }
        alliance.remove(planet.number);
        let what = if planet.ties.alliance.is_some() {
            alliance.departure_event()
        } else {
            AllianceEventKind::Withdrew
        };
        let audience = alliance.planets().chain(self.left_behind_by(&alliance));
        self.announce(AllianceEvent::new(number, at, what), audience);
        self.apply_to_members(alliance);
    }

    /// If an alliance has just lost its last member: its applicants, and all whom it has a treaty with.
    fn left_behind_by(&self, alliance: &Alliance) -> Vec<PlanetNumber> {
        let Some(before) = self.alliance(alliance.number).filter(|_| alliance.members.is_empty())
        else {
            return Vec::new();
        };
        let others = alliance.treaties.iter().filter_map(|treaty| self.alliance(treaty.with));
        others.flat_map(Alliance::planets).chain(before.applicants.iter().copied()).collect()
    }

    /// The one way to change an alliance, so that its planets always agree with it.
    pub(super) fn apply_to_members(&mut self, mut alliance: Alliance) {
        let (tick, rules) = (self.tick(), self.rules);
        self.demote_frozen(&mut alliance);
        if alliance.members.is_empty() {
            for treaty in alliance.treaties.clone() {
                if let Ok(mut other) = self.copy_of(treaty.with) {
                    alliance.agree(&mut other, None);
                    self.apply_to_members(other);
                }
            }
        }
        let old_leader = self.alliance(alliance.number).and_then(Alliance::leader);
        let heir = old_leader.filter(|old| alliance.rank_of(*old).is_none()).and(alliance.leader());
        if let Some(at) = heir.and_then(|heir| Some(self.get(heir)?.coordinates)) {
            let what = AllianceEventKind::Appointed(Rank::Leader);
            self.announce(AllianceEvent::new(alliance.number, at, what), alliance.planets());
        }
        let before = self.alliance(alliance.number).into_iter().flat_map(Alliance::concerned);
        for number in before.chain(alliance.concerned()).collect::<Vec<_>>() {
            let Some(mut planet) = self.get(number).cloned() else { continue };
            planet.follow(&alliance, tick, rules);
            if self.get(number) != Some(&planet) {
                self.put(planet);
            }
        }
        self.put_alliance(alliance);
    }

    pub(super) fn copy_of(&self, number: AllianceNumber) -> Result<Alliance, GroupRefusal> {
        let found = self.alliance(number).filter(|alliance| !alliance.members.is_empty());
        let mut alliance = found.ok_or(GroupRefusal::NoSuchAlliance)?.clone();
        alliance.drop_expired(self.tick());
        Ok(alliance)
    }
}
