//! Lets many bots think at once. The result does not depend on the number of cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::rules::{Planet, PlanetNumber};

/// In a round with no more bots than this, each sees all that those before it have done.
pub const FEW_BOTS: i64 = 200;

/// The bots of a wave all see the world as it is before the wave. Friends plan around each other, so each comes in
/// a later wave than the friends before it.
pub fn of<'a>(visitors: impl Iterator<Item = &'a Planet>, bots: i64) -> Vec<Vec<PlanetNumber>> {
    if bots <= FEW_BOTS {
        return visitors.map(|planet| vec![planet.number]).collect();
    }
    let (mut waves, mut next_of) = (Vec::<Vec<_>>::new(), BTreeMap::new());
    for planet in visitors {
        let wave =
            planet.groups().filter_map(|group| next_of.get(&group).copied()).max().unwrap_or(0);
        next_of.extend(planet.groups().map(|group| (group, wave + 1)));
        waves.resize_with(waves.len().max(wave + 1), Vec::new);
        waves[wave].push(planet.number);
    }
    waves
}

/// Maps a wave on every core, and keeps its order.
pub fn map<T: Send>(wave: &[PlanetNumber], think: impl Fn(PlanetNumber) -> T + Sync) -> Vec<T> {
    if let [alone] = wave {
        return vec![think(*alone)];
    }
    let next = AtomicUsize::new(0);
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        claims.map_while(|at| Some((at, think(*wave.get(at)?)))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let helpers: Vec<_> = (1..cores.min(wave.len())).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};
    use crate::rules::groups::AllianceNumber;

    #[test]
    fn no_two_friends_think_in_one_wave_and_few_bots_think_one_by_one() {
        let planets = [(1, 1, None), (2, 1, Some(9)), (3, 2, None), (4, 3, Some(9)), (5, 4, None)]
            .map(|(number, galaxy, alliance)| {
                let mut planet = planet(&rules());
                (planet.number, planet.coordinates.galaxy) = (PlanetNumber(number), galaxy);
                planet.ties.alliance = alliance.map(AllianceNumber);
                planet
            });
        let numbers = |bots| -> Vec<Vec<i64>> {
            of(planets.iter(), bots).iter().map(|wave| map(wave, |planet| planet.0)).collect()
        };
        assert_eq!(numbers(FEW_BOTS + 1), [vec![1, 3, 5], vec![2], vec![4]]);
        assert_eq!(numbers(FEW_BOTS), [[1], [2], [3], [4], [5]]);
    }
}
