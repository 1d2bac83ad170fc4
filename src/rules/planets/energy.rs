//! Energy: made by solar arrays, and drained by shields and jammers while they are switched on.

use serde::{Deserialize, Serialize};

use super::accrual::Payout;
use super::stat::{Stat, Stats};
use crate::rules::{Event, Moment, Planet, Refusal, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consumer {
    Jammers,
    Shields,
}

impl Consumer {
    /// In the order in which a blackout shuts them off.
    pub const ALL: [Self; 2] = [Self::Jammers, Self::Shields];

    pub fn key(self) -> &'static str {
        match self {
            Self::Jammers => "jammers",
            Self::Shields => "shields",
        }
    }

    pub fn drain(self) -> Stat {
        match self {
            Self::Jammers => Stat::JammerDrain,
            Self::Shields => Stat::ShieldDrain,
        }
    }

    pub fn strength(self) -> Stat {
        match self {
            Self::Jammers => Stat::Jamming,
            Self::Shields => Stat::Shield,
        }
    }
}

impl Planet {
    pub fn is_running(&self, consumer: Consumer) -> bool {
        self.switched_on.contains(&consumer)
    }

    /// What a consumer gives: nothing while it is switched off.
    pub fn strength_of(&self, consumer: Consumer, stats: &Stats) -> i64 {
        if self.is_running(consumer) { stats[consumer.strength()] } else { 0 }
    }

    pub(super) fn energy_rate(&self, stats: &Stats) -> i64 {
        stats[Stat::EnergyRate]
            - self.switched_on.iter().map(|consumer| stats[consumer.drain()]).sum::<i64>()
    }

    /// The moment at which the energy runs out, if it is draining.
    pub fn blackout(&self) -> Option<Moment> {
        let energy = self.energy;
        (energy.rate < 0).then(|| energy.reaches(0, Payout::Steady).unwrap_or(energy.settled))
    }

    pub fn spend_energy(&mut self, amount: i64) -> Result<(), Refusal> {
        if amount > self.energy.amount {
            return Err(Refusal::NotEnoughEnergy { have: self.energy.amount, need: amount });
        }
        self.energy.amount -= amount;
        Ok(())
    }
}

pub fn switch(
    planet: &mut Planet,
    consumer: Consumer,
    on: bool,
    now: Moment,
    rules: &Ruleset,
) -> Result<Event, Refusal> {
    if on && Stats::of(planet, rules)[consumer.strength()] == 0 {
        return Err(Refusal::NothingToSwitch);
    }
    let wanted = |other: &Consumer| if *other == consumer { on } else { planet.is_running(*other) };
    planet.switched_on = Consumer::ALL.into_iter().filter(wanted).collect();
    planet.update_rates(now, rules);
    if on && planet.energy.rate < 0 && planet.energy.amount == 0 {
        return Err(Refusal::NotEnoughEnergy { have: 0, need: 1 });
    }
    Ok(Event::Switched { consumer, on })
}

/// Shuts consumers off, in their order, until the energy no longer drains.
pub fn black_out(planet: &mut Planet, now: Moment, rules: &Ruleset) -> Vec<Event> {
    let mut events = Vec::new();
    while planet.energy.rate < 0 && !planet.switched_on.is_empty() {
        events.push(Event::Blackout { consumer: planet.switched_on.remove(0) });
        planet.update_rates(now, rules);
    }
    events
}
