//! Points a random action at what there is in the round, so that it is often legal.

use super::auditor::Auditor;
use crate::rules::fixture::aim_at_calendar;
use crate::rules::groups::AllianceAction;
use crate::rules::war::fleet::Fleet;
use crate::rules::{Action, Planet};

impl Auditor {
    pub fn aim(&self, mut action: Action, planet: Option<&Planet>) -> Action {
        let tick = self.round.world.tick();
        let own = self
            .alliances
            .iter()
            .find(|own| Some(own.number) == planet.and_then(|planet| planet.ties.alliance));
        // Offers are rare, so each is answered.
        if let Some(offer) = planet.and_then(|planet| planet.ties.memory.open_offers(tick).next()) {
            return Action::Answer {
                from: offer.from,
                lapses: offer.lapses,
                accepts: tick % 2 == 0,
            };
        }
        aim_at_calendar(&mut action, tick, &self.rules);
        match &mut action {
            Action::Launch(launch) => {
                launch.at_tick = launch.at_tick.map(|later| tick + later % 22);
            }
            Action::RaidDen { ships, .. } if tick % 2 == 0 => {
                *ships = planet.map_or_else(Vec::new, |planet| self.rules.manifest(&planet.ships));
            }
            Action::Order { item, .. } if tick % 4 == 3 => {
                return Action::OrderUpTo { levels: vec![(item.clone(), tick % 5)] };
            }
            Action::Cancel { order } => {
                *order = planet.map_or(0, |planet| planet.orders_placed) + 2 - *order;
            }
            Action::Help { target, lands, .. } => {
                let flights = self
                    .planets
                    .iter()
                    .flat_map(|planet| &planet.fleets)
                    .filter_map(Fleet::approach);
                let attacks: Vec<_> =
                    flights.filter(|flight| flight.mission.is_hostile()).collect();
                if let Some(attack) = pick(&attacks, *lands) {
                    (*target, *lands) = (attack.to, attack.lands);
                }
            }
            Action::Alliance { action } => match action {
                AllianceAction::Apply(other)
                | AllianceAction::OfferPact(other)
                | AllianceAction::EndPact(other)
                | AllianceAction::DeclareWar(other) => {
                    *other =
                        pick(&self.alliances, other.0).map_or(*other, |alliance| alliance.number);
                }
                AllianceAction::Admit(subject) | AllianceAction::Decline(subject) => {
                    *subject = own
                        .and_then(|own| pick(&own.applicants, subject.0))
                        .map_or(*subject, |one| *one);
                }
                AllianceAction::Expel(subject)
                | AllianceAction::Appoint(subject, _)
                | AllianceAction::PayOut(subject, _)
                    if subject.0 > 1 =>
                {
                    *subject = own
                        .and_then(|own| pick(&own.members, subject.0))
                        .map_or(*subject, |one| one.planet);
                }
                AllianceAction::Book(_, lands) => *lands += tick,
                AllianceAction::Unbook(target, lands) => {
                    if let Some(booking) = own.and_then(|own| own.bookings.first()) {
                        (*target, *lands) = (booking.target, booking.lands);
                    }
                }
                _ => {}
            },
            _ => {}
        }
        action
    }
}

fn pick<T>(items: &[T], number: i64) -> Option<&T> {
    items.get(usize::try_from(number).ok()?.checked_rem(items.len())?)
}
