//! The menu as one visitor sees it on one page.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::RoundView;
use crate::rules::Phase;
use crate::web::menu::{self, Destination, PLAYER_MENU, VISITOR_MENU};
use crate::web::text::Text;

/// In the order of [`Player::unread`](crate::app::view::Player::unread).
const BOARDS: [&str; 3] = ["forum", "galaxy-board", "alliance-board"];

#[derive(Template)]
#[template(path = "page/navigation.html")]
pub struct Navigation<'a> {
    t: &'a Text,
    destinations: Vec<Tab>,
    /// The pages of the current destination.
    tabs: Vec<Tab>,
    more: Vec<Tab>,
}

struct Tab {
    name: &'static str,
    label: String,
    path: String,
    is_current: bool,
    unread: i64,
}

impl HtmlSafe for Navigation<'_> {}

impl<'a> Navigation<'a> {
    pub fn new(view: &RoundView, t: &'a Text, current: &str) -> Self {
        let (world, player) = (&view.round.world, view.player.as_ref());
        let tab = |name: &'static str, pages: &[&'static str]| Tab {
            name,
            label: t.get(format!("tab-{name}")),
            path: match menu::path_of(pages[0]) {
                "" => format!("/rounds/{}", view.round.id),
                page => format!("/rounds/{}/{page}", view.round.id),
            },
            is_current: pages.contains(&current),
            unread: player
                .iter()
                .flat_map(|player| BOARDS.iter().zip(&player.unread))
                .filter(|(board, _)| pages.contains(board))
                .map(|(_, count)| count)
                .sum(),
        };
        let menu = if player.is_some() { PLAYER_MENU } else { VISITOR_MENU };
        let destinations =
            menu.iter().filter(|it| it.name != "join" || world.phase != Phase::Ended);

        let is_allied = player.is_some_and(|player| player.planet.ties.alliance.is_some());
        let is_guided = world.phase == Phase::Running && !is_allied;
        let to_come: Vec<_> = player
            .filter(|_| is_guided)
            .into_iter()
            .flat_map(|player| player.planet.hidden_sections(world.tick(), &view.rules).copied())
            .collect();
        let here =
            menu.iter().find(|it| !it.more.is_empty() && it.pages().any(|page| page == current));
        let is_prominent = |tab: &Tab| {
            let is_to_come = menu::section_of(tab.name).is_some_and(|it| to_come.contains(&it));
            let is_tab = here.is_some_and(|here| here.tabs.contains(&tab.name)) && !is_to_come;
            is_tab || tab.unread > 0
        };
        let (tabs, more) = here
            .into_iter()
            .flat_map(Destination::pages)
            .filter(|page| {
                menu::is_in_use(page, &view.rules) && (is_allied || !menu::needs_alliance(page))
            })
            .map(|page| tab(page, &[page]))
            .partition(is_prominent);
        let destinations =
            destinations.map(|it| tab(it.name, &it.pages().collect::<Vec<_>>())).collect();
        Self { t, destinations, tabs, more }
    }

    /// Whether the current tab says the same as this heading.
    pub fn shows(&self, title: &str) -> bool {
        self.tabs.iter().chain(&self.more).any(|tab| tab.is_current && tab.label == title)
    }

    /// Its name takes the place of "More".
    fn current_of_more(&self) -> Option<&Tab> {
        self.more.iter().find(|tab| tab.is_current)
    }
}
