//! Vacation: a planet leaves the game for a while. Nothing accrues, and nothing is paid back.

use serde::{Deserialize, Serialize};

use crate::rules::groups::GroupRefusal;
use crate::rules::{Event, Moment, Planet, Refusal, Ruleset, Tick, scale};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vacation {
    #[default]
    No,
    /// No new fleet may leave. From the next tick on none may come either, and the request is binding:
    /// otherwise a player could hide behind it and play on. It begins once the fleets under way are done.
    Asked { at: Tick },
    /// It ends by itself at `until`, when the round's last part begins.
    Away { since: Tick, until: Tick },
}

impl Vacation {
    /// Others learn of a request only at the tick, so that it does not tell when its owner was there.
    pub fn is_binding(self, tick: Tick) -> bool {
        match self {
            Self::No => false,
            Self::Asked { at } => at < tick,
            Self::Away { .. } => true,
        }
    }
    pub(super) fn due(self, tick: Tick) -> Option<Tick> {
        match self {
            Self::No => None,
            Self::Asked { .. } => Some(tick + 1),
            Self::Away { until, .. } => Some(until),
        }
    }
}

impl Planet {
    pub fn is_on_vacation(&self) -> bool {
        matches!(self.vacation, Vacation::Away { .. })
    }
}

/// The tick from which nobody is on vacation.
pub fn closes_at(last_tick: Tick, rules: &Ruleset) -> Tick {
    last_tick - scale(last_tick, rules.vacation.closed_percent, 100)
}

fn has_room(begin: Tick, last_tick: Tick, rules: &Ruleset) -> bool {
    begin + rules.vacation.least_ticks <= closes_at(last_tick, rules)
}

pub fn ask(
    planet: &mut Planet,
    tick: Tick,
    last_tick: Tick,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    if planet.vacation != Vacation::No {
        return Err(Refusal::OnVacation);
    }
    if planet.wonder.is_some() {
        return Err(GroupRefusal::HostsWonder.into());
    }
    if !has_room(tick + 1, last_tick, rules) {
        return Err(Refusal::VacationClosed {
            closes: closes_at(last_tick, rules),
            min: rules.vacation.least_ticks,
        });
    }
    planet.vacation = Vacation::Asked { at: tick };
    Ok(Event::VacationAsked)
}

/// Takes back a request before the next tick, or comes home after the least length.
pub fn cancel(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Result<Event, Refusal> {
    match planet.vacation {
        Vacation::Away { since, .. } if now.tick() < since + rules.vacation.least_ticks => {
            Err(Refusal::VacationTooShort { until: since + rules.vacation.least_ticks })
        }
        Vacation::Asked { at } if at < now.tick() => Err(Refusal::VacationBinding),
        Vacation::No => Err(Refusal::NotOnVacation),
        _ => Ok(end(planet, now, rules)),
    }
}

pub(super) fn begin(planet: &mut Planet, now: Moment, last_tick: Tick, rules: &Ruleset) -> Event {
    if !has_room(now.tick(), last_tick, rules) {
        return end(planet, now, rules);
    }
    planet.close_orders(|_| true);
    planet.vacation = Vacation::Away { since: now.tick(), until: closes_at(last_tick, rules) };

    planet.retune(now, rules);
    Event::VacationBegan
}

/// Ends it at the start of the round's last part, unless the round has been extended since.
pub(super) fn run_out(
    planet: &mut Planet,
    now: Moment,
    last_tick: Tick,
    rules: &Ruleset,
) -> Option<Event> {
    match &mut planet.vacation {
        Vacation::Away { until, .. } if closes_at(last_tick, rules) > now.tick() => {
            *until = closes_at(last_tick, rules);
            None
        }
        _ => Some(end(planet, now, rules)),
    }
}

fn end(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Event {
    if let Vacation::Away { since, .. } = planet.vacation {
        for work in planet.orders.iter_mut().filter_map(|order| order.work.as_mut()) {
            work.done_at += now.tick() - since;
        }
    }
    planet.vacation = Vacation::No;
    planet.record.last_active = now.tick();
    planet.retune(now, rules);
    Event::VacationEnded
}
