//! Founds a player's planet: finds its place, uses the invitation, and gives it its names.

use sha2::{Digest, Sha256};

use crate::app::accounts::token::{self, Token};
use crate::app::engine::Engine;
use crate::app::games::table::Table;
use crate::app::input::name::Name;
use crate::app::{AccountId, Error, Refusal, Result, Round, WallTime};
use crate::rules::groups::galaxy::Placement;
use crate::rules::values::coordinates::Area;
use crate::rules::{Command, Coordinates, PlanetNumber, Ruleset};
use crate::store::planets::rulers::{self, NewRuler, Ruler, SkeletonKind};
use crate::store::planets::{self, RuledPlanet, vacancies};
use crate::store::{self, Connection};

#[derive(Clone)]
pub struct JoinRequest {
    pub account: AccountId,
    pub planet: Name,
    pub ruler: Name,
    /// Without one, the ruleset's first.
    pub faction: Option<String>,
    pub invitation: Option<Token>,
    pub friend_code: Option<String>,
    /// In a game of teams. Without one, the smallest.
    pub team: Option<i64>,
}

impl JoinRequest {
    /// With one name for the planet and its ruler.
    pub fn new(account: AccountId, name: Name) -> Self {
        let (faction, invitation, friend_code, team) = Default::default();
        Self { account, planet: name.clone(), ruler: name, faction, invitation, friend_code, team }
    }
}

impl Engine<'_> {
    pub(in crate::app) fn join(&mut self, application: &JoinRequest, now: WallTime) -> Result<()> {
        let (round, pass) = (&*self.round, application.invitation.as_ref());
        if !round.is_open_to(self.connection, Some(application.account))?
            && !round.is_opened_by(pass)?
        {
            return Err(Error::NoSuchRound(round.id));
        }
        self.join_as_invited(application, now)
    }

    /// For someone who may see the round.
    pub(in crate::app) fn join_as_invited(
        &mut self,
        application: &JoinRequest,
        now: WallTime,
    ) -> Result<()> {
        let id = self.round.id;
        if rulers::find(self.connection, id, application.account)?.is_some() {
            return Err(Refusal::AlreadyJoined.into());
        }
        let table = Table::of(self.connection, self.round)?.filter(|_| !self.round.is_practice());
        let (at, party) = match &table {
            Some(table) => (self.place_at(table, application.account, application.team)?, None),
            None => self.find_place(application.friend_code.as_deref())?,
        };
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

        // A friend vouches for the few who can start beside them.
        let is_vouched_for =
            party.is_some() || self.round.is_opened_by(application.invitation.as_ref())?;
        if !is_vouched_for && self.round.needs_invitation(self.connection, application.account)? {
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
        ))?;
        let side = table.map_or(1, |_| at.galaxy);
        if self.round.is_game() { self.take_seat(application.account, side, now) } else { Ok(()) }
    }

    /// Asks for a planet in another round under the names and of the faction that an account has in this one.
    pub(in crate::app) fn same_again(&mut self, account: AccountId) -> Result<JoinRequest> {
        let found = planets::ruled_by(self.connection, self.round.id, account, self.rules)?;
        let RuledPlanet { ruler, planet, .. } = found.ok_or(Refusal::NotJoined)?;
        let [name, ruler] = [ruler.planet_name, ruler.ruler_name]
            .map(|it| Name::parse(&it).map_err(Error::own_name));
        Ok(JoinRequest {
            ruler: ruler?,
            faction: Some(planet.faction),
            ..JoinRequest::new(account, name?)
        })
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
            let (place, party) = self.round.place_beside(self.connection, code, self.rules)?;
            return Ok((place, Some(party)));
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
}

impl Round {
    /// It is made from the salt, which is secret until the round ends, so handing one out writes nothing.
    pub fn friend_code(&self, planet: PlanetNumber) -> String {
        let proof = Sha256::digest(format!("friend:{}:{}", planet.0, self.about.seed_salt));
        format!("{}-{}", planet.0, hex::encode(&proof[..6]))
    }

    pub(in crate::app) fn place_beside(
        &self,
        connection: &mut Connection,
        code: &str,
        rules: &Ruleset,
    ) -> Result<(Coordinates, PlanetNumber)> {
        let (id, sizes) = (self.id, &rules.galaxies);
        if self.world.placement == Placement::Rivals {
            return Err(Refusal::NoFriendsAmongRivals.into());
        }
        let number =
            code.split('-').next().and_then(|number| number.parse().ok()).map(PlanetNumber);
        let number = number.filter(|number| token::are_equal(&self.friend_code(*number), code));
        let friend = planets::load(connection, id, number.as_slice(), rules)?.pop();
        let friend = friend.filter(|friend| !friend.is_adrift()).ok_or(Refusal::BadFriendCode)?;
        let galaxy = planets::in_area(connection, id, Area::galaxy_of(friend.coordinates))?;
        let galaxy = planets::load(connection, id, &galaxy, rules)?;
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
    NewRuler {
        ruler: Ruler { planet, planet_name, ruler_name, is_program: false },
        account,
        skeletons,
    }
}
