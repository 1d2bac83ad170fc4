//! The schedule fields that two forms share, and their preview.

use askama::Template;
use askama::filters::HtmlSafe;
use jiff::tz::TimeZone;

use crate::app::ticks::cron::{BadSchedule, Schedule};
use crate::app::{Refusal, WallTime};
use crate::rules::Tick;
use crate::web::form::Form;
use crate::web::text::Text;

const TICKS_SHOWN: usize = 6;
/// Finding the last tick takes a step for each one, so very long rounds go without.
const MAX_TICKS_WALKED: usize = 50_000;

/// Reads the fields `schedule` and `timezone`.
pub fn read(form: &mut Form) -> Option<Schedule> {
    let parsed = Schedule::parse(form.text("schedule"), form.text("timezone"));
    let refuse = |fault: BadSchedule| {
        let field = if matches!(fault, BadSchedule::Zone(_)) { "timezone" } else { "schedule" };
        form.refuse(field, Refusal::Schedule(fault));
    };
    parsed.map_err(refuse).ok()
}

#[derive(Template)]
#[template(path = "admin/preview.html")]
pub struct Preview<'a> {
    t: &'a Text,
    schedule: Schedule,
    /// The next few ticks, and the last.
    ticks: Vec<(Tick, WallTime)>,
}

impl HtmlSafe for Preview<'_> {}

impl<'a> Preview<'a> {
    /// The ticks numbered `ticks`, if the first is at the first instant after `from`.
    pub fn new(
        t: &'a Text,
        schedule: Schedule,
        from: WallTime,
        ticks: std::ops::RangeInclusive<Tick>,
    ) -> Self {
        let is_walkable = ticks.size_hint().0 <= MAX_TICKS_WALKED;
        let mut all = ticks.zip(schedule.after(from));
        let mut ticks: Vec<_> = all.by_ref().take(TICKS_SHOWN).collect();
        ticks.extend(is_walkable.then(|| all.last()).flatten());
        Self { t, schedule, ticks }
    }
}
