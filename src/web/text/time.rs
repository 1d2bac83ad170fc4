//! Words for times and durations.

use std::borrow::Borrow;
use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;
use jiff::tz::TimeZone;

use super::Text;
use crate::app::ticks::zone;
use crate::app::view::RoundView;
use crate::app::{Round, WallTime};
use crate::rules::{Moment, Phase, Tick};

const UNITS: [(&str, u64); 4] =
    [("days", 86_400), ("hours", 3_600), ("minutes", 60), ("seconds", 1)];

/// It holds what the script needs to go on counting.
#[derive(Template)]
#[template(path = "ticks/countdown.html")]
pub struct Countdown<'a> {
    t: &'a Text,
    id: &'static str,
    wait: Option<Duration>,
}

impl HtmlSafe for Countdown<'_> {}

impl Countdown<'_> {
    fn units(&self) -> String {
        UNITS
            .map(|(unit, _)| self.t.say(format!("unit-{unit}")).with("count", "{}").worded())
            .join("|")
    }
}

impl Text {
    /// In its two largest units, as "3 h 20 min".
    pub fn duration(&self, duration: impl Borrow<Duration>) -> String {
        let duration = duration.borrow();
        let mut left = duration.as_secs() + u64::from(duration.subsec_nanos() > 0);
        let largest =
            UNITS.iter().position(|(_, seconds)| left >= *seconds).unwrap_or(UNITS.len() - 1);
        let mut parts = Vec::new();
        for (unit, seconds) in UNITS.iter().skip(largest).take(2) {
            if parts.is_empty() || left >= *seconds {
                parts.push(
                    self.say(format!("unit-{unit}"))
                        .with("count", self.number(left / seconds))
                        .worded(),
                );
            }
            left %= seconds;
        }
        parts.join(" ")
    }

    /// For what a machine takes: tenths of a millisecond, up to ten seconds.
    pub fn short_duration(&self, duration: impl Borrow<Duration>) -> String {
        let micros = duration.borrow().as_micros();
        if micros >= 10_000_000 {
            return self.duration(duration);
        }
        let (whole, tenths) = (self.number(micros / 1_000), self.number(micros / 100 % 10));
        self.say("unit-milliseconds").with("whole", whole).with("tenths", tenths).worded()
    }

    /// In the reader's zone, or else in UTC.
    pub fn time(&self, time: impl Borrow<WallTime>) -> String {
        self.time_or_in(*time.borrow(), &TimeZone::UTC)
    }

    /// In the reader's zone, or else in this one.
    pub fn time_or_in(&self, time: WallTime, zone: &TimeZone) -> String {
        self.local(time, self.zone.as_ref().unwrap_or(zone))
    }

    /// As "Sun 2027-03-28 03:00 CEST", with the seconds only if there are any.
    pub fn local(&self, time: impl Borrow<WallTime>, zone: &TimeZone) -> String {
        let time = *time.borrow();
        let is_whole_minute = time.0.rem_euclid(60_000) < 1_000;
        self.on_weekday(
            time,
            zone,
            if is_whole_minute { "%Y-%m-%d %H:%M %Z" } else { "%Y-%m-%d %H:%M:%S %Z" },
        )
    }

    /// A day in UTC, as "Sun 2027-03-28".
    pub fn day(&self, time: impl Borrow<WallTime>) -> String {
        self.on_weekday(*time.borrow(), &TimeZone::UTC, "%Y-%m-%d")
    }

    fn on_weekday(&self, time: WallTime, zone: &TimeZone, format: &str) -> String {
        let local = time.timestamp().to_zoned_datetime(zone.clone());
        let weekday = self.get(format!("weekday-{}", local.weekday().to_monday_one_offset()));
        format!("{weekday} {}", local.strftime(format))
    }

    /// As "tick 40, in 12 ticks". It counts down only to a tick that will come.
    pub fn future_tick(&self, tick: impl Borrow<Tick>, round: &Round) -> String {
        let tick = *tick.borrow();
        let id = match tick - round.world.tick() {
            _ if tick > round.world.horizon() => "tick-after-the-end",
            1.. => "future-tick",
            _ => "past-tick",
        };
        self.say(id).with("tick", tick).with("count", tick - round.world.tick()).worded()
    }

    /// With the time at which it is to run, if the round is running.
    pub fn future_tick_at(&self, tick: impl Borrow<Tick>, round: &Round) -> String {
        let (tick, when) = (*tick.borrow(), self.future_tick(*tick.borrow(), round));
        let time = round.time_of(Moment::of_tick(tick)).filter(|_| tick <= round.world.horizon());
        let Some((time, cron_cache)) = time.zip(round.cron_cache()) else {
            return when;
        };
        let is_this_week = time.since(round.timing.anchor_at) < Duration::from_hours(6 * 24);
        let zone = self.zone.as_ref().unwrap_or(cron_cache.schedule.zone());
        let time = self.on_weekday(
            time,
            zone,
            if is_this_week { "%H:%M %Z" } else { "%Y-%m-%d %H:%M %Z" },
        );
        self.say("future-tick-at").with("when", when).with("time", time).worded()
    }

    /// Knows the round's ruleset and its zone.
    pub fn in_round(&self, view: &RoundView) -> Self {
        let seconds = |zone: &TimeZone| i64::from(zone.to_offset(view.now.timestamp()).seconds());
        let ahead = self.zone.as_ref().and_then(|own| {
            Some(seconds(own) - seconds(&zone::stored(&view.round.timing.zone).ok()?))
        });
        Self { minutes_ahead: ahead.unwrap_or(0) / 60, ..self.with_rules(&view.rules) }
    }

    /// An hour of the round's day on the reader's clock, as "23:00".
    pub fn hour(&self, hour: i64) -> String {
        let minutes = (hour * 60 + self.minutes_ahead).rem_euclid(24 * 60);
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    /// That [`Self::hour`] speaks in.
    pub fn zone_name<'a>(&'a self, round: &'a Round) -> &'a str {
        self.zone.as_ref().and_then(TimeZone::iana_name).unwrap_or(&round.timing.zone)
    }

    /// What the round's clock does next. Counted on the server, so no device's clock or zone matters.
    pub fn countdown(&self, round: &Round, now: impl Borrow<WallTime>) -> Countdown<'_> {
        let now = *now.borrow();
        let id = match (round.world.phase, round.timing.due_at) {
            (Phase::Upcoming, None) if round.is_game() => "clock-seats",
            (Phase::Upcoming, None) => "clock-lobby",
            (Phase::Upcoming, Some(_)) => "clock-starts",
            (Phase::Running, None) => "clock-practice",
            (Phase::Running, _) if round.is_due(now) => "clock-due",
            (Phase::Running, _) if round.is_game() => "clock-deadline",
            (Phase::Running, _) => "clock-next",
            (Phase::Paused, _) if round.is_game() => "clock-game-paused",
            (Phase::Paused, _) => "clock-paused",
            (Phase::Ended, _) => "clock-ended",
        };
        Countdown { t: self, id, wait: round.timing.due_at.map(|due_at| due_at.since(now)) }
    }

    /// How far the round has come, as "Tick 40 of 1,176".
    pub fn progress(&self, round: &Round) -> String {
        self.say("tick-of")
            .with("tick", round.world.tick())
            .with("last", round.world.last_tick)
            .worded()
    }

    /// As "30 planets, 25 of them bots".
    pub fn population(&self, round: &Round) -> String {
        let id = if round.about.bots > 0 { "planets-with-bots" } else { "planets" };
        self.say(id).with("count", round.world.planets).with("bots", round.about.bots).worded()
    }

    pub fn time_lost(&self, round: &Round) -> Option<String> {
        let lost = Some(round.time_lost()).filter(|lost| !lost.is_zero())?;
        let message = self.say("time-lost").with("lost", self.duration(lost));
        Some(message.with("tick", round.timing.lost_before_tick).worded())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_shows_its_two_largest_units() {
        let worded = |millis| Text::english().duration(Duration::from_millis(millis));
        let cases = [0, 1, 59_001, 61_000, 3_600_000, 3_659_000, 97_260_000].map(worded);
        assert_eq!(cases, ["0 s", "1 s", "1 min", "1 min 1 s", "1 h", "1 h", "1 d 3 h"]);
    }
}
