//! Rate limits that hold across processes. Each allows a burst, and then one more at a steady pace.

use std::time::Duration;

use diesel::prelude::*;

use crate::store::database::schema::allowances;
use crate::store::database::statement::Statement;
use crate::store::{Connection, Result, WallTime};

#[derive(Clone, Copy)]
pub struct Quota {
    pub burst: u32,
    pub then_one_every: Duration,
}

impl Quota {
    /// An allowance that will be whole by then has one left.
    fn horizon(self, now: WallTime) -> WallTime {
        now + self.then_one_every * (self.burst - 1)
    }
}

/// How long until the holder has one left. Zero if it has.
pub fn wait(
    connection: &mut Connection,
    holder: &str,
    quota: Quota,
    now: WallTime,
) -> Result<Duration> {
    let full_at: Option<WallTime> = allowances::table
        .find(holder)
        .select(allowances::full_at)
        .get_result(connection)
        .optional()?;
    Ok(full_at.unwrap_or(now).since(quota.horizon(now)))
}

/// Returns whether there was one left. Of two processes that want the last, only one gets it.
pub fn take(
    connection: &mut Connection,
    holder: &str,
    quota: Quota,
    now: WallTime,
) -> Result<bool> {
    let sql = "INSERT INTO allowances (holder, full_at) VALUES ($holder, $now + $pace)
        ON CONFLICT (holder) DO UPDATE SET full_at = $pace + CASE WHEN allowances.full_at > $now THEN allowances.full_at ELSE $now END
        WHERE allowances.full_at <= $horizon";
    let pace = (now + quota.then_one_every).0 - now.0;
    let statement = Statement::new(sql)
        .text("holder", holder)
        .integer("now", now.0)
        .integer("pace", pace)
        .integer("horizon", quota.horizon(now).0);
    Ok(statement.execute(connection)? > 0)
}
