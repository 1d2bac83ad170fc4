//! A schedule's instants from one of them on, remembered.
//!
//! An overview asks when ticks will run that are hundreds ahead, and cron finds only one at a time.
//! That would be half of what the page costs. Each thread has its own memory, so nobody waits for a lock.

use std::cell::RefCell;
use std::rc::Rc;

use super::cron::{BadSchedule, Schedule};
use crate::app::WallTime;

/// More than the rounds that a server has running. Each tick brings a new one.
const MAX_REMEMBERED: usize = 16;

thread_local! {
    /// Oldest first.
    static REMEMBERED: RefCell<Vec<Rc<CronCache>>> = const { RefCell::new(Vec::new()) };
}

pub struct CronCache {
    pub schedule: Schedule,
    first: WallTime,
    instants: RefCell<Vec<WallTime>>,
}

impl CronCache {
    pub fn of(cron: &str, zone: &str, first: WallTime) -> Result<Rc<Self>, BadSchedule> {
        REMEMBERED.with_borrow_mut(|remembered| {
            let is_wanted = |known: &&Rc<Self>| {
                (known.first, known.schedule.cron(), known.schedule.zone_name())
                    == (first, cron, zone)
            };
            if let Some(known) = remembered.iter().rev().find(is_wanted) {
                return Ok(known.clone());
            }
            let new = Rc::new(Self {
                schedule: Schedule::stored(cron, zone)?,
                first,
                instants: vec![first].into(),
            });
            if remembered.len() == MAX_REMEMBERED {
                remembered.remove(0);
            }
            remembered.push(new.clone());
            Ok(new)
        })
    }

    /// The first is at position 0.
    pub fn instant(&self, position: usize) -> Option<WallTime> {
        let mut instants = self.instants.borrow_mut();
        while instants.len() <= position {
            let next = self.schedule.next_after(*instants.last()?).ok()?;
            instants.push(next);
        }
        Some(instants[position])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_its_schedule_whatever_was_asked_before() {
        // The day before Berlin's clocks go forward in 2027.
        let start = WallTime(1_806_105_600_000);
        for position in [30, 2, 0, 50] {
            for (cron, zone) in
                [("0 * * * *", "UTC"), ("30 2 * * *", "UTC"), ("30 2 * * *", "Europe/Berlin")]
            {
                let schedule = Schedule::parse(cron, zone).unwrap();
                for first in schedule.after(start).take(6) {
                    let expected = [first].into_iter().chain(schedule.after(first)).nth(position);
                    assert_eq!(
                        CronCache::of(cron, zone, first).unwrap().instant(position),
                        expected
                    );
                }
            }
        }
    }
}
