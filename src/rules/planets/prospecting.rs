//! Spending turns to find asteroids.

use super::stat::{Stat, Stats};
use crate::rules::rankings::score;
use crate::rules::{
    AsteroidKind, Asteroids, Event, Planet, Refusal, Ruleset, WorldSlice, divide_up, scale,
};

/// More with each asteroid, so that nobody runs away with the round.
pub fn effort_for_next(owned: Asteroids, rules: &Ruleset) -> i64 {
    rules.asteroids.first_effort + rules.asteroids.extra_effort * owned.total()
}

/// By how many percent a planet's turns go further than its own stats would take them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boost {
    pub comet: i64,
    pub catch_up: i64,
}

impl WorldSlice<'_> {
    /// Needs the census.
    pub fn boost(&self, planet: &Planet) -> Boost {
        Boost {
            comet: self.calendar().comet_percent(self.tick()),
            catch_up: self.census.catch_up_percent(score::points(planet, self.rules), self.rules),
        }
    }
}

fn effort_per_turn(planet: &Planet, boost: Boost, rules: &Ruleset) -> i64 {
    let own = Stats::of(planet, rules)[Stat::Prospecting];
    scale(own, 100 + boost.comet + boost.catch_up, 100).max(1)
}

pub fn turns_to_next_asteroid(planet: &Planet, boost: Boost, rules: &Ruleset) -> i64 {
    // A raid lowers the price, and leaves the effort.
    let missing = (effort_for_next(planet.asteroids, rules) - planet.effort).max(1);
    divide_up(missing, effort_per_turn(planet, boost, rules))
}

/// How many asteroids `turns` would find.
pub fn would_find(planet: &Planet, turns: i64, boost: Boost, rules: &Ruleset) -> i64 {
    search(&mut planet.clone(), turns, None, boost, rules).total()
}

pub fn prospect(
    planet: &mut Planet,
    turns: i64,
    kind: Option<AsteroidKind>,
    boost: Boost,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    if planet.asteroids.total() >= rules.asteroids.most {
        return Err(Refusal::NoRoomForAsteroids { max: rules.asteroids.most });
    }
    planet.spend_turns(turns)?;
    Ok(Event::Prospected { turns, found: search(planet, turns, kind, boost, rules), kind })
}

fn search(
    planet: &mut Planet,
    turns: i64,
    kind: Option<AsteroidKind>,
    boost: Boost,
    rules: &Ruleset,
) -> Asteroids {
    let mut effort =
        scale(turns, effort_per_turn(planet, boost, rules), 1).saturating_add(planet.effort);
    let mut found = Asteroids::default();
    while effort >= effort_for_next(planet.asteroids, rules) {
        if planet.asteroids.total() >= rules.asteroids.most {
            effort = 0;
            break;
        }
        effort -= effort_for_next(planet.asteroids, rules);
        let kind = kind.unwrap_or(planet.asteroids.scarcest());
        planet.asteroids[kind] += 1;
        found[kind] += 1;
    }
    planet.effort = effort;
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Action;
    use crate::rules::fixture::{act, planet, rules};

    fn spend(turns: i64) -> Action {
        Action::Prospect { turns, kind: None }
    }

    // The fixture owns 3 asteroids and makes 100 effort a turn. The next ones take 350, 400 and 450.

    #[test]
    fn each_asteroid_takes_more_turns_and_progress_carries_over() {
        let rules = rules();
        let mut planet = planet(&rules);
        assert_eq!(turns_to_next_asteroid(&planet, Boost::default(), &rules), 4);
        act(&mut planet, &spend(8), &rules).unwrap();
        assert_eq!(planet.asteroids, Asteroids { ore: 2, crystal: 2, supplies: 1 });
        assert_eq!((planet.effort, planet.turns.amount, planet.turns_spent), (50, 52, 8));
        assert_eq!(turns_to_next_asteroid(&planet, Boost::default(), &rules), 4);
    }

    #[test]
    fn the_next_asteroid_takes_a_turn_even_after_a_raid() {
        let rules = rules();
        assert_eq!(
            turns_to_next_asteroid(
                &Planet { effort: 900, ..planet(&rules) },
                Boost::default(),
                &rules
            ),
            1
        );
    }

    #[test]
    fn single_turns_find_what_one_long_search_finds() {
        let rules = rules();
        let (mut patient, mut hasty) = (planet(&rules), planet(&rules));
        for _ in 0..60 {
            act(&mut patient, &spend(1), &rules).unwrap();
        }
        act(&mut hasty, &spend(60), &rules).unwrap();
        assert_eq!(patient, hasty);
    }

    #[test]
    fn all_turns_can_be_spent_and_no_more() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.turns.amount = 1;
        let refusal = act(&mut planet, &spend(7), &rules);
        assert_eq!(refusal, Err(Refusal::NotEnoughTurns { have: 1, need: 7 }));
        assert_eq!(act(&mut planet, &spend(0), &rules), Err(Refusal::NoTurnsGiven));

        planet.turns.amount = 75_000_001;
        act(&mut planet, &spend(75_000_001), &rules).unwrap();
        assert_eq!((planet.turns.amount, planet.asteroids.total()), (0, rules.asteroids.most));
    }
}
