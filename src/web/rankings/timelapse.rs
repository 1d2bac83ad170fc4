//! An ended round's history, a frame a page: one cluster, the leaders and the headlines.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::groups::public::Sample;
use crate::app::view::rankings::Profile;
use crate::app::view::rankings::timelapse::{Frame, Leader};
use crate::rules::{Phase, Tick};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::map::colours::Colours;
use crate::web::map::layout::{self, Chart, ratio};
use crate::web::map::picture::{Body, StarMap};
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rankings/timelapse.html")]
struct Timelapse<'a> {
    t: &'a Text,
    base: String,
    /// `None` if nothing of the round was sampled.
    picture: Option<Picture<'a>>,
}

struct Picture<'a> {
    frame: Frame,
    /// The part of a link's query that keeps to this part of the world.
    here: String,
    galaxy: i64,
    map: StarMap,
    colours: Colours<'a>,
    /// Each with its change as a class and its words.
    leaders: Vec<(Leader, Option<(&'static str, String)>)>,
    /// The score that fills a bar.
    full_bar: i64,
    /// The neighbouring parts of the world, each as the part of a query and its name.
    neighbours: Vec<(String, String)>,
}

impl<'a> Picture<'a> {
    fn new(page: &'a InRound, mut frame: Frame, galaxy: i64) -> Self {
        let (t, sizes, cluster) = (&page.t, &page.view.rules.galaxies, frame.cluster);
        let part = layout::part_around(galaxy.clamp(1, sizes.per_cluster), sizes);
        let places: Vec<_> = frame.places.iter().map(|(at, _)| *at).collect();
        let chart = Chart::of_cluster(cluster, part.clone(), &places);
        let colours = Colours::new(
            page,
            frame.places.iter().filter_map(|(_, alliance)| *alliance),
            frame.alliances.clone(),
        );
        let body = |(profile, sample): &(Profile, Sample)| Body {
            colour: colours.class(profile.alliance),
            title: t
                .say("timelapse-planet")
                .with("planet", t.planet(profile))
                .with("faction", t.faction(&profile.faction))
                .with("rank", sample.rank)
                .with("score", sample.score)
                .worded(),
            is_own: page.planet().is_ok_and(|own| own.number == profile.planet),
            rank: frame.leaders.iter().map(|leader| leader.rank).find(|rank| *rank == sample.rank),
            ..Body::at(&chart, profile.coordinates, ratio(sample.score, frame.peak))
        };
        let bodies: Vec<_> = frame
            .planets
            .iter()
            .filter(|(profile, _)| chart.shows(profile.coordinates))
            .map(body)
            .collect();
        let label = t
            .say("timelapse-map")
            .with("cluster", cluster)
            .with("tick", frame.tick)
            .with("count", bodies.len());
        let map =
            StarMap { bodies, ..StarMap::new(&page.t, label.worded(), &chart, &places, |_| None) };

        let query = |cluster, galaxy| {
            if galaxy == 1 {
                format!("cluster={cluster}")
            } else {
                format!("cluster={cluster}&galaxy={galaxy}")
            }
        };
        let clusters = [cluster - 1, cluster + 1]
            .into_iter()
            .filter(|other| (1..=frame.last_cluster).contains(other));
        let clusters = clusters
            .map(|other| (query(other, 1), t.say("map-cluster").with("cluster", other).worded()));
        let parts = [part.start() - 1, part.end() + 1]
            .into_iter()
            .filter(|other| (1..=sizes.per_cluster).contains(other));
        let parts = parts.map(|other| {
            (
                query(cluster, other),
                t.say("map-galaxy").with("cluster", cluster).with("galaxy", other).worded(),
            )
        });
        let with_change = |leader: Leader| {
            let change = frame.previous.map(|_| change(t, &leader));
            (leader, change)
        };
        Self {
            here: query(cluster, *part.start()),
            galaxy: *part.start(),
            map,
            colours,
            neighbours: clusters.chain(parts).collect(),
            full_bar: frame.leaders.first().map_or(1, |leader| leader.score.max(1)),
            leaders: std::mem::take(&mut frame.leaders).into_iter().map(with_change).collect(),
            frame,
        }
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
    let own = page.planet().ok().filter(|_| cluster.is_none()).map(|own| own.coordinates.galaxy);
    let galaxy = form.text("galaxy").parse().ok().or(own).unwrap_or(1);
    let picture = frame.map(|frame| Picture::new(&page, frame, galaxy));
    page.respond("timelapse", &Timelapse { t: &page.t, base: page.base(), picture })
}

fn change(t: &Text, leader: &Leader) -> (&'static str, String) {
    match leader.rank_before.map(|before| before - leader.rank) {
        None => ("up", t.get("timelapse-new")),
        Some(0) => ("level", t.signed(0_i64)),
        Some(places) => (if places > 0 { "up" } else { "down" }, t.signed(places)),
    }
}
