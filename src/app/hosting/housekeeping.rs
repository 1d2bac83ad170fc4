//! Clears away what is no longer kept.

use std::time::Duration;

use super::activity;
use crate::app::games::opening;
use crate::app::rounds::practice;
use crate::app::{ADDRESSES_KEPT_FOR, App, Result, alerts};
use crate::store::hosting::retention::{self, Limits};
use crate::store::planets::news;
use crate::store::{games, rounds};

/// The audit log, announcements, the desk, and reports that nobody has dealt with.
const RECORDS_KEPT_FOR: Duration = Duration::from_hours(730 * 24);

impl App {
    /// Does a short stretch of the work, and returns whether there may be more. Without
    /// `rounds_kept_for`, ended rounds keep their details for good.
    pub fn clean_up(&self, rounds_kept_for: Option<Duration>) -> Result<bool> {
        let now = self.now();
        let limits = Limits {
            now,
            rounds_ended_before: rounds_kept_for.map(|kept| now - kept),
            addresses_before: now - ADDRESSES_KEPT_FOR,
            activity_before: now - activity::KEPT_FOR,
            alerts_before: now - alerts::KEPT_FOR,
            records_before: now - RECORDS_KEPT_FOR,
            ticks: news::TICKS_IN_REACH,
        };
        self.database.write(|connection| {
            rounds::delete_idle_practice(connection, now - practice::KEPT_FOR)?;
            games::delete_abandoned(connection, opening::KEPT_FOR.map(|kept| now - kept))?;
            Ok(retention::sweep(connection, &limits)?)
        })
    }
}
