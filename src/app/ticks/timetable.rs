//! A schedule as people think of it: some times of the day, on some days of the week.

use crate::rules::values::digits;

pub const MINUTES_A_DAY: usize = 24 * 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    pub times: Times,
    pub days: Weekdays,
}

/// In minutes since midnight. Those from [`MINUTES_A_DAY`] on lie in the night that follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Times {
    Every { step: usize, first: usize, last: usize },
    At(Vec<usize>),
}

/// A set of days, which are numbered from 1 for Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weekdays(u16);

impl Times {
    pub fn minutes(&self) -> Vec<usize> {
        match self {
            Self::Every { step, first, last } => (*first..=*last).step_by(*step).collect(),
            Self::At(minutes) => minutes.clone(),
        }
    }
}

impl Weekdays {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b111_1111);

    pub fn numbers(self) -> impl Iterator<Item = usize> {
        (1..=7).filter(move |number| self.0 & (1 << (number - 1)) != 0)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Each of them, so many days later.
    pub fn later(self, days: usize) -> Self {
        let moved = self.0 << (days % 7);
        Self((moved | moved >> 7) & Self::ALL.0)
    }
}

/// Sunday may be 0 too, as in cron.
impl FromIterator<usize> for Weekdays {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().map(|number| Self(1).later(number + 6)).fold(Self::NONE, Self::union)
    }
}

/// As "08:30".
pub fn clock(minute: usize) -> String {
    format!("{:02}:{:02}", minute / 60 % 24, minute % 60)
}

/// Reads a time of day such as `8`, `08:30`, `8.30 pm` or `24:00`.
pub fn parse_clock(typed: &str) -> Option<usize> {
    let typed = digits::to_ascii(typed).trim().to_lowercase();
    let half = [("am", 0), ("pm", 12)]
        .into_iter()
        .find_map(|(suffix, hours)| Some((typed.strip_suffix(suffix)?.trim_end(), hours)));
    let bare = half.map_or(&*typed, |(bare, _)| bare);
    let (hour, minute) = bare.split_once([':', '.']).unwrap_or((bare, "00"));
    let minute = Some(minute).filter(|minute| minute.len() == 2)?;
    let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok()?);
    let hour = match half {
        Some((_, hours)) => (1..=12).contains(&hour).then_some(hour % 12 + hours)?,
        None => hour,
    };
    Some(usize::from(hour) * 60 + usize::from(minute))
        .filter(|time| minute < 60 && *time <= MINUTES_A_DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_of_day_is_read_as_people_type_it() {
        let times = ["8", " 08:30", "8.30 PM", "12am", "12:05pm", "24:00"].map(parse_clock);
        assert_eq!(times, [480, 510, 1_230, 0, 725, 1_440].map(Some));
        assert_eq!(["", "8:5", "8:60", "24:01", "13pm", "-1", "noon"].map(parse_clock), [None; 7]);
    }
}
