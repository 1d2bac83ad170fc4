//! Cron schedules in a time zone.

use croner::Cron;
use croner::parser::FixedTimeRule;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::expression::{self, BadExpression};
use super::zone::{self, UnknownZone};
use crate::app::WallTime;

const SECOND_MS: i64 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSchedule {
    Expression(BadExpression),
    /// Such as 30 February.
    NeverFires,
    Zone(UnknownZone),
}

/// One or more expressions, with semicolons between them. It fires whenever any of them does.
#[derive(Clone, Debug)]
pub struct Schedule {
    text: String,
    crons: Vec<Cron>,
    zone: TimeZone,
}

impl Schedule {
    /// As someone has typed it.
    pub fn parse(cron: &str, zone: &str) -> Result<Self, BadSchedule> {
        let text = expression::tidy_all(cron).map_err(BadSchedule::Expression)?;
        let schedule = Self::new(text, zone::parse(zone).map_err(BadSchedule::Zone)?)?;
        let start = schedule.local(WallTime(0))?;
        for cron in &schedule.crons {
            cron.find_next_occurrence(&start, false).map_err(|_| BadSchedule::NeverFires)?;
        }
        Ok(schedule)
    }

    /// As a round has it. An earlier release may have taken what [`Self::parse`] refuses.
    pub fn stored(cron: &str, zone: &str) -> Result<Self, BadSchedule> {
        Self::new(cron.into(), zone::stored(zone).map_err(BadSchedule::Zone)?)
    }

    /// When the clocks change, fixed times each fire once, and an interval keeps its length.
    fn new(text: String, zone: TimeZone) -> Result<Self, BadSchedule> {
        let expressions = || text.split(expression::SEPARATOR);
        let compile = |rule| {
            let crons = expressions().map(|expression| expression::compile(expression, rule));
            crons.collect::<Option<Vec<_>>>().ok_or(BadSchedule::NeverFires)
        };
        let crons = compile(FixedTimeRule::SingleValue)?;
        let within_the_hour = || expressions().flat_map(|it| it.split(' ').rev().skip(4));
        let is_interval = crons.iter().any(|cron| cron.pattern.hours.values().len() == 24)
            || within_the_hour().any(|field| field.contains(['*', '/']));
        let crons = if is_interval { crons } else { compile(FixedTimeRule::All)? };
        Ok(Self { text, crons, zone })
    }

    pub fn cron(&self) -> &str {
        &self.text
    }

    pub fn zone(&self) -> &TimeZone {
        &self.zone
    }

    pub fn zone_name(&self) -> &str {
        self.zone.iana_name().unwrap_or_default()
    }

    pub fn expressions(&self) -> &[Cron] {
        &self.crons
    }

    /// Whether it fires once in every hour.
    pub fn is_hourly(&self) -> bool {
        self.in_every_hour().is_some_and(|(minutes, seconds)| minutes == 1 && seconds.len() == 1)
    }

    /// The seconds from each instant to the next, if they are always the same and less than a minute.
    pub fn interval_seconds(&self) -> Option<usize> {
        let (_, seconds) = self.in_every_hour().filter(|(minutes, _)| *minutes == 60)?;
        let step = usize::from(seconds.get(1)? - seconds[0]);
        let is_even = seconds.windows(2).all(|pair| usize::from(pair[1] - pair[0]) == step);
        (is_even && step * seconds.len() == 60).then_some(step)
    }

    /// If all hours are alike: in how many minutes of each it fires, and at which seconds.
    fn in_every_hour(&self) -> Option<(usize, Vec<u16>)> {
        let [Cron { pattern, .. }] = &self.crons[..] else { return None };
        let counts = [&pattern.hours, &pattern.days, &pattern.months].map(|it| it.values().len());
        (counts == [24, 31, 12] && pattern.days_of_week.values().len() >= 7)
            .then(|| (pattern.minutes.values().len(), pattern.seconds.values()))
    }

    pub fn next_after(&self, time: WallTime) -> Result<WallTime, BadSchedule> {
        if let Some(made_up) = self.made_up_near(time).find(|instant| *instant > time) {
            return Ok(made_up);
        }
        let local = self.local(time)?;
        let next = self.crons.iter().flat_map(|cron| cron.find_next_occurrence(&local, false));
        next.map(|next| next.timestamp().into()).min().ok_or(BadSchedule::NeverFires)
    }

    pub fn after(&self, time: WallTime) -> impl Iterator<Item = WallTime> {
        std::iter::successors(self.next_after(time).ok(), |time| self.next_after(*time).ok())
    }

    /// The instants at or before `time`, latest first.
    pub fn back_from(&self, time: WallTime) -> impl Iterator<Item = WallTime> {
        let latest = |time: WallTime| {
            let local = self.local(time).ok()?;
            let found = self.crons.iter().flat_map(|it| it.find_previous_occurrence(&local, true));
            let made_up = self.made_up_near(time).filter(|instant| *instant <= time);
            made_up.chain(found.map(|found| found.timestamp().into())).max()
        };
        std::iter::successors(latest(time), move |time| latest(WallTime(time.0 - 1)))
    }

    /// Where the clocks skip fixed times, cron fires only once at the end of the gap, even if that is a fixed
    /// time too. These are the others, a second apart, for the last change of the clocks up to `time`.
    fn made_up_near(&self, time: WallTime) -> impl Iterator<Item = WallTime> + use<> {
        let is_fixed =
            self.crons.iter().all(|cron| cron.pattern.fixed_time_rule() == FixedTimeRule::All);
        let skipped = || {
            let change = self.zone.preceding(WallTime(time.0 + 1).timestamp()).next()?;
            let at = WallTime::from(change.timestamp());
            let before = self.zone.to_offset(WallTime(at.0 - SECOND_MS).timestamp());
            let gap_ms = i64::from(change.offset().seconds() - before.seconds()) * SECOND_MS;
            let unchanged = Self { zone: TimeZone::fixed(before), ..self.clone() };
            let in_gap = unchanged.after(WallTime(at.0 - 1)).take_while(|t| t.0 <= at.0 + gap_ms);
            Some((at.0, in_gap.count()))
        };
        let (at, count) = is_fixed.then(skipped).flatten().unwrap_or_default();
        (0..).take(count).skip(1).map(move |nth| WallTime(at + nth * SECOND_MS))
    }

    /// Cron knows only whole seconds.
    fn local(&self, time: WallTime) -> Result<ZonedDateTime, BadSchedule> {
        let second = Timestamp::from_second(time.0.div_euclid(SECOND_MS));
        Ok(second.map_err(|_| BadSchedule::NeverFires)?.to_zoned_datetime(self.zone.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(instant: &str) -> WallTime {
        instant.parse::<Timestamp>().unwrap().into()
    }

    fn between(cron: &str, zone: &str, from: &str, to: &str) -> Vec<String> {
        let schedule = Schedule::parse(cron, zone).unwrap();
        let instants = schedule.after(at(from)).take_while(|instant| *instant <= at(to));
        instants.map(|instant| instant.to_string()).collect()
    }

    #[test]
    fn five_fields_six_fields_and_the_nickname_agree() {
        for cron in ["0 * * * *", "0 0 * * * *", "@hourly", "  0  *  * * * ", "0/60 * * * *"] {
            let instants = between(cron, "UTC", "2027-01-01T00:00:00Z", "2027-01-01T02:00:00Z");
            assert_eq!(instants, ["2027-01-01T01:00:00Z", "2027-01-01T02:00:00Z"], "{cron}");
        }
    }

    #[test]
    fn the_days_on_which_clocks_change_have_23_and_25_hourly_ticks() {
        let ticks = |from, to| between("@hourly", "Europe/Berlin", from, to).len();
        assert_eq!(ticks("2027-03-28T00:00:00+01:00", "2027-03-29T00:00:00+02:00"), 23);
        assert_eq!(ticks("2027-10-31T00:00:00+02:00", "2027-11-01T00:00:00+01:00"), 25);
    }

    #[test]
    fn a_time_that_is_skipped_or_repeated_fires_once() {
        let ticks = |from, to| between("30 2 * * *", "Europe/Berlin", from, to);
        assert_eq!(
            ticks("2027-03-27T00:00:00Z", "2027-03-29T12:00:00Z"),
            ["2027-03-27T01:30:00Z", "2027-03-28T01:00:00Z", "2027-03-29T00:30:00Z"]
        );
        assert_eq!(
            ticks("2027-10-30T00:00:00Z", "2027-11-01T12:00:00Z"),
            ["2027-10-30T00:30:00Z", "2027-10-31T00:30:00Z", "2027-11-01T01:30:00Z"]
        );
    }

    #[test]
    fn each_of_several_fixed_times_fires_once_on_the_days_on_which_clocks_change() {
        let days = [
            ("Europe/Berlin", "2027-03-27T12:30:00+01:00", "2027-03-28T12:30:00+02:00"),
            ("Europe/Berlin", "2027-10-30T12:30:00+02:00", "2027-10-31T12:30:00+01:00"),
            ("America/Santiago", "2027-09-04T12:30:00-04:00", "2027-09-05T12:30:00-03:00"),
            ("Australia/Lord_Howe", "2027-10-02T12:30:00+10:30", "2027-10-03T12:30:00+11:00"),
        ];
        for (zone, from, to) in days {
            for (cron, times) in [
                ("0 2,14 * * *", 2),
                ("0 */2 * * *", 12),
                ("0 */6 * * *", 4),
                ("0 22-2 * * *", 5),
                ("0,15,45 2,3 * * *", 6),
                ("0 2,14 * * *; 30 2 * * *; 0 3,14 * * *", 4),
            ] {
                assert_eq!(between(cron, zone, from, to).len(), times, "{cron} after {from}");
            }
        }
        assert_eq!(
            between("0 2,3 * * *", "Europe/Berlin", days[0].1, days[0].2),
            ["2027-03-28T01:00:00Z", "2027-03-28T01:00:01Z"]
        );
    }

    #[test]
    fn a_round_keeps_a_schedule_that_would_now_be_refused() {
        let next = Schedule::stored("*/90 * * * *", "UTC").unwrap().next_after(WallTime(0));
        assert_eq!(next, Ok(WallTime(3_600_000)));
    }

    #[test]
    fn a_day_of_the_month_and_a_weekday_each_count() {
        let instants =
            between("0 0 13 * FRI", "UTC", "2027-01-07T00:00:00Z", "2027-01-16T00:00:00Z");
        assert_eq!(
            instants,
            ["2027-01-08T00:00:00Z", "2027-01-13T00:00:00Z", "2027-01-15T00:00:00Z"]
        );
    }

    #[test]
    fn looking_back_finds_the_same_instants_as_looking_ahead() {
        let changes = [
            ("Europe/Berlin", "2027-03-26T00:00:00Z"),
            ("Europe/Berlin", "2027-10-29T00:00:00Z"),
            ("America/New_York", "2027-11-05T00:00:00Z"),
            ("Australia/Lord_Howe", "2027-04-02T00:00:00Z"),
            ("America/Santiago", "2027-09-03T00:00:00Z"),
        ];
        for (zone, from) in changes {
            for cron in [
                "@hourly",
                "*/20 * * * *",
                "30 2 * * *",
                "0 0 * * *",
                "*/30 1-3 * * *",
                "0,30 0-3 * * *",
                "0 2,14 * * *; 30 2 * * *",
                "*/20 1-3 * * *; 0 4 * * *",
            ] {
                let schedule = Schedule::parse(cron, zone).unwrap();
                let end = WallTime(at(from).0 + 4 * 86_400_000 + 500);
                let mut ahead: Vec<_> =
                    schedule.after(at(from)).take_while(|t| *t <= end).collect();
                assert!(ahead.is_sorted_by(|a, b| a < b), "{cron} in {zone}");
                ahead.reverse();
                let back: Vec<_> = schedule.back_from(end).take_while(|t| *t > at(from)).collect();
                assert_eq!(back, ahead, "{cron} in {zone}");
            }
        }
    }

    #[test]
    fn only_a_schedule_that_fires_once_in_every_hour_is_hourly() {
        let is_hourly = |cron| Schedule::parse(cron, "UTC").unwrap().is_hourly();
        assert_eq!(["@hourly", "30 * * * *", "5 0 0-23 * * 0-6"].map(is_hourly), [true; 3]);
        let others =
            ["* * * * *", "0,30 * * * *", "0 1-23 * * *", "0 * * * 1-5", "0 * 1-30 * *", "@daily"];
        assert_eq!(others.map(is_hourly), [false; 6]);
    }

    #[test]
    fn a_time_that_never_comes_is_refused() {
        for cron in ["0 0 30 2 *", "@daily; 0 0 30 2 *"] {
            assert_eq!(Schedule::parse(cron, "UTC").unwrap_err(), BadSchedule::NeverFires);
        }
    }
}
