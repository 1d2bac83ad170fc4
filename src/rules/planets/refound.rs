//! A ruined player can begin again once, with what a late joiner gets.

use crate::rules::groups::GroupRefusal;
use crate::rules::rankings::score;
use crate::rules::war::fair_play::{self, Record};
use crate::rules::war::vacation::{self, Vacation};
use crate::rules::{Event, Headline, Planet, Refusal, Story, WorldSlice, scale};

impl WorldSlice<'_> {
    /// The planet that would take this one's place. It keeps its place, its friends, its experience and its
    /// renown. Needs the census, and the owners of the fleets that are bound for it.
    pub fn refounded(&self, old: &Planet) -> Result<Planet, Refusal> {
        let (now, tick, rules) = (self.context.moment, self.tick(), self.rules);
        let ruin = scale(self.census.median, rules.recovery.ruin_percent, 100);
        let closes = vacation::closes_at(self.context.last_tick, rules);
        if old.record.has_refounded {
            return Err(Refusal::AlreadyRefounded);
        }
        if score::points(old, rules) >= ruin {
            return Err(Refusal::NotRuined { score: score::from_points(ruin, rules) });
        }
        // Its new protection must not reach into the last part of the round.
        if now.tick_at_or_after() + rules.fair_play.protection_ticks > closes {
            return Err(Refusal::TooLateToRefound);
        }
        fair_play::check_unprotected(old, tick, rules)?;
        if old.vacation != Vacation::No {
            return Err(Refusal::OnVacation);
        }
        if old.wonder.is_some() {
            return Err(GroupRefusal::HostsWonder.into());
        }
        if old.fleets.iter().any(|fleet| fleet.flight.is_some())
            || self.approaches().contains_key(&old.number)
        {
            return Err(Refusal::FleetsUnderWay);
        }
        let (new, old) = (Planet::found(old.number, &old.faction, now, rules)?, old.clone());
        let record = Record {
            protected_until: new.record.protected_until,
            razed_from: new.record.razed_from.clone(),
            has_refounded: true,
            ..old.record
        };
        Ok(Planet {
            coordinates: old.coordinates,
            is_bot: old.is_bot,
            orders_placed: old.orders_placed,
            probes_sent: old.probes_sent,
            standing_orders: old.standing_orders,
            quiet: old.quiet,
            ties: old.ties,
            record,
            ..new
        })
    }

    pub(in crate::rules) fn refound(&mut self, planet: &mut Planet) -> Result<Event, Refusal> {
        *planet = self.refounded(planet)?;
        self.headlines.push(Headline::Story(Story::Refounded { planet: planet.number }));
        Ok(Event::Refounded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::Skirmish;
    use crate::rules::{Action, Asteroids, Stocks};

    fn ruined(tick: i64) -> Skirmish {
        let mut world = Skirmish::with_sites();
        (world.rules.fair_play.protection_ticks, world.rules.late_start.asteroids) = (10, 50);
        world.ally(&[1, 3]);
        world.run_to(tick);
        let planet = world.planet_mut(1);
        (planet.asteroids, planet.stocks) = (Asteroids::default(), Stocks::default());
        planet.record.renown = 70;
        world
    }

    #[test]
    fn a_ruined_planet_begins_again_once_as_a_late_joiner() {
        let mut world = ruined(20);
        assert!(matches!(world.act(2, &Action::Refound), Err(Refusal::NotRuined { .. })));
        let old = world.planet(1).clone();
        world.act(1, &Action::Refound).unwrap();
        let new = world.planet(1);
        assert_eq!(
            (new.asteroids.total(), new.record.protected_until, new.record.renown),
            (13, 30, 70)
        );
        assert_eq!((&new.ties, new.coordinates), (&old.ties, old.coordinates));
        assert_eq!(world.act(1, &Action::Refound), Err(Refusal::AlreadyRefounded));
    }

    #[test]
    fn it_escapes_no_attack_and_buys_no_protection_for_the_last_tenth() {
        let mut world = ruined(20);
        world.rules.fair_play.target_value_percent = 0;
        world.attack(5, 1, "1 pod");
        assert_eq!(world.act(1, &Action::Refound), Err(Refusal::FleetsUnderWay));
        assert_eq!(ruined(891).act(1, &Action::Refound), Err(Refusal::TooLateToRefound));
    }
}
