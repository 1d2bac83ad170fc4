//! Vacation: a planet leaves the game for a while. Nothing accrues, and nothing is paid back.

use serde::{Deserialize, Serialize};

use crate::rules::groups::GroupRefusal;
use crate::rules::{CommandContext, Event, Moment, Planet, Refusal, Ruleset, Tick, scale};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vacation {
    #[default]
    No,
    /// No new fleet may leave. Until its own are home it plays on and can be attacked, and may take this back.
    Asked { at: Tick },
    /// It ends by itself at `until`, when the round's last part begins.
    Away { since: Tick, until: Tick },
    /// Between those two, while attacks that were launched before are on their way.
    Leaving,
    /// Until it is [thawed](crate::rules::WorldSlice::thaw). It keeps the two ticks of its wonder meanwhile.
    Frozen { since: Tick, was_away: bool, work: Option<Tick>, wins_at: Option<Tick> },
}

impl Vacation {
    /// Whether its planet can neither act nor be launched at. Nothing but a tick makes it so, or others
    /// could tell when its owner was there.
    pub fn is_binding(self) -> bool {
        matches!(self, Self::Leaving | Self::Away { .. } | Self::Frozen { .. })
    }

    pub fn is_pending(self) -> bool {
        matches!(self, Self::Asked { .. } | Self::Leaving)
    }

    pub(super) fn due(self, tick: Tick) -> Option<Tick> {
        match self {
            Self::No | Self::Frozen { .. } => None,
            Self::Asked { .. } | Self::Leaving => Some(tick + 1),
            Self::Away { until, .. } => Some(until),
        }
    }
}

impl Planet {
    pub fn is_on_vacation(&self) -> bool {
        matches!(self.vacation, Vacation::Away { .. } | Vacation::Frozen { .. })
    }
}

/// The tick from which nobody is on vacation.
pub fn closes_at(last_tick: Tick, rules: &Ruleset) -> Tick {
    last_tick - scale(last_tick, rules.vacation.closed_percent, 100)
}

/// The last tick at which a request can become binding.
fn latest_start(last_tick: Tick, rules: &Ruleset) -> Tick {
    closes_at(last_tick, rules) - rules.vacation.least_ticks
}

/// The tick at which a request made now becomes binding. A fleet that has not left is called off at its launch.
pub fn earliest_start(planet: &Planet, tick: Tick, rules: &Ruleset) -> Tick {
    let back = planet.fleets.iter().filter_map(|fleet| {
        if fleet.is_at_home() { fleet.due() } else { fleet.back_at(planet, rules) }
    });
    back.fold(tick + 1, Tick::max)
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
    let (home, latest) = (earliest_start(planet, tick, rules), latest_start(last_tick, rules));
    if tick >= latest {
        return Err(Refusal::VacationClosed {
            closes: closes_at(last_tick, rules),
            min: rules.vacation.least_ticks,
        });
    }
    if home > latest {
        return Err(Refusal::VacationClosedByFleets { home, latest });
    }
    planet.vacation = Vacation::Asked { at: tick };
    Ok(Event::VacationAsked)
}

/// Takes back a request that does not bind yet, or comes home after the least length.
pub fn cancel(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Result<Event, Refusal> {
    match planet.vacation {
        Vacation::Away { since, .. } if now.tick() < since + rules.vacation.least_ticks => {
            Err(Refusal::VacationTooShort { until: since + rules.vacation.least_ticks })
        }
        Vacation::Leaving | Vacation::Frozen { .. } => Err(Refusal::VacationBinding),
        Vacation::No => Err(Refusal::NotOnVacation),
        _ => Ok(end(planet, now, rules)),
    }
}

/// Moves a vacation that is due on to its next state.
pub(super) fn advance(
    planet: &mut Planet,
    is_attacked: bool,
    context: CommandContext,
    rules: &Ruleset,
) -> Option<Event> {
    let (now, tick) = (context.moment, context.moment.tick());
    let until = closes_at(context.last_tick, rules);
    let has_fleets_out = planet.fleets.iter().any(|fleet| fleet.flight.is_some());
    planet.vacation = match planet.vacation {
        Vacation::No | Vacation::Frozen { .. } => return None,
        _ if tick >= until => return Some(end(planet, now, rules)),
        Vacation::Asked { .. } if tick > latest_start(context.last_tick, rules) => {
            return Some(end(planet, now, rules));
        }
        Vacation::Asked { .. } if has_fleets_out => return None,
        // The round has been extended.
        Vacation::Away { since, .. } => Vacation::Away { since, until },
        _ if is_attacked => Vacation::Leaving,
        _ => {
            planet.close_orders(|_| true);
            planet.withdraw_bids(|_| true);
            planet.vacation = Vacation::Away { since: tick, until };
            planet.update_rates(now, rules);
            return Some(Event::VacationBegan);
        }
    };
    None
}

pub(in crate::rules) fn end(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Event {
    if let Vacation::Away { since, .. } = planet.vacation {
        for work in planet.orders.iter_mut().filter_map(|order| order.work.as_mut()) {
            work.done_at += now.tick() - since;
        }
    }
    planet.vacation = Vacation::No;
    planet.record.last_active = now.tick();
    planet.update_rates(now, rules);
    Event::VacationEnded
}
