//! The checks on the guided start and on translations.

use super::{Check, MAX_AMOUNT, MAX_COST};
use crate::rules::rulesets::Task;

impl Check<'_> {
    pub(super) fn guide(&mut self) {
        let rules = self.rules;
        for (path, goal) in self.entries("guide.goals", &rules.guide.goals, 0) {
            self.labels(&path, &goal.name, &goal.about);
            self.stocks(&format!("{path}.reward"), goal.reward, MAX_COST);
            match &goal.task {
                Task::Order(key) if rules.blueprint(key).is_none() => {
                    self.fault(
                        &format!("{path}.task"),
                        format!("there is no structure or technology `{key}`"),
                    );
                }
                Task::Den if rules.dens.is_empty() => {
                    self.fault(&format!("{path}.task"), "the ruleset has no dens");
                }
                Task::Prospect(count) | Task::Ships(count) => {
                    self.range(&format!("{path}.task"), *count, 1..=MAX_AMOUNT);
                }
                _ => {}
            }
        }
        for (language, words) in &rules.words {
            for (text, translation) in words {
                self.text(&format!("words.{language}.{text}"), translation, 400);
            }
        }
    }
}
