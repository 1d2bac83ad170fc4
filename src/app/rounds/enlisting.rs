//! Carries an alliance over into the next round of its series, for each member who asks for that.

use super::joining::JoinRequest;
use crate::app::engine::Engine;
use crate::app::input::name::Name;
use crate::app::{AccountId, App, Error, Refusal, Result, RoundId, WallTime};
use crate::rules::groups::{AllianceAction, AllianceNumber};
use crate::rules::{Action, Phase, PlanetNumber};
use crate::store::planets::rulers;
use crate::store::rounds::enlistments;
use crate::store::{self, planets};

impl App {
    /// Founds the account's planet in the next round under `name`, unless it has one there. Gives that round.
    pub fn enlist(&self, id: RoundId, account: AccountId, name: &Name) -> Result<RoundId> {
        self.database.write(|connection| {
            let (next, request, former) = self.with_round_in(connection, id, |engine| {
                let request = JoinRequest {
                    planet: name.clone(),
                    ruler: name.clone(),
                    ..engine.same_again(account)?
                };
                let next =
                    store::rounds::successor(engine.connection, id)?.filter(|next| !next.is_game());
                let own = planets::ruled_by(engine.connection, id, account, engine.rules)?;
                let former = own.and_then(|own| own.planet.ties.alliance);
                Ok((
                    next.ok_or(Refusal::NoNextRound)?.id,
                    request,
                    former.ok_or(Refusal::NoAllianceToEnlist)?,
                ))
            })?;
            self.with_round_in(connection, next, |engine| {
                engine.round.world.check_not_ended()?;
                if rulers::find(engine.connection, next, account)?.is_none() {
                    engine.join(&request, self.now())?;
                }
                let own = rulers::find(engine.connection, next, account)?
                    .ok_or(Refusal::NotJoined)?
                    .planet;
                enlistments::add(engine.connection, next, own, former)?;
                if engine.round.world.phase == Phase::Running {
                    engine.bring_in(former, own, self.now())?;
                }
                Ok(next)
            })
        })
    }
}

impl Engine<'_> {
    /// As the round starts. Whom the rules do not let in stays outside.
    pub(in crate::app) fn form_enlisted_alliances(&mut self, now: WallTime) -> Result<()> {
        for (former, planet) in enlistments::all(self.connection, self.round.id)? {
            match self.attempt(|engine| engine.bring_in(former, planet, now))? {
                Ok(()) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The first founds the alliance under its former name. The others apply, and the one who leads it admits them if
    /// that is still one of those who have enlisted.
    fn bring_in(
        &mut self,
        former: AllianceNumber,
        planet: PlanetNumber,
        now: WallTime,
    ) -> Result<()> {
        let (id, account) = (self.round.id, self.account_of(planet)?);
        let all = enlistments::all(self.connection, id)?.into_iter();
        let mates: Vec<_> =
            all.filter(|(theirs, _)| *theirs == former).map(|(_, mate)| mate).collect();
        let allied = planets::load(self.connection, id, &mates, self.rules)?.into_iter();
        let Some(number) = allied.filter_map(|mate| mate.ties.alliance).min() else {
            let before = self.round.about.follows.ok_or(Refusal::NoAllianceToEnlist)?;
            let mut names = store::groups::profiles::alliance_names(
                self.connection,
                before,
                [former].into_iter(),
            )?;
            let name = names.remove(&former).ok_or(Refusal::NoAllianceToEnlist)?;
            return self.found_alliance(
                account,
                &Name::parse(&name).map_err(Error::own_name)?,
                now,
            );
        };
        self.play_as(
            account,
            Action::Alliance { action: AllianceAction::Apply(number) },
            None,
            now,
        )?;
        let leader =
            store::groups::alliances::find(self.connection, id, number)?.and_then(|it| it.leader());
        let Some(leader) = leader.filter(|leader| mates.contains(leader)) else { return Ok(()) };
        let (leader, action) = (self.account_of(leader)?, AllianceAction::Admit(planet));
        self.play_as(leader, Action::Alliance { action }, None, now).map(drop)
    }

    fn account_of(&mut self, planet: PlanetNumber) -> Result<AccountId> {
        let found = rulers::of_planet(self.connection, self.round.id, planet)?;
        Ok(found.and_then(|(_, account)| account).ok_or(Refusal::NotJoined)?)
    }
}
