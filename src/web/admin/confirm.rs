//! What the console asks before a step that cannot be undone.

use crate::app::Round;
use crate::app::journal::losses::{Intervention, Losses};
use crate::rules::{Phase, Tick};
use crate::web::form::Form;
use crate::web::page::confirm::Confirmation;
use crate::web::text::Text;

pub fn end<'a>(t: &'a Text, form: &'a Form, round: &Round) -> Confirmation<'a> {
    let (world, repeats) = (round.world, round.timing.repeats.is_some());
    let question = t.say("confirm-end").with("name", &round.about.name);
    let (outcome, series) = if world.tick() == 0 {
        ("confirm-end-unplayed", "confirm-end-series-stops")
    } else {
        ("confirm-end-results", "confirm-end-series-goes-on")
    };
    Confirmation::new(t, form, question, t.get("control-end"))
        .with([t.say(outcome).with("tick", world.tick()).with("last", world.last_tick)])
        .with(repeats.then(|| t.get(series)))
        .with([t.get("confirm-end-undo")])
}

pub fn delete<'a>(t: &'a Text, form: &'a Form, round: &Round) -> Confirmation<'a> {
    let question = t.say("confirm-delete-round").with("name", &round.about.name);
    Confirmation::new(t, form, question, t.get("control-delete"))
        .with([t.say("confirm-delete-round-lost").with("planets", t.population(round))])
        .with(round.has_results().then(|| t.get("confirm-delete-round-results")))
        .with(round.timing.repeats.is_some().then(|| t.get("confirm-end-series-stops")))
}

pub fn rewind<'a>(t: &'a Text, form: &'a Form, tick: Tick, losses: &Losses) -> Confirmation<'a> {
    let Losses { round, commands, planets, interventions, successor } = losses;
    let question = t.say("confirm-rewind").with("name", &round.about.name).with("tick", tick);
    let play = t
        .say("confirm-rewind-play")
        .with("ticks", round.world.tick() - tick)
        .with("commands", commands);
    let successor =
        successor.as_ref().filter(|next| next.world.phase != Phase::Ended).map(|next| {
            let waits = next.world.phase == Phase::Upcoming;
            t.say(if waits { "confirm-rewind-next-waits" } else { "confirm-rewind-next-runs" })
                .with("name", &next.about.name)
        });
    Confirmation::new(t, form, question, t.get("control-rewind"))
        .with([play])
        .with((*planets > 0).then(|| t.say("confirm-rewind-planets").with("count", planets)))
        .with(interventions.iter().map(|(tick, what)| intervention(t, *tick, what)))
        .with(round.has_results().then(|| t.get("confirm-rewind-results")))
        .with(successor)
        .with([t.get("confirm-rewind-undo")])
}

fn intervention(t: &Text, tick: Tick, what: &Intervention) -> String {
    let message = match what {
        Intervention::RulesChanged(name) => t.say("confirm-rewind-rules").with("name", name),
        Intervention::Extended(ticks) => t.say("confirm-rewind-extension").with("count", ticks),
        Intervention::Corrected(planet, corrections) => t
            .say("confirm-rewind-correction")
            .with("name", planet.clone().unwrap_or_else(|| t.get("talk-gone")))
            .with("changes", t.list(corrections.iter().map(ToString::to_string).collect())),
    };
    message.with("tick", tick).worded()
}
