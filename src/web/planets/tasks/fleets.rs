//! Ships that sit at home with nothing to defend.

use super::{Desk, Task};
use crate::rules::rulesets::Task as Goal;
use crate::rules::war::battle::Side;
use crate::rules::{Action, Event};
use crate::web::menu;

impl<'a> Desk<'a, '_> {
    pub(super) fn idle_fleet(&self) -> Option<Task<'a>> {
        let (t, planet, view) = (self.t, self.planet, &self.page.view);
        let (rules, is_attacked) = (&view.rules, self.is_attacked());
        let is_guided = rules
            .guide
            .goals
            .values()
            .skip(planet.record.goals_done)
            .any(|goal| goal.task == Goal::Den);
        if is_attacked || rules.fighting(&planet.ships).is_empty() {
            return None;
        }
        let mut task = Task::new(self.t, "war", t.get("task-fleet"));
        if !is_guided {
            self.offer_den(&mut task);
        }
        if planet.fleets.is_empty() && !planet.is_protected(view.round.world.tick(), rules) {
            task.links.push(self.link("targets", "guide-targets"));
            task.links
                .extend(menu::is_in_use("sites", rules).then(|| self.link("sites", "tab-sites")));
        }
        Some(task).filter(|task| !task.buttons.is_empty() || !task.links.is_empty())
    }

    /// The first that they can clear.
    fn offer_den(&self, task: &mut Task<'a>) -> Option<()> {
        let (t, view) = (self.t, &self.page.view);
        let (rules, fighters) = (&view.rules, view.rules.fighting(&self.planet.ships));
        let (key, den, outcome) = self
            .planet
            .dens_left(rules)
            .find_map(|(key, den)| Some((key, den, den.beaten_by(&fighters, rules)?)))?;
        let ships = rules.manifest(&fighters);
        let Ok(Event::DenCleared { home, .. }) =
            view.rehearse(&Action::RaidDen { den: key.clone(), ships: ships.clone() })?
        else {
            return None;
        };
        let plan = t
            .say("task-den")
            .with("den", t.word(&den.name))
            .with("lost", t.ships(&outcome.lost(Side::Attackers)));
        task.lines.push(plan.with("when", t.future_tick_at(home, &view.round)).worded());
        task.lines.push(
            t.say("dens-reward")
                .with("reward", t.stocks(den.reward))
                .with("renown", den.renown)
                .worded(),
        );
        task.buttons.push(
            self.button(t.get("dens-button"), "den").with("den", key).with_ships(&ships).primary(),
        );
        Some(())
    }
}
