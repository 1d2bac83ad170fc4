//! A planet's portrait. Its face follows from its round, number and faction, and never from the round's
//! secret seed. Its structures stand on its rim, its asteroids form a ring, and its ships keep station.

use askama::Template;
use askama::filters::HtmlSafe;

use super::dots::{Dots, ring};
use super::{faction_class, ships};
use crate::app::view::RoundView;
use crate::app::view::rankings::Row;
use crate::rules::planets::energy::Consumer;
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::values::tally::Tally;
use crate::rules::{Asteroids, Planet, PlanetNumber};
use crate::web::text::Text;
use crate::web::theme::drawings::{Path, Scene};

const PATCHES: i64 = 11;
const MAX_SHIPS: usize = 4;

#[derive(Template)]
#[template(path = "art/portrait.html")]
pub struct Portrait {
    scene: &'static Scene,
    label: String,
    class: &'static str,
    radius: i64,
    /// Paths on a globe of radius 100.
    patches: Vec<String>,
    /// Each with its angle and its height in tenths.
    buildings: Vec<(&'static Path, i64, i64)>,
    /// Behind the globe, and before it.
    rocks: [Vec<(&'static str, Dots)>; 2],
    ships: Vec<String>,
    is_shielded: bool,
}

impl HtmlSafe for Portrait {}

impl Portrait {
    pub fn of(t: &Text, view: &RoundView, planet: &Planet) -> Self {
        let (rules, levels) = (&view.rules, planet.structure_levels(&view.rules));
        let label = t
            .say("portrait-own")
            .with("structures", levels)
            .with("asteroids", planet.asteroids.total())
            .to_string();
        let possible: i64 = rules.structures.values().map(|blueprint| blueprint.levels).sum();
        let mut portrait = Self::bare(
            t,
            label,
            view.round.id.0,
            planet.number,
            faction_class(&planet.faction, rules),
            planet.asteroids,
        );
        portrait.radius = 58 + (levels * 900 / possible.max(1)).isqrt();

        let buildings = &portrait.scene.buildings;
        let kinds = i64::try_from(rules.structures.len()).unwrap_or(1);
        let building =
            |(place, (position, blueprint)): (i64, (usize, &crate::rules::rulesets::Blueprint))| {
                let level = Some(planet.levels.get(position)).filter(|level| *level > 0)?;
                // The first stand on top, and the later ones further down on either side.
                let angle = (place + 1) / 2 * (1 - place % 2 * 2) * 330 / kinds;
                Some((
                    &buildings[position % buildings.len()],
                    angle,
                    10 + 18 * level / blueprint.levels,
                ))
            };
        portrait.buildings =
            (0..).zip(rules.structures.values().enumerate()).filter_map(building).collect();
        let owned: Tally = planet.all_groups().sum();
        portrait.ships = rules
            .ships_in(&owned)
            .take(MAX_SHIPS)
            .map(|(_, ship, _)| ships::shape(t, ship))
            .collect();
        portrait.is_shielded = planet.is_running(Consumer::Shields);
        portrait
    }

    /// With only what the rankings tell of it.
    pub fn from_afar(t: &Text, view: &RoundView, row: &Row) -> Self {
        let (profile, size) = (&row.profile, row.place.map_or(0, |place| place.size));
        let asteroids =
            Asteroids { ore: (size + 2) / 3, crystal: (size + 1) / 3, supplies: size / 3 };
        let label = t.say("portrait-other").with("asteroids", size).to_string();
        Self::bare(
            t,
            label,
            view.round.id.0,
            profile.planet,
            faction_class(&profile.faction, &view.rules),
            asteroids,
        )
    }

    pub fn unclaimed(t: &Text) -> Self {
        Self::bare(
            t,
            t.get("portrait-unclaimed"),
            0,
            PlanetNumber(3),
            "faction-2",
            Asteroids { ore: 20, crystal: 20, supplies: 20 },
        )
    }

    fn bare(
        t: &Text,
        label: String,
        round: i64,
        planet: PlanetNumber,
        class: &'static str,
        asteroids: Asteroids,
    ) -> Self {
        let mut dice = Dice::new(Seed(0), round, "portrait", planet.0);
        let patches = (0..PATCHES).map(|_| patch(class, &mut dice)).collect();
        let (buildings, ships) = Default::default();
        Self {
            scene: &t.theme.drawings.scene,
            label,
            class,
            radius: 76,
            patches,
            buildings,
            rocks: ring(asteroids),
            ships,
            is_shielded: false,
        }
    }
}

/// A band of rock, a shard of crystal or a green island.
fn patch(class: &str, dice: &mut Dice) -> String {
    let (x, y) = (dice.roll(-95..=70), dice.roll(-90..=90));
    let [width, rise, fall] = [(); 3].map(|()| dice.roll(12..=38));
    match class {
        "faction-0" => format!(
            "M{} {y}q{} {} {} 0q{} {} {} 0z",
            x - 60,
            width * 3,
            -rise / 3,
            width * 6,
            -width * 3,
            fall / 2,
            -width * 6
        ),
        "faction-1" => format!("M{x} {y}l{width} {}l{rise} {fall}l{} {width}z", -rise, -fall),
        _ => format!(
            "M{x} {y}q{} {} {width} {}t{rise} {fall}t{} {}T{x} {y}z",
            width / 4,
            -rise,
            -fall / 2,
            -width,
            rise / 2
        ),
    }
}
