//! The small values that requests and replies are made of.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use crate::app::view::Reader;
use crate::app::{self, WallTime};
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::{self, Coordinates, Ruleset};
use crate::web::http::error::{Error, Result};

/// As in a form.
const MAX_COUNT: i64 = 999_999_999_999_999;

/// An enum whose words are written down here, and the way to and from the game's own.
macro_rules! words {
    ($($(#[$doc:meta])* $name:ident: $own:ty { $($variant:ident = $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
        pub enum $name {
            $(#[serde(rename = $word)] $variant),*
        }

        impl From<$own> for $name {
            fn from(value: $own) -> Self {
                match value {
                    $(<$own>::$variant => Self::$variant),*
                }
            }
        }

        impl From<$name> for $own {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),*
                }
            }
        }
    )*};
}

words! {
    Phase: rules::Phase { Upcoming = "upcoming", Running = "running", Paused = "paused", Ended = "ended" }
    Placement: rules::groups::galaxy::Placement { Mixed = "mixed", Together = "together", Rivals = "rivals" }
    Stock: rules::Stock { Ore = "ore", Crystal = "crystal", Supplies = "supplies", Alloy = "alloy" }
    AsteroidKind: rules::AsteroidKind { Ore = "ore", Crystal = "crystal", Supplies = "supplies" }
    Queue: rules::Queue { Construction = "construction", Research = "research", Shipyard = "shipyard" }
    Consumer: rules::planets::energy::Consumer { Jammers = "jammers", Shields = "shields" }
    ScanKind: rules::rulesets::ScanKind {
        Economy = "economy", Structures = "structures", Ships = "ships", Movements = "movements", News = "news"
    }
    Mission: rules::war::mission::Mission { Attack = "attack", Defend = "defend", Feint = "feint", Site = "site" }
    Operation: rules::war::covert::Operation { Steal = "steal", Sabotage = "sabotage" }
    Side: rules::war::battle::Side { Attackers = "attackers", Defenders = "defenders" }
    Direction: rules::market::Direction { Buy = "buy", Sell = "sell" }
    Rank: rules::groups::Rank { Member = "member", Officer = "officer", Leader = "leader" }
    Motion: app::games::step::Motion { Pause = "pause", End = "end" }
    /// A bot has the planet unless this is `playing`.
    Presence: app::games::table::Presence {
        Playing = "playing", Away = "away", Absent = "absent", Conceded = "conceded", Removed = "removed"
    }
    Strength: app::Strength { Easy = "easy", Fair = "fair", Hard = "hard", Master = "master" }
}

/// A whole number of a request.
#[derive(Clone, Copy, Default)]
pub struct Count<const MIN: i64 = 0, const MAX: i64 = MAX_COUNT>(pub i64);

/// A planet's coordinates in a request.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(!try_from, example = "1:2:3", description = "A planet's coordinates.")]
pub struct Target(
    #[schemars(with = "String", pattern("^[0-9]{1,4}:[0-9]{1,4}:[0-9]{1,4}$"))] pub Coordinates,
);

/// Ships by their keys in the ruleset.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct ShipList<const MAX: i64 = MAX_COUNT>(IndexMap<String, Count<0, MAX>>);

/// What is left out counts as 0.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StockList {
    ore: Count,
    crystal: Count,
    supplies: Count,
    alloy: Count,
}

/// Goods and money.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PairName {
    CrystalOre,
    SuppliesOre,
    SuppliesCrystal,
    AlloyOre,
    AlloyCrystal,
    AlloySupplies,
}

/// Coordinates, as cluster:galaxy:slot. Those of sites and dens have a slot below 1.
#[derive(Serialize, JsonSchema)]
pub struct Place(String);

#[derive(Serialize, JsonSchema)]
#[schemars(extend("format" = "date-time"))]
pub struct Time(String);

/// Numbers by keys of the ruleset. What is left out counts as 0.
#[derive(Serialize, JsonSchema)]
pub struct Counts(IndexMap<String, i64>);

#[derive(Serialize, JsonSchema)]
pub struct Stocks {
    ore: i64,
    crystal: i64,
    supplies: i64,
    alloy: i64,
}

#[derive(Serialize, JsonSchema)]
pub struct Asteroids {
    ore: i64,
    crystal: i64,
    supplies: i64,
}

/// Whoever is asking, who must have a planet.
pub fn player<'a>(reader: &Reader<'a>) -> Result<&'a app::view::Player> {
    reader.view.player.as_ref().ok_or(Error::NoPlanet)
}

pub fn is_false<T: std::borrow::Borrow<bool>>(flag: &T) -> bool {
    !flag.borrow()
}

impl Counts {
    pub fn of_ships(ships: &Tally, rules: &Ruleset) -> Self {
        rules.manifest(ships).into()
    }

    pub fn of_levels(levels: &Tally, rules: &Ruleset) -> Self {
        let keyed = |(position, level)| Some((rules.blueprint_at(position)?.0.clone(), level));
        Self(levels.present().filter_map(keyed).collect())
    }
}

impl From<Manifest> for Counts {
    fn from(ships: Manifest) -> Self {
        Self(ships.into_iter().collect())
    }
}

impl<const MAX: i64> From<ShipList<MAX>> for Manifest {
    fn from(ships: ShipList<MAX>) -> Self {
        ships
            .0
            .into_iter()
            .map(|(key, count)| (key, count.0))
            .filter(|(_, count)| *count > 0)
            .collect()
    }
}

impl From<StockList> for rules::Stocks {
    fn from(StockList { ore, crystal, supplies, alloy }: StockList) -> Self {
        Self { ore: ore.0, crystal: crystal.0, supplies: supplies.0, alloy: alloy.0 }
    }
}

impl From<rules::Stocks> for Stocks {
    fn from(rules::Stocks { ore, crystal, supplies, alloy }: rules::Stocks) -> Self {
        Self { ore, crystal, supplies, alloy }
    }
}

impl From<rules::Asteroids> for Asteroids {
    fn from(rules::Asteroids { ore, crystal, supplies }: rules::Asteroids) -> Self {
        Self { ore, crystal, supplies }
    }
}

impl From<PairName> for rules::market::Pair {
    fn from(name: PairName) -> Self {
        use rules::Stock::{Alloy, Crystal, Ore, Supplies};
        let (goods, money) = match name {
            PairName::CrystalOre => (Crystal, Ore),
            PairName::SuppliesOre => (Supplies, Ore),
            PairName::SuppliesCrystal => (Supplies, Crystal),
            PairName::AlloyOre => (Alloy, Ore),
            PairName::AlloyCrystal => (Alloy, Crystal),
            PairName::AlloySupplies => (Alloy, Supplies),
        };
        Self { goods, money }
    }
}

impl From<Coordinates> for Place {
    fn from(at: Coordinates) -> Self {
        Self(at.to_string())
    }
}

impl From<WallTime> for Time {
    fn from(time: WallTime) -> Self {
        Self(time.to_string())
    }
}

impl TryFrom<String> for Target {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        Coordinates::parse(&text).map(Self).ok_or("expected coordinates such as 1:2:3")
    }
}

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Count<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        input.deserialize_i64(Self(0))
    }
}

impl<const MIN: i64, const MAX: i64> de::Visitor<'_> for Count<MIN, MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> std::result::Result<Self, E> {
        let count = (MIN..=MAX).contains(&number).then_some(Self(number));
        count.ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> std::result::Result<Self, E> {
        let wrong = |_| E::invalid_value(Unexpected::Unsigned(number), &self);
        self.visit_i64(number.try_into().map_err(wrong)?)
    }

    /// Many languages write 5 as `5.0` once it has been divided.
    fn visit_f64<E: de::Error>(self, number: f64) -> std::result::Result<Self, E> {
        let wrong = |_| E::invalid_value(Unexpected::Float(number), &self);
        self.visit_i64(number.to_string().parse().map_err(wrong)?)
    }
}

impl<const MIN: i64, const MAX: i64> JsonSchema for Count<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Count{MIN}To{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "format": "int64", "minimum": MIN, "maximum": MAX })
    }
}
