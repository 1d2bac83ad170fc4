//! The pages that the benchmarks ask for.

use crate::app::RoundId;
use crate::app::bench::Person;
use crate::rules::Coordinates;
use crate::web::menu::{self, Destination, PLAYER_MENU};

const BEYOND_THE_MENU: &[&str] = &[
    "rankings?page=999999",
    "rankings?q={name}",
    "rankings?q={letter}",
    "rankings?q={galaxy}",
    "galaxies?page=2",
    "galaxies/{galaxy}",
    "alliances/1",
    "planets/{planet}",
    "map?zoom=world",
    "map?at={galaxy}",
    "raid/1:1:1",
    "/",
    "/status",
    "/mail",
    "/account",
    "/hall-of-fame",
];

/// What a player can open: the pages of the round, and with a leading slash those of the site.
pub fn all_pages() -> Vec<&'static str> {
    let in_menu = PLAYER_MENU.iter().flat_map(Destination::pages).map(menu::path_of);
    in_menu.chain(BEYOND_THE_MENU.iter().copied()).collect()
}

/// The path of one of [`all_pages`].
pub fn page_of(page: &str, round: RoundId, person: &Person) -> String {
    let path = match page {
        "" => return format!("/rounds/{round}"),
        _ if page.starts_with('/') => page.to_owned(),
        _ => format!("/rounds/{round}/{page}"),
    };
    if !path.contains('{') {
        return path;
    }
    let Coordinates { cluster, galaxy, .. } = person.coordinates;
    path.replace("{name}", &person.planet_name.replace(' ', "+"))
        .replace("{letter}", &person.planet_name.chars().take(1).collect::<String>())
        .replace("{galaxy}", &format!("{cluster}:{galaxy}"))
        .replace("{planet}", &person.planet.0.to_string())
}
