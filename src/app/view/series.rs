//! The standings of a series, or of a game and its rematches, across their rounds.

use std::cmp::Reverse;

use super::Reader;
use crate::app::{AccountId, Result, Round};
use crate::store;
use crate::store::rankings::results;

/// For the best people of each round. Bots take no place.
pub const POINTS: [i64; 8] = [10, 8, 6, 5, 4, 3, 2, 1];
/// The round that is asked about, and those before it.
pub const MAX_ROUNDS: usize = 20;

pub struct Series {
    /// Newest first.
    pub rounds: Vec<Round>,
    /// Best first.
    pub contenders: Vec<Contender>,
    pub next: Option<Round>,
}

pub struct Contender {
    pub account: AccountId,
    pub name: String,
    pub points: i64,
    pub wins: i64,
}

impl Reader<'_> {
    /// The round that follows this one, if the visitor may see it.
    pub fn successor(&mut self, visitor: Option<AccountId>) -> Result<Option<Round>> {
        let Some(next) = store::rounds::successor(self.connection, self.view.round.id)? else {
            return Ok(None);
        };
        Ok(next.is_open_to(self.connection, visitor)?.then_some(next))
    }

    pub fn series(&mut self, visitor: Option<AccountId>) -> Result<Series> {
        let mut rounds = vec![self.view.round.clone()];
        while let Some(id) =
            rounds.last().and_then(|it| it.about.follows).filter(|_| rounds.len() < MAX_ROUNDS)
        {
            match store::rounds::find(self.connection, id)? {
                Some(round) if round.is_open_to(self.connection, visitor)? => rounds.push(round),
                _ => break,
            }
        }
        let mut contenders: Vec<Contender> = Vec::new();
        for round in &rounds {
            let best = results::best_people(
                self.connection,
                round.id,
                POINTS.len().try_into().unwrap_or(0),
            )?;
            for ((account, name), points) in best.into_iter().zip(POINTS) {
                let wins = i64::from(points == POINTS[0]);
                match contenders.iter_mut().find(|known| known.account == account) {
                    Some(known) => {
                        known.points += points;
                        known.wins += wins;
                    }
                    None => contenders.push(Contender { account, name, points, wins }),
                }
            }
        }
        contenders.sort_by_key(|it| Reverse((it.points, it.wins)));
        Ok(Series { rounds, contenders, next: self.successor(visitor)? })
    }
}
