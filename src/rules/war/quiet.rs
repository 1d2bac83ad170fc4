//! Quiet hours: no attack lands while its target sleeps, or just after.

use serde::{Deserialize, Serialize};

use crate::rules::rulesets::Quiet;
use crate::rules::{Event, Planet, Refusal, Ruleset, Tick};

/// The hour of the day at which each nearby tick of an hourly round runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hours {
    /// Added to a tick's number, it gives the hour.
    pub offset: i64,
    /// The tick from which another offset holds, because the clocks change.
    pub change: Option<(Tick, i64)>,
}

impl Hours {
    pub fn of(self, tick: Tick) -> i64 {
        let changed = self.change.filter(|(from, _)| tick >= *from).map(|(_, offset)| offset);
        (tick + changed.unwrap_or(self.offset)).rem_euclid(24)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    /// The first of them, in the round's time zone.
    pub start: i64,
    /// The tick from which another start holds.
    pub change: Option<(Tick, i64)>,
}

impl QuietHours {
    pub fn start_at(self, tick: Tick) -> i64 {
        self.change.filter(|(from, _)| tick >= *from).map_or(self.start, |(_, start)| start)
    }

    /// The first tick from `earliest` on at which an attack may land.
    pub fn first_landing(self, earliest: Tick, hours: Option<Hours>, rules: &Quiet) -> Tick {
        let Some(hours) = hours else { return earliest };
        let is_quiet =
            |tick: Tick| (hours.of(tick) - self.start_at(tick)).rem_euclid(24) < rules.hours;
        let is_open = |tick: &Tick| !(tick - rules.ticks_after..=*tick).any(is_quiet);
        // The ruleset's bounds leave part of every day open, so this ends within two.
        (earliest..Tick::MAX).find(is_open).unwrap_or(earliest)
    }
}

pub fn choose(
    planet: &mut Planet,
    start: i64,
    tick: Tick,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    if !(0..24).contains(&start) {
        return Err(Refusal::OutOfRange { min: 0, max: 23 });
    }
    if planet.quiet.start_at(Tick::MAX) == start {
        let from = planet.quiet.change.map_or(tick, |(from, _)| from.max(tick));
        return Ok(Event::QuietHoursChosen { start, from });
    }
    // Attacks may have been launched to land by the hours that are to come.
    if let Some((from, _)) = planet.quiet.change.filter(|(from, _)| *from > tick) {
        return Err(Refusal::QuietHoursChanging { from });
    }
    let from = tick + rules.quiet.change_ticks;
    planet.quiet = QuietHours { start: planet.quiet.start_at(tick), change: Some((from, start)) };
    Ok(Event::QuietHoursChosen { start, from })
}
