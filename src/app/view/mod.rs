//! What pages read. Each function here reads one snapshot, and none can write.

pub mod groups;
pub mod listings;
pub mod market;
pub mod news;
pub mod politics;
pub mod rankings;
pub mod series;
pub mod sites;
pub mod ticks;
pub mod war;

use std::sync::Arc;

pub use self::listings::Listing;
pub use crate::store::rulesets::changes::RuleChange;

use super::accounts::token::Token;
use super::games::table::{Seat, Table};
use super::{AccountId, App, Error, Refusal, Result, Round, RoundId, WallTime, messages};
use crate::rules::{self, Action, CommandContext, Event, Moment, Planet, Ruleset, WorldSlice};
use crate::store::planets::RuledPlanet;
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
    /// If it is a game.
    pub table: Option<Table>,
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

impl RoundView {
    pub fn moment(&self) -> Moment {
        self.round.moment_at(self.now)
    }

    /// The visitor's, in a game.
    pub fn seat(&self) -> Option<&Seat> {
        let own = self.player.as_ref()?.planet.number;
        self.table.as_ref()?.seats.iter().find(|seat| seat.planet == own)
    }

    /// That of a command which is sent now.
    pub fn context(&self) -> CommandContext {
        CommandContext { moment: self.moment(), ..self.round.context() }
    }

    /// Tries an action on a copy of the visitor's planet. It must concern no other planet, and if it rolls dice,
    /// only a refusal may be shown.
    pub fn rehearse(&self, action: &Action) -> Option<std::result::Result<Event, rules::Refusal>> {
        let mut planet = self.player.as_ref()?.planet.clone();
        Some(WorldSlice::new(&self.rules, self.context()).decide(&mut planet, action))
    }
}

/// For anyone else, a private game does not exist.
pub(super) fn round_open_to(
    connection: &mut Connection,
    id: RoundId,
    visitor: Option<AccountId>,
) -> Result<Round> {
    let round = store::rounds::find(connection, id)?.ok_or(Error::NoSuchRound(id))?;
    if round.is_open_to(connection, visitor)? { Ok(round) } else { Err(Error::NoSuchRound(id)) }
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
        self.view_by_link(id, visitor, None, more)
    }

    /// The link to a private game shows it to anyone.
    pub fn view_by_link<T>(
        &self,
        id: RoundId,
        visitor: Option<AccountId>,
        pass: Option<&Token>,
        more: impl FnOnce(&mut Reader) -> Result<T>,
    ) -> Result<(RoundView, T)> {
        self.database.read(|connection| {
            let round = store::rounds::find(connection, id)?.ok_or(Error::NoSuchRound(id))?;
            if !round.is_open_to(connection, visitor)? && !round.is_opened_by(pass)? {
                return Err(Error::NoSuchRound(id));
            }
            let table = Table::of(connection, &round)?;
            let rules = self.ruleset(connection, &round.ruleset_hash)?;
            let mut view = RoundView { round, rules, now: self.now(), player: None, table };
            if let Some(account) = visitor
                && let Some(RuledPlanet { ruler, mut planet, .. }) =
                    store::planets::ruled_by(connection, id, account, &view.rules)?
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

    /// Those that still exist.
    pub fn rounds_among(&self, ids: &[RoundId]) -> Result<Vec<Round>> {
        Ok(self
            .database
            .read_piecemeal(|connection| store::rounds::lists::among(connection, ids))?)
    }

    pub fn rules(&self, id: RoundId) -> Result<Arc<Ruleset>> {
        let hash = self.round(id)?.ruleset_hash;
        self.database.read(|connection| self.ruleset(connection, &hash))
    }
}

impl Reader<'_> {
    /// Why a friend's code would be refused.
    pub fn check_friend_code(&mut self, code: &str) -> Result<Option<Refusal>> {
        match self.view.round.place_beside(self.connection, code, &self.view.rules) {
            Err(Error::Refused(refusal)) => Ok(Some(refusal)),
            other => other.map(|_| None),
        }
    }

    /// Why an account that comes without a friend would not be let in.
    pub fn check_invitation(
        &mut self,
        account: AccountId,
        code: Option<&Token>,
    ) -> Result<Option<Refusal>> {
        let RoundView { round, now, .. } = self.view;
        if !round.needs_invitation(self.connection, account)? {
            return Ok(None);
        }
        let Some(hash) = code.map(Token::hash) else { return Ok(Some(Refusal::InvitationNeeded)) };
        let open = store::rounds::invitations::open(self.connection, round.id, *now)?;
        Ok(open.iter().all(|it| it.code_hash != hash).then_some(Refusal::InvitationSpent))
    }

    /// As its file has it, but with the round's twists applied.
    pub fn ruleset_in_force(&mut self) -> Result<toml::Table> {
        let text = store::rulesets::text(self.connection, &self.view.round.ruleset_hash)?;
        self.view.rules.with_twists_merged(&text).map_err(Error::internal)
    }

    pub fn rule_changes(&mut self) -> Result<Vec<RuleChange>> {
        Ok(store::rulesets::changes::all(self.connection, self.view.round.id)?)
    }
}
