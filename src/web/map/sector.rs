//! A cluster or a galaxy as it is now: its planets and sites, and the fleets that the visitor may see.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::colours::Colours;
use super::layout::{Chart, Point, ratio};
use super::picture::{Body, CloseUp, Marker, StarMap, Track};
use crate::app::view::Reader;
use crate::app::view::rankings::Row;
use crate::app::view::sites::SiteState;
use crate::app::{self, Names};
use crate::rules::sites::{Site, SiteKind};
use crate::rules::war::sight::{Leg, Sighting, Watch};
use crate::rules::{Coordinates, PlanetNumber, Tick};
use crate::web::art::{Picture, faction_class};
use crate::web::page::in_round::InRound;

/// One in each corner.
const MAX_DENS: usize = 4;

#[derive(Default)]
pub struct Sector {
    /// Of the whole part of the cluster, so that the colours stay the same close up.
    pub rows: Vec<Row>,
    pub sites: Vec<SiteState>,
    /// The planets that the visitor may attack, each with the ticks at which that could land.
    pub reach: BTreeMap<PlanetNumber, RangeInclusive<Tick>>,
    watches: Vec<Watch>,
}

impl Sector {
    pub fn read(
        reader: &mut Reader,
        cluster: i64,
        part: RangeInclusive<i64>,
        close_up: Option<i64>,
    ) -> app::Result<Self> {
        let rows = reader.sector(cluster, part)?;
        let shown = rows
            .iter()
            .filter(|row| close_up.is_none_or(|galaxy| galaxy == row.profile.coordinates.galaxy));
        Ok(Self {
            reach: reader.in_reach(shown)?,
            rows,
            sites: reader.sites(cluster)?,
            watches: reader.watch()?,
        })
    }

    pub fn places(&self) -> Vec<Coordinates> {
        self.rows.iter().map(|row| row.profile.coordinates).collect()
    }

    pub fn colours<'a>(&self, page: &'a InRound) -> Colours<'a> {
        let rows = self.rows.iter().chain(self.sites.iter().flat_map(|state| &state.holders));
        let names = rows
            .clone()
            .filter_map(|row| row.profile.alliance.zip(row.alliance_name.clone()))
            .collect();
        Colours::new(page, rows.filter_map(|row| row.profile.alliance), names)
    }

    pub fn draw(&self, page: &InRound, label: String, chart: &Chart, colours: &Colours) -> StarMap {
        let link = |galaxy| Some(format!("{}?at={}:{galaxy}", page.form.path, chart.cluster));
        let size = |row: &Row| row.place.map_or(0, |place| place.size);
        let (largest, home) = (self.rows.iter().map(size).max().unwrap_or(0), home(page));
        let body = |row: &Row| Body {
            colour: colours.class(row.profile.alliance),
            title: page.t.planet(&row.profile),
            is_own: home == Some(row.profile.coordinates),
            is_in_reach: self.reach.contains_key(&row.profile.planet),
            close_up: chart.is_close_up.then(|| self.close_up(page, row)),
            ..Body::at(
                chart,
                row.profile.coordinates,
                if largest == 0 { 0.6 } else { ratio(size(row), largest) },
            )
        };
        let sites = self.sites.iter().filter_map(|state| held_site(page, state, chart, colours));
        StarMap {
            bodies: self
                .rows
                .iter()
                .filter(|row| chart.shows(row.profile.coordinates))
                .map(body)
                .collect(),
            markers: sites.chain(dens(page, chart)).collect(),
            tracks: self.fleets(page).filter_map(|fleet| track(page, &fleet, chart)).collect(),
            seconds_to_tick: page.view.seconds_to_tick(),
            ..StarMap::new(&page.t, label, chart, &self.places(), link)
        }
    }

    fn close_up(&self, page: &InRound, Row { profile, .. }: &Row) -> CloseUp {
        let (t, base, lands) = (&page.t, page.base(), self.reach.get(&profile.planet));
        CloseUp {
            faction: faction_class(&profile.faction, &page.view.rules),
            name: profile.planet_name.clone().unwrap_or_default(),
            note: lands.map_or(profile.coordinates.to_string(), |lands| {
                t.say("ticks").with("count", lands.start() - page.view.round.world.tick()).worded()
            }),
            link: match lands {
                Some(_) => format!("{base}/raid/{}", profile.coordinates),
                None if home(page) == Some(profile.coordinates) => base,
                None => format!("{base}/planets/{}", profile.planet.0),
            },
        }
    }

    fn fleets<'a>(&'a self, page: &'a InRound) -> impl Iterator<Item = Sighting> {
        let own = page.planet().into_iter().flat_map(|planet| {
            let away = planet.fleets.iter().filter(|fleet| !fleet.is_at_home());
            away.filter_map(|fleet| {
                Sighting::of(fleet, planet, planet, page.view.moment(), &page.view.rules)
            })
        });
        let watched = self.watches.iter().flat_map(|watch| &watch.fleets);
        own.chain(watched.filter(|fleet| Some(fleet.from) != home(page)).cloned())
    }
}

fn home(page: &InRound) -> Option<Coordinates> {
    page.planet().ok().map(|planet| planet.coordinates)
}

/// Where the visitor can commit a fleet to it, or else read of it.
pub fn link_to(page: &InRound, site: Site) -> String {
    let Coordinates { cluster, galaxy, .. } = site.coordinates(&page.view.rules);
    if home(page).is_some_and(|home| home.cluster == cluster) {
        format!("{}/sites?site={galaxy}", page.base())
    } else {
        format!("{}/sites?cluster={cluster}#site-{galaxy}", page.base())
    }
}

fn held_site(
    page: &InRound,
    state: &SiteState,
    chart: &Chart,
    colours: &Colours,
) -> Option<Marker> {
    let (t, rules) = (&page.t, &page.view.rules);
    let at = Some(state.site.coordinates(rules)).filter(|at| chart.shows(*at))?;
    let side = match page.planet() {
        _ if state.garrison.holders.is_empty() => "free",
        Ok(own) if state.garrison.is_on_side_of(own) => "own",
        _ => "held",
    };
    Some(Marker {
        point: chart.point(at),
        picture: Picture::site(t, state.site, rules),
        class: format!("{side} {}", colours.class(state.garrison.alliance)),
        title: t.site(state.site),
        note: state.next_battle.map(|tick| t.number(tick - page.view.round.world.tick())),
        link: link_to(page, state.site),
    })
}

/// The first in each corner that the visitor has yet to clear.
fn dens(page: &InRound, chart: &Chart) -> Vec<Marker> {
    let (t, rules, mut corners) = (&page.t, &page.view.rules, BTreeMap::new());
    for (own, (key, _)) in
        page.planet().into_iter().flat_map(|own| own.dens_left(rules).map(move |den| (own, den)))
    {
        let position = rules.dens.get_index_of(key).unwrap_or(0);
        let site = Site { cluster: own.coordinates.cluster, kind: SiteKind::Den(position) };
        if !own.is_adrift() && chart.shows(site.coordinates(rules)) {
            corners.entry(position % MAX_DENS).or_insert_with(|| Marker {
                point: chart.point(site.coordinates(rules)),
                picture: Picture::site(t, site, rules),
                class: "den".into(),
                title: t.site(site),
                note: None,
                link: format!("{}/dens?den={key}", page.base()),
            });
        }
    }
    corners.into_values().collect()
}

/// `None` if neither end is on the chart.
fn track(page: &InRound, fleet: &Sighting, chart: &Chart) -> Option<Track> {
    let (from, to) = (chart.point(fleet.from), chart.point(fleet.to));
    let [position, later] =
        [fleet.permille, fleet.permille_at_tick].map(|permille| from.towards(to, permille));
    let (class, leads_to) = match (Some(fleet.from) == home(page), fleet.is_hostile) {
        (true, _) => ("own", "fleets"),
        (false, true) => ("hostile", "defence"),
        (false, false) => ("friendly", "defence"),
    };
    let far_end = [(fleet.from, from), (fleet.to, to)]
        .into_iter()
        .find(|(end, _)| !chart.shows(*end) && Site::at(*end).is_none());
    (chart.shows(fleet.from) || chart.shows(fleet.to)).then(|| Track {
        class,
        label: page.t.sighting(fleet, &Names::default()),
        link: format!("{}/{leads_to}", page.base()),
        from,
        to,
        position,
        glide: Point { x: later.x - position.x, y: later.y - position.y },
        heading: if matches!(fleet.leg, Leg::Home(_)) {
            to.degrees_to(from)
        } else {
            from.degrees_to(to)
        },
        far_end: far_end.map(|(end, point)| (format!("{}:{}", end.cluster, end.galaxy), point)),
    })
}
