//! Counts what a fault simulation has been through, to show that it has been through everything.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::steps::Order;
use crate::rules::Action;
use crate::rules::groups::AllianceAction;

#[derive(Default)]
pub struct Coverage {
    counts: BTreeMap<&'static str, i64>,
    /// How often each type of action and of action was refused, and accepted.
    verdicts: BTreeMap<String, [i64; 2]>,
}

impl Coverage {
    pub fn note(&mut self, what: &'static str) {
        self.add(what, 1);
    }

    pub fn add(&mut self, what: &'static str, count: i64) {
        *self.counts.entry(what).or_default() += count;
    }

    pub fn note_order(&mut self, order: &Order, is_accepted: bool) {
        self.note(if is_accepted { "accepted" } else { "refused" });
        let Order::Play(_, action) = order else { return };
        let action = json!(action);
        let variant = action["motion"].as_object().and_then(|fields| fields.keys().next().cloned());
        let names = [&action["type"], &action["motion"]].map(Value::as_str);
        for name in names.into_iter().flatten().map(str::to_owned).chain(variant) {
            self.verdicts.entry(name).or_default()[usize::from(is_accepted)] += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.counts.iter().for_each(|(what, count)| self.add(what, *count));
        for (name, [refused, accepted]) in &other.verdicts {
            let own = self.verdicts.entry(name.clone()).or_default();
            *own = [own[0] + refused, own[1] + accepted];
        }
    }

    pub fn count(&self, what: &str) -> i64 {
        self.counts.get(what).copied().unwrap_or(0)
    }

    /// The types of action and action that have not been both accepted and refused.
    pub fn gaps(&self) -> Vec<String> {
        let mut names =
            [variants::<Action>(json!({ "type": "?" })), variants::<AllianceAction>(json!("?"))]
                .concat();
        names.retain(|name| self.verdicts.get(name).is_none_or(|counts| counts.contains(&0)));
        // Only bots write, and they give no orders.
        names.retain(|name| name != "write");
        names
    }
}

/// From serde's complaint about an unknown one, so that a new one cannot be forgotten.
fn variants<T: DeserializeOwned + fmt::Debug>(unknown: Value) -> Vec<String> {
    let complaint = serde_json::from_value::<T>(unknown).unwrap_err().to_string();
    let names: Vec<_> = complaint.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(names.len() > 10, "{complaint}");
    names
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counts.iter().try_for_each(|(what, count)| writeln!(f, "{count:>9} {what}"))
    }
}
