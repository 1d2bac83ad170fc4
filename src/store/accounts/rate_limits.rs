//! Rate limits that hold across processes. Each allows a burst, and then one more at a steady pace.

use std::time::Duration;

use diesel::dsl::case_when;
use diesel::prelude::*;
use diesel::query_dsl::methods::FilterDsl;

use crate::store::database::connection::on_either;
use crate::store::database::schema::allowances;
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
    let (full_at, pace) = (allowances::full_at, (now + quota.then_one_every).0 - now.0);
    let take = diesel::insert_into(allowances::table)
        .values((allowances::holder.eq(holder), full_at.eq(now + quota.then_one_every)))
        .on_conflict(allowances::holder)
        .do_update()
        .set(full_at.eq(case_when(full_at.gt(now), full_at).otherwise(now) + pace))
        .filter(full_at.le(quota.horizon(now)));
    Ok(on_either!(connection, |inner| take.execute(inner))? > 0)
}
