//! The widest view: clusters on a grid, each galaxy in the colour of the alliance that is strongest there.

use std::ops::RangeInclusive;

use super::colours::Colours;
use super::layout::{HALF_WIDTH, Point, ratio};
use super::picture::{Body, Region, StarMap};
use crate::app::view::rankings::groups::Territory;
use crate::rules::Coordinates;
use crate::web::art::real;
use crate::web::page::in_round::InRound;

pub const MAX_CLUSTERS: i64 = 16;

/// The clusters that are shown together with this one.
pub fn part_around(cluster: i64, last_cluster: i64) -> RangeInclusive<i64> {
    let first = (cluster - 1) / MAX_CLUSTERS * MAX_CLUSTERS + 1;
    first..=last_cluster.min(first + MAX_CLUSTERS - 1)
}

pub fn draw(
    page: &InRound,
    clusters: RangeInclusive<i64>,
    territories: &[Territory],
    colours: &Colours,
) -> StarMap {
    let (t, sizes, first) = (&page.t, &page.view.rules.galaxies, *clusters.start());
    let columns = (clusters.end() - first).isqrt() + 1;
    let cell = 2.0 * HALF_WIDTH / real(columns);
    let (half_height, radius) =
        (cell * real((clusters.end() - first) / columns + 1) / 2.0, (cell * 0.47).round());
    let middle = |cluster: i64| {
        let [x, y] = [(cluster - first) % columns, (cluster - first) / columns]
            .map(|place| (real(place) + 0.5) * cell);
        Point { x: x - HALF_WIDTH, y: y - half_height }
    };
    let region = |cluster| Region {
        point: middle(cluster),
        radius,
        name: t.number(cluster),
        link: Some(format!("{}?zoom=cluster&at={cluster}:1", page.form.path)),
        is_empty: false,
    };
    let home = page.planet().ok().map(|planet| planet.coordinates);
    let body = |&Territory { cluster, galaxy, planets, alliance }: &Territory| Body {
        point: middle(cluster).around(radius * 0.72, ratio(galaxy - 1, sizes.per_cluster)),
        radius: (radius
            * (1.4 / real(sizes.per_cluster)).min(0.14)
            * ratio(planets, sizes.planets).sqrt().min(1.0))
        .ceil(),
        colour: colours.class(alliance),
        title: t.say("map-galaxy").with("cluster", cluster).with("galaxy", galaxy).worded(),
        is_own: home
            .is_some_and(|home| home.shares_galaxy(Coordinates { cluster, galaxy, slot: 1 })),
        ..Body::default()
    };
    StarMap {
        regions: clusters.map(region).collect(),
        bodies: territories.iter().map(body).collect(),
        ..StarMap::empty(t, t.get("map-world"), half_height)
    }
}
