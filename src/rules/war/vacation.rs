//! Vacation: a planet leaves the game for a while. Nothing accrues, and nothing is paid back.

use serde::{Deserialize, Serialize};

use crate::rules::{Event, Moment, Planet, Refusal, Ruleset, Tick, scale};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vacation {
    #[default]
    No,
    /// No new fleet may leave or come. It begins once those under way are done.
    Asked,
    /// It ends by itself at `until`, when the round's last part begins.
    Away { since: Tick, until: Tick },
}

impl Vacation {
    pub(super) fn due(self, tick: Tick) -> Option<Tick> {
        match self {
            Self::No => None,
            Self::Asked => Some(tick + 1),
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
    if !has_room(tick + 1, last_tick, rules) {
        return Err(Refusal::VacationClosed {
            closes: closes_at(last_tick, rules),
            least: rules.vacation.least_ticks,
        });
    }
    planet.vacation = Vacation::Asked;
    Ok(Event::VacationAsked)
}

/// Takes back a request, or comes home after the least length.
pub fn cancel(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Result<Event, Refusal> {
    match planet.vacation {
        Vacation::Away { since, .. } if now.tick() < since + rules.vacation.least_ticks => {
            Err(Refusal::VacationTooShort { until: since + rules.vacation.least_ticks })
        }
        Vacation::No => Err(Refusal::NotOnVacation),
        _ => Ok(end(planet, now, rules)),
    }
}

pub(super) fn begin(planet: &mut Planet, now: Moment, last_tick: Tick, rules: &Ruleset) -> Event {
    if !has_room(now.tick(), last_tick, rules) {
        return end(planet, now, rules);
    }
    planet.vacation = Vacation::Away { since: now.tick(), until: closes_at(last_tick, rules) };
    planet.switched_on.clear();
    planet.retune(now, rules);
    Event::VacationBegan
}

pub(super) fn end(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Event {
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
