//! Notes on which days an account is here, and tells how many come and come back. Days are those of UTC.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::app::{AccountId, App, Result, WallTime};
use crate::store::hosting::activity::{self, Newcomer};

pub(super) const KEPT_FOR: Duration = Duration::from_hours(90 * 24);
pub(super) const DAY: Duration = Duration::from_hours(24);
const WEEK: Duration = Duration::from_hours(7 * 24);
const DAYS_SHOWN: u32 = 30;
const WEEKS_SHOWN: u32 = 8;

/// The present day, with those who have come to this process on it.
#[derive(Default)]
pub(in crate::app) struct Arrivals(Mutex<(Option<WallTime>, BTreeSet<AccountId>)>);

pub struct Activity {
    /// How many accounts were here on each day. The last is today.
    pub days: Vec<(WallTime, i64)>,
    pub today: i64,
    /// Each account counts once in these, however often it came.
    pub in_a_week: i64,
    pub in_a_month: i64,
    /// By the first of seven days, newest first.
    pub weeks: Vec<(WallTime, Cohort)>,
    pub all_weeks: Cohort,
}

/// The players who have registered in some stretch of time.
#[derive(Default)]
pub struct Cohort {
    pub size: i64,
    pub next_day: Returns,
    /// On the seventh day after, or on any later one.
    pub after_a_week: Returns,
}

#[derive(Default)]
pub struct Returns {
    pub back: i64,
    /// Those whose day to come back on is over.
    pub of: i64,
}

impl Returns {
    pub fn percent(&self) -> Option<i64> {
        (self.back * 100 + self.of / 2).checked_div(self.of)
    }
}

impl Cohort {
    fn of<'a>(newcomers: impl Iterator<Item = &'a Newcomer>, today: WallTime) -> Self {
        let mut cohort = Self::default();
        for &Newcomer { first_day, was_back_next_day, last_day } in newcomers {
            cohort.size += 1;
            for (returns, day, was_back) in [
                (&mut cohort.next_day, first_day + DAY, was_back_next_day),
                (&mut cohort.after_a_week, first_day + WEEK, last_day >= first_day + WEEK),
            ] {
                returns.of += i64::from(day < today);
                returns.back += i64::from(day < today && was_back);
            }
        }
        cohort
    }
}

impl App {
    /// True once a day for each account, so that only one of its requests has to write.
    pub fn is_arriving(&self, account: AccountId) -> bool {
        let today = Some(self.now().start_of_day());
        let (day, arrived) = &mut *self.arrivals.0.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(day, today) != today {
            arrived.clear();
        }
        arrived.insert(account)
    }

    pub fn note_active_day(&self, account: AccountId) -> Result<()> {
        let today = self.now().start_of_day();
        Ok(self.database.write(|connection| activity::note(connection, account, today))?)
    }

    pub fn activity(&self) -> Result<Activity> {
        let today = self.now().start_of_day();
        let first_of = |days: u32| today - DAY * (days - 1);
        self.database.read(|connection| {
            let counts = activity::count_by_day(connection, first_of(DAYS_SHOWN))?;
            let counts = BTreeMap::from_iter(counts);
            let count_on = |day| counts.get(&day).copied().unwrap_or(0);
            let newcomers = activity::newcomers(connection, first_of(7 * WEEKS_SHOWN))?;
            let week = |first: WallTime| {
                let own =
                    newcomers.iter().filter(|it| (first..first + WEEK).contains(&it.first_day));
                (first, Cohort::of(own, today))
            };
            let weeks = (1..=WEEKS_SHOWN).map(|weeks| week(first_of(7 * weeks)));
            Ok(Activity {
                days: (1..=DAYS_SHOWN)
                    .rev()
                    .map(first_of)
                    .map(|day| (day, count_on(day)))
                    .collect(),
                today: count_on(today),
                in_a_week: activity::count_accounts(connection, first_of(7))?,
                in_a_month: activity::count_accounts(connection, first_of(DAYS_SHOWN))?,
                weeks: weeks.filter(|(_, cohort)| cohort.size > 0).collect(),
                all_weeks: Cohort::of(newcomers.iter(), today),
            })
        })
    }
}
