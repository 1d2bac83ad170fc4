//! Words for how the ticks are going.

use std::time::Duration;

use super::Text;
use crate::app::{Incident, TickRecord};

impl Text {
    pub fn lateness(&self, tick: &TickRecord) -> String {
        tick.lateness().map_or_else(|| self.get("status-by-hand"), |late| self.short_duration(late))
    }

    pub fn tick_phases(&self, tick: &TickRecord) -> String {
        let phase = |(name, micros): &(String, u64)| {
            let time = self.short_duration(Duration::from_micros(*micros));
            self.say(format!("tick-phase-{name}")).with("time", time).to_string()
        };
        tick.phases.iter().map(phase).collect::<Vec<_>>().join(" · ")
    }

    pub fn incident(&self, incident: &Incident) -> String {
        let message =
            self.say(format!("incident-{}", incident.kind.key())).with("tick", incident.tick);
        message.with("count", incident.times).with("time", self.time(incident.last_at)).to_string()
    }
}
