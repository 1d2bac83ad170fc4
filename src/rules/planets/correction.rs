//! An admin's changes to one planet, written as `stocks.ore+500`, `ships.dart-3` or `levels.mine=2`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::queue;
use super::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::values::digits;
use crate::rules::values::quantity::{self, BadQuantity};
use crate::rules::{
    AsteroidKind, Coordinates, Event, Moment, Planet, Refusal, Ruleset, Stock, Stocks,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// As `round verify` names it.
    pub field: String,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    To(i64),
    By(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCorrection {
    Shape,
    Quantity(BadQuantity),
}

#[derive(Clone, Copy)]
enum Field {
    Stock(Stock),
    Asteroids(AsteroidKind),
    Turns,
    Energy,
    Experience,
    /// Those at home and in no fleet.
    Ships(usize),
    Level(usize),
}

impl Correction {
    pub fn parse(typed: &str) -> Result<Self, BadCorrection> {
        let typed = digits::to_ascii(typed).to_ascii_lowercase();
        let (field, rest) =
            typed.split_at(typed.find(['=', '+', '-']).ok_or(BadCorrection::Shape)?);
        let (sign, amount) = rest.split_at(1);
        let amount = quantity::parse(amount).map_err(BadCorrection::Quantity)?;
        let change = match sign {
            "=" => Change::To(amount),
            "+" => Change::By(amount),
            _ => Change::By(-amount),
        };
        Ok(Self { field: field.trim().to_owned(), change })
    }

    /// At least one, and one a line.
    pub fn parse_lines(typed: &str) -> Result<Vec<Self>, BadCorrection> {
        let corrections: Vec<_> = typed
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(Self::parse)
            .collect::<Result<_, _>>()?;
        if corrections.is_empty() { Err(BadCorrection::Shape) } else { Ok(corrections) }
    }

    /// For the audit log.
    pub fn summary(at: Coordinates, corrections: &[Self], reason: &str) -> String {
        format!(
            "{at} {}: {reason}",
            corrections.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        )
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.change {
            Change::To(amount) => write!(f, "{}={amount}", self.field),
            Change::By(amount) => write!(f, "{}{amount:+}", self.field),
        }
    }
}

impl Field {
    fn all(rules: &Ruleset) -> impl Iterator<Item = (String, Self)> {
        let stocks =
            Stock::ALL.map(|stock| (format!("stocks.{}", stock.key()), Self::Stock(stock)));
        let asteroids = AsteroidKind::ALL
            .map(|kind| (format!("asteroids.{}", kind.stock().key()), Self::Asteroids(kind)));
        let plain =
            [("turns", Self::Turns), ("energy", Self::Energy), ("experience", Self::Experience)]
                .map(|(name, field)| (name.to_owned(), field));
        let ships = rules
            .ships
            .keys()
            .enumerate()
            .map(|(kind, key)| (format!("ships.{key}"), Self::Ships(kind)));
        let levels = rules
            .blueprints()
            .enumerate()
            .map(|(position, (key, _))| (format!("levels.{key}"), Self::Level(position)));
        stocks.into_iter().chain(asteroids).chain(plain).chain(ships).chain(levels)
    }

    /// What the planet has, and the most that it can have.
    fn read(self, planet: &Planet, rules: &Ruleset) -> (i64, i64) {
        let (has, room) = match self {
            Self::Stock(stock) => {
                (planet.stocks[stock], planet.room(&Stats::of(planet, rules))[stock])
            }
            Self::Asteroids(kind) => {
                (planet.asteroids[kind], rules.asteroids.most - planet.asteroids.total())
            }
            Self::Turns => (planet.turns.amount, planet.turns.cap - planet.turns.amount),
            Self::Energy => (planet.energy.amount, planet.energy.cap - planet.energy.amount),
            Self::Experience => {
                (planet.record.experience, score::MAX_PER_PART - planet.record.experience)
            }
            Self::Ships(kind) => {
                (planet.ships.get(kind), rules.fleets.most_ships - planet.ships_owned(kind))
            }
            Self::Level(position) => {
                let has = planet.levels.get(position);
                (
                    has,
                    rules.blueprint_at(position).map_or(0, |(_, blueprint)| blueprint.levels) - has,
                )
            }
        };
        (has, has + room.max(0))
    }

    fn write(self, planet: &mut Planet, amount: i64) {
        match self {
            Self::Stock(stock) => {
                planet.stocks = planet.stocks + Stocks::only(stock, amount - planet.stocks[stock]);
            }
            Self::Asteroids(kind) => planet.asteroids[kind] = amount,
            Self::Turns => planet.turns.amount = amount,
            Self::Energy => planet.energy.amount = amount,
            Self::Experience => planet.record.experience = amount,
            Self::Ships(kind) => planet.ships.set(kind, amount),
            Self::Level(position) => planet.levels.set(position, amount),
        }
    }
}

impl Planet {
    /// In order, so that a larger store can be filled. A refusal may leave the planet half changed.
    pub fn correct(
        &mut self,
        corrections: &[Correction],
        now: Moment,
        rules: &Ruleset,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.settle(now, rules);
        for Correction { field: name, change } in corrections {
            let (_, field) = Field::all(rules)
                .find(|(known, _)| known == name)
                .ok_or_else(|| Refusal::NoSuchField { field: name.clone() })?;
            let (from, max) = field.read(self, rules);
            let to = match *change {
                Change::To(amount) => amount,
                Change::By(amount) => from.saturating_add(amount),
            };
            if !(0..=max).contains(&to) {
                return Err(Refusal::FieldOutOfRange { field: name.clone(), has: from, max });
            }
            field.write(self, to);
            self.update_rates(now, rules);
            events.push(Event::Corrected { field: name.clone(), from, to });
            // They were for other levels than the one that comes next now.
            if let Some(item) = name.strip_prefix("levels.") {
                events.extend(
                    queue::repay(self, |order| order.item == item, rules)
                        .into_iter()
                        .map(|(item, refund)| Event::Cancelled { item, refund }),
                );
            }
        }
        events.extend(queue::drop_stuck(self, rules));
        events.extend(queue::start(self, now.tick(), rules));
        Ok(events)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{act, order, planet, rules};

    fn correct(planet: &mut Planet, typed: &str) -> Result<Vec<Event>, Refusal> {
        let corrections: Vec<_> =
            typed.split(' ').map(|one| Correction::parse(one).unwrap()).collect();
        planet.correct(&corrections, Moment(0), &rules())
    }

    #[test]
    fn it_sets_adds_and_takes_away_within_what_a_planet_can_hold() {
        let mut planet = planet(&rules());
        correct(
            &mut planet,
            "stocks.ore+4k asteroids.crystal=9 turns-60 ships.dart+2 experience=7",
        )
        .unwrap();
        assert_eq!(
            [
                planet.stocks.ore,
                planet.asteroids.crystal,
                planet.turns.amount,
                planet.ships.get(0),
                planet.record.experience
            ],
            [5_000, 9, 0, 2, 7]
        );
        let out_of_range =
            |field: &str, has, max| Err(Refusal::FieldOutOfRange { field: field.into(), has, max });
        assert_eq!(correct(&mut planet, "stocks.ore+1"), out_of_range("stocks.ore", 5_000, 5_000));
        assert_eq!(correct(&mut planet, "turns-1"), out_of_range("turns", 0, 300));
        assert_eq!(
            correct(&mut planet, "gold=1"),
            Err(Refusal::NoSuchField { field: "gold".into() })
        );
        assert_eq!(
            ["ore", "turns=-1"].map(Correction::parse),
            [Err(BadCorrection::Shape), Err(BadCorrection::Quantity(BadQuantity::Negative))]
        );
    }

    #[test]
    fn a_changed_level_repays_the_orders_for_it_in_full() {
        let (rules, mut planet) = (rules(), planet(&rules()));
        act(&mut planet, &order("mine"), &rules).unwrap();
        correct(&mut planet, "levels.mine=2").unwrap();
        assert_eq!(
            (planet.level("mine", &rules), planet.orders.len(), planet.stocks.ore),
            (2, 0, 1_000)
        );
    }
}
