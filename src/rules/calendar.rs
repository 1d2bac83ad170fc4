//! What a round has in store: its three ages, and the events that are drawn from its seed.

use serde::{Deserialize, Serialize};

use super::rulesets::{EventEffect, EventKind};
use super::values::dice::{Dice, Seed};
use super::{CommandContext, Headline, Ruleset, Story, Tick, WorldSlice, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Age {
    Expansion,
    Strongholds,
    Finale,
}

impl Age {
    pub const ALL: [Self; 3] = [Self::Expansion, Self::Strongholds, Self::Finale];

    /// A round without sites has no ages.
    pub fn all_under(rules: &Ruleset) -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.into_iter().filter(|_| rules.sites.battle_ticks > 0)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Expansion => "expansion",
            Self::Strongholds => "strongholds",
            Self::Finale => "finale",
        }
    }

    pub fn begins(self, last_tick: Tick, rules: &Ruleset) -> Tick {
        let percent = match self {
            Self::Expansion => 0,
            Self::Strongholds => rules.ages.strongholds_percent,
            Self::Finale => rules.ages.finale_percent,
        };
        scale(last_tick, percent, 100)
    }
}

#[derive(Clone, Copy)]
pub struct DrawnEvent<'a> {
    pub key: &'a str,
    pub kind: &'a EventKind,
    pub begins: Tick,
    /// The first tick that it no longer covers.
    pub ends: Tick,
}

/// It knows the seed, so pages and bots may only ask for what has been announced.
#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    seed: Seed,
    last_tick: Tick,
    rules: &'a Ruleset,
}

impl<'a> Calendar<'a> {
    pub fn new(context: CommandContext, rules: &'a Ruleset) -> Self {
        Self { seed: context.seed, last_tick: context.last_tick, rules }
    }

    /// The event that is under way at `tick`, and the next if that has been announced.
    pub fn announced(self, tick: Tick) -> impl Iterator<Item = DrawnEvent<'a>> {
        let next = self.last_to_begin(tick + self.rules.events.notice_ticks);
        self.event_at(tick).into_iter().chain(next.filter(|event| event.begins > tick))
    }

    /// By how many percent prospecting goes further.
    pub(super) fn comet_percent(self, tick: Tick) -> i64 {
        match self.event_at(tick).map(|event| &event.kind.effect) {
            Some(EventEffect::Comet { percent }) => *percent,
            _ => 0,
        }
    }

    pub(super) fn event_at(self, tick: Tick) -> Option<DrawnEvent<'a>> {
        self.last_to_begin(tick).filter(|event| tick < event.ends)
    }

    fn last_to_begin(self, tick: Tick) -> Option<DrawnEvent<'a>> {
        let terms = &self.rules.events;
        let number = tick.checked_div(terms.every_ticks)?;
        let begins =
            Some(number * terms.every_ticks).filter(|at| (1..self.last_tick).contains(at))?;
        let all = terms.kinds.values().map(|kind| kind.weight).sum();
        let mut roll = Dice::new(self.seed, 0, "events", number).roll(1..=all);
        let (key, kind) = terms.kinds.iter().find(|(_, kind)| {
            roll -= kind.weight;
            roll <= 0
        })?;
        let is_instant = matches!(kind.effect, EventEffect::Pirates { .. });
        Some(DrawnEvent {
            key,
            kind,
            begins,
            ends: begins + if is_instant { 1 } else { terms.ticks },
        })
    }
}

impl<'a> WorldSlice<'a> {
    pub fn calendar(&self) -> Calendar<'a> {
        Calendar::new(self.context, self.rules)
    }

    pub(super) fn announce_calendar(&mut self) {
        let (tick, last_tick, rules) = (self.tick(), self.context.last_tick, self.rules);
        let mut stories = Vec::new();
        for age in Age::all_under(rules).skip(1) {
            match age.begins(last_tick, rules) {
                begins if begins >= last_tick => {}
                begins if begins == tick => stories.push(Story::AgeBegan { age }),
                begins if (begins - rules.ages.notice_ticks).max(1) == tick && begins > tick => {
                    stories.push(Story::AgeAnnounced { age, begins });
                }
                _ => {}
            }
        }
        let is_new = |event: &DrawnEvent| (event.begins - rules.events.notice_ticks).max(1) == tick;
        stories.extend(self.calendar().announced(tick).filter(is_new).map(|event| {
            Story::EventAnnounced { event: event.key.to_owned(), begins: event.begins }
        }));
        self.headlines.extend(stories.into_iter().map(Headline::Story));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::{Skirmish, rules_with_sites, ships, slice};
    use crate::rules::{Event, Moment, PlanetNumber, Stock};

    /// The event of this kind begins at tick 20.
    fn expecting(key: &str) -> Skirmish {
        let mut world = Skirmish::with_sites();
        world.rules.events.every_ticks = 20;
        world.rules.events.kinds.retain(|other, _| other == key);
        world
    }

    #[test]
    fn the_seed_decides_the_events_and_none_is_told_before_its_notice() {
        let rules = rules_with_sites();
        let calendar = |seed| {
            Calendar::new(
                CommandContext { seed: Seed(seed), ..slice(Moment(0), &rules).context },
                &rules,
            )
        };
        let keys = |seed| {
            (1..20).map(|n| calendar(seed).event_at(n * 20).unwrap().key).collect::<Vec<_>>()
        };
        assert_ne!(keys(1), keys(2));
        assert_eq!([15, 16, 20, 25].map(|tick| calendar(1).announced(tick).count()), [0, 1, 1, 0]);
    }

    #[test]
    fn ages_and_events_are_announced_once() {
        let mut world = expecting("comet");
        world.run_to(30);
        let told: Vec<_> =
            world.headlines.iter().filter(|it| it.heading() == Some("calendar")).cloned().collect();
        let expected = [
            Story::EventAnnounced { event: "comet".into(), begins: 20 },
            Story::AgeAnnounced { age: Age::Finale, begins: 30 },
            Story::AgeBegan { age: Age::Finale },
        ];
        assert_eq!(told, expected.map(Headline::Story));
    }

    #[test]
    fn a_comet_and_a_low_score_take_prospecting_further() {
        // An asteroid takes 350 effort, and a turn gives 100.
        for (tick, times_the_score, found) in [(19, 1, 0), (20, 1, 1), (25, 1, 0), (25, 4, 1)] {
            let mut world = expecting("comet");
            world.run_to(tick);
            world.census.median *= times_the_score;
            world.act(1, &crate::rules::Action::Prospect { turns: 2, kind: None }).unwrap();
            assert_eq!(world.planet(1).asteroids.total(), 3 + found, "tick {tick}");
        }
    }

    #[test]
    fn a_shortage_doubles_the_prize_of_the_contracts_that_open_in_it() {
        let mut world = expecting("famine");
        world.run_to(24);
        let [before, during] = world.play(|slice| slice.open_contracts(1))[..] else { panic!() };
        assert_eq!((during.closes, during.stock), (36, Stock::Supplies));
        assert_eq!(during.prize / 2, before.prize);
    }

    #[test]
    fn pirates_raid_the_leader_who_can_beat_them_off() {
        for (defence, asteroids) in [("", 30), ("999 ghost", 40)] {
            let mut world = expecting("pirates");
            world.planet_mut(4).asteroids.ore = 39;
            world.planet_mut(4).ships = ships(defence);
            world.run_to(20);
            assert_eq!(world.planet(4).asteroids.total(), asteroids);
            assert!(
                matches!(world.told(4, 20)[..], [Event::Encounter { has_won, .. }] if has_won == (asteroids == 40))
            );
            let story = Story::Pirates { planet: PlanetNumber(4), asteroids: 40 - asteroids };
            assert_eq!(
                (world.battles.len(), world.headlines.last()),
                (1, Some(&Headline::Story(story)))
            );
        }
    }
}
