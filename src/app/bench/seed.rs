//! Makes up a round that is two thirds over, with the work per tick that such a round has.
//!
//! Unless asked for, no planet is at rest. Over the first 20 ticks a set share of them complete an order in each.

use super::{Load, MIN_TURNS, SEED, TICK, fleets, groups};
use crate::app::bots::{self, Lineup, made_up_ruler};
use crate::app::engine::Engine;
use crate::app::rounds::NewRound;
use crate::app::rulesets::presets;
use crate::app::{App, Progress, Result, RoundId};
use crate::rules::planets::queue::{self, Work};
use crate::rules::planets::stat::Stats;
use crate::rules::planets::upkeep;
use crate::rules::values::dice::Dice;
use crate::rules::{
    AsteroidKind, Moment, Planet, PlanetNumber, Queue, Ruleset, Stocks, Tick, scale,
};

use crate::store::{self, planets};

/// With the first orders of both queues spread over this many ticks, those and the orders behind them
/// make 1% of the planets complete one in each tick.
const WINDOW: Tick = 340;

impl App {
    /// Writes a running round that is open to join. Its planets belong to no account.
    pub fn seed_late_round(&self, load: Load, progress: Progress) -> Result<RoundId> {
        let new = NewRound { seed: Some(SEED), ..NewRound::of("Benchmark", presets::CLASSIC)? };
        self.database.write(|connection| {
            let id = self.open_round(connection, &new)?;
            self.with_round_in(connection, id, |engine| {
                let (world, count) = (&mut engine.round.world, load.planets);
                (world.moment, world.planets, world.planets_founded) =
                    (Moment::of_tick(TICK), count, count);
                engine.round.schedule_from(self.now())?;
                store::database::cache::make_room(engine.connection, count)?;
                populate(engine, load, progress)?;
                groups::ally(engine, load)?;
                engine.round.about.bots = load.bots.min(count);
                engine.round.timing.bots_played_tick = Some(TICK);
                engine.rank()?;
                engine.write_snapshot()
            })?;
            Ok(id)
        })
    }
}

fn populate(engine: &mut Engine, load: Load, progress: Progress) -> Result<()> {
    let (id, count) = (engine.round.id, engine.round.world.planets);
    let numbers: Vec<_> = (1..=count).map(PlanetNumber).collect();
    for numbers in numbers.chunks(planets::BATCH) {
        let batch = numbers.iter().map(|number| late_planet(*number, load, engine.rules));
        planets::save(
            engine.connection,
            id,
            &batch.collect::<Result<Vec<_>>>()?,
            TICK,
            engine.rules,
        )?;
        let rulers = numbers
            .iter()
            .map(|number| made_up_ruler(*number, SEED))
            .collect::<Result<Vec<_>>>()?;
        store::planets::rulers::add(engine.connection, id, &rulers)?;
        progress(numbers.last().map_or(0, |number| number.0), count);
    }
    let bots = numbers.into_iter().filter(|number| load.is_bot(*number)).enumerate();
    bots::save(
        engine.connection,
        id,
        &bots.map(|(position, number)| (number, Lineup::Mixed.at(position).0)).collect::<Vec<_>>(),
    )
}

fn late_planet(number: PlanetNumber, load: Load, rules: &Ruleset) -> Result<Planet> {
    let mut dice = Dice::new(SEED, 0, "late planet", number.0);
    let faction = pick(&mut dice, rules.factions.keys()).map_or("", String::as_str);
    let mut planet = Planet::found(number, faction, Moment::of_tick(TICK), rules)?;

    for kind in AsteroidKind::ALL {
        planet.asteroids[kind] = dice.roll(60..=140);
    }
    for (key, blueprint) in &rules.structures {
        planet.set_level(key, scale(blueprint.levels, dice.roll(55..=75), 100).max(1), rules);
    }
    // The file lists the early technologies first.
    for key in rules.technologies.keys().take(rules.technologies.len() * 2 / 3) {
        if rules.rivals(key).all(|rival| planet.level(rival, rules) == 0) {
            planet.set_level(key, 1, rules);
        }
    }
    planet.update_rates(Moment::of_tick(TICK), rules);
    planet.turns.amount = dice.roll(MIN_TURNS.try_into().unwrap_or(0)..=planet.turns.cap);
    planet.record.goals_done = rules.guide.goals.len();
    let is_resting = load.is_resting(number);
    for kind in [Queue::Construction, Queue::Research].into_iter().filter(|_| !is_resting) {
        fill_queue(&mut planet, kind, load, &mut dice, rules);
    }

    (planet.is_bot, planet.record.protected_until) = (load.is_bot(number), 0);
    if load.has_war {
        planet.ties.alliance = load.alliance_of(number);
        fleets::arm(&mut planet, load, &mut dice, rules);
    }
    let stats = Stats::of(&planet, rules);
    let mut fullness = || if is_resting { 100 } else { dice.roll(15..=45) };
    planet.stocks = Stocks::from_fn(|stock| scale(stats.storage()[stock], fullness(), 100));
    if is_resting {
        // Its ships must not eat more than it grows.
        planet.asteroids.supplies += upkeep::of(&planet, rules) / rules.asteroids.yields.supplies;
    }
    Ok(planet)
}

/// Three orders, of which the first is under way.
fn fill_queue(planet: &mut Planet, kind: Queue, load: Load, dice: &mut Dice, rules: &Ruleset) {
    let first = planet.orders.len();
    let keys: Vec<_> = rules.catalogue(kind).map(|(key, _)| key).collect();
    let start = pick(dice, 0..keys.len()).unwrap_or_default();
    for key in keys[start..].iter().chain(&keys[..start]) {
        // What cannot be ordered is passed over.
        if queue::place(planet, kind, key, 1, rules).is_ok() && planet.orders.len() == first + 3 {
            break;
        }
    }
    let level = planet.orders.get(first).map_or(0, |order| planet.level(&order.item, rules) + 1);
    if let Some(order) = planet.orders.get_mut(first) {
        let paid = rules
            .blueprint(&order.item)
            .map(|blueprint| blueprint.cost_of(level))
            .unwrap_or_default();
        order.work = Some(Work { paid, done_at: TICK + dice.roll(1..=WINDOW / load.busy_percent) });
    }
}

fn pick<T>(dice: &mut Dice, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
    let last = i64::try_from(items.len()).ok()? - 1;
    items.nth(usize::try_from(dice.roll(0..=last)).ok()?)
}
