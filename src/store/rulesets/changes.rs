//! How the rules of a round have changed while it ran.

use diesel::prelude::*;

use crate::rules::Tick;
use crate::rules::rulesets::layers::Difference;
use crate::store::database::schema::rule_changes;
use crate::store::formats::{Kind, Stored, from_json, to_json};
use crate::store::rounds::Round;
use crate::store::{Connection, Result, RoundId};

pub struct RuleChange {
    pub tick: Tick,
    /// From the admin.
    pub note: String,
    pub differences: Vec<Difference>,
}

impl Stored for Vec<Difference> {
    const KIND: Kind = Kind::RuleChanges;
}

/// Files a change under the round's last journal entry.
pub fn add(
    connection: &mut Connection,
    round: &Round,
    note: &str,
    differences: &[Difference],
) -> Result<()> {
    diesel::insert_into(rule_changes::table)
        .values((
            rule_changes::round_id.eq(round.id),
            rule_changes::sequence.eq(round.world.sequence),
            rule_changes::tick.eq(round.world.tick()),
            rule_changes::note.eq(note),
            rule_changes::differences.eq(to_json(differences)?),
        ))
        .execute(connection)?;
    Ok(())
}

/// Newest first.
pub fn all(connection: &mut Connection, round: RoundId) -> Result<Vec<RuleChange>> {
    let rows: Vec<(Tick, String, String)> = rule_changes::table
        .filter(rule_changes::round_id.eq(round))
        .order(rule_changes::sequence.desc())
        .select((rule_changes::tick, rule_changes::note, rule_changes::differences))
        .load(connection)?;
    rows.into_iter()
        .map(|(tick, note, json)| Ok(RuleChange { tick, note, differences: from_json(&json)? }))
        .collect()
}
