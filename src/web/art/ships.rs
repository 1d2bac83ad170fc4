//! A ship's silhouette, put together from its hull, its role and its faction, so that modded ships have one too.

use askama::filters::Safe;

use crate::rules::Ruleset;
use crate::rules::rulesets::{Hull, Role, Ship};
use crate::rules::values::tally::Tally;

/// Seen from above and flying right, within 24 of the origin lengthwise and 16 across.
pub(super) fn shape(ship: &Ship) -> String {
    // Each is the half below the middle line, which is mirrored.
    let (hull, size) = match ship.hull {
        Hull::Light => ("M14 0 2 4-10 4-8 0z", "0.75"),
        Hull::Medium => ("M14 0 10 4-2 5-6 7-17 6-15 3-19 0z", "0.9"),
        Hull::Heavy => ("M15 0 14 5 4 6 2 8-12 9-14 7-22 7-20 4-23 3-23 0z", "1"),
    };
    let bow = match ship.role {
        Role::Gun => "M0 1H23V2.6H0z",
        Role::Cloaked => "M24 0 2 7 6 0z",
        Role::Disabler => "M13 0Q14 6 19 9 16 4 17 0zM19 0H23V1.2H19z",
        Role::Capturer => "M6 2Q16 13 24 2 17 7 12 0z",
        Role::Pod => "M6 0V5Q21 11 21 0z",
        Role::Bomber => "M-2 7H9Q14 9.5 9 12H-2zM2 3H5V8H2z",
    };
    let (first, last) =
        (ship.faction.bytes().next().unwrap_or(0), ship.faction.bytes().last().unwrap_or(0));
    let fins = ["M2 3Q-2 16-17 15-7 10-8 3z", "M0 3-13 16-9 3z", "M-2 3V10L-5 14H-15V10H-9V3z"]
        [(usize::from(first) + usize::from(last)) % 3];
    let half =
        format!(r#"<path class="fin" d="{fins}"/><path class="bow" d="{bow}"/><path d="{hull}"/>"#);
    format!(
        r#"<g class="ship {}" transform="scale({size})">{half}<g transform="scale(1 -1)">{half}</g></g>"#,
        ship.role.key()
    )
}

/// It stands beside the ship's name, so screen readers skip it.
pub fn silhouette(ship: &Ship) -> Safe<String> {
    Safe(format!(
        r#"<svg class="silhouette" viewBox="-24 -16 48 32" aria-hidden="true">{}</svg>"#,
        shape(ship)
    ))
}

/// One for each kind in a fleet.
pub fn silhouettes(ships: &Tally, rules: &Ruleset) -> Safe<String> {
    Safe(rules.ships_in(ships).map(|(_, ship, _)| silhouette(ship).0).collect())
}
