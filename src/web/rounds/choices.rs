//! What the forms that open or join a round let one choose.

use crate::app::bots::Lineup;
use crate::rules::Ruleset;
use crate::rules::rulesets::Faction;
use crate::web::art::Picture;
use crate::web::form::{Choice, Form};
use crate::web::text::Text;

pub fn factions(t: &Text, rules: &Ruleset) -> Vec<Choice> {
    let choice = |(key, faction): (&String, &Faction)| {
        let effects = t.effects(&faction.adds, &faction.percent);
        let choice = Choice::new(key, t.faction(key))
            .picture(&Picture::faction(t, key))
            .detail(&t.word(&faction.about));
        t.faction_rules(faction.rules)
            .chain([effects])
            .fold(choice, |choice, line| choice.detail(&line))
    };
    rules.factions.iter().map(choice).collect()
}

/// Without one, the rules take their first.
pub fn faction(form: &Form) -> Option<String> {
    form.get("faction").filter(|key| !key.is_empty()).map(str::to_owned)
}

/// The strengths of bots.
pub fn lineups(t: &Text) -> Vec<Choice> {
    let choice = |(key, _)| Choice::new(key, t.get(format!("practice-{key}")));
    Lineup::choices().into_iter().map(choice).collect()
}

/// Whether programs may play in a round of the host's.
pub fn programs(t: &Text) -> [Choice; 2] {
    ["off", "on"].map(|key| {
        Choice::new(key, t.get(format!("programs-{key}")))
            .detail(&t.get(format!("programs-{key}-about")))
    })
}
