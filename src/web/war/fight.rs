//! Tells a battle volley by volley, for a report and for the calculator alike.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::rankings::score;
use crate::rules::sites::{Site, SiteKind, den};
use crate::rules::war::battle::{Engagement, Outcome, Side};
use crate::rules::{Coordinates, Ruleset, Stocks};
use crate::web::art::battle::BattlePicture;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/fight.html")]
pub struct Fight<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    engagement: &'a Engagement,
    outcome: Outcome,
    place: Place,
}

/// It decides who has won, and whether there is salvage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Planet,
    Site,
    Den,
}

impl From<Coordinates> for Place {
    fn from(at: Coordinates) -> Self {
        match Site::at(at).map(|site| site.kind) {
            None => Self::Planet,
            Some(SiteKind::Den(_)) => Self::Den,
            Some(_) => Self::Site,
        }
    }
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
        Self { t, rules, engagement, outcome: engagement.fight(rules), place: Place::Planet }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    fn picture(&self) -> BattlePicture {
        BattlePicture::new(self.t.get("battle-picture"), self.engagement, &self.outcome, self.rules)
    }

    fn verdict(&self) -> String {
        let (outcome, rules) = (&self.outcome, self.rules);
        let id = match self.place {
            Place::Planet if outcome.does_attack_win(rules) => "battle-attack-wins",
            Place::Planet => "battle-defence-holds",
            _ if outcome.stronger(rules) == Side::Defenders => "battle-stronger-defenders",
            Place::Den if !den::is_beaten(self.engagement, outcome, rules) => "battle-den-holds",
            _ => "battle-stronger-attackers",
        };
        self.t
            .say(id)
            .with("percent", rules.sites.den_percent)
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
