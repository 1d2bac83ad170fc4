//! The public pages of planets, galaxies and alliances.

pub mod chronicle;
pub mod circle;
pub mod leagues;
pub mod planet;
pub mod timelapse;

use std::borrow::Borrow;

use crate::rules::together::Circle;

/// Of a circle's page, within its round's.
pub fn path_of(circle: impl Borrow<Circle>) -> String {
    match circle.borrow() {
        Circle::Galaxy { cluster, galaxy } => format!("galaxies/{cluster}:{galaxy}"),
        Circle::Alliance(number) => format!("alliances/{}", number.0),
    }
}
