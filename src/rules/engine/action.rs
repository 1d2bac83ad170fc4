//! What a player can do with a planet.

use serde::{Deserialize, Serialize};

use crate::rules::alerts::AlertEvent;
use crate::rules::groups::{AllianceAction, galaxy, help};
use crate::rules::market::{self, MarketOrderRequest, Pair};
use crate::rules::planets::energy::{self, Consumer};
use crate::rules::planets::{expedition, guide, overtime, prospecting, queue};
use crate::rules::politics::{Letter, Request};
use crate::rules::rulesets::ScanKind;
use crate::rules::sites::holding::Commitment;
use crate::rules::values::dice::Dice;
use crate::rules::values::tally::Manifest;
use crate::rules::war::covert::{self, Operation};
use crate::rules::war::launch::{self, Launch};
use crate::rules::war::{StandingOrders, quiet, scan, vacation};
use crate::rules::{
    AsteroidKind, CommandContext, Coordinates, Event, Planet, PlanetNumber, Queue, Refusal, Stocks,
    Tick, WorldSlice,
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
    /// Each structure or technology up to a level, after what it requires. All are placed, or none.
    OrderUpTo {
        levels: Vec<(String, i64)>,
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
    /// Defends `target` at the tick `lands`. Without `ships`, it sends all that can.
    Help {
        target: Coordinates,
        lands: Tick,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        ships: Manifest,
    },
    #[serde(rename = "tender")]
    PlaceMarketOrder(MarketOrderRequest),
    #[serde(rename = "cancel_tender")]
    CancelMarketOrder {
        pair: Pair,
    },
    Aid {
        target: Coordinates,
        stocks: Stocks,
    },
    Vote {
        target: Coordinates,
    },
    /// Comes back from the outskirts. The gate fills in the place.
    Resettle {
        to: Option<Coordinates>,
    },
    Alliance {
        #[serde(rename = "motion")]
        action: AllianceAction,
    },
    /// Does what the goal at this position asks, if need be, and takes its reward. Or passes it over.
    Guide {
        goal: usize,
        skips: bool,
    },
    RaidDen {
        den: String,
        ships: Manifest,
    },
    Commit(Commitment),
    /// On the contract that closes at this tick.
    Bid {
        closes: Tick,
        amount: i64,
    },
    Refound,
    /// Only a bot writes these.
    Write {
        target: Coordinates,
        letter: Letter,
    },
    /// The offer of a bot that lapses at this tick.
    Answer {
        from: PlanetNumber,
        lapses: Tick,
        accepts: bool,
    },
    /// One bot, or all among the planet's friends.
    Ask {
        to: Option<Coordinates>,
        request: Request,
    },
}

impl Action {
    pub fn needs_census(&self) -> bool {
        matches!(
            self,
            Self::Prospect { .. }
                | Self::Guide { .. }
                | Self::Refound
                | Self::Alliance { action: AllianceAction::BuildWonder }
        )
    }

    /// The other planet that a slice needs for this action.
    pub fn target(&self) -> Option<Coordinates> {
        match self {
            Self::Launch(Launch { target, .. })
            | Self::Probe { target, .. }
            | Self::Covert { target, .. }
            | Self::Help { target, .. }
            | Self::Aid { target, .. }
            | Self::Vote { target }
            | Self::Write { target, .. }
            | Self::Alliance { action: AllianceAction::Book(target, _) } => Some(*target),
            _ => None,
        }
    }
}

impl WorldSlice<'_> {
    /// A refusal changes nothing.
    pub fn act(&mut self, mut planet: Planet, action: &Action) -> Result<(), Refusal> {
        let (now, rules) = (self.context.moment, self.rules);
        if planet.vacation.is_binding() && *action != Action::EndVacation {
            return Err(Refusal::OnVacation);
        }
        // Or the news that the action tells it on the way would be dropped.
        if self.get(planet.number).is_none() {
            self.admit(planet.clone());
        }
        planet.settle(now, rules);
        planet.record.last_active = now.tick();
        let required_action = guide::required_action(&planet, action, rules)?;
        let mut events = required_action
            .iter()
            .chain([action])
            .map(|action| self.decide(&mut planet, action))
            .collect::<Result<Vec<_>, _>>()?;
        // Any action may have freed a queue or paid for what waits in one.
        events.extend(queue::start(&mut planet, now.tick(), rules));
        for finished in guide::finish_firsts(&mut planet, now, rules) {
            // The tick that it was to be done at no longer holds.
            if let Event::Completed { item: done, .. } = &finished {
                events
                    .retain(|event| !matches!(event, Event::Started { item, .. } if item == done));
            }
            events.push(finished);
        }
        let number = planet.number;
        self.put(planet);
        self.tell(number, events);
        Ok(())
    }

    /// The action alone, on a planet that is settled. A refusal may leave `planet` half changed.
    pub fn decide(&mut self, planet: &mut Planet, action: &Action) -> Result<Event, Refusal> {
        let (CommandContext { moment: now, seed, sequence, last_tick, .. }, rules) =
            (self.context, self.rules);
        let dice = |purpose, number: PlanetNumber| Dice::new(seed, sequence, purpose, number.0);
        let find = |target| self.at(target).ok_or(Refusal::NoSuchPlanet);
        match action {
            Action::Prospect { turns, kind } => {
                let boost = self.boost(planet);
                prospecting::prospect(planet, *turns, *kind, boost, rules)
            }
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
            Action::OrderUpTo { levels } => {
                let mut events = queue::place_up_to(planet, levels, rules)?;
                let last = events.pop().ok_or(Refusal::UnknownItem)?;
                self.tell(planet.number, events);
                Ok(last)
            }
            Action::OrderShips { item, count } => {
                queue::place(planet, Queue::Shipyard, item, *count, rules)
            }
            Action::Cancel { order } => queue::cancel(planet, *order, rules),
            Action::Switch { consumer, on } => energy::switch(planet, *consumer, *on, now, rules),
            Action::Launch(launch) => {
                let target = find(launch.target)?;
                let event = launch.apply(planet, target, now, last_tick, rules)?;
                if let Event::Launched { at_tick: None, lands, mission, .. } = event
                    && mission.is_hostile()
                {
                    self.alarm(
                        target.number,
                        AlertEvent::Incoming { from: planet.coordinates, lands },
                    );
                }
                Ok(event)
            }
            Action::Reserve { ships } => launch::reserve(planet, ships, rules),
            Action::Recall { slot } => {
                let flight = planet.fleet(*slot).and_then(|fleet| fleet.flight);
                let losses = planet.pay_for_retreat(*slot, now.tick(), rules);
                let event = launch::recall(planet, *slot, now.tick(), rules)?;
                self.tell(planet.number, losses);
                self.tell_of_withdrawal(planet.coordinates, flight);
                Ok(event)
            }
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
            Action::Help { target, lands, ships } => {
                let host = find(*target)?;
                let launch = if ships.is_empty() {
                    help::plan(planet, host, *lands, now, rules)
                } else {
                    help::time(&rules.tally(ships)?, planet, host, *lands, now, rules)
                };
                launch?.apply(planet, host, now, last_tick, rules)
            }
            Action::PlaceMarketOrder(request) => market::place(planet, *request, now.tick(), rules),
            Action::CancelMarketOrder { pair } => market::cancel(planet, *pair),
            Action::Aid { target, stocks } => self.give(planet, find(*target)?.clone(), *stocks),
            Action::RaidDen { den, ships } => self.raid_den(planet, den, ships),
            Action::Commit(commitment) => commitment.apply(planet, self.context, rules),
            Action::Bid { closes, amount } => self.bid(planet, *closes, *amount),
            Action::Refound => self.refound(planet),
            Action::Write { target, letter } => self.write(planet, find(*target)?.clone(), *letter),
            Action::Answer { from, lapses, accepts } => {
                self.answer(planet, *from, *lapses, *accepts)
            }
            Action::Ask { to, request } => self.ask(planet, *to, *request),
            Action::Guide { skips, .. } => guide::advance(planet, *skips, rules),
            Action::Vote { target } => galaxy::vote(planet, find(*target)?),
            Action::Resettle { to } => self.resettle(planet, *to),
            Action::Alliance { action } => self.resolve(planet, *action),
        }
    }
}

fn percentage(percent: i64) -> Result<i64, Refusal> {
    Some(percent)
        .filter(|percent| (0..=100).contains(percent))
        .ok_or(Refusal::OutOfRange { min: 0, max: 100 })
}
