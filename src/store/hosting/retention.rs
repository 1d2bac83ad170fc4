//! How long the rows of each table are kept, and the deletion of those whose time is up.

use crate::rules::Tick;
use crate::store::database::statement::Statement;
use crate::store::{Connection, Result, WallTime};

/// In one transaction, so that no tick waits for long.
const ROWS_AT_ONCE: i64 = 5_000;

pub struct Limits {
    pub now: WallTime,
    /// Rounds that ended before this lose their details. Without it, none does.
    pub rounds_ended_before: Option<WallTime>,
    pub addresses_before: WallTime,
    pub activity_before: WallTime,
    pub alerts_before: WallTime,
    pub records_before: WallTime,
    /// What happened longer ago than this is dropped even while its round goes on.
    pub ticks: Tick,
}

/// A table, the columns of its key, and which rows go.
type Rule = (&'static str, &'static str, &'static str);

const ENDED: &str =
    "round_id IN (SELECT id FROM rounds WHERE phase = 'ended' AND anchor_at < $ended)";

/// In this order: a round's snapshot goes before the rest of its record, so that none is replayed in part.
const RULES: &[Rule] = &[
    ("sessions", "token_hash", "expires_at <= $now"),
    ("identity_claims", "token_hash", "expires_at <= $now"),
    ("links", "token_hash", "expires_at <= $now"),
    ("invitations", "code_hash", "expires_at <= $now"),
    ("account_invitations", "code_hash", "expires_at <= $now"),
    ("form_keys", "account_id, fingerprint", "expires_at <= $now"),
    ("receipts", "fingerprint", "expires_at <= $now"),
    ("allowances", "holder", "full_at <= $now"),
    ("addresses", "account_id, hash", "seen_at < $addresses"),
    ("active_days", "account_id, day", "day < $activity"),
    ("disk_samples", "measured_at", "measured_at < $activity"),
    ("alerts", "id", "released_at < $alerts"),
    ("audit", "id", "created_at < $records"),
    ("reports", "id", "created_at < $records"),
    ("posts", "id", "round_id IS NULL AND created_at < $records"),
    ("bases", "round_id, sequence", ENDED),
    ("journal", "round_id, sequence", ENDED),
    ("undone", "round_id, sequence", ENDED),
    ("former_profiles", "round_id, sequence, circle", ENDED),
    ("ledger", "round_id, tick", ENDED),
    ("incidents", "round_id, tick, kind", ENDED),
    ("news", "round_id, era, planet, sequence", ENDED),
    ("scans", "round_id, owner, number", ENDED),
    ("battles", "round_id, tick, host", ENDED),
    ("prices", "round_id, pair, tick", ENDED),
    ("favours", "round_id, kind, giver, taker", ENDED),
    ("posts", "id", ENDED),
    ("read_marks", "account_id, board", ENDED),
];

/// For rounds that are longer than `$ticks`. `r` is the round, and `horizon` the tick before which rows go.
const LONG_ROUND_RULES: &[Rule] = &[
    ("news", "round_id, era, planet, sequence", "t.era < r.horizon / $ticks_per_era"),
    ("battles", "round_id, tick, host", "t.tick < r.horizon"),
    ("prices", "round_id, pair, tick", "t.tick < r.horizon"),
    ("incidents", "round_id, tick, kind", "t.tick < r.horizon"),
    (
        "scans",
        "round_id, owner, number",
        "t.sequence < (SELECT l.sequence FROM ledger AS l WHERE l.round_id = r.id AND l.tick = r.horizon)",
    ),
];

/// Deletes some of what is due. Returns whether there may be more.
pub fn sweep(connection: &mut Connection, limits: &Limits) -> Result<bool> {
    let plain = RULES
        .iter()
        .map(|(table, key, condition)| (table, key, format!("{table} WHERE {condition}")));
    let long = LONG_ROUND_RULES.iter().map(|(table, key, condition)| {
        let rounds = "SELECT id, moment / $moments - $ticks AS horizon FROM rounds WHERE moment / $moments > $ticks AND phase <> 'ended'";
        (table, key, format!("({rounds}) AS r CROSS JOIN {table} AS t WHERE t.round_id = r.id AND {condition}"))
    });
    let mut left = ROWS_AT_ONCE;
    for (table, key, rows) in plain.chain(long) {
        let deleted = Statement::new(format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {rows} LIMIT $limit)"
        ))
        .integer("limit", left)
        .integer("now", limits.now.0)
        .integer("ended", limits.rounds_ended_before.map_or(i64::MIN, |time| time.0))
        .integer("addresses", limits.addresses_before.0)
        .integer("activity", limits.activity_before.0)
        .integer("alerts", limits.alerts_before.0)
        .integer("records", limits.records_before.0)
        .integer("ticks", limits.ticks)
        .integer("ticks_per_era", crate::store::planets::news::TICKS_PER_ERA)
        .integer("moments", crate::rules::Moment::of_tick(1).0)
        .execute(connection)?;
        left -= i64::try_from(deleted).unwrap_or(left);
        if left == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The tables that this deletes from.
#[cfg(test)]
pub fn swept() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|(table, ..)| *table)
}
