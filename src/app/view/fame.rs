//! How past rounds have ended, by round and by player.

pub use crate::store::results::{Champion, Finish, Finisher, Honour};

use super::Reader;
use crate::app::{AccountId, App, Result, Round, RoundId};
use crate::rules::Phase;
use crate::rules::award::Award;
use crate::store::{self, Connection, results};

const ROUNDS_PER_PAGE: usize = 10;
const CHAMPIONS: i64 = 20;
const PODIUM: i64 = 3;

pub struct Results {
    pub best: Vec<Finisher>,
    pub honours: Vec<(Honour, Finisher)>,
    /// The name of the alliance whose wonder won.
    pub victor: Option<String>,
}

pub struct Hall {
    pub champions: Vec<Champion>,
    pub rounds: Vec<(Round, Results)>,
    /// Where the next page begins.
    pub older: Option<RoundId>,
}

pub struct Career {
    pub name: String,
    pub finishes: Vec<(Finish, Vec<Award>)>,
}

impl Results {
    fn read(connection: &mut Connection, round: &Round, top: i64) -> Result<Self> {
        let victor =
            store::banners::alliance_names(connection, round.id, round.world.victor.into_iter())?
                .into_values()
                .next();
        let round = round.id;
        let mut best = results::finishers(connection, round, top)?;
        let with_holder = |honour: Honour| {
            Some((honour, best.iter().find(|finisher| finisher.planet == honour.planet)?.clone()))
        };
        let honours =
            results::honours(connection, round)?.into_iter().filter_map(with_holder).collect();
        best.retain(|finisher| finisher.rank <= top);
        Ok(Self { best, honours, victor })
    }
}

impl App {
    /// The public rounds that have ended, from the one with the id `from` backwards.
    pub fn hall_of_fame(&self, from: RoundId) -> Result<Hall> {
        self.database.read(|connection| {
            let has_results = |round: &Round| {
                round.world.phase == Phase::Ended
                    && round.world.tick() > 0
                    && round.world.planets > 0
            };
            let mut ended = store::rounds::public(connection)?
                .into_iter()
                .filter(|round| round.id <= from && has_results(round));
            let with_results = |round: Round| {
                Results::read(connection, &round, PODIUM).map(|results| (round, results))
            };
            let rounds =
                ended.by_ref().take(ROUNDS_PER_PAGE).map(with_results).collect::<Result<_>>()?;
            Ok(Hall {
                champions: results::champions(connection, CHAMPIONS)?,
                rounds,
                older: ended.next().map(|round| round.id),
            })
        })
    }

    /// An account is known to others only once it has finished a round.
    pub fn career(&self, account: AccountId, visitor: Option<AccountId>) -> Result<Option<Career>> {
        self.database.read(|connection| {
            let mut finishes = Vec::new();
            for finish in results::career(connection, account)? {
                let honours = results::honours(connection, finish.round)?.into_iter();
                let own = honours
                    .filter(|honour| honour.planet == finish.planet)
                    .map(|honour| honour.award)
                    .collect();
                finishes.push((finish, own));
            }
            let found = store::accounts::find(connection, account)?
                .filter(|_| !finishes.is_empty() || visitor == Some(account));
            Ok(found.map(|account| Career { name: account.name, finishes }))
        })
    }
}

impl Reader<'_> {
    pub fn results(&mut self, top: i64) -> Result<Results> {
        Results::read(self.connection, &self.scene.round, top)
    }
}
