//! How past rounds have ended, by round and by player.

pub use crate::store::rankings::results::{AwardWinner, Champion, Finish, Finisher};

use crate::app::games::ratings::{RatedGame, SETTLED_AFTER};
use crate::app::view::Reader;
use crate::app::{AccountId, App, Result, Round, RoundId};
use crate::rules::Phase;
use crate::rules::rankings::award::Award;
use crate::store::rankings::results;
use crate::store::{self, Connection};

const ROUNDS_PER_PAGE: usize = 10;
const CHAMPIONS: usize = 20;
const PODIUM: i64 = 3;

pub struct Results {
    pub best: Vec<Finisher>,
    pub award_winners: Vec<(AwardWinner, Finisher)>,
    /// The name of the alliance whose wonder won.
    pub victor: Option<String>,
    /// Its members.
    pub victors: Vec<Finisher>,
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
    /// These two are oldest first.
    pub rated: Vec<RatedGame>,
    pub arenas: Vec<RatedGame>,
}

impl Career {
    /// Each achievement with whether it has been earned, from the easiest on. They give nothing but their titles.
    pub fn achievements(&self) -> [(&'static str, bool); 8] {
        let awards = || self.finishes.iter().flat_map(|(_, awards)| awards);
        let wins = self.rated.iter().filter(|game| game.place == 1).count();
        let mut settled = (1..).zip(&self.rated).filter(|(games, _)| *games >= SETTLED_AFTER);
        [
            ("settler", !self.finishes.is_empty()),
            ("duellist", wins >= 1),
            ("veteran", self.finishes.len() >= 10),
            ("decorated", awards().count() >= 10),
            (
                "sovereign",
                self.finishes.iter().any(|(finish, _)| finish.rank == 1 && finish.planets >= 25),
            ),
            ("architect", self.finishes.iter().any(|(finish, _)| finish.is_victor)),
            ("conqueror", wins >= 10),
            ("strategist", settled.any(|(_, game)| game.rating.points() >= 1_800)),
        ]
    }
}

impl Results {
    fn read(connection: &mut Connection, round: &Round, top: i64) -> Result<Self> {
        let victor = store::groups::profiles::alliance_names(
            connection,
            round.id,
            round.world.victor.into_iter(),
        )?
        .into_values()
        .next();
        let round = round.id;
        let (winners, members) =
            (results::award_winners(connection, round)?, results::victors(connection, round)?);
        let honoured: Vec<_> =
            winners.iter().map(|winner| winner.planet).chain(members.clone()).collect();
        let mut best = results::finishers(connection, round, top, &honoured)?;
        let with_holder = |winner: AwardWinner| {
            Some((winner, best.iter().find(|finisher| finisher.planet == winner.planet)?.clone()))
        };
        let award_winners = winners.into_iter().filter_map(with_holder).collect();
        let victors =
            best.iter().filter(|finisher| members.contains(&finisher.planet)).cloned().collect();
        best.retain(|finisher| finisher.rank <= top);
        Ok(Self { best, award_winners, victor, victors })
    }
}

impl App {
    /// The public rounds that have ended, without arenas, from the one with the id `from` backwards.
    pub fn hall_of_fame(&self, from: RoundId) -> Result<Hall> {
        self.database.read(|connection| {
            let has_results = |round: &Round| {
                round.world.phase == Phase::Ended
                    && round.world.tick() > 0
                    && round.world.planets > 0
                    && !round.is_arena()
            };
            let mut ended = store::rounds::lists::open_to(connection, None)?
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
                let award_winners = results::award_winners(connection, finish.round)?.into_iter();
                let own = award_winners
                    .filter(|winner| winner.planet == finish.planet)
                    .map(|winner| winner.award)
                    .collect();
                finishes.push((finish, own));
            }
            let rated = store::games::ratings::history(connection, account)?;
            let is_known = !(finishes.is_empty() && rated.is_empty()) || visitor == Some(account);
            let found = store::accounts::find(connection, account)?.filter(|_| is_known);
            let (arenas, rated) = rated.into_iter().partition(|game| game.is_arena);
            Ok(found.map(|account| Career { name: account.name, finishes, rated, arenas }))
        })
    }
}

impl Reader<'_> {
    pub fn results(&mut self, top: i64) -> Result<Results> {
        Results::read(self.connection, &self.view.round, top)
    }
}
