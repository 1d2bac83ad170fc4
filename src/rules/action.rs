//! What a player can do with a planet.

use serde::{Deserialize, Serialize};

use super::dice::{Dice, Seed};
use super::energy::{self, Consumer};
use super::event::Manifest;
use super::ruleset::ScanKind;
use super::war::covert::{self, Operation};
use super::war::launch::{self, Launch};
use super::war::{StandingOrders, Theatre, quiet, scan, vacation};
use super::{
    AsteroidKind, Coordinates, Event, Moment, Planet, PlanetNumber, Queue, Refusal, Tick,
    expedition, overtime, prospecting, queue,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Without a kind, each asteroid found is of the kind that the planet has fewest of.
    Prospect {
        turns: i64,
        kind: Option<AsteroidKind>,
    },
    Overtime {
        turns: i64,
        kind: AsteroidKind,
    },
    Expedition,
    SetFoundries {
        percent: i64,
    },
    Order {
        queue: Queue,
        item: String,
    },
    OrderShips {
        item: String,
        count: i64,
    },
    Cancel {
        order: i64,
    },
    Switch {
        consumer: Consumer,
        on: bool,
    },
    Launch(Launch),
    Reserve {
        ships: Manifest,
    },
    Recall {
        slot: i64,
    },
    Probe {
        kind: ScanKind,
        target: Coordinates,
    },
    Covert {
        operation: Operation,
        target: Coordinates,
    },
    SetStandingOrders(StandingOrders),
    SetQuietHours {
        start: i64,
    },
    AskVacation,
    EndVacation,
}

/// When something happens, and what its dice are made from.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub moment: Moment,
    pub seed: Seed,
    /// Its place in the journal.
    pub sequence: i64,
    pub last_tick: Tick,
}

impl Action {
    /// The other planet that a theatre needs for this action.
    pub fn target(&self) -> Option<Coordinates> {
        match self {
            Self::Launch(Launch { target, .. })
            | Self::Probe { target, .. }
            | Self::Covert { target, .. } => Some(*target),
            _ => None,
        }
    }
}

impl Theatre<'_> {
    /// A refusal changes nothing.
    pub fn act(&mut self, mut planet: Planet, action: &Action) -> Result<(), Refusal> {
        let (now, rules) = (self.occasion.moment, self.rules);
        if planet.is_on_vacation() && *action != Action::EndVacation {
            return Err(Refusal::OnVacation);
        }
        planet.settle(now, rules);
        planet.record.last_active = now.tick();
        let event = self.decide(&mut planet, action)?;
        // Any action may have freed a queue or paid for what waits in one.
        let started = queue::start(&mut planet, now.tick(), rules);
        let number = planet.number;
        self.put(planet);
        self.tell(number, std::iter::once(event).chain(started));
        Ok(())
    }

    /// The action alone, on a planet that is settled. A refusal may leave `planet` half changed.
    pub fn decide(&mut self, planet: &mut Planet, action: &Action) -> Result<Event, Refusal> {
        let (Occasion { moment: now, seed, sequence, last_tick }, rules) =
            (self.occasion, self.rules);
        let dice = |purpose, number: PlanetNumber| Dice::new(seed, sequence, purpose, number.0);
        let find = |target| self.at(target).ok_or(Refusal::NoSuchPlanet);
        match action {
            Action::Prospect { turns, kind } => prospecting::prospect(planet, *turns, *kind, rules),
            Action::Overtime { turns, kind } => overtime::work(planet, *turns, *kind, rules),
            Action::Expedition => {
                expedition::mount(planet, dice("expedition", planet.number), rules)
            }
            Action::SetFoundries { percent } => {
                // Without this, foundries that take all the ore would leave none to build with, for good.
                planet.foundry_percent = percentage(*percent)?;
                Ok(Event::FoundriesSet { percent: *percent })
            }
            Action::Order { queue, item } => queue::place(planet, *queue, item, 1, rules),
            Action::OrderShips { item, count } => {
                queue::place(planet, Queue::Shipyard, item, *count, rules)
            }
            Action::Cancel { order } => queue::cancel(planet, *order, rules),
            Action::Switch { consumer, on } => energy::switch(planet, *consumer, *on, now, rules),
            Action::Launch(launch) => {
                launch.apply(planet, find(launch.target)?, now, last_tick, rules)
            }
            Action::Reserve { ships } => launch::reserve(planet, ships, rules),
            Action::Recall { slot } => launch::recall(planet, *slot, now.tick(), rules),
            Action::Probe { kind, target } => scan::send(planet, find(*target)?, *kind, now, rules),
            Action::Covert { operation, target } => {
                let (mut target, dice) = (find(*target)?.clone(), dice("covert", planet.number));
                let (event, noticed) =
                    covert::attempt(*operation, planet, &mut target, dice, now, rules)?;
                self.tell(target.number, noticed);
                self.put(target);
                Ok(event)
            }
            Action::SetStandingOrders(orders) => {
                orders.turn_back_percent.map(percentage).transpose()?;
                planet.standing_orders = *orders;
                Ok(Event::StandingOrdersSet)
            }
            Action::SetQuietHours { start } => quiet::choose(planet, *start, now.tick(), rules),
            Action::AskVacation => vacation::ask(planet, now.tick(), last_tick, rules),
            Action::EndVacation => vacation::cancel(planet, now, rules),
        }
    }
}

fn percentage(percent: i64) -> Result<i64, Refusal> {
    Some(percent)
        .filter(|percent| (0..=100).contains(percent))
        .ok_or(Refusal::OutOfRange { least: 0, most: 100 })
}
