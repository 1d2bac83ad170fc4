//! Rounds as lists show them.

use std::sync::Arc;

use crate::app::{AccountId, App, Result, Round};
use crate::rules::{Phase, Ruleset};
use crate::store::games::{Terms, seats};
use crate::store::rounds::lists;
use crate::store::{self, Connection};

pub struct Listing {
    pub round: Round,
    /// The name of the visitor's planet there.
    pub planet_name: Option<String>,
    /// Unless it has ended, or they cannot be read.
    pub rules: Option<Arc<Ruleset>>,
    /// Of a game that is still in its lobby.
    pub terms: Option<Terms>,
    /// Whether it is a game that waits for the visitor to be ready.
    pub awaits_visitor: bool,
}

impl App {
    /// Every public round and the visitor's private games, newest first.
    pub fn listings(&self, visitor: Option<AccountId>) -> Result<Vec<Listing>> {
        self.listings_of(visitor, |connection| lists::open_to(connection, visitor))
    }

    /// Those that the visitor plays or could join, and the `past` newest that have ended.
    pub fn recent_listings(&self, visitor: Option<AccountId>, past: i64) -> Result<Vec<Listing>> {
        self.listings_of(visitor, |connection| lists::of_interest(connection, visitor, past))
    }

    fn listings_of(
        &self,
        visitor: Option<AccountId>,
        list: impl FnOnce(&mut Connection) -> store::Result<Vec<Round>>,
    ) -> Result<Vec<Listing>> {
        self.database.read(|connection| {
            let (rounds, mut own, mut played) = (list(connection)?, Vec::new(), Vec::new());
            if let Some(account) = visitor {
                own = store::planets::rulers::of_account(connection, account)?;
                played = seats::played_by(connection, account)?;
            }
            let lobbies =
                rounds.iter().filter(|it| it.is_game() && it.world.phase == Phase::Upcoming);
            let terms =
                store::games::terms_of(connection, &lobbies.map(|it| it.id).collect::<Vec<_>>())?;
            let listing = |round: Round| {
                let ruler = own.iter().find(|(id, _)| *id == round.id);
                let goes_on = round.world.check_not_ended().ok();
                let is_awaited = |(id, ready_for): &(_, _)| {
                    *id == round.id && *ready_for != Some(round.world.tick() + 1)
                };
                Listing {
                    planet_name: ruler.map(|(_, ruler)| ruler.planet_name.clone()),
                    rules: goes_on
                        .and_then(|()| self.ruleset(connection, &round.ruleset_hash).ok()),
                    terms: terms
                        .iter()
                        .find(|(id, _)| *id == round.id)
                        .map(|(_, terms)| terms.clone()),
                    awaits_visitor: round.next_tick_at().is_some() && played.iter().any(is_awaited),
                    round,
                }
            };
            Ok(rounds.into_iter().map(listing).collect())
        })
    }
}
