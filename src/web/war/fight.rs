//! Tells a battle volley by volley, for a report and for the calculator alike.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::rankings::score;
use crate::rules::war::battle::{Engagement, Outcome, Side};
use crate::rules::{Ruleset, Stocks};
use crate::web::art::battle::BattlePicture;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/fight.html")]
pub struct Fight<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    engagement: &'a Engagement,
    outcome: Outcome,
}

/// What became of one kind of ship on one side.
struct Fate<'a> {
    name: &'a str,
    came: i64,
    lost: i64,
    left: i64,
}

impl HtmlSafe for Fight<'_> {}

impl<'a> Fight<'a> {
    pub fn new(t: &'a Text, engagement: &'a Engagement, rules: &'a Ruleset) -> Self {
        Self { t, rules, engagement, outcome: engagement.fight(rules) }
    }

    fn picture(&self) -> BattlePicture {
        BattlePicture::new(self.t.get("battle-picture"), self.engagement, &self.outcome, self.rules)
    }

    fn verdict(&self) -> String {
        let id = if self.outcome.does_attack_win(self.rules) {
            "battle-attack-wins"
        } else {
            "battle-defence-holds"
        };
        self.t
            .say(id)
            .with("asteroids", self.outcome.asteroids)
            .with("structures", self.outcome.structures)
            .to_string()
    }

    fn fates(&self, side: Side) -> Vec<Fate<'a>> {
        let all_lost = self.outcome.lost(side);
        let kinds = self.rules.ships_in(&self.engagement.ships[side]);
        kinds
            .map(|(kind, ship, came)| {
                let lost = all_lost.get(kind);
                Fate { name: &ship.name, came, lost, left: came - lost }
            })
            .collect()
    }

    fn salvage(&self) -> Stocks {
        self.outcome.salvage(self.rules.battles.salvage_percent, self.rules)
    }

    fn value_lost(&self, side: Side) -> i64 {
        score::from_points(self.outcome.value_lost(side, self.rules), self.rules)
    }

    /// Each with its initiative and side.
    fn volleys(&self) -> Vec<(i64, Side, String)> {
        let volleys = self.outcome.volleys.iter().filter_map(|volley| {
            let (key, ship) = self.rules.ships.get_index(volley.kind)?;
            Some((ship.initiative, volley.side, self.t.volley(volley, key, ship)))
        });
        volleys.collect()
    }
}
