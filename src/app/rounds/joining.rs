//! Founds a player's planet: finds its place, uses the invitation, and gives it its names.

use sha2::{Digest, Sha256};

use crate::app::accounts::token::{self, Token};
use crate::app::engine::Engine;
use crate::app::input::name::Name;
use crate::app::{AccountId, Error, Refusal, Result, Round, WallTime};
use crate::rules::groups::galaxy::Placement;
use crate::rules::values::coordinates::Area;
use crate::rules::{Command, Coordinates, PlanetNumber};
use crate::store::planets::rulers::{self, NewRuler, Ruler, SkeletonKind};
use crate::store::planets::{self, vacancies};
use crate::store::{self, Connection};

pub struct JoinRequest {
    pub account: AccountId,
    pub planet: Name,
    pub ruler: Name,
    /// Without one, the ruleset's first.
    pub faction: Option<String>,
    pub invitation: Option<Token>,
    pub friend_code: Option<String>,
}

impl Engine<'_> {
    pub(in crate::app) fn join(&mut self, application: &JoinRequest, now: WallTime) -> Result<()> {
        let id = self.round.id;
        if !self.round.is_open_to(Some(application.account)) {
            return Err(Error::NoSuchRound(id));
        }
        if rulers::find(self.connection, id, application.account)?.is_some() {
            return Err(Refusal::AlreadyJoined.into());
        }
        let (at, party) = self.find_place(application.friend_code.as_deref())?;
        let faction = application.faction.as_ref().or(self.rules.factions.keys().next());
        self.apply_now(
            &Command::Join {
                faction: faction.cloned().unwrap_or_default(),
                is_bot: false,
                at,
                party,
            },
            now,
        )?;

        if self.round.needs_invitation(self.connection, application.account)? {
            let code = application.invitation.as_ref().ok_or(Refusal::InvitationNeeded)?;
            if !store::rounds::invitations::redeem(self.connection, id, &code.hash(), now)? {
                return Err(Refusal::InvitationSpent.into());
            }
        }
        let planet = PlanetNumber(self.round.world.planets_founded);
        self.name_planet(new_ruler(
            planet,
            Some(application.account),
            &application.planet,
            &application.ruler,
        ))
    }

    /// The planet must have no names at the moment.
    pub(in crate::app) fn name_planet(&mut self, new: NewRuler) -> Result<()> {
        for (kind, skeleton) in &new.skeletons {
            let refusal = match kind {
                SkeletonKind::Planet => Refusal::PlanetNameTaken,
                SkeletonKind::Ruler => Refusal::RulerNameTaken,
                SkeletonKind::Tail => continue,
            };
            if rulers::named(self.connection, self.round.id, *kind, skeleton)?.is_some() {
                return Err(refusal.into());
            }
        }
        Ok(rulers::add(self.connection, self.round.id, &[new])?)
    }

    /// Every newcomer opens one more place, and takes the first that is free or one beside their friend.
    /// So there is always a free one for each planet that has been moved out.
    fn find_place(
        &mut self,
        friend_code: Option<&str>,
    ) -> Result<(Coordinates, Option<PlanetNumber>)> {
        let planet = PlanetNumber(self.round.world.planets_founded + 1);
        let own = self.seat(planet);
        vacancies::add(self.connection, self.round.id, vec![own], self.rules)?;
        if let Some(code) = friend_code {
            return self.place_beside(code).map(|(place, party)| (place, Some(party)));
        }
        if let Some(place) = self.free_place(planet)? {
            return Ok((place, None));
        }
        // Its own is taken, because a change of rules has changed the order of the places.
        let all = (1..planet.0).map(|earlier| self.seat(PlanetNumber(earlier))).collect();
        vacancies::add(self.connection, self.round.id, all, self.rules)?;
        Ok((self.free_place(planet)?.unwrap_or(own), None))
    }

    pub(in crate::app) fn free_place(
        &mut self,
        planet: PlanetNumber,
    ) -> Result<Option<Coordinates>> {
        if self.round.world.placement == Placement::Rivals {
            return Ok(Some(self.seat(planet)));
        }
        Ok(vacancies::take_first(self.connection, self.round.id)?)
    }

    pub(in crate::app) fn seat(&self, planet: PlanetNumber) -> Coordinates {
        self.round.world.placement.seat(planet, self.round.about.bots, &self.rules.galaxies)
    }

    fn place_beside(&mut self, code: &str) -> Result<(Coordinates, PlanetNumber)> {
        let (id, sizes) = (self.round.id, &self.rules.galaxies);
        if self.round.world.placement == Placement::Rivals {
            return Err(Refusal::NoFriendsAmongRivals.into());
        }
        let number =
            code.split('-').next().and_then(|number| number.parse().ok()).map(PlanetNumber);
        let number =
            number.filter(|number| token::are_equal(&self.round.friend_code(*number), code));
        let friend = planets::load(self.connection, id, number.as_slice(), self.rules)?.pop();
        let friend = friend.filter(|friend| !friend.is_adrift()).ok_or(Refusal::BadFriendCode)?;
        let galaxy = planets::in_area(self.connection, id, Area::galaxy_of(friend.coordinates))?;
        let galaxy = planets::load(self.connection, id, &galaxy, self.rules)?;
        if galaxy.iter().filter(|planet| planet.party() == friend.party()).count() >= sizes.friends
        {
            return Err(Refusal::PartyFull { max: sizes.friends }.into());
        }
        let mut spare = sizes.planets + 1..=sizes.planets + sizes.spare_slots;
        let slot = spare
            .find(|slot| galaxy.iter().all(|planet| planet.coordinates.slot != *slot))
            .ok_or(Refusal::GalaxyFull)?;
        Ok((Coordinates { slot, ..friend.coordinates }, friend.party()))
    }
}

impl Round {
    /// It is made from the salt, which is secret until the round ends, so handing one out writes nothing.
    pub fn friend_code(&self, planet: PlanetNumber) -> String {
        let proof = Sha256::digest(format!("friend:{}:{}", planet.0, self.about.seed_salt));
        format!("{}-{}", planet.0, hex::encode(&proof[..6]))
    }

    pub(in crate::app) fn needs_invitation(
        &self,
        connection: &mut Connection,
        account: AccountId,
    ) -> Result<bool> {
        let before =
            self.about.follows.map(|round| rulers::find(connection, round, account)).transpose()?;
        Ok(self.about.invite_only && before.flatten().is_none())
    }
}

pub(in crate::app) fn new_ruler(
    planet: PlanetNumber,
    account: Option<AccountId>,
    planet_name: &Name,
    ruler_name: &Name,
) -> NewRuler {
    let mut skeletons = Vec::new();
    for (kind, name) in [(SkeletonKind::Planet, planet_name), (SkeletonKind::Ruler, ruler_name)] {
        let [small, capital] = name.skeletons();
        // Marked, so that it is only ever compared with other capital skeletons, and no search finds it.
        skeletons.extend([(kind, small), (kind, format!("\u{1}{capital}"))]);
        skeletons.extend(name.tails().map(|tail| (SkeletonKind::Tail, tail)));
    }
    let (planet_name, ruler_name) = (planet_name.as_str().into(), ruler_name.as_str().into());
    NewRuler { ruler: Ruler { planet, planet_name, ruler_name }, account, skeletons }
}
