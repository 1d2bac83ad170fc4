//! Moves a round that is under way from one ruleset to another.

use crate::rules::planets::queue;
use crate::rules::values::tally::Tally;
use crate::rules::{Event, Phase, Planet, Refusal, Ruleset, World};

/// A new ruleset may add and change anything, but takes away nothing that a planet could own.
pub fn check(old: &Ruleset, new: &Ruleset) -> Result<(), Refusal> {
    let mut lost = Vec::new();
    lost.extend(
        old.factions
            .keys()
            .filter(|key| !new.factions.contains_key(*key))
            .map(|key| format!("factions.{key}")),
    );
    lost.extend(old.ships.iter().filter_map(|(key, was)| match new.ships.get(key) {
        None => Some(format!("ships.{key}")),
        // Some may be in flight.
        Some(is) if is.is_ground && !was.is_ground => Some(format!("ships.{key}.ground")),
        Some(is) => (is.faction != was.faction).then(|| format!("ships.{key}.faction")),
    }));
    for (table, old, new) in [
        ("structures", &old.structures, &new.structures),
        ("technologies", &old.technologies, &new.technologies),
    ] {
        lost.extend(old.iter().filter_map(|(key, was)| match new.get(key) {
            None => Some(format!("{table}.{key}")),
            Some(is) => (is.levels < was.levels).then(|| format!("{table}.{key}.levels")),
        }));
    }
    let fixed = [
        ("asteroids.most", new.asteroids.most < old.asteroids.most),
        ("galaxies.planets", new.galaxies.planets != old.galaxies.planets),
        ("galaxies.per_cluster", new.galaxies.per_cluster != old.galaxies.per_cluster),
        ("wonder.stages", new.wonder.stages != old.wonder.stages && old.wonder.stages > 0),
    ];
    lost.extend(
        fixed.into_iter().filter(|(_, is_broken)| *is_broken).map(|(key, _)| key.to_owned()),
    );
    if lost.is_empty() { Ok(()) } else { Err(Refusal::RulesTakeAway { keys: lost }) }
}

impl Planet {
    /// What has accrued so far did so under the old rules. Orders under way and fleets keep their ticks.
    /// Before the start, the planet is founded anew.
    pub fn amend(&mut self, world: &World, old: &Ruleset, new: &Ruleset) -> Vec<Event> {
        let (now, mut events) = (world.moment, vec![Event::RulesChanged]);
        if world.phase == Phase::Upcoming
            && let Ok(anew) = Self::found(self.number, &self.faction, now, new)
        {
            *self = Self {
                is_bot: self.is_bot,
                coordinates: self.coordinates,
                ties: self.ties.clone(),
                ..anew
            };
            return events;
        }
        self.settle(now, old);
        // Their prices may lie outside the new band.
        events.extend(self.close_orders(|_| true));
        events.extend(self.withdraw_bids(|_| true));
        if self.is_protected(now.tick(), old) {
            self.record.protected_until +=
                new.fair_play.protection_ticks - old.fair_play.protection_ticks;
        }
        for levels in [&mut self.levels, &mut self.record.razed_from] {
            *levels = moved(levels, |position| new.position(old.blueprint_at(position)?.0));
        }
        let fleets = self.fleets.iter_mut().map(|fleet| &mut fleet.ships);
        for ships in fleets.chain([&mut self.ships]) {
            *ships = moved(ships, |kind| new.ships.get_index_of(old.ship_key(kind)));
        }
        self.update_rates(now, new);
        events.extend(queue::drop_stuck(self, new));
        events
    }
}

fn moved(tally: &Tally, new_position: impl Fn(usize) -> Option<usize>) -> Tally {
    let mut moved = Tally::default();
    for (position, count) in
        tally.present().filter_map(|(position, count)| Some((new_position(position)?, count)))
    {
        moved.set(position, count);
    }
    moved
}
