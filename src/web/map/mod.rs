//! The map, at three zooms: the world, a cluster and a galaxy. Each shows a bounded part, so it costs the same in
//! any round.

pub mod colours;
pub mod layout;
pub mod picture;

mod sector;
mod world;

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use actix_web::web::Path;
use askama::Template;

use self::colours::Colours;
use self::layout::Chart;
use self::picture::StarMap;
use self::sector::Sector;
use super::art::Picture;
use super::form::{Form, Problem};
use super::http::error::Response;
use super::http::route::{Route, page};
use super::http::visit::Visit;
use super::page::in_round::InRound;
use super::text::Text;
use crate::app::RoundId;
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::rules::groups::galaxy::OUTSKIRTS;
use crate::rules::values::coordinates::Area;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Zoom {
    World,
    Cluster,
    Galaxy,
}

const ZOOMS: [(&str, Zoom); 3] =
    [("world", Zoom::World), ("cluster", Zoom::Cluster), ("galaxy", Zoom::Galaxy)];

/// What the map shows, in a world whose furthest galaxy is `last`.
#[derive(Clone, Copy)]
struct Focus {
    zoom: Zoom,
    cluster: i64,
    galaxy: i64,
    last: (i64, i64),
}

#[derive(Template)]
#[template(path = "map/page.html")]
struct Map<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    focus: Focus,
    picture: StarMap,
    colours: Colours<'a>,
    sector: Sector,
}

pub fn routes() -> Vec<Route> {
    vec![page("/rounds/{id}/map", show)]
}

impl Focus {
    /// On the galaxy that was asked for or the nearest that there is, or else on the visitor's own.
    fn new(view: &RoundView, asked: Option<Area>, zoom: Option<Zoom>, last: (i64, i64)) -> Self {
        let own = view.player.as_ref().map(|player| player.planet.coordinates.into());
        let Area { cluster, galaxy, .. } =
            asked.or(own).unwrap_or(Area { cluster: 1, galaxy: 1, slot: None });
        // The outskirts have a galaxy for each planet, and no ring of them.
        match (cluster, zoom) {
            (OUTSKIRTS, Some(Zoom::World)) => {
                return Self { zoom: Zoom::World, cluster: 1, galaxy: 1, last };
            }
            (OUTSKIRTS, _) => return Self { zoom: Zoom::Galaxy, cluster, galaxy, last },
            _ => {}
        }
        Self {
            zoom: zoom.unwrap_or(if asked.is_some() { Zoom::Galaxy } else { Zoom::Cluster }),
            cluster: cluster.clamp(1, last.0),
            galaxy: galaxy.clamp(1, view.rules.galaxies.per_cluster),
            last,
        }
    }

    fn part(self, view: &RoundView) -> RangeInclusive<i64> {
        if self.cluster == OUTSKIRTS {
            self.galaxy..=self.galaxy
        } else {
            layout::part_around(self.galaxy, &view.rules.galaxies)
        }
    }

    fn name(self, t: &Text, zoom: Zoom) -> String {
        match zoom {
            Zoom::World => t.get("map-world"),
            _ if self.cluster == OUTSKIRTS => t.get("map-outskirts"),
            Zoom::Cluster => t.say("map-cluster").with("cluster", self.cluster).worded(),
            Zoom::Galaxy => t
                .say("map-galaxy")
                .with("cluster", self.cluster)
                .with("galaxy", self.galaxy)
                .worded(),
        }
    }

    /// A galaxy in the part before this one, and one in the part after it.
    fn neighbours(self, view: &RoundView) -> [Option<(i64, i64)>; 2] {
        let (Self { cluster, galaxy, .. }, per_cluster) = (self, view.rules.galaxies.per_cluster);
        let (first, last) = match self.zoom {
            Zoom::World => {
                let part = world::part_around(cluster, self.last.0);
                return [part.start() - 1, part.end() + 1]
                    .map(|other| (1..=self.last.0).contains(&other).then_some((other, 1)));
            }
            Zoom::Cluster => self.part(view).into_inner(),
            Zoom::Galaxy => (galaxy, galaxy),
        };
        let before = if first > 1 { (cluster, first - 1) } else { (cluster - 1, per_cluster) };
        let after = if last < per_cluster { (cluster, last + 1) } else { (cluster + 1, 1) };
        [before, after].map(|place| {
            (cluster != OUTSKIRTS && ((1, 1)..=self.last).contains(&place)).then_some(place)
        })
    }
}

impl Map<'_> {
    fn link(&self, zoom: Zoom, place: impl Borrow<(i64, i64)>) -> String {
        let (cluster, galaxy) = place.borrow();
        let key = ZOOMS.iter().find(|(_, known)| *known == zoom).map_or("", |(key, _)| key);
        format!("{}?zoom={key}&at={cluster}:{galaxy}", self.form.path)
    }

    fn zooms(&self) -> impl Iterator<Item = Zoom> {
        ZOOMS
            .into_iter()
            .map(|(_, zoom)| zoom)
            .filter(|zoom| *zoom != Zoom::Cluster || self.focus.cluster != OUTSKIRTS)
    }

    fn listed(&self) -> impl Iterator<Item = &Row> {
        self.sector.rows.iter().filter(|row| row.profile.coordinates.galaxy == self.focus.galaxy)
    }

    fn is_own(&self, row: &Row) -> bool {
        self.page.planet().is_ok_and(|own| own.number == row.profile.planet)
    }
}

async fn show(visit: Visit, id: Path<RoundId>, mut form: Form) -> Response {
    let read_area = |typed: &str| Area::parse(typed).ok_or(Problem::Said("problem-galaxy"));
    let area = (!form.is_empty("at")).then(|| form.parse("at", read_area)).flatten();
    let zoom = ZOOMS.into_iter().find(|(key, _)| *key == form.text("zoom")).map(|(_, zoom)| zoom);
    let read = move |reader: &mut Reader| {
        let focus = Focus::new(reader.view, area, zoom, reader.last_galaxy()?);
        if focus.zoom == Zoom::World {
            return Ok((
                focus,
                Sector::default(),
                reader.territories(&world::part_around(focus.cluster, focus.last.0))?,
            ));
        }
        let close_up = (focus.zoom == Zoom::Galaxy).then_some(focus.galaxy);
        let sector = Sector::read(reader, focus.cluster, focus.part(reader.view), close_up)?;
        Ok((focus, sector, Default::default()))
    };
    let (page, (focus, sector, (territories, names))) =
        InRound::load_with(&visit, *id, &form, read).await?;
    let (t, rules) = (&page.t, &page.view.rules);
    let label = focus.name(t, focus.zoom);
    let colours = match focus.zoom {
        Zoom::World => Colours::new(&page, territories.iter().filter_map(|it| it.alliance), names),
        Zoom::Cluster | Zoom::Galaxy => sector.colours(&page),
    };
    let picture = match focus.zoom {
        Zoom::World => world::draw(
            &page,
            world::part_around(focus.cluster, focus.last.0),
            &territories,
            &colours,
        ),
        Zoom::Cluster => {
            let sites = sector.sites.iter().map(|state| state.site.coordinates(rules));
            let places: Vec<_> = sector.places().into_iter().chain(sites).collect();
            sector.draw(
                &page,
                label,
                &Chart::of_cluster(focus.cluster, focus.part(&page.view), &places),
                &colours,
            )
        }
        Zoom::Galaxy => sector.draw(
            &page,
            label,
            &Chart::of_galaxy(focus.cluster, focus.galaxy, &sector.places(), &rules.galaxies),
            &colours,
        ),
    };
    page.respond("map", &Map { t, page: &page, form: &form, focus, picture, colours, sector })
}
