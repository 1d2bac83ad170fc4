//! Arenas: games for programs.

use super::opening::{self, NewGame};
use crate::app::accounts::api_tokens::Scope;
use crate::app::accounts::password::{HashBuffer, Password};
use crate::app::accounts::token::Token;
use crate::app::bots::Lineup;
use crate::app::input::name::Name;
use crate::app::rounds::NewRound;
use crate::app::rounds::joining::JoinRequest;
use crate::app::rulesets::presets::Preset;
use crate::app::ticks::cron::Schedule;
use crate::app::{App, Error, Result, Role, RoundId};
use crate::rules::values::dice::Seed;
use crate::store::accounts::api_tokens;

/// An arena that has started, with a new account in each seat.
pub struct StagedArena {
    pub round: RoundId,
    /// Each account's name and token.
    pub seats: Vec<(Name, Token)>,
    /// Of all of them, for looking at the pages.
    pub password: String,
}

impl NewGame {
    /// A public one without teams, with a preset's rules, length and deadlines.
    pub fn arena(
        name: Name,
        preset: Preset,
        seats: i64,
        bots: i64,
        lineup: Lineup,
    ) -> Result<Self> {
        Ok(Self {
            name,
            schedule: Schedule::parse(preset.cron, "UTC")?,
            ticks: preset.ticks,
            ruleset: opening::ruleset_of(preset)?,
            is_private: false,
            is_arena: true,
            seats,
            teams: 0,
            bots,
            lineup,
            planet: None,
            faction: None,
        })
    }
}

impl App {
    /// For the command line, to which the host's limits do not apply.
    pub fn stage_arena(&self, game: &NewGame, seed: Option<Seed>) -> Result<StagedArena> {
        let new = NewRound { seed, ..game.round(None)? };
        let password = Token::generate()?.reveal().to_owned();
        let hash = HashBuffer::default().hash(&Password::attempt(&password))?;
        let name = |text: String| Name::parse(&text).map_err(Error::own_name);
        self.database.write(|connection| {
            let (round, now, mut seats) =
                (self.open_round(connection, &new)?, self.now(), Vec::new());
            for seat in 1..=game.seats {
                let (login, token) =
                    (name(format!("Arena {round} seat {seat}"))?, Token::generate()?);
                let account = self.add_account(connection, &login, &hash, Role::Player)?;
                api_tokens::insert(
                    connection,
                    account,
                    &token.hash(),
                    game.name.as_str(),
                    Scope::Play,
                    now,
                )?;
                let request = JoinRequest {
                    faction: game.faction.clone(),
                    ..JoinRequest::new(account, name(format!("Program {seat}"))?)
                };
                self.with_round_in(connection, round, |engine| {
                    engine.join_as_invited(&request, now)?;
                    engine.label_as_program(account)
                })?;
                seats.push((login, token));
            }
            Ok(StagedArena { round, seats, password: password.clone() })
        })
    }
}
