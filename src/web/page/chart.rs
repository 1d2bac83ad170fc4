//! Lines over ticks, and bars, as SVG. Their colours come from the style sheet, and follow its theme.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::groups::public::Sample;
use crate::rules::{Tick, scale};
use crate::web::text::Text;

const WIDTH: i64 = 600;
const HEIGHT: i64 = 160;
/// Of more, only the first and the last are named.
const MAX_NAMED_BARS: usize = 20;

/// Oldest first.
type Points = Vec<(Tick, i64)>;

#[derive(Template)]
#[template(path = "page/chart.html")]
pub struct Plot<'a> {
    t: &'a Text,
    title: String,
    shape: Shape,
    /// The values at the bottom and at the top.
    bounds: (i64, i64),
}

/// Each line and bar has a name.
enum Shape {
    Lines(Vec<(String, Points)>),
    Bars(Vec<(String, i64)>),
}

impl HtmlSafe for Plot<'_> {}

impl<'a> Plot<'a> {
    /// One line. It spans at least `range`.
    pub fn new(t: &'a Text, title: String, points: Points, range: RangeInclusive<i64>) -> Self {
        Self::lines(t, title, vec![(String::new(), points)], range)
    }

    /// Up to five lines over the same ticks.
    pub fn lines(
        t: &'a Text,
        title: String,
        lines: Vec<(String, Points)>,
        range: RangeInclusive<i64>,
    ) -> Self {
        let bounds = widen(range, lines.iter().flat_map(|(_, points)| points));
        Self { t, title, shape: Shape::Lines(lines), bounds }
    }

    pub fn bars(t: &'a Text, title: String, bars: Vec<(String, i64)>) -> Self {
        Self { t, title, bounds: widen(0..=1, &bars), shape: Shape::Bars(bars) }
    }

    /// Of score, size and rank. The first rank is at the top.
    pub fn history(t: &'a Text, samples: &[(Tick, Sample)]) -> [Self; 3] {
        let of = |id, value: fn(&Sample) -> i64, range| {
            Self::new(
                t,
                t.get(id),
                samples.iter().map(|(tick, sample)| (*tick, value(sample))).collect(),
                range,
            )
        };
        let ranks = of("rank", |sample| sample.rank, 1..=2);
        [
            of("score", |sample| sample.score, 0..=1),
            of("size", |sample| sample.size, 0..=1),
            Self { bounds: (ranks.bounds.1, ranks.bounds.0), ..ranks },
        ]
    }

    /// Of the lines. Without any, there is nothing to draw.
    fn ticks(&self) -> Option<(Tick, Tick)> {
        let Shape::Lines(lines) = &self.shape else { return None };
        let (_, points) = lines.first()?;
        Some((points.first()?.0, points.last()?.0))
    }

    /// For those who cannot see it.
    fn description(&self) -> String {
        let t = self.t;
        let of_line = |(name, points): &(String, Points)| {
            let ((from, first), (to, last)) = (points.first()?, points.last()?);
            let course = t
                .say("plot-label")
                .with("first", first)
                .with("from", from)
                .with("last", last)
                .with("to", to);
            Some(if name.is_empty() { course.to_string() } else { format!("{name}: {course}") })
        };
        let parts: Vec<_> = match &self.shape {
            Shape::Lines(lines) => lines.iter().filter_map(of_line).collect(),
            Shape::Bars(bars) => {
                bars.iter().map(|(name, value)| format!("{name}: {}", t.number(value))).collect()
            }
        };
        parts.join("; ")
    }

    fn y(&self, value: impl Borrow<i64>) -> i64 {
        let (bottom, top) = self.bounds;
        HEIGHT - scale(value.borrow() - bottom, HEIGHT, top - bottom)
    }

    /// With a single point it is level, from edge to edge.
    fn line(&self, points: &[(Tick, i64)]) -> String {
        let (first, last) = self.ticks().unwrap_or_default();
        let corners = points.iter().map(|(tick, value)| {
            format!("{},{}", scale(tick - first, WIDTH, (last - first).max(1)), self.y(value))
        });
        let end = points.last().map(|(_, value)| format!("{WIDTH},{}", self.y(value)));
        corners.chain(end).collect::<Vec<_>>().join(" ")
    }
}

fn widen<'a, Key: 'a>(
    range: RangeInclusive<i64>,
    values: impl IntoIterator<Item = &'a (Key, i64)>,
) -> (i64, i64) {
    values
        .into_iter()
        .fold(range.into_inner(), |(low, high), (_, value)| (low.min(*value), high.max(*value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_share_one_scale_and_bars_stand_on_zero() {
        let t = Text::english();
        let lines =
            vec![("a".into(), vec![(10, 0), (30, 20)]), ("b".into(), vec![(10, 40), (30, 80)])];
        let lines = Plot::lines(&t, String::new(), lines, 0..=1).to_string();
        assert!(lines.contains(r#"points="0,160 600,120 600,120""#), "{lines}");
        assert!(lines.contains(r#"points="0,80 600,0 600,0""#), "{lines}");

        let bars = vec![("<a>".into(), 30), ("b".into(), 40)];
        let bars = Plot::bars(&t, String::new(), bars).to_string();
        assert!(bars.contains(r#"y="40" width="0.6" height="120""#), "{bars}");
        assert!(!bars.contains("<a>"), "{bars}");
    }
}
