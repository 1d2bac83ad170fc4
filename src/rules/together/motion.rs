//! What a planet can do in and about an alliance, and how that reaches everyone whom it concerns.

use serde::{Deserialize, Serialize};

use super::council::Council;
use super::{Affair, Alliance, AllianceNumber, Development, Objection, Rank};
use crate::rules::war::Theatre;
use crate::rules::{Coordinates, Event, Planet, PlanetNumber, Refusal, Stocks, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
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

impl Motion {
    /// The alliance that it names. A theatre needs that and the planet's own, each with all whom it concerns.
    pub fn other(self) -> Option<AllianceNumber> {
        match self {
            Self::Apply(other)
            | Self::OfferPact(other)
            | Self::EndPact(other)
            | Self::DeclareWar(other) => Some(other),
            _ => None,
        }
    }

    pub fn least_rank(self) -> Rank {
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

impl Theatre<'_> {
    pub(in crate::rules) fn resolve(
        &mut self,
        actor: &mut Planet,
        motion: Motion,
    ) -> Result<Event, Refusal> {
        let own = actor.ties.alliance.ok_or(Objection::NotInAlliance);
        let alliance = match motion {
            Motion::Found => Alliance::found(AllianceNumber(self.occasion.sequence), actor.number),
            Motion::Apply(to) => self.copy_of(to)?,
            Motion::Withdraw => {
                self.copy_of(actor.ties.applied_to.ok_or(Objection::NoSuchApplication)?)?
            }
            _ => self.copy_of(own?)?,
        };
        let mut council = Council {
            theatre: self,
            actor,
            alliance,
            other: None,
            subject: None,
            favours: Vec::new(),
        };
        let what = council.decide(motion)?;
        let Council { alliance, other, subject, favours, .. } = council;

        let at = match motion {
            Motion::Book(at, _) => at,
            _ => subject.as_ref().unwrap_or(actor).coordinates,
        };
        let affair = Affair { alliance: alliance.number, at, what };
        let is_routine = matches!(
            what,
            Development::Booked { .. } | Development::Unbooked { .. } | Development::Deposited(_)
        );
        let members =
            [Some(&alliance), other.as_ref()].into_iter().flatten().flat_map(Alliance::planets);
        let mut audience: Vec<_> =
            members.chain(subject.as_ref().map(|planet| planet.number)).collect();
        audience.retain(|planet| !is_routine && *planet != actor.number);
        self.announce(affair, audience);
        self.favours.extend(favours);
        if let Some(subject) = subject {
            self.put(subject);
        }
        actor.follow(&alliance, self.tick(), self.rules);
        for alliance in std::iter::once(alliance).chain(other) {
            self.enact(alliance);
        }
        Ok(Event::Alliance { affair })
    }

    /// Takes a planet that leaves the round out of its alliance. Needs what [`Motion::Quit`] does.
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
            self.announce(Affair { alliance: number, at, what: Development::WonderAbandoned }, []);
        }
        alliance.remove(planet.number);
        let what = if planet.ties.alliance.is_some() {
            alliance.farewell()
        } else {
            Development::Withdrew
        };
        self.announce(Affair { alliance: number, at, what }, alliance.planets());
        self.enact(alliance);
    }

    /// The one way to change an alliance, so that its planets always agree with it.
    fn enact(&mut self, mut alliance: Alliance) {
        let (tick, rules) = (self.tick(), self.rules);
        if alliance.members.is_empty() {
            for treaty in alliance.treaties.clone() {
                if let Ok(mut other) = self.copy_of(treaty.with) {
                    alliance.agree(&mut other, None);
                    self.enact(other);
                }
            }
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

    pub(super) fn copy_of(&self, number: AllianceNumber) -> Result<Alliance, Objection> {
        let found = self.alliance(number).filter(|alliance| !alliance.members.is_empty());
        let mut alliance = found.ok_or(Objection::NoSuchAlliance)?.clone();
        alliance.forget_the_past(self.tick());
        Ok(alliance)
    }
}
