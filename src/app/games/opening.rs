//! Opens a game, or the rematch of one, within the host's limits.

use std::time::Duration;

use super::table::{Table, Terms};
use crate::app::bots::{Lineup, made_up_name};
use crate::app::engine::Engine;
use crate::app::input::name::Name;
use crate::app::messages::check_not_muted;
use crate::app::rounds::joining::JoinRequest;
use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::CheckedRuleset;
use crate::app::rulesets::presets::{self, Preset};
use crate::app::ticks::cron::Schedule;
use crate::app::{
    Account, AccountId, App, Error, Refusal, Result, RoundId, WallTime, WriteContext,
};
use crate::rules::alerts::AlertEvent;
use crate::rules::groups::galaxy::Placement;
use crate::rules::{self, Phase, PlanetNumber};
use crate::store::planets::rulers;
use crate::store::{self, Connection, games};

pub const MAX_SEATS: i64 = 8;
pub const MAX_TEAMS: i64 = 4;
/// They fit into the galaxies of the first cluster that the seats leave free.
pub const MAX_EXTRA_BOTS: i64 = 20;
/// Games that end at once would otherwise get round the other limits.
const MAX_A_DAY: i64 = 20;
/// A game in which nobody is seen for so long is deleted: one that was never played, and one that is under way. The second is longer than the deadlines of a weekly game that lead to a bot.
pub const KEPT_FOR: [Duration; 2] = [Duration::from_hours(7 * 24), Duration::from_hours(60 * 24)];

/// Each is the party preset on a schedule of its own, in the creator's zone.
pub const PACES: [(&str, &str); 3] =
    [("live", presets::PARTY.cron), ("daily", "0 18 * * *"), ("weekly", "0 18 * * SUN")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openers {
    Everyone,
    Staff,
    Nobody,
}

/// The host's. Both numbers count the games that have not ended.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub openers: Openers,
    pub per_account: i64,
    pub in_all: i64,
}

pub struct NewGame {
    pub name: Name,
    pub schedule: Schedule,
    pub ticks: rules::Tick,
    /// From [`ruleset_of`].
    pub ruleset: CheckedRuleset,
    pub is_private: bool,
    pub is_arena: bool,
    pub seats: i64,
    pub teams: i64,
    pub bots: i64,
    pub lineup: Lineup,
    /// The creator's. Without one, a name is made up, since the account's must stay hidden.
    pub planet: Option<Name>,
    pub faction: Option<String>,
}

impl Limits {
    pub fn admits(self, is_staff: bool) -> bool {
        self.openers == Openers::Everyone || (self.openers == Openers::Staff && is_staff)
    }

    fn check(self, connection: &mut Connection, creator: &Account, now: WallTime) -> Result<()> {
        check_not_muted(creator, now)?;
        let counts = games::count(connection, creator.id, now - Duration::from_hours(24))?;
        Err(Error::Refused(match () {
            () if !self.admits(creator.is_staff()) => Refusal::GamesClosed,
            () if counts.own_unfinished >= self.per_account => {
                Refusal::TooManyGames { max: self.per_account }
            }
            () if counts.own_recent >= MAX_A_DAY => Refusal::TooManyGamesToday { max: MAX_A_DAY },
            () if counts.unfinished >= self.in_all => Refusal::NoRoomForGames,
            () => return Ok(()),
        }))
    }
}

/// A preset's rules as a game has them. No time passes between its ticks, so probes land at once. Nobody is moved
/// out, since a bot takes over first. And every side has as far to go to each site.
pub fn ruleset_of(preset: Preset) -> Result<CheckedRuleset> {
    let Preset { name, ticks, .. } = preset;
    let toml = format!(
        "extends = '{name}'\nprobes.flight_percent = 0\ngalaxies.idle_ticks = {}\nsites.per_galaxy = 0",
        2 * ticks
    );
    CheckedRuleset::parse(&toml).map_err(|faults| Error::internal(format_args!("{faults:?}")))
}

impl NewGame {
    fn check(&self) -> Result<()> {
        for (number, min, max) in
            [(self.seats, 1, MAX_SEATS), (self.teams, 0, MAX_TEAMS), (self.bots, 0, MAX_EXTRA_BOTS)]
        {
            if !(min..=max).contains(&number) {
                return Err(rules::Refusal::OutOfRange { min, max }.into());
            }
        }
        if self.teams == 1 || self.seats % self.teams.max(1) != 0 {
            return Err(Refusal::UnevenTeams.into());
        }
        if self.seats + self.bots < 2 { Err(Refusal::NoOpponent.into()) } else { Ok(()) }
    }

    pub(super) fn round(&self, creator: Option<AccountId>) -> Result<NewRound> {
        let terms = Terms {
            creator,
            is_private: self.is_private,
            seats: self.seats,
            teams: self.teams,
            bots: self.bots,
            strength: self.lineup.strength().map(|strength| strength.key().into()),
        };
        Ok(NewRound {
            name: self.name.clone(),
            schedule: self.schedule.clone(),
            ticks: self.ticks,
            ruleset: self.ruleset.clone(),
            admits_programs: self.is_arena,
            ..lobby(terms)?
        })
    }
}

impl App {
    /// Seats its creator.
    pub fn open_game(
        &self,
        creator: &Account,
        game: &NewGame,
        limits: Limits,
        context: &WriteContext,
    ) -> Result<RoundId> {
        game.check()?;
        let new = game.round(Some(creator.id))?;
        self.database.write(|connection| {
            store::accounts::lock(connection, creator.id)?;
            let open = |connection: &mut Connection| {
                limits.check(connection, creator, self.now())?;
                let id = self.open_round(connection, &new)?;
                self.with_round_in(connection, id, |engine| {
                    let planet =
                        game.planet.clone().map_or_else(|| engine.next_made_up_name(), Ok)?;
                    let request = JoinRequest {
                        faction: game.faction.clone(),
                        ..JoinRequest::new(creator.id, planet)
                    };
                    engine.join_as_invited(&request, self.now())
                })?;
                Ok(id.0)
            };
            context.once(connection, self.now(), open).map(RoundId)
        })
    }

    /// Seats a player of a game that has ended in its rematch, with the same faction and team. The first
    /// to ask opens it.
    pub fn rematch(&self, id: RoundId, account: &Account, limits: Limits) -> Result<RoundId> {
        self.database.write(|connection| {
            store::accounts::lock(connection, account.id)?;
            let (next, request) = self.with_round_in(connection, id, |engine| {
                let (table, seat) = engine.seat_of(account.id)?;
                if engine.round.world.phase != Phase::Ended {
                    return Err(rules::Refusal::WrongPhase(engine.round.world.phase).into());
                }
                if engine.round.is_called_off() {
                    return Err(Refusal::NeverPlayed.into());
                }
                let request =
                    JoinRequest { team: Some(seat.side), ..engine.same_again(account.id)? };
                if let Some(next) = store::rounds::successor(engine.connection, id)? {
                    return Ok((next.id, request));
                }
                limits.check(engine.connection, account, self.now())?;
                Ok((self.open_rematch(engine, table, account)?, request))
            })?;
            if rulers::find(connection, next, account.id)?.is_none() {
                self.with_round_in(connection, next, |engine| {
                    // The results have told everyone whose the old names are.
                    let name = if engine.round.is_private() {
                        request.planet.clone()
                    } else {
                        engine.next_made_up_name()?
                    };
                    let request =
                        JoinRequest { planet: name.clone(), ruler: name, ..request.clone() };
                    engine.join_as_invited(&request, self.now())
                })?;
            }
            Ok(next)
        })
    }

    fn open_rematch(
        &self,
        engine: &mut Engine,
        table: Table,
        creator: &Account,
    ) -> Result<RoundId> {
        let (round, mut terms) =
            (&*engine.round, Terms { creator: Some(creator.id), ..table.terms.clone() });
        // So that it is full, and starts, once the same people are in.
        if terms.teams == 0 {
            (terms.seats, terms.bots) = (terms.seats - table.free(), round.about.bots);
        }
        let new = NewRound {
            name: round.next_name()?,
            schedule: round.schedule()?,
            ticks: round.world.last_tick,
            ruleset: CheckedRuleset::load(engine.connection, &round.ruleset_hash)?,
            follows: Some(round.id),
            admits_programs: round.admits_programs,
            // Or strangers could take the seats of a public one.
            invite_only: true,
            ..lobby(terms)?
        };
        let others = table.seats.into_iter().filter(|seat| seat.account != Some(creator.id));
        let alerts: Vec<_> = others.map(|seat| (seat.planet, AlertEvent::Rematch)).collect();
        store::alerts::raise(engine.connection, round.id, &alerts)?;
        self.open_round(engine.connection, &new)
    }
}

impl Engine<'_> {
    fn next_made_up_name(&self) -> Result<Name> {
        let world = &self.round.world;
        made_up_name(PlanetNumber(world.planets_founded + 1), world.seed, "planet names")
    }
}

fn lobby(terms: Terms) -> Result<NewRound> {
    Ok(NewRound {
        opening: Opening::Lobby,
        // After an outage, nobody has missed more than one deadline.
        catch_up: Some(1),
        placement: Placement::Rivals,
        game: Some(terms),
        ..NewRound::of("Game", presets::PARTY)?
    })
}
