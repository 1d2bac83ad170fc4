//! Practice rounds: one player against bots, seen by nobody else, and ticking only on request.

use std::time::Duration;

use super::bots::Lineup;
use super::engine::Engine;
use super::gate::Application;
use super::name::Name;
use super::rounds::NewRound;
use super::{Account, AccountId, App, Error, Refusal, Result, Round, RoundId, Stamp, presets};
use crate::rules::together::Circle;
use crate::rules::{self, Tick};
use crate::store;

pub const MOST_PER_ACCOUNT: usize = 2;
/// On the whole server, so that new accounts cannot fill its disk.
const MOST_IN_ALL: i64 = 500;
pub const MOST_TICKS_AT_ONCE: Tick = 10;
/// A round that has not ticked for so long is deleted.
pub const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
/// With the player, they fill two galaxies.
pub const BOTS: i64 = 19;

impl Round {
    pub fn is_practice(&self) -> bool {
        self.about.owner.is_some()
    }

    pub fn is_open_to(&self, visitor: Option<AccountId>) -> bool {
        self.about.owner.is_none() || self.about.owner == visitor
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
        stamp: &Stamp,
    ) -> Result<RoundId> {
        let new = NewRound {
            bots: BOTS,
            lineup,
            owner: Some(account.id),
            ..NewRound::of(title, presets::SPEED)?
        };
        let name = Name::parse(&account.name).map_err(Error::own_name)?;
        let application = Application {
            account: account.id,
            planet: name.clone(),
            ruler: name,
            faction,
            invitation: None,
            friend_code: None,
        };
        self.database.write(|connection| {
            store::accounts::lock(connection, account.id)?;
            let id = stamp.once(connection, self.now(), |connection| {
                if store::rounds::owned_by(connection, account.id)?.len() >= MOST_PER_ACCOUNT {
                    return Err(Refusal::TooManyPracticeRounds { most: MOST_PER_ACCOUNT }.into());
                }
                if store::rounds::count_practice(connection)? >= MOST_IN_ALL {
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
        stamp: &Stamp,
    ) -> Result<()> {
        if self.round(id)?.about.owner != Some(owner) {
            return Err(Error::NoSuchRound(id));
        }
        if !(1..=MOST_TICKS_AT_ONCE).contains(&count) {
            return Err(rules::Refusal::OutOfRange { least: 1, most: MOST_TICKS_AT_ONCE }.into());
        }
        self.tick_by_hand(id, count, stamp).map(drop)
    }

    pub fn delete_practice(&self, id: RoundId, owner: AccountId) -> Result<()> {
        Ok(self
            .database
            .write(|connection| store::rounds::delete_practice(connection, id, owner))?)
    }
}

impl Engine<'_> {
    /// How many are on their way to the player of a practice round.
    pub(super) fn attacks_on_owner(&mut self) -> Result<usize> {
        let (id, Some(owner)) = (self.round.id, self.round.about.owner) else { return Ok(0) };
        let own = store::rulers::find(self.connection, id, owner)?.map(|ruler| ruler.planet);
        Ok(store::fleets::under_attack(self.connection, id)?
            .iter()
            .filter(|(planet, circle)| {
                Some(*planet) == own && matches!(circle, Circle::Galaxy { .. })
            })
            .count())
    }
}
