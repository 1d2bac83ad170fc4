//! The names of galaxies and alliances, and what they say about themselves.

use std::collections::BTreeMap;
use std::fmt::Display;

use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};

use crate::rules::groups::{AllianceNumber, Group};
use crate::store::database::schema::banners;
use crate::store::database::statement::Statement;
use crate::store::{AccountId, Connection, Result, RoundId};

pub type AllianceNames = BTreeMap<AllianceNumber, String>;

#[derive(Clone, Debug, Default, Queryable, Selectable, Insertable)]
#[diesel(table_name = banners, treat_none_as_default_value = false)]
pub struct GroupProfile {
    pub name: String,
    pub about: String,
    pub written_by: Option<AccountId>,
}

/// Returns `false` if another group's name looks the same. The caller has locked the round.
/// It takes a [`Group`], or its key.
pub fn save(
    connection: &mut Connection,
    round: RoundId,
    group: impl Display,
    profile: &GroupProfile,
    [small, capital]: &[String; 2],
) -> Result<bool> {
    let key = group.to_string();
    let others =
        banners::table.filter(banners::round_id.eq(round)).filter(banners::circle.ne(&key));
    let alike = others.filter(banners::small_look.eq(small).or(banners::capital_look.eq(capital)));
    if alike.count().get_result::<i64>(connection)? > 0 {
        return Ok(false);
    }
    diesel::delete(banners::table.find((round, &key))).execute(connection)?;
    let values = (
        banners::round_id.eq(round),
        banners::circle.eq(&key),
        banners::small_look.eq(small),
        banners::capital_look.eq(capital),
        profile,
    );
    diesel::insert_into(banners::table).values(values).execute(connection)?;
    Ok(true)
}

pub fn find(
    connection: &mut Connection,
    round: RoundId,
    group: Group,
) -> Result<Option<GroupProfile>> {
    Ok(banners::table
        .find((round, group.to_string()))
        .select(GroupProfile::as_select())
        .get_result(connection)
        .optional()?)
}

/// Deletes the profile of the group with this key, and returns it.
pub fn take(
    connection: &mut Connection,
    round: RoundId,
    key: &str,
) -> Result<Option<GroupProfile>> {
    let row = banners::table.find((round, key));
    let profile = row.select(GroupProfile::as_select()).get_result(connection).optional()?;
    diesel::delete(row).execute(connection)?;
    Ok(profile)
}

/// The alliance whose name looks so.
pub fn alliance_named(
    connection: &mut Connection,
    round: RoundId,
    name_skeleton: &str,
) -> Result<Option<AllianceNumber>> {
    let alike = banners::table
        .filter(banners::round_id.eq(round))
        .filter(banners::small_look.eq(name_skeleton));
    let key: Option<String> = alike.select(banners::circle).get_result(connection).optional()?;
    Ok(key.as_deref().and_then(alliance_of))
}

fn alliance_of(key: &str) -> Option<AllianceNumber> {
    key.strip_prefix("alliance:")?.parse().ok().map(AllianceNumber)
}

pub(in crate::store) fn delete_alliances_after(
    connection: &mut Connection,
    round: RoundId,
    last: AllianceNumber,
) -> Result<()> {
    let keys: Vec<String> = banners::table
        .filter(banners::round_id.eq(round))
        .select(banners::circle)
        .load(connection)?;
    for key in keys.iter().filter(|key| alliance_of(key).is_some_and(|number| number > last)) {
        diesel::delete(banners::table.find((round, key))).execute(connection)?;
    }
    Ok(())
}

/// In the same order.
pub fn names(
    connection: &mut Connection,
    round: RoundId,
    groups: impl Iterator<Item = Group>,
) -> Result<Vec<Option<String>>> {
    let keys: Vec<_> = groups.map(|group| [group.to_string()]).collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let sql = "SELECT (SELECT name FROM banners WHERE round_id = $round AND circle = value ->> 0) FROM json_rows($keys)";
    Statement::<Nullable<Text>>::new(sql)
        .integer("round", round.0)
        .rows("keys", &keys)?
        .load(connection)
}

pub fn alliance_names(
    connection: &mut Connection,
    round: RoundId,
    numbers: impl Iterator<Item = AllianceNumber>,
) -> Result<AllianceNames> {
    let numbers: Vec<_> = numbers.collect();
    let names = names(connection, round, numbers.iter().copied().map(Group::Alliance))?;
    Ok(numbers.into_iter().zip(names).filter_map(|(number, name)| Some((number, name?))).collect())
}

pub fn written_by(connection: &mut Connection, account: AccountId) -> Result<Vec<GroupProfile>> {
    Ok(banners::table
        .filter(banners::written_by.eq(account))
        .select(GroupProfile::as_select())
        .load(connection)?)
}

/// The names stay, since they are the groups'.
pub fn erase(connection: &mut Connection, account: AccountId) -> Result<()> {
    diesel::update(banners::table.filter(banners::written_by.eq(account)))
        .set(banners::about.eq(""))
        .execute(connection)?;
    Ok(())
}
