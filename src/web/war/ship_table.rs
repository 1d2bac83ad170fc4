//! Every faction's ships side by side, for finding what beats what.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::Ruleset;
use crate::rules::rulesets::Ship;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/ship_table.html")]
pub struct ShipTable<'a> {
    pub t: &'a Text,
    pub rules: &'a Ruleset,
}

impl HtmlSafe for ShipTable<'_> {}

impl ShipTable<'_> {
    fn in_firing_order(&self) -> Vec<&Ship> {
        let mut ships: Vec<_> = self.rules.ships.values().collect();
        ships.sort_by_key(|ship| ship.initiative);
        ships
    }
}
