//! What a button was drawn for. The same post can mean something else later: another fleet may be in the slot
//! that it recalls. So a form carries its premise as text, and is refused if that no longer holds.

use std::fmt;

use crate::rules::groups::{Alliance, AllianceAction, AllianceNumber, Group, Stance};
use crate::rules::market::MarketOrder;
use crate::rules::planets::queue::{Order, Outlook};
use crate::rules::war::fleet::Fleet;
use crate::rules::war::vacation::Vacation;
use crate::rules::{Action, Planet, Queue, Refusal, Ruleset, Tick, WorldSlice};

pub enum Premise<'a> {
    /// That an order would reach.
    Level(&'a i64),
    /// How many orders the shipyard has.
    Batches(usize),
    Order(&'a Order),
    /// With whether a recall costs ships.
    Fleet(&'a Fleet, bool),
    MarketOrder(&'a MarketOrder),
    Vacation(&'a Vacation),
    /// Whether one lands at the tick that help is sent for.
    Attack(bool),
    /// That the planet is in, or has applied to.
    Group(Group),
    Membership(&'a Alliance),
    Treaty(Option<Stance>),
    Wonder(&'a Alliance),
}

impl<'a> Premise<'a> {
    pub fn of_fleet(fleet: &'a Fleet, tick: Tick, rules: &Ruleset) -> Self {
        Self::Fleet(fleet, !fleet.retreat_losses(tick, rules).is_empty())
    }

    pub fn of_alliance(number: AllianceNumber) -> Self {
        Self::Group(Group::Alliance(number))
    }

    pub fn check(&self, drawn_for: &str) -> Result<(), Refusal> {
        if self.to_string() == drawn_for {
            Ok(())
        } else {
            Err(Refusal::Outdated(self.subject().into()))
        }
    }

    fn subject(&self) -> &'static str {
        match self {
            Self::Level(_) | Self::Batches(_) => "level",
            Self::Order(_) => "order",
            Self::Fleet(..) => "fleet",
            Self::MarketOrder(_) => "market-order",
            Self::Vacation(_) => "vacation",
            Self::Attack(_) => "attack",
            Self::Group(_) | Self::Membership(_) => "membership",
            Self::Treaty(_) => "treaty",
            Self::Wonder(_) => "wonder",
        }
    }

    /// Only what would change the button's meaning. A fleet is known by its flight, and a reserve by its size.
    fn facts(&self) -> Vec<i64> {
        match *self {
            Self::Level(level) => vec![*level],
            Self::Batches(count) => vec![count.try_into().unwrap_or(i64::MAX)],
            Self::Order(order) => vec![order.work.is_some().into()],
            Self::Fleet(fleet, has_price) => {
                fleet.flight.map_or(vec![fleet.ships.total()], |flight| {
                    [flight.target.0, flight.launched, flight.lands]
                        .into_iter()
                        .chain(has_price.then_some(1))
                        .collect()
                })
            }
            Self::MarketOrder(order) => vec![order.last_tick, order.request.price],
            Self::Vacation(vacation) => vec![matches!(vacation, Vacation::Away { .. }).into()],
            Self::Attack(is_coming) => vec![is_coming.into()],
            Self::Group(Group::Galaxy { cluster, galaxy }) => vec![cluster, galaxy],
            Self::Group(Group::Alliance(number)) => vec![number.0],
            Self::Membership(alliance) => {
                vec![alliance.number.0, (alliance.members.len() == 1).into()]
            }
            Self::Treaty(stance) => [Stance::OfferMade, Stance::OfferReceived, Stance::Pact]
                .map(|open| (stance == Some(open)).into())
                .into(),
            Self::Wonder(alliance) => {
                vec![alliance.number.0, alliance.host.map_or(0, |host| host.0)]
            }
        }
    }
}

impl fmt::Display for Premise<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.subject())?;
        self.facts().iter().try_for_each(|fact| write!(f, ".{fact}"))
    }
}

impl WorldSlice<'_> {
    /// Needs what [`WorldSlice::act`] does, and the owners of the fleets that are bound for the action's target.
    /// If its subject is gone altogether, the action's own refusal says so.
    pub fn check_premise(
        &self,
        planet: &Planet,
        action: &Action,
        drawn_for: &str,
    ) -> Result<(), Refusal> {
        let alliance = planet.ties.alliance.and_then(|number| self.alliance(number));
        let offer;
        let premise = match action {
            Action::Order { queue, item } => {
                offer = Outlook::of(planet, self.rules).offer(*queue, item, 1)?;
                Some(Premise::Level(&offer.level))
            }
            Action::OrderShips { .. } => Some(Premise::Batches(
                planet.orders.iter().filter(|order| order.queue == Queue::Shipyard).count(),
            )),
            Action::Cancel { order: number } => {
                planet.orders.iter().find(|order| order.number == *number).map(Premise::Order)
            }
            Action::Recall { slot } => {
                planet.fleet(*slot).map(|fleet| Premise::of_fleet(fleet, self.tick(), self.rules))
            }
            Action::CancelMarketOrder { pair } => {
                let mut orders = planet.trade.orders.iter();
                orders.find(|order| order.request.pair == *pair).map(Premise::MarketOrder)
            }
            Action::EndVacation => Some(Premise::Vacation(&planet.vacation)),
            Action::Help { target, lands, .. } => self.at(*target).map(|host| {
                Premise::Attack(self.attacks_on(host.number).any(|flight| flight.lands == *lands))
            }),
            Action::Alliance { action: AllianceAction::Withdraw } => {
                planet.ties.applied_to.map(Premise::of_alliance)
            }
            Action::Alliance { action } => alliance.and_then(|alliance| match action {
                AllianceAction::Deposit(_) => Some(Premise::of_alliance(alliance.number)),
                AllianceAction::Quit => Some(Premise::Membership(alliance)),
                AllianceAction::OfferPact(with) | AllianceAction::EndPact(with) => {
                    let treaty = alliance.treaties.iter().find(|treaty| treaty.with == *with);
                    Some(Premise::Treaty(treaty.map(|treaty| treaty.stance)))
                }
                AllianceAction::BuildWonder | AllianceAction::AbandonWonder => {
                    Some(Premise::Wonder(alliance))
                }
                _ => None,
            }),
            _ => None,
        };
        premise.map_or(Ok(()), |premise| premise.check(drawn_for))
    }
}
