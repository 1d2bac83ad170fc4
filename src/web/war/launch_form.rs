//! What the forms that launch a fleet at a planet share.

use crate::app::Names;
use crate::app::view::war::Preview;
use crate::rules::rulesets::Hull;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::{Coordinates, Event};
use crate::web::form::{Choice, Form, SHIP_FIELD};
use crate::web::page::in_round::InRound;

/// Marks every field that cannot be read.
pub fn read(form: &mut Form, mission: Mission, target: Option<Coordinates>) -> Option<Launch> {
    let ships = form.counts(SHIP_FIELD);
    let at_tick = if form.is_empty("at_tick") { None } else { Some(form.quantity("at_tick")?) };
    Some(Launch { mission, target: target?, ships: ships?, at_tick, hours: None })
}

pub fn mission(page: &InRound, key: &str) -> Choice {
    let about = page
        .t
        .say(format!("mission-{key}-about"))
        .with("ticks", page.view.rules.fleets.guard_ticks);
    Choice::new(key, page.t.get(format!("mission-{key}"))).detail(&about)
}

/// Its lines, and whether the launch would be accepted.
pub fn worded(page: &InRound, preview: &Preview) -> (Vec<String>, bool) {
    let t = &page.t;
    let when = |tick| t.future_tick_at(tick, &page.view.round);
    match *preview {
        Preview::Launched(Event::Launched { lands, mission: Mission::Defend, .. }) => {
            let until = page.view.rules.fleets.last_guard_tick(lands);
            (
                vec![
                    t.say("launch-guards")
                        .with("when", when(lands))
                        .with("until", until)
                        .to_string(),
                ],
                true,
            )
        }
        Preview::Launched(Event::Launched { lands, .. }) => {
            (vec![t.say("launch-lands").with("when", when(lands)).to_string()], true)
        }
        Preview::Launched(ref other) => (vec![t.event(other, &Names::default())], true),
        Preview::Landings(ticks) => {
            let line = |(hull, tick)| {
                t.say("launch-hull-lands")
                    .with("hull", t.hull(hull))
                    .with("when", when(tick))
                    .to_string()
            };
            (Hull::ALL.into_iter().zip(ticks).map(line).collect(), true)
        }
        Preview::Refused(ref refusal) => (vec![t.rule(refusal).to_string()], false),
    }
}
