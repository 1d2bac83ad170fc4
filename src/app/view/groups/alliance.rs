//! What only the members of an alliance, or of a galaxy, may know of it.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use crate::app::input::name::name_skeleton;
use crate::app::view::Reader;
use crate::app::view::rankings::Row;
use crate::app::{AllianceNames, Error, GroupProfile, Result};
use crate::rules::PlanetNumber;
use crate::rules::groups::{
    Alliance, AllianceNumber, Booking, Group, Rank, Stance, Treaty, galaxy,
};
use crate::store;
use crate::store::groups::{alliances, profiles};

/// The visitor's own alliance.
pub struct OwnAlliance {
    pub alliance: Alliance,
    pub profile: GroupProfile,
    /// The rank that the visitor acts with.
    pub rank: Rank,
    /// Its wonder stands still then.
    pub is_host_frozen: bool,
    /// Its members and applicants, and the targets that they have booked.
    pub planets: BTreeMap<PlanetNumber, Row>,
    /// Of the alliances that it has treaties with.
    pub names: AllianceNames,
}

pub struct Election {
    pub commander: Option<PlanetNumber>,
    pub votes: BTreeMap<PlanetNumber, usize>,
    /// Whether the visitor's party has room for one more.
    pub can_invite: bool,
}

impl OwnAlliance {
    pub fn row(&self, planet: impl Borrow<PlanetNumber>) -> Option<&Row> {
        self.planets.get(planet.borrow())
    }
}

impl Reader<'_> {
    /// Outsiders are forbidden.
    pub fn alliance_view(&mut self) -> Result<OwnAlliance> {
        let (id, alliance) = (self.view.round.id, self.own_alliance()?);
        let numbers: Vec<_> = alliance
            .concerned()
            .chain(alliance.bookings.iter().map(|booking| booking.target))
            .collect();
        let members = store::planets::load(
            self.connection,
            id,
            &alliance.planets().collect::<Vec<_>>(),
            &self.view.rules,
        )?;
        Ok(OwnAlliance {
            profile: profiles::find(self.connection, id, Group::Alliance(alliance.number))?
                .unwrap_or_default(),
            rank: self.own_planet().map_or(Rank::Member, |own| {
                alliance.authority(own.number, |number| {
                    members.iter().find(|member| member.number == number)
                })
            }),
            is_host_frozen: members
                .iter()
                .any(|member| member.wonder.is_some() && member.is_frozen()),
            planets: self
                .rows(&numbers)?
                .into_iter()
                .map(|row| (row.profile.planet, row))
                .collect(),
            names: profiles::alliance_names(
                self.connection,
                id,
                alliance.treaties.iter().map(|treaty| treaty.with),
            )?,
            alliance,
        })
    }

    /// The visitor's, if an application or an offer of a pact waits for its answer.
    pub fn petitioned_alliance(&mut self) -> Result<Option<OwnAlliance>> {
        if self.own_planet().is_none_or(|planet| planet.ties.alliance.is_none()) {
            return Ok(None);
        }
        let Alliance { applicants, treaties, .. } = self.own_alliance()?;
        let is_asked = !applicants.is_empty()
            || treaties.iter().any(|treaty| treaty.stance == Stance::OfferReceived);
        is_asked.then(|| self.alliance_view()).transpose()
    }

    /// The pacts and wars of any alliance, which are public, with the names of the other sides.
    pub fn treaties_of(&mut self, number: AllianceNumber) -> Result<(Vec<Treaty>, AllianceNames)> {
        let (id, tick) = (self.view.round.id, self.view.round.world.tick());
        let mut treaties = alliances::find(self.connection, id, number)?
            .map(|alliance| alliance.treaties)
            .unwrap_or_default();
        treaties.retain(|treaty| treaty.binds() && treaty.holds_at(tick));
        let names = profiles::alliance_names(
            self.connection,
            id,
            treaties.iter().map(|treaty| treaty.with),
        )?;
        Ok((treaties, names))
    }

    /// Those of the visitor's alliance, if they have one.
    pub fn bookings(&mut self) -> Result<Option<Vec<Booking>>> {
        self.own_planet()
            .and_then(|planet| planet.ties.alliance)
            .map(|_| Ok(self.own_alliance()?.bookings))
            .transpose()
    }

    pub fn alliance_named(&mut self, typed: &str) -> Result<Option<AllianceNumber>> {
        Ok(profiles::alliance_named(self.connection, self.view.round.id, &name_skeleton(typed))?)
    }

    pub fn name_of(&mut self, number: AllianceNumber) -> Result<String> {
        Ok(profiles::find(self.connection, self.view.round.id, Group::Alliance(number))?
            .unwrap_or_default()
            .name)
    }

    /// In the visitor's own galaxy.
    pub fn election(&mut self) -> Result<Election> {
        let (own, slice) = (self.own_planet().ok_or(Error::Forbidden)?, self.friends()?);
        let mates: Vec<_> = slice
            .planets()
            .filter(|planet| planet.coordinates.shares_galaxy(own.coordinates))
            .collect();
        let party = mates.iter().filter(|planet| planet.party() == own.party()).count();
        let is_open =
            self.view.round.world.placement != galaxy::Placement::Rivals && !own.is_adrift();
        Ok(Election {
            commander: galaxy::commander(&mates),
            votes: galaxy::votes(&mates),
            can_invite: is_open && party < self.view.rules.galaxies.friends,
        })
    }

    pub(in crate::app) fn own_alliance(&mut self) -> Result<Alliance> {
        let number =
            self.own_planet().and_then(|planet| planet.ties.alliance).ok_or(Error::Forbidden)?;
        let mut alliance = alliances::find(self.connection, self.view.round.id, number)?
            .ok_or(Error::Forbidden)?;
        alliance.drop_expired(self.view.round.world.tick());
        Ok(alliance)
    }
}
