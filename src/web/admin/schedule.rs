//! The fields that say when a round ticks, and when it repeats. Each is a plain timetable, unless its field for cron is
//! filled in.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Refusal;
use crate::app::ticks::cron::{BadSchedule, Schedule};
use crate::app::ticks::timetable::{MINUTES_A_DAY, Times, Timetable, Weekdays, clock, parse_clock};
use crate::app::ticks::week::Week;
use crate::web::form::{Choice, Form, Problem, within};
use crate::web::text::Text;

#[derive(Clone, Copy)]
enum Rhythm {
    Interval,
    Times,
}

const RHYTHMS: [(&str, Rhythm); 2] = [("interval", Rhythm::Interval), ("times", Rhythm::Times)];
/// With their minutes.
const UNITS: [(&str, u16); 2] = [("minutes", 1), ("hours", 60)];
/// What the names of the boxes for the weekdays begin with.
const DAY: &str = "day_";
const REPEAT_DAY: &str = "repeat_day_";

#[derive(Template)]
#[template(path = "admin/schedule_fields.html")]
pub struct ScheduleFields<'a> {
    t: &'a Text,
    form: &'a Form,
    rhythms: [Choice; 2],
    units: [Choice; 2],
}

#[derive(Template)]
#[template(path = "admin/repeat_fields.html")]
pub struct RepeatFields<'a> {
    pub t: &'a Text,
    pub form: &'a Form,
}

impl HtmlSafe for ScheduleFields<'_> {}
impl HtmlSafe for RepeatFields<'_> {}

impl<'a> ScheduleFields<'a> {
    pub fn new(t: &'a Text, form: &'a Form) -> Self {
        let choice = |key| Choice::new(key, t.get(format!("rhythm-{key}")));
        let (rhythms, units) = (RHYTHMS.map(|it| choice(it.0)), UNITS.map(|it| choice(it.0)));
        Self { t, form, rhythms, units }
    }
}

/// Fills in a form that has no schedule yet, with cron only if the plain fields cannot say it.
pub fn suggest(form: &mut Form, cron: &str) {
    if form.get("schedule").or(form.get("rhythm")).is_some() {
        return;
    }
    let Some(Timetable { times, days }) = timetable_of(cron) else {
        return form.suggest("schedule", cron);
    };
    suggest_days(form, DAY, days);
    match times {
        Times::At(minutes) => {
            form.suggest("rhythm", "times");
            form.suggest("times", &list(&minutes));
        }
        Times::Every { step, first, last } => {
            let (count, unit) =
                if step % 60 == 0 { (step / 60, "hours") } else { (step, "minutes") };
            form.suggest("rhythm", "interval");
            form.suggest("every", &count);
            form.suggest("unit", unit);
            if first > 0 || last + step < MINUTES_A_DAY {
                form.suggest("first", &clock(first));
                form.suggest("last", &clock(last));
            }
        }
    }
}

/// Empties the fields of the schedule, apart from its zone.
pub fn forget(form: &mut Form) {
    for name in ["schedule", "rhythm", "every", "unit", "first", "last", "times"] {
        form.forget(name);
    }
    (1..=7).for_each(|day| form.forget(&format!("{DAY}{day}")));
}

/// In the zone of the field `timezone`.
pub fn read(form: &mut Form) -> Option<Schedule> {
    let is_plain = form.is_empty("schedule") && form.get("rhythm").is_some();
    let cron = if is_plain { read_timetable(form)? } else { form.text("schedule").to_owned() };
    let parsed = Schedule::parse(&cron, form.text("timezone"));
    let refuse = |fault: BadSchedule| {
        let field = if matches!(fault, BadSchedule::Zone(_)) { "timezone" } else { "schedule" };
        form.refuse(field, Refusal::Schedule(fault));
    };
    parsed.map_err(refuse).ok()
}

/// As [`suggest`], for when a round repeats.
pub fn suggest_repeats(form: &mut Form, cron: &str) {
    if form.get("repeats").or(form.get("repeat_times")).is_some() {
        return;
    }
    match timetable_of(cron) {
        Some(Timetable { times, days }) if times.minutes().iter().all(|it| *it < MINUTES_A_DAY) => {
            form.suggest("repeat_times", &list(&times.minutes()));
            suggest_days(form, REPEAT_DAY, days);
        }
        _ => form.suggest("repeats", cron),
    }
}

/// Gives cron that has yet to be checked, which is empty for never.
pub fn read_repeats(form: &mut Form) -> Option<String> {
    let is_blank = form.is_empty("repeat_times") && form.keys_after(REPEAT_DAY).is_empty();
    if is_blank || !form.is_empty("repeats") {
        return Some(form.text("repeats").trim().to_owned());
    }
    let (times, days) = (form.parse("repeat_times", parse_times), read_days(form, REPEAT_DAY));
    Some(Week::from(&Timetable { times: times?, days: days? }).cron())
}

fn timetable_of(cron: &str) -> Option<Timetable> {
    let timetables = Week::of(&Schedule::stored(cron, "UTC").ok()?)?.timetables()?;
    <[_; 1]>::try_from(timetables).ok().map(|[only]| only)
}

/// Gives its cron.
fn read_timetable(form: &mut Form) -> Option<String> {
    let days = read_days(form, DAY);
    let times = match form.choice("rhythm", &RHYTHMS)? {
        Rhythm::Interval => read_interval(form),
        Rhythm::Times => form.parse("times", parse_times),
    };
    Some(Week::from(&Timetable { times: times?, days: days? }).cron())
}

fn read_interval(form: &mut Form) -> Option<Times> {
    let unit = form.choice("unit", &UNITS).map(i64::from)?;
    let count = form.parse("every", |typed| within(1..=24 * 60 / unit, typed));
    let mut time = |name, otherwise| {
        form.parse(name, |typed| match typed.trim() {
            "" => Ok(otherwise),
            typed => parse_clock(typed).ok_or(Problem::Said("problem-clock")),
        })
    };
    let (first, last) = (time("first", 0), time("last", MINUTES_A_DAY - 1));
    let (step, first, last) = (usize::try_from(count? * unit).ok()?, first?, last?);
    // An end that is not after the beginning is on the next day.
    let last = if last > first { last } else { last + MINUTES_A_DAY };
    Some(Times::Every { step, first, last: last.min(first + MINUTES_A_DAY - 1) })
}

fn parse_times(typed: &str) -> Result<Times, Problem> {
    let times = typed.split([',', ';']).filter(|time| !time.trim().is_empty());
    let minutes = times.map(parse_clock).collect::<Option<Vec<_>>>();
    minutes.filter(|all| !all.is_empty()).map(Times::At).ok_or(Problem::Said("problem-clocks"))
}

fn list(minutes: &[usize]) -> String {
    minutes.iter().copied().map(clock).collect::<Vec<_>>().join(", ")
}

/// No box at all means every day.
fn read_days(form: &mut Form, prefix: &str) -> Option<Weekdays> {
    let value = |day| form.get(&format!("{prefix}{day}"));
    if (1..=7).filter_map(value).any(|value| value != "on") {
        form.refuse(prefix, Problem::Said("problem-choice"));
        return None;
    }
    let days: Weekdays = (1..=7).filter(|day| value(*day).is_some()).collect();
    Some(if days == Weekdays::NONE { Weekdays::ALL } else { days })
}

fn suggest_days(form: &mut Form, prefix: &str, days: Weekdays) {
    for day in days.numbers().filter(|_| days != Weekdays::ALL) {
        form.suggest(&format!("{prefix}{day}"), "on");
    }
}
