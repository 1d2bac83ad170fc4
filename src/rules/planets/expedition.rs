//! Spending turns on a voyage with a seeded outcome.

use super::stat::{Stat, Stats};
use crate::rules::rulesets::{Expeditions, Find};
use crate::rules::values::dice::Dice;
use crate::rules::{Asteroids, Event, Planet, Refusal, Ruleset, Stocks, scale};

pub fn mount(planet: &mut Planet, mut dice: Dice, rules: &Ruleset) -> Result<Event, Refusal> {
    planet.spend_turns(rules.expeditions.turns)?;
    let (key, find) = pick(&rules.expeditions, &mut dice).ok_or(Refusal::UnknownItem)?;
    let stats = Stats::of(planet, rules);
    let spread = rules.expeditions.luck_percent;
    let luck = dice.roll(100 - spread..=100 + spread);

    let haul = Stocks::from_fn(|stock| {
        let stated =
            find.stocks[stock] + scale(stats.output()[stock], find.output_percent[stock], 100);
        scale(stated, stats[Stat::Expeditions] * luck, 100 * 100)
    });
    let stocks = planet.receive(haul, &stats);

    let mut asteroids = Asteroids::default();
    for _ in 0..find.asteroids.min(rules.asteroids.most - planet.asteroids.total()) {
        let kind = planet.asteroids.scarcest();
        planet.asteroids[kind] += 1;
        asteroids[kind] += 1;
    }
    planet.turns.amount += find.turns;
    Ok(Event::Expedition {
        find: key.clone(),
        stocks,
        left_behind: haul - stocks,
        asteroids,
        turns: find.turns,
    })
}

fn pick<'a>(expeditions: &'a Expeditions, dice: &mut Dice) -> Option<(&'a String, &'a Find)> {
    let mut roll = dice.roll(1..=expeditions.total_weight());
    expeditions.finds.iter().find(|(_, find)| {
        roll -= find.weight;
        roll <= 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};
    use crate::rules::values::dice::Seed;

    #[test]
    fn finds_come_as_often_as_their_weights_say_and_bring_what_they_state() {
        let rules = rules();
        let mut wrecks = 0;
        for sequence in 0..1_000 {
            let mut planet = planet(&rules);
            mount(&mut planet, Dice::new(Seed(1), sequence, "test", 1), &rules).unwrap();
            if planet.asteroids.total() == 3 {
                // 100 + 300% of 100 a tick, give or take a quarter.
                assert!((1_300..=1_500).contains(&planet.stocks.ore));
                assert_eq!(planet.turns.amount, 40);
                wrecks += 1;
            } else {
                assert_eq!((planet.asteroids.supplies, planet.stocks.ore), (1, 1_000));
                assert_eq!(planet.turns.amount, 45);
            }
        }
        assert!((700..=800).contains(&wrecks), "{wrecks} wrecks at a weight of 3 in 4");
    }
}
