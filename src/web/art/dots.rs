//! The asteroids around a planet.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::{real, whole};
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::{AsteroidKind, Asteroids};

/// Up to so many asteroids are drawn one by one. Beyond that, the ring fills ever more slowly.
const ROCKS_COUNTED: i64 = 40;
const MAX_ROCKS: i64 = 150;

struct Dot {
    stroke: String,
    size: usize,
    is_in_front: bool,
}

/// Every planet has the same places in its ring.
static RING: LazyLock<Vec<Dot>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(0), 0, "ring", 0);
    let place = |rock| {
        // Steps of the golden angle leave no gap.
        let (sine, cosine) = (real(rock) * TAU * 0.382 + 0.3).sin_cos();
        let distance = real(dice.roll(128..=178));
        Dot::new(whole(cosine * distance), whole(sine * distance * 0.27), &mut dice)
    };
    (0..MAX_ROCKS).map(place).collect()
});

impl Dot {
    fn new(x: i64, y: i64, dice: &mut Dice) -> Self {
        Self {
            stroke: format!("M{x} {y}h0"),
            size: dice.roll(0..=2).try_into().unwrap_or(0),
            is_in_front: y > 0,
        }
    }
}

/// Paths of strokes that have no length, one for each of three sizes. That is far shorter than a circle each.
#[derive(Default)]
pub struct Dots([String; 3]);

impl Dots {
    fn add(&mut self, dot: &Dot) {
        let path = &mut self.0[dot.size];
        path.reserve(if path.is_empty() { 200 } else { 0 });
        path.push_str(&dot.stroke);
    }

    /// Each with the width of its strokes.
    pub fn paths<'a>(&'a self, widths: &'a [u8]) -> impl Iterator<Item = (u8, &'a String)> {
        widths.iter().copied().zip(&self.0).filter(|(_, path)| !path.is_empty())
    }
}

/// A rock keeps its place as more are added.
pub fn ring(asteroids: Asteroids) -> [Vec<(&'static str, Dots)>; 2] {
    let total = asteroids.total();
    let drawn = (total.min(ROCKS_COUNTED)
        + ((total - ROCKS_COUNTED).max(0) * 12).isqrt().min(total - ROCKS_COUNTED).max(0))
    .min(MAX_ROCKS);
    let half = |()| AsteroidKind::ALL.map(|kind| (kind.stock().key(), Dots::default())).into();
    let (mut halves, mut counts): ([Vec<_>; 2], _) = ([(); 2].map(half), Asteroids::default());
    for (rock, dot) in (0..drawn).zip(&*RING) {
        let owed = |(_, kind): &(usize, AsteroidKind)| {
            asteroids[*kind] * (rock + 1) - counts[*kind] * total
        };
        let (place, kind) = AsteroidKind::ALL
            .into_iter()
            .enumerate()
            .max_by_key(owed)
            .unwrap_or((0, AsteroidKind::Ore));
        counts[kind] += 1;
        halves[usize::from(dot.is_in_front)][place].1.add(dot);
    }
    halves
}
