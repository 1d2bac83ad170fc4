//! Pictures, drawn on the server as inline SVG. Their shapes are the theme's, and their colours are in the style sheet.

pub mod battle;
pub mod tree;

mod dots;
mod icons;
mod pictures;
mod portrait;
mod ships;

pub use self::pictures::Picture;
pub use self::portrait::Portrait;
use crate::rules::Ruleset;

/// There are three palettes, which further factions share.
pub fn faction_class(faction: &str, rules: &Ruleset) -> &'static str {
    ["faction-0", "faction-1", "faction-2"][rules.factions.get_index_of(faction).unwrap_or(0) % 3]
}

#[expect(clippy::as_conversions, clippy::cast_precision_loss, reason = "it is only to be shown")]
pub fn real(number: i64) -> f64 {
    number as f64
}

#[expect(
    clippy::as_conversions,
    clippy::cast_possible_truncation,
    reason = "it is only to be shown"
)]
pub fn whole(number: f64) -> i64 {
    number.round() as i64
}
