//! How a round stood at its last tick, in the few figures that the rules go by.

use serde::{Deserialize, Serialize};

use super::standings::Standing;
use crate::rules::{PlanetNumber, Ruleset, saturate, scale};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// The mean points of the best planets. Prizes and the wonder's cost are shares of it, so they keep their
    /// weight at any pace, and planets that nobody plays do not lower it.
    pub par: i64,
    /// In points.
    pub median: i64,
    /// Best first. Each carries a bounty.
    pub leaders: Vec<PlanetNumber>,
    /// The last planet to have led clearly.
    pub front_runner: Option<PlanetNumber>,
    /// The best planet, if it lies so far above par that the bots turn on it.
    pub runaway: Option<PlanetNumber>,
}

impl Census {
    /// `ranking` has the best first.
    pub fn next(&self, ranking: &[Standing], rules: &Ruleset) -> Self {
        let best = ranking.iter().take(rules.census.par_planets);
        let (sum, count) =
            best.fold((0, 0), |(sum, count), one| (sum + i128::from(one.points), count + 1));
        let middle = |position| ranking.get(position).map_or(0, |one: &Standing| one.points);
        let median =
            middle(ranking.len().saturating_sub(1) / 2).midpoint(middle(ranking.len() / 2));
        let leaders = ranking.iter().take(rules.census.leaders).filter(|one| one.points > median);
        // Without a margin, two close rivals would fill the chronicle.
        let is_ours = |one: &&Standing| Some(one.planet) == self.front_runner;
        let to_beat = ranking.iter().find(is_ours).or(ranking.get(1)).map_or(0, |one| one.points);
        let margin = scale(to_beat, rules.chronicle.lead_percent, 100);
        let first = ranking.first().filter(|first| first.points - to_beat > margin);
        let par = saturate(sum / i128::max(count, 1));
        let far_ahead = scale(par, 100 + rules.politics.runaway_percent, 100);
        let runaway =
            ranking.first().filter(|best| rules.politics.is_on() && best.points > far_ahead);
        Self {
            par,
            runaway: runaway.map(|best| best.planet),
            median,
            leaders: leaders.map(|leader| leader.planet).collect(),
            front_runner: first.map(|first| first.planet).or(self.front_runner),
        }
    }

    /// By how many percent a planet with these points prospects better, for lying below the median.
    pub fn catch_up_percent(&self, points: i64, rules: &Ruleset) -> i64 {
        scale((self.median - points).max(0), rules.recovery.catch_up_percent, self.median.max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{Skirmish, rules_with_sites};

    #[test]
    fn the_lead_changes_only_by_a_margin() {
        let (rules, mut census) = (rules_with_sites(), Census::default());
        let rounds = [
            ([(1, 104), (2, 100), (3, 10)], None),
            ([(1, 106), (2, 100), (3, 10)], Some(1)),
            ([(2, 105), (1, 100), (3, 10)], Some(1)),
            ([(2, 106), (3, 105), (1, 100)], Some(2)),
        ];
        for (ranking, front_runner) in rounds {
            let ranking = ranking.map(|(planet, points)| Standing {
                planet: PlanetNumber(planet),
                points,
                size: 0,
            });
            census = census.next(&ranking, &rules);
            assert_eq!(census.front_runner, front_runner.map(PlanetNumber));
        }
        assert_eq!((census.par, census.median, census.leaders), (105, 105, vec![PlanetNumber(2)]));
    }

    #[test]
    fn the_second_of_two_lies_below_the_median() {
        let ranking = [(1, 300), (2, 100)].map(|(planet, points)| Standing {
            planet: PlanetNumber(planet),
            points,
            size: 0,
        });
        assert_eq!(Census::default().next(&ranking, &rules_with_sites()).median, 200);
    }

    #[test]
    fn only_a_leader_carries_a_bounty() {
        let mut world = Skirmish::with_sites();
        (world.planet_mut(3).asteroids.ore, world.planet_mut(4).asteroids.ore) = (40, 30);
        world.attack(1, 3, "10 pod");
        world.attack(2, 4, "10 pod");
        world.run_to(13);
        let [hunter, other] = [1, 2].map(|planet| &world.planet(planet).record);
        assert!(hunter.experience > 0 && other.experience > 0);
        assert_eq!([hunter.renown, other.renown], [hunter.experience / 2, 0]);
    }
}
