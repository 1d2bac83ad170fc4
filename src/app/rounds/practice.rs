//! Practice rounds: private games for one against bots, which have no deadline.

use std::time::Duration;

use super::NewRound;
use crate::app::bots::Lineup;
use crate::app::engine::Engine;
use crate::app::engine::gate::JoinRequest;
use crate::app::games::opening;
use crate::app::games::table::Terms;
use crate::app::input::name::Name;
use crate::app::rulesets::presets;
use crate::app::{Account, AccountId, App, Error, Refusal, Result, Round, RoundId, WriteContext};
use crate::rules::groups::Group;
use crate::rules::{self, Tick};
use crate::store;

pub const MAX_PER_ACCOUNT: usize = 2;
/// On the whole server, so that new accounts cannot fill its disk.
const MAX_IN_ALL: i64 = 500;
pub const MAX_TICKS_AT_ONCE: Tick = 10;
/// A round that has not ticked for so long is deleted.
pub const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
/// With the player, they fill two galaxies.
pub const BOTS: i64 = 19;

impl Round {
    pub fn is_practice(&self) -> bool {
        self.about.owner.is_some()
    }
}

impl App {
    /// Opens a round under the speed rules, and founds the account's planet in it.
    pub fn start_practice(
        &self,
        account: &Account,
        title: &str,
        faction: Option<String>,
        lineup: Lineup,
        context: &WriteContext,
    ) -> Result<RoundId> {
        let terms = Terms {
            creator: Some(account.id),
            is_private: true,
            seats: 1,
            teams: 0,
            bots: BOTS,
            strength: lineup.strength().map(|strength| strength.key().into()),
        };
        let new = NewRound {
            bots: BOTS,
            lineup,
            ruleset: opening::ruleset_of(presets::SPEED)?,
            owner: Some(account.id),
            game: Some(terms),
            ..NewRound::of(title, presets::SPEED)?
        };
        let name = Name::parse(&account.name).map_err(Error::own_name)?;
        let application = JoinRequest { faction, ..JoinRequest::new(account.id, name) };
        self.database.write(|connection| {
            store::accounts::lock(connection, account.id)?;
            let id = context.once(connection, self.now(), |connection| {
                if store::rounds::owned_by(connection, account.id)?.len() >= MAX_PER_ACCOUNT {
                    return Err(Refusal::TooManyPracticeRounds { max: MAX_PER_ACCOUNT }.into());
                }
                if store::rounds::count_practice(connection)? >= MAX_IN_ALL {
                    return Err(Refusal::NoRoomForPractice.into());
                }
                let id = self.open_round(connection, &new)?;
                self.with_round_in(connection, id, |engine| engine.join(&application, self.now()))?;
                Ok(id.0)
            })?;
            Ok(RoundId(id))
        })
    }

    pub fn tick_practice(
        &self,
        id: RoundId,
        owner: AccountId,
        count: Tick,
        context: &WriteContext,
    ) -> Result<()> {
        if self.round(id)?.about.owner != Some(owner) {
            return Err(Error::NoSuchRound(id));
        }
        if !(1..=MAX_TICKS_AT_ONCE).contains(&count) {
            return Err(rules::Refusal::OutOfRange { min: 1, max: MAX_TICKS_AT_ONCE }.into());
        }
        self.tick_by_hand(id, count, context)?;
        self.follow_up(id).map(drop)
    }

    pub fn delete_practice(&self, id: RoundId, owner: AccountId) -> Result<()> {
        Ok(self
            .database
            .write(|connection| store::rounds::delete_practice(connection, id, owner))?)
    }
}

impl Engine<'_> {
    /// How many are on their way to the player of a practice round.
    pub(in crate::app) fn attacks_on_owner(&mut self) -> Result<usize> {
        let (id, Some(owner)) = (self.round.id, self.round.about.owner) else { return Ok(0) };
        let own =
            store::planets::rulers::find(self.connection, id, owner)?.map(|ruler| ruler.planet);
        Ok(store::war::fleets::under_attack(self.connection, id)?
            .iter()
            .filter(|(planet, group)| Some(*planet) == own && matches!(group, Group::Galaxy { .. }))
            .count())
    }
}
