//! The picture of a part of the world, for the map and the time-lapse.

use askama::Template;
use askama::filters::HtmlSafe;

use super::layout::{Chart, HALF_WIDTH, Point};
use crate::rules::Coordinates;
use crate::web::art::Picture;
use crate::web::text::Text;
use crate::web::theme::drawings::Scene;

/// The characters that fit under a planet.
const MAX_NAME: usize = 11;

#[derive(Template)]
#[template(path = "map/picture.html")]
pub struct StarMap {
    pub scene: &'static Scene,
    pub label: String,
    pub half_height: f64,
    pub regions: Vec<Region>,
    pub bodies: Vec<Body>,
    pub markers: Vec<Marker>,
    pub tracks: Vec<Track>,
    pub seconds_to_tick: Option<f64>,
}

/// A galaxy in its cluster, or a cluster in the world.
pub struct Region {
    pub point: Point,
    pub radius: f64,
    pub name: String,
    pub link: Option<String>,
    pub is_empty: bool,
}

/// A planet, or a galaxy that is seen from afar.
#[derive(Default)]
pub struct Body {
    pub point: Point,
    pub radius: f64,
    pub colour: String,
    pub title: String,
    pub is_own: bool,
    pub is_in_reach: bool,
    /// Among the leaders.
    pub rank: Option<i64>,
    pub close_up: Option<CloseUp>,
}

pub struct CloseUp {
    pub faction: &'static str,
    pub name: String,
    pub note: String,
    pub link: String,
}

/// A site.
pub struct Marker {
    pub point: Point,
    pub picture: Picture,
    pub class: String,
    pub title: String,
    pub note: Option<String>,
    pub link: String,
}

/// A fleet.
pub struct Track {
    pub class: &'static str,
    pub label: String,
    pub link: String,
    pub from: Point,
    pub to: Point,
    pub position: Point,
    /// How far it moves until the next tick.
    pub glide: Point,
    pub heading: f64,
    /// The end that lies beyond what is shown.
    pub far_end: Option<(String, Point)>,
}

impl HtmlSafe for StarMap {}

impl StarMap {
    pub fn empty(t: &Text, label: String, half_height: f64) -> Self {
        let (regions, bodies, markers, tracks) = Default::default();
        let scene = &t.theme.drawings.scene;
        Self { scene, label, half_height, regions, bodies, markers, tracks, seconds_to_tick: None }
    }

    /// With its galaxies, of which those that have none of the `places` are empty.
    pub fn new(
        t: &Text,
        label: String,
        chart: &Chart,
        places: &[Coordinates],
        link: impl Fn(i64) -> Option<String>,
    ) -> Self {
        let region = |galaxy| {
            let is_empty = places.iter().all(|at| at.galaxy != galaxy);
            let name = if is_empty { String::new() } else { format!("{}:{galaxy}", chart.cluster) };
            Region {
                point: chart.galaxy(galaxy),
                radius: chart.galaxy_radius(),
                name,
                link: link(galaxy).filter(|_| !is_empty),
                is_empty,
            }
        };
        let regions = chart.galaxies.clone().filter(|_| !chart.is_close_up).map(region).collect();
        Self { regions, ..Self::empty(t, label, chart.half_height()) }
    }
}

impl Body {
    /// Its area follows its `share` of the largest, down to one that can still be seen.
    pub fn at(chart: &Chart, place: Coordinates, share: f64) -> Self {
        let radius = (chart.planet_radius() * share.sqrt().clamp(0.4, 1.0) * 10.0).round() / 10.0;
        Self { point: chart.point(place), radius, ..Self::default() }
    }

    fn beyond(&self, gap: f64) -> f64 {
        (self.radius + gap).round()
    }
}

impl CloseUp {
    fn short_name(&self) -> String {
        match self.name.char_indices().nth(MAX_NAME).and(self.name.char_indices().nth(MAX_NAME - 1))
        {
            Some((end, _)) => format!("{}…", self.name[..end].trim_end()),
            None => self.name.clone(),
        }
    }
}
