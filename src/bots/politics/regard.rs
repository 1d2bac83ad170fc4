//! What a bot thinks of a planet, and why. A bot's page shows the same sum that it acts on.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bots::{Personality, Profile};
use crate::rules::calendar::Age;
use crate::rules::groups::Stance;
use crate::rules::politics::{Deed, DeedKind};
use crate::rules::rankings::census::Census;
use crate::rules::{CommandContext, Planet, PlanetNumber, Ruleset, Tick};

/// A deed counts at most so many times, so that no routine buys devotion.
const MOST_TIMES: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Motive {
    Nature,
    Ally,
    Neighbour,
    Pact,
    Truce,
    AtWar,
    Runaway,
    Wonder,
    /// What the planet's allies have done.
    Company,
    #[serde(untagged)]
    Deed(DeedKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Attitude {
    Hostile,
    Cold,
    Neutral,
    Warm,
    Devoted,
}

/// Each motive with its weight.
pub struct Regard(pub BTreeMap<Motive, i64>);

impl Attitude {
    pub fn of(regard: i64) -> Self {
        match regard {
            ..=-45 => Self::Hostile,
            -44..=-15 => Self::Cold,
            -14..=14 => Self::Neutral,
            15..=44 => Self::Warm,
            45.. => Self::Devoted,
        }
    }
}

impl Regard {
    pub fn of(
        personality: Personality,
        bot: &Planet,
        other: &Profile,
        census: &Census,
        context: CommandContext,
        rules: &Ruleset,
    ) -> Self {
        let (tick, memory, is_ally) =
            (context.moment.tick(), &bot.ties.memory, other.is_ally_of(bot));
        let stance = bot.treaty_with(other.alliance, tick).map(|treaty| treaty.stance);
        let standing = [
            (Motive::Nature, true, nature(personality)),
            (Motive::Ally, is_ally, 30),
            (Motive::Neighbour, other.at.shares_galaxy(bot.coordinates), 10),
            (Motive::Pact, stance == Some(Stance::Pact), 15),
            (Motive::Truce, memory.truce_until(other.planet, tick).is_some(), 10),
            (Motive::AtWar, matches!(stance, Some(Stance::War { .. })), -30),
            (
                Motive::Runaway,
                !is_ally && runaway(census, context, rules) == Some(other.planet),
                -35,
            ),
            (Motive::Wonder, !is_ally && other.hosts_wonder, -80),
        ];
        let mut motives: BTreeMap<_, _> = standing
            .into_iter()
            .filter(|(_, holds, _)| *holds)
            .map(|(motive, _, weight)| (motive, weight))
            .collect();
        for deed in &memory.deeds {
            let weight = weigh(deed, personality, tick, rules);
            if deed.by == other.planet {
                motives.insert(Motive::Deed(deed.kind), weight);
            } else if !is_ally && deed.alliance.is_some() && deed.alliance == other.alliance {
                *motives.entry(Motive::Company).or_default() += weight / 3;
            }
        }
        motives.retain(|_, weight| *weight != 0);
        Self(motives)
    }

    pub fn total(&self) -> i64 {
        self.0.values().sum()
    }
}

/// Once the strongholds are open, a planet that lies far ahead. In the finale, whoever leads.
pub(in crate::bots) fn runaway(
    census: &Census,
    context: CommandContext,
    rules: &Ruleset,
) -> Option<PlanetNumber> {
    let has_begun = |age: Age| {
        rules.politics.is_on() && context.moment.tick() >= age.begins(context.last_tick, rules)
    };
    census
        .runaway
        .filter(|_| has_begun(Age::Strongholds))
        .or(census.front_runner.filter(|_| has_begun(Age::Finale)))
}

pub(super) fn nature(personality: Personality) -> i64 {
    match personality {
        Personality::Miner => 10,
        Personality::Trader => 5,
        Personality::Raider | Personality::Opportunist => -5,
        _ => 0,
    }
}

pub(super) fn weigh(deed: &Deed, personality: Personality, tick: Tick, rules: &Ruleset) -> i64 {
    let weight = match deed.kind {
        DeedKind::Betrayed => -70,
        DeedKind::War => -25,
        DeedKind::Raided | DeedKind::Infiltrated => -20,
        DeedKind::PactEnded => -15,
        DeedKind::Ousted | DeedKind::Snubbed => -10,
        DeedKind::Obliged => -3,
        DeedKind::Repulsed | DeedKind::Won | DeedKind::Promised => 0,
        DeedKind::FoughtBeside => 10,
        DeedKind::Given => 15,
        DeedKind::Helped => 30,
    };
    let percent = match (personality, weight < 0) {
        (Personality::Turtle, true) => 150,
        (Personality::Miner, true) | (Personality::Opportunist, false) => 50,
        _ => 100,
    };
    weight * deed.times.min(MOST_TIMES) * percent * deed.freshness(tick, rules) / (100 * 100)
}
