//! Describes the player's own fleets.

use crate::app::Names;
use crate::rules::Premise;
use crate::rules::war::fleet::{Fleet, Flight, State};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;

pub struct FleetLine {
    pub slot: i64,
    pub premise: String,
    pub state: String,
    pub ships: String,
    /// The id of the label of the button that recalls it, unless it is on its way home.
    pub recall: Option<&'static str>,
    /// What that would cost, if anything.
    pub price: Option<String>,
    /// Its flight, if that is an attack which has yet to land.
    pub attack: Option<Flight>,
}

pub fn lines(page: &InRound) -> Result<Vec<FleetLine>> {
    Ok(page.planet()?.fleets.iter().map(|fleet| line(page, fleet)).collect())
}

fn line(page: &InRound, fleet: &Fleet) -> FleetLine {
    let t = &page.t;
    let (id, recall) = match fleet.flight.map(|flight| flight.state) {
        None => ("fleet-reserve", Some("fleet-disband")),
        Some(State::Scheduled) => ("fleet-scheduled", Some("fleet-call-off")),
        Some(State::Outbound) => ("fleet-outbound", Some("fleet-recall")),
        Some(State::Guarding { .. }) => ("fleet-guarding", Some("fleet-recall")),
        Some(State::Holding { .. }) => ("fleet-holding", Some("fleet-recall")),
        Some(State::Returning { .. }) => ("fleet-returning", None),
    };
    let mut state = t.say(id).with("slot", fleet.slot);
    if let Some((flight, due)) = fleet.flight.zip(fleet.due()) {
        let when = t.future_tick_at(due, &page.view.round);
        state = state
            .with("mission", flight.mission.key())
            .with("to", t.place(flight.to, &Names::default()))
            .with("pay", t.pay(fleet.pay().unwrap_or(0)))
            .with("lands", flight.lands)
            .with("when", when);
    }
    let (tick, rules) = (page.view.round.world.tick(), &page.view.rules);
    let losses = fleet.retreat_losses(tick, rules);
    FleetLine {
        price: (!losses.is_empty())
            .then(|| t.say("fleet-retreat-price").with("ships", t.ships(&losses)).to_string()),
        attack: fleet.pending_attack(),
        slot: fleet.slot,
        premise: Premise::of_fleet(fleet, tick, rules).to_string(),
        state: state.to_string(),
        ships: t.ships(&fleet.ships),
        recall,
    }
}
