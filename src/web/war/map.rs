//! A map of the galaxies, with the fleets that the visitor may see where they are now.

use std::collections::BTreeMap;

use actix_web::web::Path;
use askama::Template;

use super::map_layout::{Chart, GALAXY_RADIUS, Point};
use super::map_markers::Marker;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::app::{Names, RoundId};
use crate::rules::groups::AllianceNumber;
use crate::rules::values::coordinates::Area;
use crate::rules::war::sight::{Leg, Sighting};
use crate::rules::{Coordinates, Ruleset};
use crate::web::form::{Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/map.html")]
struct Map<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    rules: &'a Ruleset,
    home: Option<Coordinates>,
    alliance: Option<AllianceNumber>,
    /// The galaxy whose planets are listed.
    galaxy: i64,
    chart: Chart,
    planets: BTreeMap<(i64, i64), Row>,
    markers: Vec<Marker>,
    tracks: Vec<Track>,
    seconds_to_tick: Option<f64>,
    /// A galaxy in the part of the map before this one, and one in the part after it.
    previous: Option<String>,
    next: Option<String>,
}

struct Track {
    class: &'static str,
    label: String,
    from: Point,
    to: Point,
    position: Point,
    /// How far it moves until the next tick.
    glide: Point,
    heading: f64,
    /// The end that lies beyond the galaxies shown.
    far_end: Option<(Coordinates, Point)>,
}

impl Track {
    /// `None` if neither end is on the chart.
    fn new(t: &Text, fleet: &Sighting, home: Option<Coordinates>, chart: &Chart) -> Option<Self> {
        let (from, to) = (chart.planet(fleet.from), chart.planet(fleet.to));
        let [position, later] =
            [fleet.permille, fleet.permille_at_tick].map(|permille| from.towards(to, permille));
        (chart.shows(fleet.from) || chart.shows(fleet.to)).then(|| Self {
            class: match (Some(fleet.from) == home, fleet.is_hostile) {
                (true, _) => "own",
                (false, true) => "hostile",
                (false, false) => "friendly",
            },
            label: t.sighting(fleet, &Names::default()),
            from,
            to,
            position,
            glide: Point { x: later.x - position.x, y: later.y - position.y },
            heading: if matches!(fleet.leg, Leg::Home(_)) {
                to.degrees_to(from)
            } else {
                from.degrees_to(to)
            },
            far_end: [(fleet.from, from), (fleet.to, to)]
                .into_iter()
                .find(|(end, _)| !chart.shows(*end)),
        })
    }
}

impl Map<'_> {
    fn listed(&self) -> impl Iterator<Item = &Row> {
        self.planets.range((self.galaxy, 0)..(self.galaxy + 1, 0)).map(|(_, row)| row)
    }

    fn point_of(&self, row: &Row) -> Point {
        self.chart.planet(row.profile.coordinates)
    }

    fn is_home(&self, row: &Row) -> bool {
        self.home == Some(row.profile.coordinates)
    }

    fn is_mate(&self, row: &Row) -> bool {
        self.home.is_some_and(|home| home.shares_galaxy(row.profile.coordinates))
            || (self.alliance.is_some() && self.alliance == row.profile.alliance)
    }
}

pub async fn show(visit: Visit, id: Path<RoundId>, mut form: Form) -> Response {
    let read_area = |typed: &str| Area::parse(typed).ok_or(Problem::Said("problem-galaxy"));
    let area = (!form.is_empty("at")).then(|| form.parse("at", read_area)).flatten();
    let read = move |reader: &mut Reader| {
        let last = reader.last_galaxy()?;
        let (cluster, galaxy) = focus(reader.view, area, last.0);
        let chart = Chart::around(cluster, galaxy, &reader.view.rules.galaxies);
        let planets = reader.sector(cluster, chart.galaxies.clone())?;
        Ok((planets, reader.sites(cluster)?, reader.watch()?, chart, galaxy, last))
    };
    let (page, (planets, sites, watches, chart, galaxy, furthest)) =
        InRound::load_with(&visit, *id, &form, read).await?;
    let (t, view, own) = (&page.t, &page.view, page.planet().ok());
    let home = own.map(|planet| planet.coordinates);

    let watched =
        watches.into_iter().flat_map(|watch| watch.fleets).filter(|fleet| Some(fleet.from) != home);
    let own_fleets = own.into_iter().flat_map(|planet| {
        planet
            .fleets
            .iter()
            .filter(|fleet| !fleet.is_at_home())
            .filter_map(|fleet| Sighting::of(fleet, planet, planet, view.moment(), &view.rules))
    });
    let tracks =
        own_fleets.chain(watched).filter_map(|fleet| Track::new(t, &fleet, home, &chart)).collect();

    let (per_cluster, first, last) =
        (view.rules.galaxies.per_cluster, *chart.galaxies.start(), *chart.galaxies.end());
    let before =
        if first > 1 { (chart.cluster, first - 1) } else { (chart.cluster - 1, per_cluster) };
    let after = if last < per_cluster { (chart.cluster, last + 1) } else { (chart.cluster + 1, 1) };
    let [previous, next] = [before, after].map(|place| {
        ((1, 1)..=furthest).contains(&place).then(|| format!("{}:{}", place.0, place.1))
    });
    let map = Map {
        t,
        form: &form,
        base: page.base(),
        rules: &view.rules,
        home,
        alliance: own.and_then(|planet| planet.ties.alliance),
        galaxy,
        markers: Marker::all(&page, &sites, &chart),
        chart,
        planets,
        tracks,
        seconds_to_tick: view.seconds_to_tick(),
        previous,
        next,
    };
    page.respond("map", &map)
}

/// The galaxy that was asked for or the nearest that there is, or else the visitor's own.
fn focus(view: &RoundView, asked: Option<Area>, last_cluster: i64) -> (i64, i64) {
    let own = view.player.as_ref().map(|player| player.planet.coordinates.into());
    let Some(Area { cluster, galaxy, .. }) = asked.or(own) else { return (1, 1) };
    (cluster.clamp(1, last_cluster), galaxy.clamp(1, view.rules.galaxies.per_cluster))
}
