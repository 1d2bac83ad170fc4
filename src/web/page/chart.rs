//! A line over ticks, as SVG. It is drawn here and not by the chart library, whose fixed colours would
//! not follow the page's theme.

use std::ops::RangeInclusive;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::groups::public::Sample;
use crate::rules::{Tick, scale};
use crate::web::text::Text;

const WIDTH: i64 = 600;
const HEIGHT: i64 = 160;

#[derive(Template)]
#[template(path = "page/chart.html")]
pub struct Plot<'a> {
    t: &'a Text,
    title: String,
    /// Oldest first.
    points: Vec<(Tick, i64)>,
    /// The values at the bottom and at the top.
    bounds: (i64, i64),
}

impl HtmlSafe for Plot<'_> {}

impl<'a> Plot<'a> {
    /// It spans at least `range`.
    pub fn new(
        t: &'a Text,
        title: String,
        points: Vec<(Tick, i64)>,
        range: RangeInclusive<i64>,
    ) -> Self {
        let bounds = points.iter().fold(range.into_inner(), |(low, high), (_, value)| {
            (low.min(*value), high.max(*value))
        });
        Self { t, title, points, bounds }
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

    /// With a single point it is level, from edge to edge.
    fn line(&self) -> String {
        let (first, (bottom, top)) = (self.points.first().map_or(0, |point| point.0), self.bounds);
        let span = self.points.last().map_or(0, |point| point.0) - first;
        let height = |value: i64| HEIGHT - scale(value - bottom, HEIGHT, top - bottom);
        let corners = self.points.iter().map(|(tick, value)| {
            format!("{},{}", scale(tick - first, WIDTH, span.max(1)), height(*value))
        });
        let end = self.points.last().map(|(_, value)| format!("{WIDTH},{}", height(*value)));
        corners.chain(end).collect::<Vec<_>>().join(" ")
    }
}
