//! Turns that lie idle, with one press to spend them as last time.

use askama::Template;

use super::{Desk, Task};
use crate::rules::planets::stat::Stats;
use crate::rules::planets::{overtime, prospecting};
use crate::rules::{Action, AsteroidKind, Event};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Result;
use crate::web::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnUse {
    Prospect(Option<AsteroidKind>),
    Overtime(AsteroidKind),
    Expedition,
}

const USES: [(&str, TurnUse); 8] = [
    ("prospect", TurnUse::Prospect(None)),
    ("prospect_ore", TurnUse::Prospect(Some(AsteroidKind::Ore))),
    ("prospect_crystal", TurnUse::Prospect(Some(AsteroidKind::Crystal))),
    ("prospect_supplies", TurnUse::Prospect(Some(AsteroidKind::Supplies))),
    ("overtime_ore", TurnUse::Overtime(AsteroidKind::Ore)),
    ("overtime_crystal", TurnUse::Overtime(AsteroidKind::Crystal)),
    ("overtime_supplies", TurnUse::Overtime(AsteroidKind::Supplies)),
    ("expedition", TurnUse::Expedition),
];

#[derive(Template)]
#[template(path = "planets/tasks/turns.html")]
struct OtherUse<'a> {
    t: &'a Text,
    form: Form,
    base: String,
    uses: Vec<Choice>,
}

impl TurnUse {
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Prospected { kind, .. } => Some(Self::Prospect(*kind)),
            Event::Overtime { gained, .. } => AsteroidKind::ALL
                .into_iter()
                .find(|kind| gained[kind.stock()] > 0)
                .map(Self::Overtime),
            _ => None,
        }
    }

    fn key(self) -> &'static str {
        USES.iter().find(|(_, known)| *known == self).map_or("", |(key, _)| key)
    }
}

impl<'a> Desk<'a, '_> {
    /// It leaves the turns that the guide will ask for, or else those for one launch.
    pub(super) fn turns(&self) -> Result<Option<Task<'a>>> {
        let (t, planet, rules) = (self.t, self.planet, &self.page.view.rules);
        let for_launch =
            if rules.flying(&planet.ships).is_empty() { 0 } else { rules.fleets.launch_turns };
        let for_guide = planet.turns_for_guide(rules);
        let kept = for_guide.max(for_launch);
        let spare = planet.turns.amount - kept;
        // With fewer than a tick brings, it would be back as soon as it was done.
        let worth_a_press = rules.expeditions.turns.min(planet.turns.rate).max(1);
        let usual =
            self.facts.last_use.into_iter().chain([TurnUse::Prospect(None), TurnUse::Expedition]);
        let Some((chosen, (turns, outcome))) = usual
            .filter(|_| spare >= worth_a_press)
            .find_map(|it| Some((it, self.try_out(it, spare)?)))
        else {
            return Ok(None);
        };
        let mut task =
            Task::new(self.t, "turns", t.say("task-turns").with("count", planet.turns.amount));
        let keeps = match kept {
            _ if kept == 0 || turns < spare => String::new(),
            _ => t
                .say(if for_guide > for_launch { "task-turns-guide" } else { "task-turns-launch" })
                .with("count", kept)
                .worded(),
        };
        let name = t.get(format!("use-{}", chosen.key()));
        task.lines.push(format!(
            "{} {keeps}",
            t.say("task-turns-plan")
                .with("use", &name)
                .with("count", turns)
                .with("outcome", outcome)
        ));
        if matches!(chosen, TurnUse::Prospect(_)) && self.is_attacked() {
            task.lines.push(t.get("task-turns-loot"));
        }
        let label =
            if self.facts.last_use == Some(chosen) { t.get("task-turns-again") } else { name };
        task.buttons.push(
            self.button(label, "turns").with("use", chosen.key()).with("turns", turns).primary(),
        );
        if chosen != TurnUse::Expedition && spare >= rules.expeditions.turns {
            let label = t.say("task-expedition").with("count", rules.expeditions.turns);
            task.buttons.push(self.button(label, "turns").with("use", TurnUse::Expedition.key()));
        }
        let mut form = self.page.form.clone();
        form.suggest("turns", &spare);
        let by_the_turn = USES.iter().filter(|(_, it)| *it != TurnUse::Expedition);
        form.suggest("use", if chosen == TurnUse::Expedition { USES[0].0 } else { chosen.key() });
        let uses =
            by_the_turn.map(|(key, _)| Choice::new(key, t.get(format!("use-{key}")))).collect();
        task.form = Some(OtherUse { t, form, base: self.page.base(), uses }.render()?);
        Ok(Some(task))
    }

    /// How many of the `spare` turns it would take, and what they would bring, unless that is nothing.
    fn try_out(&self, turn_use: TurnUse, spare: i64) -> Option<(i64, String)> {
        let (t, planet, rules) = (self.t, self.planet, &self.page.view.rules);
        match turn_use {
            TurnUse::Prospect(_) => {
                let found = prospecting::would_find(planet, spare, self.facts.boost, rules);
                let has_room = planet.asteroids.total() < rules.asteroids.most;
                has_room.then(|| (spare, t.say("task-turns-find").with("count", found).worded()))
            }
            TurnUse::Overtime(kind) => {
                let stats = Stats::of(planet, rules);
                let turns = spare.min(overtime::useful_turns(planet, &stats, kind));
                let gain = overtime::gain_per_turn(&stats, kind)
                    .saturating_mul(turns)
                    .min(planet.room(&stats)[kind.stock()]);
                (turns > 0).then(|| (turns, t.amount(kind.stock(), gain)))
            }
            TurnUse::Expedition => (spare >= rules.expeditions.turns)
                .then(|| (rules.expeditions.turns, t.get("task-turns-luck"))),
        }
    }
}

pub(super) fn read(form: &mut Form) -> Option<Action> {
    Some(match form.choice("use", &USES)? {
        TurnUse::Prospect(kind) => Action::Prospect { turns: form.quantity("turns")?, kind },
        TurnUse::Overtime(kind) => Action::Overtime { turns: form.quantity("turns")?, kind },
        TurnUse::Expedition => Action::Expedition,
    })
}
