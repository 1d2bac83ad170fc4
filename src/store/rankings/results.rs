//! How rounds have ended: each planet's final place, and the awards.

use std::collections::BTreeMap;

use diesel::dsl::{case_when, count_star, exists, not};
use diesel::prelude::*;

use crate::rules::PlanetNumber;
use crate::rules::rankings::award::Award;
use crate::store::database::schema::{
    accounts, awards, bots, members, planets, program_rounds, results, rounds, rulers,
};
use crate::store::database::statement::Statement;
use crate::store::database::values::from_key;
use crate::store::planets::rulers::is_program;
use crate::store::rounds::lists::{is_hosted, is_public};
use crate::store::{AccountId, Connection, Result, RoundId};

#[derive(Clone, Debug, Queryable)]
pub struct Finisher {
    pub planet: PlanetNumber,
    pub rank: i64,
    pub score: i64,
    pub size: i64,
    pub planet_name: Option<String>,
    pub account: Option<AccountId>,
    pub account_name: Option<String>,
    pub is_bot: bool,
    pub is_program: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct AwardWinner {
    pub award: Award,
    pub planet: PlanetNumber,
    pub merit: i64,
}

/// One round of an account's past.
#[derive(Debug, Queryable)]
pub struct Finish {
    pub round: RoundId,
    pub round_name: String,
    pub planets: i64,
    pub planet: PlanetNumber,
    pub planet_name: String,
    pub rank: i64,
    pub score: i64,
    /// Whether its alliance won with a wonder.
    pub is_victor: bool,
    pub is_program: bool,
}

#[derive(Debug)]
pub struct Champion {
    pub account: AccountId,
    pub name: String,
    /// As the best player.
    pub wins: i64,
    pub wonders: i64,
    pub awards: i64,
}

/// Each is a planet with its rank, score and size.
pub fn add(
    connection: &mut Connection,
    round: RoundId,
    places: &[(PlanetNumber, i64, i64, i64)],
) -> Result<()> {
    let sql = "INSERT INTO results (round_id, planet, rank, score, size)
        SELECT $round, CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT),
               CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT)
        FROM json_rows($places)";
    Statement::new(sql).integer("round", round.0).rows("places", places)?.execute(connection)?;
    Ok(())
}

pub fn add_winner(connection: &mut Connection, round: RoundId, winner: AwardWinner) -> Result<()> {
    let AwardWinner { award, planet, merit } = winner;
    let values = (
        awards::round_id.eq(round),
        awards::award.eq(award.key()),
        awards::planet.eq(planet),
        awards::merit.eq(merit),
    );
    diesel::insert_into(awards::table).values(values).execute(connection)?;
    Ok(())
}

/// In the order of [`Award::ALL`].
pub fn award_winners(connection: &mut Connection, round: RoundId) -> Result<Vec<AwardWinner>> {
    let own = awards::table.filter(awards::round_id.eq(round));
    let rows: Vec<(String, PlanetNumber, i64)> =
        own.select((awards::award, awards::planet, awards::merit)).load(connection)?;
    let winner = |(award, planet, merit): (String, _, _)| {
        Ok(AwardWinner { award: from_key("an award", &award)?, planet, merit })
    };
    let mut award_winners = rows.into_iter().map(winner).collect::<Result<Vec<_>>>()?;
    award_winners.sort_by_key(|winner| winner.award);
    Ok(award_winners)
}

/// The planets of the alliance whose wonder won.
pub fn victors(connection: &mut Connection, round: RoundId) -> Result<Vec<PlanetNumber>> {
    Ok(rounds::table
        .inner_join(members::table.on(
            members::round_id.eq(rounds::id).and(rounds::victor.eq(members::alliance.nullable())),
        ))
        .inner_join(planets::table.on(planets::id.eq(members::id)))
        .filter(rounds::id.eq(round))
        .select(planets::planet)
        .load(connection)?)
}

/// The first `top`, and after them `others`.
pub fn finishers(
    connection: &mut Connection,
    round: RoundId,
    top: i64,
    others: &[PlanetNumber],
) -> Result<Vec<Finisher>> {
    let own = results::table.filter(results::round_id.eq(round));
    let mut wanted: Vec<PlanetNumber> =
        own.filter(results::rank.le(top)).select(results::planet).load(connection)?;
    wanted.extend(others);
    // A deleted account leaves a planet without names.
    let mut finishers: Vec<Finisher> = own
        .filter(results::planet.eq_any(wanted))
        .left_join(
            rulers::table.on(rulers::round_id.eq(round).and(rulers::planet.eq(results::planet))),
        )
        .left_join(accounts::table.on(rulers::account_id.eq(accounts::id.nullable())))
        .left_join(bots::table.on(bots::round_id.eq(round).and(bots::planet.eq(results::planet))))
        .select((
            results::planet,
            results::rank,
            results::score,
            results::size,
            rulers::planet_name.nullable(),
            accounts::id.nullable(),
            accounts::name.nullable(),
            bots::planet.nullable().is_not_null(),
            is_program(),
        ))
        .load(connection)?;
    // Asked to sort, a database may walk through the ranks of the whole round.
    finishers.sort_by_key(|finisher| finisher.rank);
    Ok(finishers)
}

/// The accounts of the best `count` people, best first.
pub fn best_people(
    connection: &mut Connection,
    round: RoundId,
    count: i64,
) -> Result<Vec<(AccountId, String)>> {
    Ok(results::table
        .inner_join(
            rulers::table.on(rulers::round_id.eq(round).and(rulers::planet.eq(results::planet))),
        )
        .inner_join(accounts::table.on(rulers::account_id.eq(accounts::id.nullable())))
        .filter(results::round_id.eq(round))
        .order(results::rank)
        .limit(count)
        .select((accounts::id, accounts::name))
        .load(connection)?)
}

/// How an account has finished in each public round other than an arena, newest first.
pub fn career(connection: &mut Connection, account: AccountId) -> Result<Vec<Finish>> {
    let among_victors = members::table
        .inner_join(planets::table.on(planets::id.eq(members::id)))
        .filter(members::round_id.eq(rounds::id))
        .filter(rounds::victor.eq(members::alliance.nullable()))
        .filter(planets::planet.eq(results::planet));
    let admits_programs =
        exists(program_rounds::table.filter(program_rounds::round_id.eq(rounds::id)));
    let result = results::round_id.eq(rulers::round_id).and(results::planet.eq(rulers::planet));
    Ok(rulers::table
        .inner_join(results::table.on(result))
        .inner_join(rounds::table.on(rounds::id.eq(rulers::round_id)))
        .filter(rulers::account_id.eq(account))
        .filter(is_public())
        .filter(is_hosted().or(not(admits_programs)))
        .order(rounds::id.desc())
        .select((
            rounds::id,
            rounds::name,
            rounds::planets,
            results::planet,
            rulers::planet_name,
            results::rank,
            results::score,
            exists(among_victors),
            rulers::is_program,
        ))
        .load(connection)?)
}

/// The accounts that have most often won one of the host's rounds, as its best player or by a wonder, and then have
/// most awards.
pub fn champions(connection: &mut Connection, count: usize) -> Result<Vec<Champion>> {
    let wins = diesel::dsl::count(case_when(awards::award.eq(Award::Player.key()), awards::planet));
    let winner = rulers::round_id.eq(awards::round_id).and(rulers::planet.eq(awards::planet));
    let awarded: Vec<(AccountId, String, i64, i64)> = awards::table
        .inner_join(rounds::table.on(rounds::id.eq(awards::round_id)))
        .inner_join(rulers::table.on(winner))
        .inner_join(accounts::table.on(rulers::account_id.eq(accounts::id.nullable())))
        .filter(is_hosted())
        .group_by(accounts::id)
        .select((accounts::id, accounts::name, wins, count_star()))
        .load(connection)?;
    let victor =
        members::round_id.eq(rounds::id).and(rounds::victor.eq(members::alliance.nullable()));
    let victors: Vec<(AccountId, String, i64)> = rounds::table
        .inner_join(members::table.on(victor))
        .inner_join(planets::table.on(planets::id.eq(members::id)))
        .inner_join(
            rulers::table
                .on(rulers::round_id.eq(rounds::id).and(rulers::planet.eq(planets::planet))),
        )
        .inner_join(accounts::table.on(rulers::account_id.eq(accounts::id.nullable())))
        // A frozen member has no result.
        .inner_join(
            results::table
                .on(results::round_id.eq(rounds::id).and(results::planet.eq(planets::planet))),
        )
        .filter(is_hosted().and(rounds::victor.is_not_null()))
        .group_by(accounts::id)
        .select((accounts::id, accounts::name, count_star()))
        .load(connection)?;

    let mut champions = BTreeMap::new();
    for (account, name, wins, awards) in awarded {
        champions.insert(account.0, Champion { account, name, wins, wonders: 0, awards });
    }
    for (account, name, wonders) in victors {
        let new = Champion { account, name, wins: 0, wonders: 0, awards: 0 };
        champions.entry(account.0).or_insert(new).wonders = wonders;
    }
    let mut champions: Vec<_> = champions.into_values().collect();
    champions.sort_by_key(|champion| (-champion.wins - champion.wonders, -champion.awards));
    champions.truncate(count);
    Ok(champions)
}
