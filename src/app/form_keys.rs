//! Makes a form that is sent twice count once.

use std::time::Duration;

use super::{FormKey, Result, WallTime};
use crate::store::{Connection, form_keys};

/// Longer than any browser waits before it sends a form again.
const REMEMBERED_FOR: Duration = Duration::from_hours(24);

/// Runs `work`, unless the same post was accepted before: then it returns that outcome again.
/// The caller holds a lock that both posts would need.
pub fn once(
    connection: &mut Connection,
    key: Option<&FormKey>,
    now: WallTime,
    work: impl FnOnce(&mut Connection) -> Result<i64>,
) -> Result<i64> {
    let Some(key) = key else { return work(connection) };
    if let Some(outcome) = form_keys::outcome(connection, key)? {
        return Ok(outcome);
    }
    let outcome = work(connection)?;
    form_keys::insert(connection, key, outcome, now + REMEMBERED_FOR)?;
    Ok(outcome)
}
