//! A planet's abilities. Each is a sum of named amounts times a sum of named percentages, so a
//! page can explain it term by term.

use std::ops::Index;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;

use crate::rules::{AsteroidKind, Coordinates, Planet, Ruleset, Stock, Stocks, scale};

/// No stat grows past this. It bounds every store, and so every number that SQL adds up.
pub const LIMIT: i64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    OreIncome,
    CrystalIncome,
    SuppliesIncome,
    /// Alloy a tick that the foundries can make.
    Refining,
    OreStorage,
    CrystalStorage,
    SuppliesStorage,
    AlloyStorage,
    TurnRate,
    TurnCap,
    /// 100 is the pace that the ruleset's durations state.
    ConstructionSpeed,
    ResearchSpeed,
    /// Effort for each turn spent prospecting.
    Prospecting,
    /// Percent of a tick's income for each turn of overtime.
    Overtime,
    /// Percent of its stated stocks that an expedition brings home.
    Expeditions,
    ShipyardSpeed,
    EnergyRate,
    EnergyCap,
    /// Percent more armour for all defenders, while the shields are on.
    Shield,
    ShieldDrain,
    Jamming,
    JammerDrain,
    Sensors,
}

impl Stat {
    pub const ALL: [Self; 23] = [
        Self::OreIncome,
        Self::CrystalIncome,
        Self::SuppliesIncome,
        Self::Refining,
        Self::OreStorage,
        Self::CrystalStorage,
        Self::SuppliesStorage,
        Self::AlloyStorage,
        Self::TurnRate,
        Self::TurnCap,
        Self::ConstructionSpeed,
        Self::ResearchSpeed,
        Self::Prospecting,
        Self::Overtime,
        Self::Expeditions,
        Self::ShipyardSpeed,
        Self::EnergyRate,
        Self::EnergyCap,
        Self::Shield,
        Self::ShieldDrain,
        Self::Jamming,
        Self::JammerDrain,
        Self::Sensors,
    ];

    /// The name that a ruleset uses.
    pub fn key(self) -> &'static str {
        match self {
            Self::OreIncome => "ore_income",
            Self::CrystalIncome => "crystal_income",
            Self::SuppliesIncome => "supplies_income",
            Self::Refining => "refining",
            Self::OreStorage => "ore_storage",
            Self::CrystalStorage => "crystal_storage",
            Self::SuppliesStorage => "supplies_storage",
            Self::AlloyStorage => "alloy_storage",
            Self::TurnRate => "turn_rate",
            Self::TurnCap => "turn_cap",
            Self::ConstructionSpeed => "construction_speed",
            Self::ResearchSpeed => "research_speed",
            Self::Prospecting => "prospecting",
            Self::Overtime => "overtime",
            Self::Expeditions => "expeditions",
            Self::ShipyardSpeed => "shipyard_speed",
            Self::EnergyRate => "energy_rate",
            Self::EnergyCap => "energy_cap",
            Self::Shield => "shield",
            Self::ShieldDrain => "shield_drain",
            Self::Jamming => "jamming",
            Self::JammerDrain => "jammer_drain",
            Self::Sensors => "sensors",
        }
    }

    /// The stat that says how much of `stock` a planet can make in a tick.
    pub fn output(stock: Stock) -> Self {
        match stock {
            Stock::Ore => Self::OreIncome,
            Stock::Crystal => Self::CrystalIncome,
            Stock::Supplies => Self::SuppliesIncome,
            Stock::Alloy => Self::Refining,
        }
    }

    pub fn storage(stock: Stock) -> Self {
        match stock {
            Stock::Ore => Self::OreStorage,
            Stock::Crystal => Self::CrystalStorage,
            Stock::Supplies => Self::SuppliesStorage,
            Stock::Alloy => Self::AlloyStorage,
        }
    }

    #[expect(clippy::as_conversions, reason = "the discriminant is the position in ALL")]
    fn position(self) -> usize {
        self as usize
    }
}

/// A number for each stat that something changes.
pub type Changes = IndexMap<Stat, i64, FxBuildHasher>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    Planet,
    Asteroids { count: i64, each: i64 },
    Faction(&'a str),
    Built { key: &'a str, level: i64 },
    Stronghold(Coordinates),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Adds(i64),
    Percent(i64),
}

/// One line of a stat's explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term<'a> {
    pub source: Source<'a>,
    pub effect: Effect,
}

/// The effects of a faction, or of one level of a structure or technology.
pub fn effects<'a>(
    adds: &'a Changes,
    percent: &'a Changes,
    times: i64,
) -> impl Iterator<Item = (Stat, Effect)> + 'a {
    let adds = adds.iter().map(move |(stat, n)| (*stat, Effect::Adds(n * times)));
    adds.chain(percent.iter().map(move |(stat, n)| (*stat, Effect::Percent(n * times))))
}

/// Everything that bears on any of the planet's stats. Totals and explanations both come from here.
fn each_term<'a>(planet: &'a Planet, rules: &'a Ruleset, mut visit: impl FnMut(Stat, Term<'a>)) {
    for (stat, base) in &rules.base {
        visit(*stat, Term { source: Source::Planet, effect: Effect::Adds(*base) });
    }
    for kind in AsteroidKind::ALL {
        let (count, each) = (planet.asteroids[kind], rules.asteroids.yields[kind]);
        let source = Source::Asteroids { count, each };
        visit(Stat::output(kind.stock()), Term { source, effect: Effect::Adds(count * each) });
    }
    if let Some(faction) = rules.factions.get(&planet.faction) {
        for (stat, effect) in effects(&faction.adds, &faction.percent, 1) {
            visit(stat, Term { source: Source::Faction(&planet.faction), effect });
        }
    }
    for from in planet.bonuses.iter().map(|bonus| bonus.from) {
        let stronghold = rules.stronghold_after(from.galaxy);
        for (stat, percent) in stronghold.into_iter().flat_map(|stronghold| &stronghold.percent) {
            visit(
                *stat,
                Term { source: Source::Stronghold(from), effect: Effect::Percent(*percent) },
            );
        }
    }
    for (key, level, blueprint) in planet.built(rules) {
        for (stat, effect) in effects(&blueprint.adds, &blueprint.percent, level) {
            visit(stat, Term { source: Source::Built { key, level }, effect });
        }
    }
}

/// The terms that make up one stat: the amounts, then the percentages.
pub fn explain<'a>(planet: &'a Planet, rules: &'a Ruleset, wanted: Stat) -> Vec<Term<'a>> {
    let mut terms = Vec::new();
    each_term(planet, rules, |stat, term| {
        if stat == wanted && term.effect != Effect::Adds(0) {
            terms.push(term);
        }
    });
    terms.sort_by_key(|term| matches!(term.effect, Effect::Percent(_)));
    terms
}

/// The value of every stat of one planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats([i64; Stat::ALL.len()]);

impl Stats {
    pub fn of(planet: &Planet, rules: &Ruleset) -> Self {
        let mut sums = [(0, 100); Stat::ALL.len()];
        each_term(planet, rules, |stat, term| {
            let (amount, percent) = &mut sums[stat.position()];
            match term.effect {
                Effect::Adds(n) => *amount += n,
                Effect::Percent(n) => *percent += n,
            }
        });
        Self(sums.map(|(amount, percent)| scale(amount.max(0), percent.max(0), 100).min(LIMIT)))
    }

    pub fn output(&self) -> Stocks {
        Stocks::from_fn(|stock| self[Stat::output(stock)])
    }

    pub fn storage(&self) -> Stocks {
        Stocks::from_fn(|stock| self[Stat::storage(stock)])
    }
}

impl Index<Stat> for Stats {
    type Output = i64;

    fn index(&self, stat: Stat) -> &i64 {
        &self.0[stat.position()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{planet, rules};

    #[test]
    fn every_stat_has_its_own_place_and_the_key_that_rulesets_use() {
        for (position, stat) in Stat::ALL.into_iter().enumerate() {
            assert_eq!(stat.position(), position);
            assert_eq!(serde_json::from_value::<Stat>(stat.key().into()).unwrap(), stat);
        }
    }

    #[test]
    fn percentages_add_up_before_they_multiply() {
        let rules = rules();
        let mut planet = planet(&rules);
        planet.faction = "diggers".into();
        planet.set_level("mine", 2, &rules);
        planet.set_level("drills", 1, &rules);

        // (80 + 2 asteroids * 10 + 2 levels * 20) * (100 + 10 + 25)%
        assert_eq!(Stats::of(&planet, &rules)[Stat::OreIncome], 189);
        let terms = explain(&planet, &rules, Stat::OreIncome);
        let effects: Vec<_> = terms.iter().map(|term| term.effect).collect();
        let amounts = [80, 20, 40].map(Effect::Adds);
        assert_eq!(effects, [&amounts[..], &[10, 25].map(Effect::Percent)].concat());
    }
}
