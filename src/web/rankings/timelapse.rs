//! An ended round's history, a frame a page: one cluster, the leaders and the headlines.

use std::f64::consts::TAU;

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::groups::public::Sample;
use crate::app::view::rankings::Profile;
use crate::app::view::rankings::timelapse::{Frame, Leader};
use crate::rules::{Phase, Ruleset, Tick};
use crate::web::art::faction_class;
use crate::web::art::geometry::{MAX_ON_RING, ORBIT, RING, on_circle, ratio, tenths};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

/// The width of the grid that a cluster is drawn on if the ring is too small for it.
const GRID: f64 = 620.0;
/// The width that a galaxy takes up, with the planets on its orbit.
const GALAXY: f64 = 140.0;
const SMALLEST_DOT: f64 = 1.5;
const LARGEST_DOT: f64 = 15.0;
/// From a leader's dot to the ring that marks it.
const HALO: f64 = 4.0;

#[derive(Template)]
#[template(path = "rankings/timelapse.html")]
struct Timelapse<'a> {
    t: &'a Text,
    base: String,
    /// `None` if nothing of the round was sampled.
    picture: Option<Picture>,
}

struct Picture {
    frame: Frame,
    has_ring: bool,
    galaxies: Vec<Galaxy>,
    /// Each faction's tint and name.
    legend: Vec<(&'static str, String)>,
    rows: Vec<Row>,
    /// The score that fills a bar.
    full_bar: i64,
    /// The neighbouring clusters.
    clusters: Vec<i64>,
}

struct Galaxy {
    number: i64,
    transform: String,
    dots: Vec<Dot>,
}

/// From the middle of its galaxy.
struct Dot {
    x: f64,
    y: f64,
    radius: f64,
    tint: &'static str,
    label: String,
    /// A leader's rank, and the radius of the ring around it.
    mark: Option<(i64, f64)>,
}

struct Row {
    leader: Leader,
    tint: Option<&'static str>,
    /// A class and its words.
    change: Option<(&'static str, String)>,
}

impl Picture {
    fn new(t: &Text, mut frame: Frame, rules: &Ruleset) -> Self {
        let count = rules.galaxies.per_cluster;
        let galaxy = |number: i64| Galaxy {
            number,
            transform: placement(number - 1, count),
            dots: frame
                .planets
                .iter()
                .filter(|(profile, _)| profile.coordinates.galaxy == number)
                .map(|(profile, sample)| Dot::new(t, profile, sample, &frame, rules))
                .collect(),
        };
        let galaxies = (1..=count).map(galaxy).collect();
        let has_past = frame.previous.is_some();
        let row = |leader: Leader| Row {
            tint: leader.profile.as_ref().map(|profile| faction_class(&profile.faction, rules)),
            change: has_past.then(|| change(t, &leader)),
            leader,
        };
        Self {
            has_ring: count <= MAX_ON_RING,
            galaxies,
            legend: rules
                .factions
                .keys()
                .map(|key| (faction_class(key, rules), t.faction(key)))
                .collect(),
            full_bar: frame.leaders.first().map_or(1, |leader| leader.score.max(1)),
            rows: std::mem::take(&mut frame.leaders).into_iter().map(row).collect(),
            clusters: [frame.cluster - 1, frame.cluster + 1]
                .into_iter()
                .filter(|cluster| (1..=frame.last_cluster).contains(cluster))
                .collect(),
            frame,
        }
    }
}

impl Dot {
    fn new(t: &Text, profile: &Profile, sample: &Sample, frame: &Frame, rules: &Ruleset) -> Self {
        let slots = rules.galaxies.planets + rules.galaxies.spare_slots;
        let (x, y) = on_circle(ORBIT, ratio(profile.coordinates.slot - 1, slots));
        // Only the very largest neighbours overlap.
        let largest = (0.6 * ORBIT * TAU * ratio(1, slots)).clamp(2.0 * SMALLEST_DOT, LARGEST_DOT);
        let radius = tenths((largest * ratio(sample.score, frame.peak).sqrt()).max(SMALLEST_DOT));
        let leads = frame.leaders.iter().any(|leader| leader.rank == sample.rank);
        let label = t
            .say("timelapse-planet")
            .with("planet", t.planet(profile))
            .with("faction", t.faction(&profile.faction))
            .with("rank", sample.rank)
            .with("score", sample.score)
            .to_string();
        let mark = leads.then_some((sample.rank, tenths(radius + HALO)));
        Self { x, y, radius, tint: faction_class(&profile.faction, rules), label, mark }
    }
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let tick: Tick = form.text("tick").parse().unwrap_or_default();
    let cluster: Option<i64> = form.text("cluster").parse().ok();
    let read = move |reader: &mut Reader| reader.frame(tick, cluster);
    let (page, frame) = InRound::load_with(&visit, *id, &form, read).await?;
    if page.view.round.world.phase != Phase::Ended {
        return Err(Error::Elsewhere(format!("{}/rankings", page.base())));
    }
    let picture = frame.map(|frame| Picture::new(&page.t, frame, &page.view.rules));
    page.respond("timelapse", &Timelapse { t: &page.t, base: page.base(), picture })
}

fn change(t: &Text, leader: &Leader) -> (&'static str, String) {
    match leader.rank_before.map(|before| before - leader.rank) {
        None => ("up", t.get("timelapse-new")),
        Some(0) => ("level", t.signed(0_i64)),
        Some(places) => (if places > 0 { "up" } else { "down" }, t.signed(places)),
    }
}

/// The SVG transform of one of `count` galaxies.
fn placement(index: i64, count: i64) -> String {
    if count <= MAX_ON_RING {
        let (x, y) = on_circle(RING, ratio(index, count));
        return format!("translate({x} {y})");
    }
    let columns = (count - 1).isqrt() + 1;
    let [x, y] = [index % columns, index / columns]
        .map(|cell| tenths(GRID * (ratio(2 * cell + 1, 2 * columns) - 0.5)));
    format!("translate({x} {y}) scale({:.3})", GRID / GALAXY * ratio(1, columns))
}
