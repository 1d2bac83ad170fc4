//! Gives a ruleset the twists that an admin chooses, and those that a round's seed draws.

use super::CheckedRuleset;
use super::checked::Checking;
use crate::rules::rulesets::{Fault, RoundTwists};
use crate::rules::values::dice::Seed;

impl CheckedRuleset {
    /// Without any, it keeps those that its own text names.
    pub fn with_twists(self, chosen: Vec<String>, draws: usize) -> Checking {
        if chosen.is_empty() && draws == 0 {
            return Ok(self);
        }
        self.under(&RoundTwists { chosen, draws, drawn: Vec::new() })
    }

    /// It passes over a twist that does not fit the ruleset, or the other twist.
    pub(in crate::app) fn with_twists_drawn(&self, seed: Seed) -> Self {
        let mut twists = RoundTwists { drawn: Vec::new(), ..self.rules.round_twists.clone() };
        let mut best = None;
        for key in self.rules.twists_to_draw(seed) {
            if twists.drawn.len() == twists.draws {
                break;
            }
            twists.drawn.push(key.clone());
            match self.under(&twists) {
                Ok(twisted) => best = Some(twisted),
                Err(_) => drop(twists.drawn.pop()),
            }
        }
        best.unwrap_or_else(|| self.clone())
    }

    /// For a round that has `twists`. It keeps them, unless this text names twists of its own, or none.
    pub(super) fn keeping(&self, twists: &RoundTwists) -> Checking {
        if twists.keys().next().is_none() || RoundTwists::are_named_in(self.toml()) {
            return Ok(self.clone());
        }
        self.under(twists)
    }

    /// Each twist that no round could take, with its first fault.
    pub fn unfit_twists(&self) -> Vec<(&String, Fault)> {
        let fault =
            |key: &String| self.clone().with_twists(vec![key.clone()], 0).err()?.into_iter().next();
        self.rules.twists.keys().filter_map(|key| Some((key, fault(key)?))).collect()
    }

    fn under(&self, twists: &RoundTwists) -> Checking {
        let toml = twists.written_into(self.toml()).map_err(|fault| vec![fault])?;
        Self::standing_alone(toml)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::app::rulesets::presets;

    const OWN: &str = "
        [twists]
        rich = { name = 'Rich', about = 'More.', changes.battles.salvage_percent = 60 }
        odd = { name = 'Odd', about = 'Too much.', changes.battles.salvage_percent = 600 }
        slip = { name = 'Slip', about = 'Misspelt.', changes.battles.slavage_percent = 6 }
        slow = { name = 'Slow', about = 'Dearer.', changes.fleets.launch_turns = 99 }
    ";

    fn own() -> CheckedRuleset {
        CheckedRuleset::parse(&format!(
            "{}\n{OWN}",
            include_str!("../../rules/fixture/ruleset.toml")
        ))
        .unwrap()
    }

    #[test]
    fn a_twist_changes_only_its_own_keys_and_one_that_does_not_fit_is_named() {
        let rules = own().with_twists(vec!["rich".into()], 0).unwrap().rules;
        let usual = own().rules;
        assert_eq!(
            (rules.battles.salvage_percent, rules.fleets.launch_turns),
            (60, usual.fleets.launch_turns)
        );

        let unfit: Vec<_> = own()
            .unfit_twists()
            .iter()
            .map(|(key, fault)| format!("{key} {}", fault.key))
            .collect();
        assert_eq!(unfit, ["odd battles.salvage_percent", "slip battles.slavage_percent"]);
        for (keys, draws, words) in [
            (&["none"][..], 0, "no twist `none`"),
            (&["rich", "rich"], 0, "twice"),
            (&["rich", "slow"], 1, "at most 2"),
        ] {
            let faults = own()
                .with_twists(keys.iter().map(ToString::to_string).collect(), draws)
                .err()
                .unwrap();
            assert!(faults[0].cause.contains(words), "{faults:?}");
        }
    }

    #[test]
    fn a_draw_follows_the_seed_takes_only_what_fits_and_leaves_nothing_of_the_last() {
        let drawing = own().with_twists(Vec::new(), 1).unwrap();
        let mut seen = BTreeSet::new();
        for seed in (0..8).map(Seed) {
            let first = drawing.with_twists_drawn(seed);
            assert_eq!(first.toml(), drawing.with_twists_drawn(seed).toml());
            let next = first.with_twists_drawn(seed).rules;
            let salvage = [&first.rules, &next].map(|rules| rules.battles.salvage_percent == 60);
            assert_ne!(salvage[0], salvage[1]);
            seen.extend(first.rules.round_twists.drawn.clone());
        }
        assert_eq!(Vec::from_iter(seen), ["rich", "slow"]);
    }

    #[test]
    fn every_stock_twist_fits_every_stock_ruleset() {
        for preset in presets::ALL {
            let ruleset = CheckedRuleset::of(preset).unwrap();
            assert!(ruleset.rules.twists.len() >= 10);
            assert_eq!(ruleset.unfit_twists(), [], "{}", preset.name);
        }
    }
}
