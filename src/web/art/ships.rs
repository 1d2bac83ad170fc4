//! A ship's silhouette, put together from its hull, its role and its faction, so that modded ships have one too.

use askama::filters::Safe;

use crate::rules::Ruleset;
use crate::rules::rulesets::{Hull, Ship};
use crate::rules::values::tally::Tally;
use crate::web::text::Text;

pub(super) fn shape(t: &Text, ship: &Ship) -> String {
    let (parts, role) = (&t.theme.drawings.ships, ship.role.key());
    let size = match ship.hull {
        Hull::Light => "0.75",
        Hull::Medium => "0.9",
        Hull::Heavy => "1",
    };
    let (first, last) =
        (ship.faction.bytes().next().unwrap_or(0), ship.faction.bytes().last().unwrap_or(0));
    let fins = &parts.fins[(usize::from(first) + usize::from(last)) % parts.fins.len()];
    let (bow, hull) = (&parts.bows[role], &parts.hulls[ship.hull.key()]);
    let paths =
        format!(r#"<path class="fin" d="{fins}"/><path class="bow" d="{bow}"/><path d="{hull}"/>"#);
    let mirrored = if parts.mirrored {
        format!(r#"<g transform="scale(1 -1)">{paths}</g>"#)
    } else {
        String::new()
    };
    format!(r#"<g class="ship {role}" transform="scale({size})">{paths}{mirrored}</g>"#)
}

impl Text {
    /// It stands beside the ship's name, so screen readers skip it.
    pub fn silhouette(&self, ship: &Ship) -> Safe<String> {
        Safe(format!(
            r#"<svg class="silhouette" viewBox="-24 -16 48 32" aria-hidden="true">{}</svg>"#,
            shape(self, ship)
        ))
    }

    /// One for each kind in a fleet.
    pub fn silhouettes(&self, ships: &Tally, rules: &Ruleset) -> Safe<String> {
        Safe(rules.ships_in(ships).map(|(_, ship, _)| self.silhouette(ship).0).collect())
    }
}
