//! Cron schedules in a time zone.

use croner::Cron;
use croner::errors::CronError;
use croner::parser::{CronParser, Year};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::app::WallTime;

const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSchedule {
    FieldCount(usize),
    /// In the parser's own words.
    Syntax(String),
    /// Such as 30 February.
    NeverFires,
    UnknownZone,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    text: String,
    cron: Cron,
    zone: TimeZone,
}

impl Schedule {
    /// Takes five fields, six with the seconds first, or a nickname such as `@hourly`.
    pub fn parse(cron: &str, zone: &str) -> Result<Self, BadSchedule> {
        let fields: Vec<&str> = cron.split_whitespace().collect();
        let text = fields.join(" ");
        let is_nickname = fields.len() == 1 && text.starts_with('@');
        if !is_nickname && !matches!(fields.len(), 5 | 6) {
            return Err(BadSchedule::FieldCount(fields.len()));
        }
        if text.len() > MAX_CHARACTERS {
            return Err(BadSchedule::Syntax(format!(
                "it is longer than {MAX_CHARACTERS} characters"
            )));
        }
        // Most crons read `5/15` as `5-59/15`, so this one does too.
        let parser = CronParser::builder().year(Year::Disallowed).sloppy_ranges(true).build();
        let cron = parser.parse(&text).map_err(|error| match error {
            _ if is_nickname => BadSchedule::Syntax("try @hourly, @daily or @weekly".into()),
            CronError::InvalidPattern(cause)
            | CronError::IllegalCharacters(cause)
            | CronError::ComponentError(cause) => BadSchedule::Syntax(cause),
            other => BadSchedule::Syntax(other.to_string()),
        })?;
        let zone = TimeZone::get(zone.trim()).ok().filter(|zone| zone.iana_name().is_some());
        let schedule = Self { text, cron, zone: zone.ok_or(BadSchedule::UnknownZone)? };
        schedule.next_after(WallTime(0))?;
        Ok(schedule)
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

    /// Whether it fires once in every hour.
    pub fn is_hourly(&self) -> bool {
        let pattern = &self.cron.pattern;
        let counts =
            [&pattern.seconds, &pattern.minutes, &pattern.hours, &pattern.days, &pattern.months];
        counts.map(|field| field.values().len()) == [1, 1, 24, 31, 12]
            && pattern.days_of_week.values().len() >= 7
    }

    pub fn next_after(&self, time: WallTime) -> Result<WallTime, BadSchedule> {
        let next = self.cron.find_next_occurrence(&self.local(time)?, false);
        Ok(next.map_err(|_| BadSchedule::NeverFires)?.timestamp().into())
    }

    pub fn after(&self, time: WallTime) -> impl Iterator<Item = WallTime> {
        std::iter::successors(self.next_after(time).ok(), |time| self.next_after(*time).ok())
    }

    /// The instants at or before `time`, latest first.
    pub fn back_from(&self, time: WallTime) -> impl Iterator<Item = WallTime> {
        let previous = |time, inclusive| {
            let found = self.cron.find_previous_occurrence(&self.local(time).ok()?, inclusive);
            Some(WallTime::from(found.ok()?.timestamp()))
        };
        std::iter::successors(previous(time, true), move |time| previous(*time, false))
    }

    /// Cron knows only whole seconds.
    fn local(&self, time: WallTime) -> Result<ZonedDateTime, BadSchedule> {
        let second = Timestamp::from_second(time.0.div_euclid(1_000));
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
            for cron in ["@hourly", "*/20 * * * *", "30 2 * * *", "0 0 * * *", "*/30 1-3 * * *"] {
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
    fn a_bad_schedule_is_refused_with_its_cause() {
        let fault = |cron, zone| Schedule::parse(cron, zone).unwrap_err();
        assert_eq!(fault("0 * * *", "UTC"), BadSchedule::FieldCount(4));
        assert_eq!(fault("0 0 0 1 1 * 2030", "UTC"), BadSchedule::FieldCount(7));
        assert_eq!(fault("0 0 30 2 *", "UTC"), BadSchedule::NeverFires);
        assert_eq!(fault("@hourly", "Europe/Atlantis"), BadSchedule::UnknownZone);
        assert_eq!(fault("@hourly", "Etc/Unknown"), BadSchedule::UnknownZone);
        assert_eq!(fault("hourly", "UTC"), BadSchedule::FieldCount(1));
        let longest = format!("{}10 * * * *", "0,".repeat(95));
        assert!(Schedule::parse(&longest, "UTC").is_ok());
        for (cron, words) in [
            ("61 * * * *", "out of bounds"),
            ("*/0 * * * *", "zero"),
            ("a b c d e", "illegal"),
            ("\0 * * * *", "illegal"),
            ("@sometimes", "try @hourly"),
            (&format!("0,{longest}"), "longer than 200"),
        ] {
            let BadSchedule::Syntax(cause) = fault(cron, "UTC") else { panic!("{cron}") };
            assert!(cause.contains(words), "{cron}: {cause}");
        }
    }
}
