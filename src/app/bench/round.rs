//! A late round in scratch space, with people who can log in and play it.

use std::sync::Arc;

use super::{Load, groups};
use crate::app::accounts::api_tokens::Scope;
use crate::app::accounts::password::{HashBuffer, Password};
use crate::app::accounts::token::Token;
use crate::app::input::long_text::MAX_POST_CHARACTERS;
use crate::app::input::name::Name;
use crate::app::{App, Error, Location, Progress, Result, Role, RoundId, SystemClock, messages};
use crate::rules::{Coordinates, PlanetNumber};
use crate::store::messages::posts::{self, Post};
use crate::store::{self, Scratch};

pub struct Person {
    pub name: String,
    pub planet: PlanetNumber,
    pub planet_name: String,
    pub coordinates: Coordinates,
    pub is_allied: bool,
    /// That may play.
    pub token: String,
}

pub struct BenchRound {
    pub(super) app: App,
    scratch: Scratch,
    load: Load,
    pub round: RoundId,
    /// Everyone's. It is random, since other users of the machine can reach loopback.
    pub password: String,
    pub admin: Person,
    pub players: Vec<Person>,
}

impl BenchRound {
    pub fn new(beside: &Location, load: Load, players: i64, progress: Progress) -> Result<Self> {
        let scratch = Scratch::beside(beside)?;
        let app = App::open(scratch.location(), Arc::new(SystemClock))?;
        let round = app.seed_late_round(load, progress)?;
        let password = Token::generate()?.reveal().to_owned();
        let hash = HashBuffer::default().hash(&Password::attempt(&password))?;
        let players = app.add_players(round, load, players, &hash)?;
        let admin = Person {
            name: "Admin".into(),
            planet: PlanetNumber(0),
            planet_name: String::new(),
            coordinates: players[0].coordinates,
            is_allied: false,
            token: String::new(),
        };
        let name = Name::parse(&admin.name).map_err(Error::own_name)?;
        app.database.write(|connection| app.add_account(connection, &name, &hash, Role::Admin))?;
        app.close()?;
        Ok(Self { app, scratch, load, round, password, admin, players })
    }

    pub fn location(&self) -> &Location {
        self.scratch.location()
    }

    /// Has the first player write so many posts of the greatest length in the round's forum.
    pub fn fill_forum(&self, posts: i64) -> Result<()> {
        let author = &self.players[0];
        let post = Post {
            board: messages::forum_key(self.round),
            round_id: Some(self.round),
            author: self.account(author)?.id,
            planet: Some(author.planet),
            body: "w".repeat(MAX_POST_CHARACTERS),
            created_at: self.app.now(),
        };
        let add = |connection: &mut _| {
            (0..posts).try_for_each(|_| posts::add(connection, &post).map(drop))
        };
        Ok(self.app.database.write(add)?)
    }

    /// Has the planets place one tick's orders.
    pub fn trade(&self) -> Result<()> {
        self.app.place_late_orders(self.round, self.load)
    }
}

impl App {
    pub fn place_late_orders(&self, round: RoundId, load: Load) -> Result<()> {
        self.with_round(round, |engine| groups::trade(engine, load))
    }

    /// Gives accounts to up to `count` planets from all over a late round, allied and not in turns.
    pub fn add_players(
        &self,
        round: RoundId,
        load: Load,
        count: i64,
        password_hash: &str,
    ) -> Result<Vec<Person>> {
        let stride = load.planets / count.min(load.planets);
        let numbers: Vec<_> = (0..count.min(load.planets))
            .map(|place| {
                PlanetNumber(place * stride + 1 + (place * stride + place + 1) % 2 % stride)
            })
            .filter(|planet| !load.is_bot(*planet))
            .collect();
        if numbers.is_empty() {
            return Err(Error::internal("the bots leave no planet for a player"));
        }
        self.database.write(|connection| {
            store::rounds::admit_programs(connection, round, true)?;
            let mut people = Vec::new();
            for profile in store::planets::rulers::profiles(connection, round, &numbers)? {
                let (planet, name) = (profile.planet, format!("Player {}", profile.planet.0));
                let account = self.add_account(
                    connection,
                    &Name::parse(&name).map_err(Error::own_name)?,
                    password_hash,
                    Role::Player,
                )?;
                store::planets::rulers::hand_over(connection, round, planet, account)?;
                let (token, now) = (Token::generate()?, self.now());
                store::accounts::api_tokens::insert(
                    connection,
                    account,
                    &token.hash(),
                    "Bench",
                    Scope::Play,
                    now,
                )?;
                people.push(Person {
                    token: token.as_bearer(),
                    name,
                    planet,
                    planet_name: profile.planet_name.unwrap_or_default(),
                    coordinates: profile.coordinates,
                    is_allied: profile.alliance.is_some(),
                });
            }
            Ok(people)
        })
    }
}
