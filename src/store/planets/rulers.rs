//! Who plays a planet, and under which names. None of this is journalled, so all of it can be erased.

use std::collections::{BTreeMap, BTreeSet};

use diesel::dsl::auto_type;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable, Text};

use crate::rules::groups::AllianceNumber;
use crate::rules::{Coordinates, PlanetNumber};
use crate::store::database::connection::on_either;
use crate::store::database::schema::{name_looks, rulers};
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId};

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = rulers)]
pub struct Ruler {
    pub planet: PlanetNumber,
    pub planet_name: String,
    pub ruler_name: String,
    /// Whether a program has ever played the planet.
    pub is_program: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkeletonKind {
    Planet,
    Ruler,
    /// The rest of a name from one of its later words on. It is searched, and need not be unique.
    Tail,
}

impl SkeletonKind {
    fn key(self) -> &'static str {
        match self {
            Self::Planet => "planet",
            Self::Ruler => "ruler",
            Self::Tail => "tail",
        }
    }
}

pub struct NewRuler {
    pub ruler: Ruler,
    pub account: Option<AccountId>,
    pub skeletons: Vec<(SkeletonKind, String)>,
}

/// What anyone may know of a planet.
#[derive(Clone, Debug)]
pub struct Profile {
    pub planet: PlanetNumber,
    pub coordinates: Coordinates,
    pub faction: String,
    /// `None` once the account is deleted.
    pub planet_name: Option<String>,
    pub ruler_name: Option<String>,
    pub is_bot: bool,
    pub is_program: bool,
    pub alliance: Option<AllianceNumber>,
    /// In points.
    pub experience: i64,
}

/// For the ruler of an outer join, who may be missing.
#[auto_type(no_type_alias)]
pub(in crate::store) fn is_program() -> _ {
    rulers::planet.nullable().is_not_null().and(rulers::is_program.nullable().assume_not_null())
}

pub fn add(connection: &mut Connection, round: RoundId, new: &[NewRuler]) -> Result<()> {
    let mut rulers = Vec::new();
    let mut skeletons = Vec::new();
    for NewRuler { ruler, account, skeletons: own } in new {
        rulers.push((ruler.planet, account.map(|id| id.0), &ruler.planet_name, &ruler.ruler_name));
        skeletons.extend(own.iter().map(|(kind, skeleton)| (skeleton, kind.key(), ruler.planet)));
    }
    Statement::new(include_str!("sql/add_rulers.sql"))
        .integer("round", round.0)
        .rows("rulers", &rulers)?
        .execute(connection)?;
    Statement::new(include_str!("sql/add_name_looks.sql"))
        .integer("round", round.0)
        .rows("looks", &skeletons)?
        .execute(connection)?;
    Ok(())
}

pub fn find(
    connection: &mut Connection,
    round: RoundId,
    account: AccountId,
) -> Result<Option<Ruler>> {
    let own =
        rulers::table.filter(rulers::account_id.eq(account)).filter(rulers::round_id.eq(round));
    Ok(on_either!(connection, |inner| own.select(Ruler::as_select()).get_result(inner))
        .optional()?)
}

/// In the order of the rounds' ids, which is the order in which to lock them.
pub fn of_account(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Vec<(RoundId, Ruler)>> {
    let own = rulers::table.filter(rulers::account_id.eq(account)).order(rulers::round_id);
    Ok(own.select((rulers::round_id, Ruler::as_select())).load(connection)?)
}

/// With its account, unless a bot plays it.
pub fn of_planet(
    connection: &mut Connection,
    round: RoundId,
    planet: PlanetNumber,
) -> Result<Option<(Ruler, Option<AccountId>)>> {
    let ruler =
        rulers::table.find((round, planet)).select((Ruler::as_select(), rulers::account_id));
    Ok(ruler.get_result(connection).optional()?)
}

pub fn hand_over(
    connection: &mut Connection,
    round: RoundId,
    planet: PlanetNumber,
    account: AccountId,
) -> Result<()> {
    diesel::update(rulers::table.find((round, planet)))
        .set(rulers::account_id.eq(account))
        .execute(connection)?;
    Ok(())
}

/// Returns whether that is news.
pub fn label_as_program(
    connection: &mut Connection,
    round: RoundId,
    account: AccountId,
) -> Result<bool> {
    let own =
        rulers::table.filter(rulers::account_id.eq(account)).filter(rulers::round_id.eq(round));
    let unlabelled = own.filter(rulers::is_program.eq(false));
    Ok(diesel::update(unlabelled).set(rulers::is_program.eq(true)).execute(connection)? > 0)
}

pub fn delete(connection: &mut Connection, round: RoundId, planet: PlanetNumber) -> Result<()> {
    diesel::delete(rulers::table.find((round, planet))).execute(connection)?;
    Ok(())
}

/// The planet whose name of this kind looks so.
pub fn named(
    connection: &mut Connection,
    round: RoundId,
    kind: SkeletonKind,
    skeleton: &str,
) -> Result<Option<PlanetNumber>> {
    let alike = name_looks::table
        .filter(name_looks::round_id.eq(round))
        .filter(name_looks::look.eq(skeleton))
        .filter(name_looks::kind.eq(kind.key()));
    Ok(alike.select(name_looks::planet).first(connection).optional()?)
}

/// Planets with a skeleton that starts with `prefix`. A planet may be listed more than once.
pub fn search(
    connection: &mut Connection,
    round: RoundId,
    prefix: &str,
    limit: i64,
) -> Result<Vec<PlanetNumber>> {
    // A range uses the index on both databases, and means the same on both. LIKE does neither.
    let matching = name_looks::table
        .filter(name_looks::round_id.eq(round))
        .filter(name_looks::look.between(prefix, format!("{prefix}{}", char::MAX)));
    let in_order = matching.order((name_looks::look, name_looks::kind, name_looks::planet));
    Ok(in_order.limit(limit).select(name_looks::planet).load(connection)?)
}

/// Those of `planets` that exist, in no order.
pub fn profiles(
    connection: &mut Connection,
    round: RoundId,
    planets: &[PlanetNumber],
) -> Result<Vec<Profile>> {
    type Columns = (
        BigInt,
        BigInt,
        BigInt,
        BigInt,
        Text,
        Nullable<Text>,
        Nullable<Text>,
        Bool,
        Bool,
        Nullable<BigInt>,
        BigInt,
    );
    let rows = Statement::<Columns>::new(include_str!("sql/load_profiles.sql"))
        .planets_of(round)
        .rows("planets", planets)?
        .load(connection)?;
    let profile = |(
        planet,
        cluster,
        galaxy,
        slot,
        faction,
        planet_name,
        ruler_name,
        is_bot,
        is_program,
        alliance,
        experience,
    )| {
        let coordinates = Coordinates { cluster, galaxy, slot };
        Profile {
            planet,
            coordinates,
            faction,
            planet_name,
            ruler_name,
            is_bot,
            is_program,
            alliance,
            experience,
        }
    };
    Ok(rows.into_iter().map(profile).collect())
}

pub fn names_at(
    connection: &mut Connection,
    round: RoundId,
    places: &BTreeSet<Coordinates>,
) -> Result<BTreeMap<PlanetNumber, String>> {
    let places: Vec<_> = places.iter().map(|at| [at.cluster, at.galaxy, at.slot]).collect();
    let rows = Statement::<(BigInt, Text)>::new(include_str!("sql/names_at.sql"))
        .integer("round", round.0)
        .rows("places", &places)?
        .load(connection)?;
    Ok(rows.into_iter().collect())
}
