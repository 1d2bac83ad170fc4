//! The strip above each page of a round: its clock, the player's stocks, and the menu.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::Scene;
use crate::rules::{Stock, Tick};
use crate::web::text::Text;

const PLAYER_TABS: [&str; 9] = [
    "overview",
    "prospect",
    "overtime",
    "expeditions",
    "construction",
    "research",
    "foundries",
    "news",
    "rankings",
];
const VISITOR_TABS: [&str; 3] = ["about", "join", "rankings"];

/// For how long players are told that missed ticks have put off the end.
const NOTICE_TICKS: Tick = 24;

#[derive(Template)]
#[template(path = "round/bar.html")]
pub struct Bar<'a> {
    pub scene: &'a Scene,
    t: &'a Text,
    tabs: Vec<Tab>,
    time_lost: Option<String>,
}

struct Tab {
    label: String,
    path: String,
    is_current: bool,
}

impl HtmlSafe for Bar<'_> {}

impl<'a> Bar<'a> {
    pub fn new(scene: &'a Scene, t: &'a Text, current: &str) -> Self {
        let round = &scene.round;
        let names: &[&str] = if scene.player.is_some() { &PLAYER_TABS } else { &VISITOR_TABS };
        let tab = |name: &&str| Tab {
            label: t.get(format!("tab-{name}")),
            path: match *name {
                "overview" | "about" => format!("/rounds/{}", round.id),
                name => format!("/rounds/{}/{name}", round.id),
            },
            is_current: *name == current,
        };
        let is_recent = round.world.tick() < round.timing.lost_before_tick + NOTICE_TICKS;
        Self {
            scene,
            t,
            tabs: names.iter().map(tab).collect(),
            time_lost: t.time_lost(round).filter(|_| is_recent),
        }
    }
}
