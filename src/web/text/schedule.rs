//! Words for schedules. No player is shown cron.

use jiff::tz::TimeZone;

use super::Text;
use crate::app::games::opening::PACES;
use crate::app::rulesets::presets;
use crate::app::ticks::cron::Schedule;
use crate::app::ticks::timetable::{MINUTES_A_DAY, Times, Timetable, Weekdays, clock};
use crate::app::ticks::week::Week;
use crate::app::{Round, WallTime};

/// For a schedule that no sentence describes.
const EXAMPLES: usize = 3;

impl Text {
    /// How often a round ticks, as "A tick every hour".
    pub fn pace(&self, round: &Round) -> String {
        if round.is_practice() {
            return self.get("clock-practice");
        }
        if let Some(id) = pace_of_game(round) {
            return self.get(id);
        }
        let around = round.timing.due_at.unwrap_or(round.timing.anchor_at);
        let when = round.schedule().map(|schedule| self.schedule(&schedule, around));
        self.say("pace").with("when", when.unwrap_or_else(|_| self.get("when-unknown"))).worded()
    }

    /// In the reader's zone, or else in its own.
    pub fn schedule(&self, schedule: &Schedule, around: WallTime) -> String {
        self.schedule_in(schedule, self.zone.as_ref().unwrap_or(schedule.zone()), around)
    }

    /// As "at 20:00 on Saturday (Europe/Berlin)". Two zones are as far apart as they are at the time `around`.
    pub fn schedule_in(&self, schedule: &Schedule, zone: &TimeZone, around: WallTime) -> String {
        if let Some(seconds) = schedule.interval_seconds() {
            return self.say("when-seconds").with("count", seconds).worded();
        }
        let offset = |zone: &TimeZone| zone.to_offset(around.timestamp()).seconds() / 60;
        let week = Week::of(schedule).map(|it| it.shifted(offset(zone) - offset(schedule.zone())));
        let Some(timetables) = week.and_then(|week| week.timetables()) else {
            let times = schedule.after(WallTime(around.0 - 1)).take(EXAMPLES);
            let times = self.list(times.map(|time| self.local(time, zone)).collect());
            return self.say("when-such-as").with("times", times).worded();
        };
        let when = self.list(timetables.iter().map(|it| self.timetable(it)).collect());
        if timetables.iter().all(|it| it.days == Weekdays::ALL && is_all_day(&it.times)) {
            return when;
        }
        let zone = zone.iana_name().unwrap_or_default().replace('_', " ");
        self.say("when-in-zone").with("when", when).with("zone", zone).worded()
    }

    fn timetable(&self, Timetable { times, days }: &Timetable) -> String {
        let is_overnight = matches!(times, Times::Every { last, .. } if *last > MINUTES_A_DAY);
        let when = match times {
            Times::Every { step, .. } if is_all_day(times) => self.interval(*step),
            Times::Every { step, first, last } => self
                .say(if is_overnight { "when-overnight" } else { "when-between" })
                .with("when", self.interval(*step))
                .with("first", clock(*first))
                .with("last", clock(*last))
                .worded(),
            Times::At(minutes) => {
                let id = if *days == Weekdays::ALL { "when-daily-at" } else { "when-at" };
                let times = self.list(minutes.iter().copied().map(clock).collect());
                self.say(id).with("times", times).worded()
            }
        };
        let id = if is_overnight { "when-nights" } else { "when-days" };
        if *days == Weekdays::ALL { when } else { self.on_days(id, when, *days) }
    }

    fn interval(&self, minutes: usize) -> String {
        let (id, count) = match minutes % 60 {
            0 => ("when-hours", minutes / 60),
            _ => ("when-minutes", minutes),
        };
        self.say(id).with("count", count).worded()
    }

    /// Adds "on Wednesday and Saturday", or "Monday to Friday".
    fn on_days(&self, id: &str, when: String, days: Weekdays) -> String {
        let numbers: Vec<_> = days.numbers().collect();
        let name = |number| self.get(format!("day-{number}"));
        let count = numbers.len();
        let begins_run = |first: &&usize| days == (**first..**first + count).collect();
        match numbers.iter().find(begins_run).filter(|_| count > 2) {
            Some(&first) => self
                .say(format!("{id}-between"))
                .with("first", name(first))
                .with("last", name((first + count - 2) % 7 + 1)),
            None => self.say(id).with("days", self.list(numbers.into_iter().map(name).collect())),
        }
        .with("when", when)
        .worded()
    }
}

/// The id of the name that its creator chose it by.
fn pace_of_game(round: &Round) -> Option<String> {
    let cron = round.is_game().then_some(round.timing.cron.as_str())?;
    let plain = PACES.iter().find(|(_, its)| *its == cron).map(|(key, _)| format!("game-{key}"));
    let preset = presets::ALL.iter().find(|preset| preset.cron == cron);
    plain.or(preset.map(|preset| format!("preset-{}", preset.name)))
}

/// Whether it comes at least hourly from midnight to midnight, so that its times need not be told.
fn is_all_day(times: &Times) -> bool {
    matches!(*times, Times::Every { step, first, last }
        if step <= 60 && first < step && last + step - first == MINUTES_A_DAY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ticks::zone;

    #[test]
    fn a_schedule_in_berlin_is_worded_for_the_readers_zone() {
        const BERLIN: &str = "Europe/Berlin";
        let january = "2027-01-01T00:00:00Z".parse::<jiff::Timestamp>().unwrap().into();
        for (cron, reader, words) in [
            ("@hourly", "Asia/Kolkata", "every hour"),
            ("* * * * *", BERLIN, "every minute"),
            ("*/10 * * * * *", BERLIN, "every 10 seconds"),
            ("0 4 * * *", "UTC", "every day at 03:00 (UTC)"),
            ("0 */6 * * *", "UTC", "every 6 hours from 05:00 to 23:00 (UTC)"),
            ("0 * * * 1-5", BERLIN, "every hour, Monday to Friday (Europe/Berlin)"),
            ("0 9 * * FRI-MON", "UTC", "at 08:00, Friday to Monday (UTC)"),
            ("0 8 * * *; 30 12 * * *", "UTC", "every day at 07:00 and 11:30 (UTC)"),
            ("0 20 * * WED,SAT", "Asia/Tokyo", "at 04:00 on Thursday and Sunday (Asia/Tokyo)"),
            (
                "*/5 19-21 * * SUN",
                "Asia/Kolkata",
                "every 5 minutes from 23:30 to 02:25 the next day, beginning on Sunday (Asia/Kolkata)",
            ),
            (
                "0 2,20 * * MON",
                "America/New_York",
                "at 14:00 on Monday and at 20:00 on Sunday (America/New York)",
            ),
            (
                "0 12 1 * *",
                "UTC",
                "at set times, such as Fri 2027-01-01 11:00 UTC, Mon 2027-02-01 11:00 UTC and Mon 2027-03-01 11:00 UTC",
            ),
        ] {
            let (schedule, zone) = (Schedule::parse(cron, BERLIN), zone::parse(reader));
            let worded = Text::english().schedule_in(&schedule.unwrap(), &zone.unwrap(), january);
            assert_eq!(worded, words, "{cron}");
        }
    }
}
