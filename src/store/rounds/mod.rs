//! Rounds. Locking a round's row is what orders all changes to it.

pub mod bots;
pub mod enlistments;
pub mod invitations;
pub mod lists;

use diesel::prelude::*;

use super::database::connection::on_either;
use super::database::schema::{games, planets, program_rounds, rounds};
use super::database::statement::Statement;
use super::database::values::from_key;
use super::{AccountId, Connection, Result, RoundId, WallTime};
use crate::rules::groups::AllianceNumber;
use crate::rules::values::dice::Seed;
use crate::rules::{CommandContext, Moment, Phase, Tick, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub kind: Kind,
    /// Whether commands may come through the API.
    pub admits_programs: bool,
    pub about: About,
    pub ruleset_hash: String,
    pub world: World,
    pub timing: Timing,
}

/// Who has opened a round, and who may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hosted,
    PublicGame,
    PrivateGame,
}

impl Round {
    /// That of the last journal entry.
    pub fn context(&self) -> CommandContext {
        self.world.context(self.about.bots)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Queryable, Selectable, Insertable)]
#[diesel(table_name = rounds, treat_none_as_default_value = false)]
pub struct About {
    pub name: String,
    pub invite_only: bool,
    /// Only a practice round has one.
    pub owner: Option<AccountId>,
    /// The round before it in a series, whose players need no invitation.
    pub follows: Option<RoundId>,
    /// How many it was filled with.
    pub bots: i64,
    pub seed_salt: String,
    pub created_at: WallTime,
}

/// How a round's moments lie in wall time, and what else is due or recent. Replay reads none of it.
#[derive(Clone, Debug, PartialEq, Eq, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = rounds, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct Timing {
    pub cron: String,
    pub zone: String,
    /// The most missed ticks that are made up. Without a limit, all are.
    pub catch_up: Option<i64>,
    pub anchor_moment: Moment,
    pub anchor_at: WallTime,
    /// When a running round's next tick is due, or when an upcoming round starts by itself.
    pub due_at: Option<WallTime>,
    /// By how much missed ticks have put off the end, in all.
    pub lost_ms: i64,
    /// The first tick after the latest such loss.
    pub lost_before_tick: Tick,
    /// When a round like this one starts again, in cron.
    pub repeats: Option<String>,
    /// The last tick after which the bots have had their turn.
    pub bots_played_tick: Option<Tick>,
    pub rules_changed_tick: Option<Tick>,
    /// How often the round has been rewound.
    pub epoch: i64,
    pub rewound_to_tick: Option<Tick>,
    /// The version of the rules that it could not be brought up to. It does not tick while this is set.
    pub failed_upgrade: Option<i64>,
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = rounds, treat_none_as_null = true, treat_none_as_default_value = false)]
struct WorldColumns {
    phase: String,
    moment: Moment,
    sequence: i64,
    last_tick: Tick,
    seed: i64,
    planets: i64,
    planets_founded: i64,
    placement: String,
    victor: Option<AllianceNumber>,
}

impl From<&World> for WorldColumns {
    fn from(world: &World) -> Self {
        let World {
            phase,
            moment,
            sequence,
            last_tick,
            seed,
            planets,
            planets_founded,
            placement,
            victor,
        } = *world;
        let (phase, seed) = (phase.key().to_owned(), seed.0.cast_signed());
        let placement = placement.key().to_owned();
        Self {
            phase,
            moment,
            sequence,
            last_tick,
            seed,
            planets,
            planets_founded,
            placement,
            victor,
        }
    }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = rounds)]
struct Row {
    id: RoundId,
    #[diesel(select_expression = games::table.filter(games::round_id.eq(rounds::id)).select(games::is_private).single_value())]
    is_private: Option<bool>,
    #[diesel(select_expression = diesel::dsl::exists(program_rounds::table.filter(program_rounds::round_id.eq(rounds::id))))]
    admits_programs: bool,
    #[diesel(embed)]
    about: About,
    ruleset_hash: String,
    #[diesel(embed)]
    world: WorldColumns,
    #[diesel(embed)]
    timing: Timing,
}

impl Row {
    fn into_round(self) -> Result<Round> {
        let Self { id, is_private, admits_programs, about, ruleset_hash, world, timing } = self;
        let kind = match is_private {
            None => Kind::Hosted,
            Some(false) => Kind::PublicGame,
            Some(true) => Kind::PrivateGame,
        };
        let WorldColumns {
            phase,
            moment,
            sequence,
            last_tick,
            seed,
            planets,
            planets_founded,
            placement,
            victor,
        } = world;
        let (phase, seed) = (from_key("a phase", &phase)?, Seed(seed.cast_unsigned()));
        let placement = from_key("a placement", &placement)?;
        let world = World {
            phase,
            moment,
            sequence,
            last_tick,
            seed,
            planets,
            planets_founded,
            placement,
            victor,
        };
        Ok(Round { id, kind, admits_programs, about, ruleset_hash, world, timing })
    }
}

pub fn insert(
    connection: &mut Connection,
    about: About,
    ruleset_hash: String,
    world: World,
    timing: Timing,
) -> Result<Round> {
    let values =
        (&about, rounds::ruleset_hash.eq(&ruleset_hash), WorldColumns::from(&world), &timing);
    let id = diesel::insert_into(rounds::table)
        .values(values)
        .returning(rounds::id)
        .get_result(connection)?;
    Ok(Round { id, kind: Kind::Hosted, admits_programs: false, about, ruleset_hash, world, timing })
}

pub fn find(connection: &mut Connection, id: RoundId) -> Result<Option<Round>> {
    let row = on_either!(connection, |inner| rounds::table
        .find(id)
        .select(Row::as_select())
        .get_result(inner))
    .optional()?;
    row.map(Row::into_round).transpose()
}

/// Reads a round, and keeps all other writers from it until the transaction ends.
pub fn lock(connection: &mut Connection, id: RoundId) -> Result<Option<Round>> {
    // On SQLite, a transaction that writes has shut the others out already.
    let Connection::Postgres(postgres) = connection else { return find(connection, id) };
    let locked = rounds::table.find(id).select(Row::as_select()).for_no_key_update();
    locked.get_result(postgres).optional()?.map(Row::into_round).transpose()
}

/// Keeps other processes from creating a round until the transaction ends.
pub fn lock_out_new_rounds(connection: &mut Connection) -> Result<()> {
    if let Connection::Postgres(postgres) = connection {
        diesel::sql_query("LOCK TABLE rounds IN SHARE ROW EXCLUSIVE MODE").execute(postgres)?;
    }
    Ok(())
}

/// Writes nothing if it is as it was `before`, and then the commit costs no wait for the disk.
pub fn save(connection: &mut Connection, before: &Round, round: &Round) -> Result<()> {
    if round == before {
        return Ok(());
    }
    let World { moment, sequence, .. } = round.world;
    // That is all that most commands change. Diesel would prepare its update anew each time.
    if *round == (Round { world: World { moment, sequence, ..before.world }, ..before.clone() }) {
        return Statement::new(
            "UPDATE rounds SET moment = $moment, sequence = $sequence WHERE id = $round",
        )
        .integer("moment", moment.0)
        .integer("sequence", sequence)
        .integer("round", round.id.0)
        .execute(connection)
        .map(drop);
    }
    let update = diesel::update(rounds::table.find(round.id)).set((
        rounds::name.eq(&round.about.name),
        rounds::invite_only.eq(round.about.invite_only),
        rounds::bots.eq(round.about.bots),
        rounds::seed_salt.eq(&round.about.seed_salt),
        rounds::ruleset_hash.eq(&round.ruleset_hash),
        WorldColumns::from(&round.world),
        &round.timing,
    ));
    on_either!(connection, |inner| update.execute(inner))?;
    Ok(())
}

pub fn admit_programs(connection: &mut Connection, id: RoundId, admits: bool) -> Result<()> {
    diesel::delete(program_rounds::table.find(id)).execute(connection)?;
    if admits {
        let row = program_rounds::round_id.eq(id);
        diesel::insert_into(program_rounds::table).values(row).execute(connection)?;
    }
    Ok(())
}

/// An account's practice rounds, newest first.
pub fn owned_by(connection: &mut Connection, owner: AccountId) -> Result<Vec<Round>> {
    let own = rounds::table.filter(rounds::owner.eq(owner)).order(rounds::id.desc());
    own.select(Row::as_select()).load(connection)?.into_iter().map(Row::into_round).collect()
}

pub fn count_practice(connection: &mut Connection) -> Result<i64> {
    Ok(rounds::table.filter(rounds::owner.is_not_null()).count().get_result(connection)?)
}

/// The round that was opened when this one ended.
pub fn successor(connection: &mut Connection, id: RoundId) -> Result<Option<Round>> {
    let next = rounds::table.filter(rounds::follows.eq(id)).order(rounds::id);
    next.select(Row::as_select()).first(connection).optional()?.map(Row::into_round).transpose()
}

/// With all that is in it.
pub fn delete(connection: &mut Connection, id: RoundId) -> Result<()> {
    diesel::delete(rounds::table.find(id)).execute(connection)?;
    Ok(())
}

/// Deletes a practice round with all that is in it, if it is this account's.
pub fn delete_practice(connection: &mut Connection, id: RoundId, owner: AccountId) -> Result<()> {
    diesel::delete(rounds::table.find(id).filter(rounds::owner.eq(owner))).execute(connection)?;
    Ok(())
}

/// Deletes the practice rounds that have not ticked since `time`.
pub fn delete_idle_practice(connection: &mut Connection, time: WallTime) -> Result<()> {
    let idle = rounds::table.filter(rounds::owner.is_not_null()).filter(rounds::anchor_at.lt(time));
    diesel::delete(idle).execute(connection)?;
    Ok(())
}

/// The rounds that have ended after a tick or more, and whose successors have yet to be opened.
pub fn to_repeat(connection: &mut Connection) -> Result<Vec<RoundId>> {
    let ended = rounds::table
        .filter(rounds::repeats.is_not_null())
        .filter(rounds::phase.eq(Phase::Ended.key()))
        .filter(rounds::moment.ge(Moment::of_tick(1)));
    Ok(ended.select(rounds::id).load(connection)?)
}

/// Of all rounds, practice included.
pub fn ids(connection: &mut Connection) -> Result<Vec<RoundId>> {
    Ok(rounds::table.select(rounds::id).order(rounds::id).load(connection)?)
}

pub fn any(connection: &mut Connection) -> Result<bool> {
    Ok(rounds::table.select(rounds::id).first::<RoundId>(connection).optional()?.is_some())
}

/// The rounds with a start or a tick ahead, soonest first, each with the moment of its first timer.
pub fn scheduled(connection: &mut Connection) -> Result<Vec<(Round, Option<Moment>)>> {
    let timers = planets::table
        .filter(planets::round_id.eq(rounds::id))
        .filter(planets::timer_moment.is_not_null());
    let first = timers.select(diesel::dsl::min(planets::timer_moment)).single_value();
    let scheduled = rounds::table.filter(rounds::due_at.is_not_null()).order(rounds::due_at);
    let rows: Vec<(Row, _)> =
        on_either!(connection, |inner| scheduled.select((Row::as_select(), first)).load(inner))?;
    rows.into_iter().map(|(row, timer)| Ok((row.into_round()?, timer))).collect()
}
