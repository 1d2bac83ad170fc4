//! What pages read. Each function here reads one snapshot, and none can write.

pub mod groups;
pub mod market;
pub mod news;
pub mod politics;
pub mod rankings;
pub mod sites;
pub mod ticks;
pub mod war;

use std::sync::Arc;

pub use crate::store::rulesets::changes::RuleChange;

use super::{AccountId, App, Error, Result, Round, RoundId, WallTime, messages};
use crate::rules::{CommandContext, Moment, Planet, Ruleset};
use crate::store::planets::rulers::Ruler;
use crate::store::war::fleets::Incoming;
use crate::store::{self, Connection};

/// A round at this moment, as one visitor sees it.
pub struct RoundView {
    pub round: Round,
    pub rules: Arc<Ruleset>,
    pub now: WallTime,
    /// The visitor's own planet, if they have one here.
    pub player: Option<Player>,
}

pub struct Player {
    pub ruler: Ruler,
    /// Settled at the present moment.
    pub planet: Planet,
    /// The attacks on the planet and on its friends.
    pub incoming: Vec<Incoming>,
    /// The new posts in the forum, on its galaxy's board and, if it has one, on its alliance's.
    pub unread: Vec<i64>,
}

/// Reads more of a view's round, from the same snapshot.
pub struct Reader<'a> {
    app: &'a App,
    connection: &'a mut Connection,
    pub view: &'a RoundView,
    /// What is published must all be of one tick.
    is_publishing: bool,
}

pub struct Listing {
    pub round: Round,
    /// The name of the visitor's planet there.
    pub planet_name: Option<String>,
    /// Unless it has ended, or they cannot be read.
    pub rules: Option<Arc<Ruleset>>,
}

impl RoundView {
    pub fn moment(&self) -> Moment {
        self.round.moment_at(self.now)
    }

    /// That of a command which is sent now.
    pub fn context(&self) -> CommandContext {
        CommandContext { moment: self.moment(), ..self.round.context() }
    }
}

impl Round {
    /// What the API and the command line both say of a round.
    pub fn public_facts(&self) -> serde_json::Value {
        serde_json::json!({
            "id": self.id,
            "name": self.about.name,
            "phase": self.world.phase,
            "tick": self.world.tick(),
            "last_tick": self.world.last_tick,
            "next_tick_at": self.next_tick_at().map(|time| time.to_string()),
            "starts_at": self.starts_at().map(|time| time.to_string()),
            "planets": self.world.planets,
            "bots": self.about.bots,
            "placement": self.world.placement,
            "victor": self.world.victor,
        })
    }
}

/// Another player's practice round does not exist.
pub(super) fn round_open_to(
    connection: &mut Connection,
    id: RoundId,
    visitor: Option<AccountId>,
) -> Result<Round> {
    let round = store::rounds::find(connection, id)?;
    round.filter(|round| round.is_open_to(visitor)).ok_or(Error::NoSuchRound(id))
}

impl App {
    pub fn round_open_to(&self, id: RoundId, visitor: Option<AccountId>) -> Result<Round> {
        self.database.read(|connection| round_open_to(connection, id, visitor))
    }

    pub fn view<T>(
        &self,
        id: RoundId,
        visitor: Option<AccountId>,
        more: impl FnOnce(&mut Reader) -> Result<T>,
    ) -> Result<(RoundView, T)> {
        self.database.read(|connection| {
            let round = round_open_to(connection, id, visitor)?;
            let rules = self.ruleset(connection, &round.ruleset_hash)?;
            let mut view = RoundView { round, rules, now: self.now(), player: None };
            if let Some(account) = visitor
                && let Some(ruler) = store::planets::rulers::find(connection, id, account)?
                && let Some(mut planet) =
                    store::planets::find(connection, id, ruler.planet, &view.rules)?
            {
                // What a timer will change is not known until it has been handled.
                let last_known = Moment(planet.next_timer().map_or(i64::MAX, |timer| timer.0 - 1));
                planet.settle(view.moment().min(last_known), &view.rules);
                let incoming = store::war::fleets::incoming(connection, id, &planet)?;
                let unread = store::messages::read_marks::unread(
                    connection,
                    account,
                    &messages::round_keys(id, &planet),
                )?;
                view.player = Some(Player { ruler, planet, incoming, unread });
            }
            let more =
                more(&mut Reader { app: self, connection, view: &view, is_publishing: false })?;
            Ok((view, more))
        })
    }

    pub fn round(&self, id: RoundId) -> Result<Round> {
        self.database
            .read(|connection| store::rounds::find(connection, id))?
            .ok_or(Error::NoSuchRound(id))
    }

    pub fn rules(&self, id: RoundId) -> Result<Arc<Ruleset>> {
        let hash = self.round(id)?.ruleset_hash;
        self.database.read(|connection| self.ruleset(connection, &hash))
    }

    /// The visitor's practice rounds and then every public round, newest first.
    pub fn listings(&self, visitor: Option<AccountId>) -> Result<Vec<Listing>> {
        self.database.read(|connection| {
            let own =
                visitor.map(|account| store::planets::rulers::of_account(connection, account));
            let own = own.transpose()?.unwrap_or_default();
            let practice =
                visitor.map(|account| store::rounds::owned_by(connection, account)).transpose()?;
            let rounds = practice.into_iter().flatten().chain(store::rounds::public(connection)?);
            let listing = |round: Round| {
                let ruler = own.iter().find(|(id, _)| *id == round.id);
                let goes_on = round.world.check_not_ended().ok();
                let rules =
                    goes_on.and_then(|()| self.ruleset(connection, &round.ruleset_hash).ok());
                Listing {
                    planet_name: ruler.map(|(_, ruler)| ruler.planet_name.clone()),
                    rules,
                    round,
                }
            };
            Ok(rounds.map(listing).collect())
        })
    }
}

impl Reader<'_> {
    pub fn needs_invitation(&mut self, account: AccountId) -> Result<bool> {
        self.view.round.needs_invitation(self.connection, account)
    }

    pub fn rule_changes(&mut self) -> Result<Vec<RuleChange>> {
        Ok(store::rulesets::changes::all(self.connection, self.view.round.id)?)
    }
}
