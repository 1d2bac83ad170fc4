//! What a schedule comes to: its words, and the next ticks.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;
use jiff::tz::TimeZone;

use crate::app::WallTime;
use crate::app::ticks::cron::Schedule;
use crate::rules::Tick;
use crate::web::text::Text;

const TICKS_SHOWN: usize = 6;
/// Finding the last tick takes a step for each tick and expression, so very long rounds go without.
const MAX_STEPS: usize = 50_000;

#[derive(Template)]
#[template(path = "admin/preview.html")]
pub struct Preview<'a> {
    t: &'a Text,
    schedule: Schedule,
    words: String,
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
        ticks: RangeInclusive<Tick>,
    ) -> Self {
        let is_walkable = ticks.size_hint().0 <= MAX_STEPS / schedule.expressions().len();
        let mut all = ticks.zip(schedule.after(from));
        let mut ticks: Vec<_> = all.by_ref().take(TICKS_SHOWN).collect();
        ticks.extend(is_walkable.then(|| all.last()).flatten());
        Self { t, words: t.schedule_in(&schedule, schedule.zone(), from), schedule, ticks }
    }
}
