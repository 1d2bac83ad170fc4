//! The minutes of a week at which a schedule fires. It stands between cron and timetables, so that
//! each can be turned into the other.

use indexmap::IndexMap;

use super::cron::Schedule;
use super::expression::SEPARATOR;
use super::timetable::{MINUTES_A_DAY, Times, Timetable, Weekdays};

const DAY_NAMES: [&str; 7] = ["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"];
/// Fewer times are simply listed.
const MIN_IN_INTERVAL: usize = 3;
/// More make no sentence, and fit no field.
const MAX_LISTED: usize = 24;

/// For each minute of the day, the days on which it fires then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week(Vec<Weekdays>);

impl From<&Timetable> for Week {
    fn from(timetable: &Timetable) -> Self {
        timetable.times.minutes().into_iter().map(|minute| (minute, timetable.days)).collect()
    }
}

/// A minute may lie any number of days after the midnight of its days.
impl FromIterator<(usize, Weekdays)> for Week {
    fn from_iter<I: IntoIterator<Item = (usize, Weekdays)>>(times: I) -> Self {
        let mut week = vec![Weekdays::NONE; MINUTES_A_DAY];
        for (minute, days) in times {
            let known = &mut week[minute % MINUTES_A_DAY];
            *known = known.union(days.later(minute / MINUTES_A_DAY));
        }
        Self(week)
    }
}

impl Week {
    /// Unless the schedule goes by dates or by seconds.
    pub fn of(schedule: &Schedule) -> Option<Self> {
        let mut times = Vec::new();
        for pattern in schedule.expressions().iter().map(|cron| &cron.pattern) {
            let is_weekly = pattern.is_dom_wildcard()
                && (pattern.days.values().len(), pattern.months.values().len()) == (31, 12)
                && !pattern.days_of_week.has_modifiers();
            if !is_weekly || pattern.seconds.values() != [0] {
                return None;
            }
            let days = pattern.days_of_week.values().into_iter().map(usize::from).collect();
            let minutes = pattern.minutes.values();
            for hour in pattern.hours.values() {
                times.extend(minutes.iter().map(|minute| (usize::from(hour * 60 + minute), days)));
            }
        }
        Some(times.into_iter().collect())
    }

    /// As it is on a clock that is so many minutes ahead.
    pub fn shifted(&self, minutes: i32) -> Self {
        let ahead = usize::try_from(minutes.rem_euclid(7 * 24 * 60)).unwrap_or_default();
        self.times().map(|(minute, days)| (minute + ahead, days)).collect()
    }

    /// With one expression for all the hours that are alike.
    pub fn cron(&self) -> String {
        let mut minutes_of: IndexMap<_, Vec<_>> = IndexMap::new();
        for (minute, days) in self.times() {
            minutes_of.entry((minute / 60, days)).or_default().push(minute % 60);
        }
        let mut hours_of: IndexMap<_, Vec<_>> = IndexMap::new();
        for ((hour, days), minutes) in minutes_of {
            hours_of.entry((minutes, days)).or_default().push(hour);
        }
        // A step among its minutes makes it keep its pace when the clocks change.
        let is_rapid = matches!(
            self.timetables().as_deref(),
            Some([Timetable { times: Times::Every { step: ..60, .. }, .. }])
        );
        let fewest = if is_rapid { 2 } else { MIN_IN_INTERVAL };
        let expressions = hours_of.into_iter().map(|((minutes, days), hours)| {
            let names: Vec<_> = days.numbers().map(|number| DAY_NAMES[number - 1]).collect();
            let days = if days == Weekdays::ALL { "*".into() } else { names.join(",") };
            format!(
                "{} {} * * {days}",
                cron_field(&minutes, 60, fewest),
                cron_field(&hours, 24, MIN_IN_INTERVAL)
            )
        });
        expressions.collect::<Vec<_>>().join(SEPARATOR)
    }

    /// One interval, or else a list of times for each set of days, unless they are too many.
    pub fn timetables(&self) -> Option<Vec<Timetable>> {
        let times: Vec<_> = self.times().collect();
        if let Some(interval) = (0..times.len()).find_map(|first| interval_from(&times, first)) {
            return Some(vec![interval]);
        }
        let mut minutes_of: IndexMap<_, Vec<_>> = IndexMap::new();
        for (minute, days) in &times {
            minutes_of.entry(*days).or_default().push(*minute);
        }
        minutes_of.sort_by_cached_key(|days: &Weekdays, _| days.numbers().next());
        let timetable = |(days, minutes)| Timetable { times: Times::At(minutes), days };
        (times.len() <= MAX_LISTED).then(|| minutes_of.into_iter().map(timetable).collect())
    }

    fn times(&self) -> impl Iterator<Item = (usize, Weekdays)> {
        self.0.iter().copied().enumerate().filter(|(_, days)| *days != Weekdays::NONE)
    }
}

/// If the times are evenly spaced from the one at `position` on, and those before it go on so after midnight.
fn interval_from(times: &[(usize, Weekdays)], position: usize) -> Option<Timetable> {
    let (night, day) = times.split_at(position);
    let night = night.iter().map(|(minute, days)| (minute + MINUTES_A_DAY, days.later(6)));
    let all = day.iter().copied().chain(night);
    let ((first, days), (second, _)) = (*day.first()?, all.clone().nth(1)?);
    let step = second - first;
    let is_even = all.zip(0..).all(|(time, nth)| time == (first + nth * step, days));
    let last = first + (times.len() - 1) * step;
    (is_even && times.len() >= MIN_IN_INTERVAL)
        .then_some(Timetable { times: Times::Every { step, first, last }, days })
}

/// For ascending `values` out of `0..size`. From the `fewest` on, even ones are written with a step.
fn cron_field(values: &[usize], size: usize, fewest: usize) -> String {
    let is_even = |step| values.windows(2).all(|pair| pair[1] - pair[0] == step);
    match *values {
        _ if values.len() == size => "*".into(),
        [first, second, ..] if values.len() >= fewest && is_even(second - first) => {
            match (second - first, values[values.len() - 1]) {
                (1, last) => format!("{first}-{last}"),
                (step, last) if first == 0 && last + step >= size => format!("*/{step}"),
                (step, last) => format!("{first}-{last}/{step}"),
            }
        }
        _ => values.iter().map(ToString::to_string).collect::<Vec<_>>().join(","),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::WallTime;
    use crate::app::rulesets::presets;
    use crate::rules::fixture::seeded;

    #[test]
    fn an_interval_of_minutes_does_not_bunch_up_when_the_clocks_go_forward() {
        let night = "2027-03-27T22:00:00Z".parse::<jiff::Timestamp>().unwrap().into();
        for (step, first, last) in
            [(30, 1_320, 1_680), (45, 1_320, 1_680), (45, 0, 1_439), (40, 0, 1_439)]
        {
            let timetable =
                Timetable { times: Times::Every { step, first, last }, days: Weekdays::ALL };
            let schedule =
                Schedule::parse(&Week::from(&timetable).cron(), "Europe/Berlin").unwrap();
            let ticks: Vec<_> = schedule.after(night).take(12).collect();
            let shortest = ticks.windows(2).map(|pair| pair[1].since(pair[0])).min().unwrap();
            assert!(shortest.as_secs() >= 15 * 60, "{timetable:?}: {shortest:?}");
        }
    }

    #[test]
    fn each_preset_is_one_timetable_that_gives_its_cron_back() {
        for preset in presets::ALL {
            let week = Week::of(&Schedule::parse(preset.cron, "UTC").unwrap()).unwrap();
            let [timetable] = &week.timetables().unwrap()[..] else { panic!("{}", preset.name) };
            assert_eq!(Week::from(timetable).cron(), preset.cron);
        }
    }

    #[test]
    fn a_schedule_by_dates_or_by_seconds_has_no_week() {
        for cron in ["@monthly", "0 0 */2 * *", "0 0 * 1 *", "0 0 * * FRI#2", "30 0 * * * *"] {
            assert_eq!(Week::of(&Schedule::parse(cron, "UTC").unwrap()), None, "{cron}");
        }
    }

    fn times() -> impl Strategy<Value = Times> {
        let every = (5..200_usize, 0..MINUTES_A_DAY, 0..MINUTES_A_DAY)
            .prop_map(|(step, first, length)| Times::Every { step, first, last: first + length });
        prop_oneof![every, prop::collection::vec(0..MINUTES_A_DAY, 1..24).prop_map(Times::At)]
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_timetables_cron_fires_at_its_times_and_is_read_back(times in times(), days in prop::collection::btree_set(1..=7_usize, 1..=7)) {
            let of_day = |day: usize| times.minutes().into_iter().map(move |minute| (day - 1) * MINUTES_A_DAY + minute);
            let expected: std::collections::BTreeSet<_> = days.iter().copied().flat_map(of_day).map(|minute| minute % (7 * MINUTES_A_DAY)).collect();
            let week = Week::from(&Timetable { times, days: days.into_iter().collect() });
            let schedule = Schedule::parse(&week.cron(), "UTC").unwrap();

            // 1970-01-05 was a Monday.
            let monday_ms = 4 * 86_400_000;
            let fired = schedule.after(WallTime(monday_ms - 1)).map(|time| usize::try_from((time.0 - monday_ms) / 60_000).unwrap());
            prop_assert_eq!(fired.take_while(|minute| *minute < 7 * MINUTES_A_DAY).collect::<Vec<_>>(), Vec::from_iter(expected));

            let timetables = Week::of(&schedule).unwrap().timetables().unwrap();
            let read_back: Week = timetables.iter().flat_map(|it| it.times.minutes().into_iter().map(|minute| (minute, it.days))).collect();
            prop_assert_eq!(read_back, week);
        }
    }
}
