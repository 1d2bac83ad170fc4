//! Tells a battle, for a report and a forecast alike: who wins, why, what would turn it, and then each volley.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::rankings::score;
use crate::rules::sites::{Site, SiteKind, den};
use crate::rules::war::battle::{Engagement, Outcome, Side, Volley};
use crate::rules::{Coordinates, Ruleset, Stocks, scale};
use crate::web::art::battle::BattlePicture;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/fight.html", blocks = ["glance", "tables"])]
pub struct Fight<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    engagement: &'a Engagement,
    outcome: Outcome,
    place: Place,
    /// The side of a reader who is in it.
    own_side: Option<Side>,
    /// That of the losers, where their ships do not tell it.
    losers_faction: Option<&'a str>,
    is_forecast: bool,
    /// The attack would turn back before it.
    is_called_off: bool,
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

impl Place {
    fn winner(self, engagement: &Engagement, outcome: &Outcome, rules: &Ruleset) -> Side {
        match self {
            Self::Planet => outcome.winner_of_raid(rules),
            Self::Den if !den::is_beaten(engagement, outcome, rules) => Side::Defenders,
            Self::Den | Self::Site => outcome.stronger(rules),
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
        let outcome = engagement.fight(rules);
        Self {
            t,
            rules,
            engagement,
            outcome,
            place: Place::Planet,
            own_side: None,
            losers_faction: None,
            is_forecast: false,
            is_called_off: false,
        }
    }

    /// Of the reader's own attack. Its tables are folded away.
    pub fn forecast(t: &'a Text, engagement: &'a Engagement, rules: &'a Ruleset) -> Self {
        Self {
            own_side: Some(Side::Attackers),
            is_forecast: true,
            ..Self::new(t, engagement, rules)
        }
    }

    pub fn called_off(self, is_called_off: bool) -> Self {
        Self { is_called_off, ..self }
    }

    pub fn seen_from(self, side: Side) -> Self {
        Self { own_side: Some(side), ..self }
    }

    /// Takes the faction of each side's leader.
    pub fn between(self, faction: impl Fn(Side) -> Option<&'a str>) -> Self {
        Self { losers_faction: faction(self.winner().other()), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    fn winner(&self) -> Side {
        self.place.winner(self.engagement, &self.outcome, self.rules)
    }

    /// Its class and its words.
    fn result(&self) -> (&'static str, String) {
        if self.is_called_off {
            return ("lost", self.t.get("result-retreat"));
        }
        let Some(own) = self.own_side else {
            return ("", self.t.get(format!("result-{}", self.winner().key())));
        };
        let class = if own == self.winner() { "won" } else { "lost" };
        (
            class,
            self.t.get(format!("result-{class}{}", if self.is_forecast { "-ahead" } else { "" })),
        )
    }

    /// The value that a side brings and loses, and both in percent of what the larger side brings.
    fn strength(&self, side: Side) -> [(i64, i64); 2] {
        let brought = |side| score::of_ships(&self.engagement.ships[side], self.rules);
        let most = brought(side).max(brought(side.other())).max(1);
        [brought(side), self.outcome.value_lost(side, self.rules)]
            .map(|points| (score::from_points(points, self.rules), scale(points, 100, most)))
    }

    fn why(&self) -> String {
        let (t, winner) = (self.t, self.winner());
        let worded = |volley: &Volley| {
            Some(t.volley(
                volley,
                self.rules.ship_key(volley.kind),
                self.rules.ships.get_index(volley.kind)?.1,
            ))
        };
        let decisive = self.outcome.decisive_volley(winner, self.rules).and_then(worded);
        let is_wasted = |volley: &&Volley| {
            volley.side != winner
                && volley.hits.is_empty()
                && self.rules.ships[volley.kind].role.aims_at_ships()
        };
        let wasted = self
            .outcome
            .volleys
            .iter()
            .filter(is_wasted)
            .max_by_key(|volley| volley.firing)
            .and_then(worded);
        let is_unopposed = self.engagement.ships[winner.other()].is_empty();
        let decisive = decisive.unwrap_or_else(|| {
            t.get(if is_unopposed { "battle-unopposed" } else { "battle-no-hits" })
        });
        [decisive].into_iter().chain(wasted).collect::<Vec<_>>().join(" ")
    }

    /// The cheapest ships of the losers' faction that would turn it. A forecast names only the reader's.
    fn counter(&self) -> Option<String> {
        let (rules, losers) = (self.rules, self.winner().other());
        if self.is_called_off || (self.is_forecast && Some(losers) != self.own_side) {
            return None;
        }
        let most_numerous =
            rules.ships_in(&self.engagement.ships[losers]).max_by_key(|(.., count)| *count);
        let faction =
            self.losers_faction.or(most_numerous.map(|(_, ship, _)| ship.faction.as_str()))?;
        let is_at_home = losers == Side::Defenders && self.place == Place::Planet;
        let kinds = rules
            .ships
            .values()
            .enumerate()
            .filter(|(_, ship)| ship.faction == faction && (is_at_home || !ship.is_ground));
        // A raid counts as won with one asteroid, at any price. That is no answer to give.
        let winner = |battle: &Engagement| {
            let outcome = battle.fight(rules);
            let is_too_dear = (self.place, losers) == (Place::Planet, Side::Attackers)
                && !outcome.do_defenders_lose_more(rules);
            if is_too_dear { Side::Defenders } else { self.place.winner(battle, &outcome, rules) }
        };
        let (kind, count) =
            self.engagement.reinforcement(losers, kinds.map(|(kind, _)| kind), winner, rules)?;
        Some(
            self.t
                .say(format!("battle-counter-{}", losers.key()))
                .with("ships", self.t.item_at(rules.ship_key(kind), count))
                .worded(),
        )
    }

    fn picture(&self) -> BattlePicture {
        BattlePicture::new(self.t, self.engagement, &self.outcome, self.rules)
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

    /// Each with its initiative and side.
    fn volleys(&self) -> Vec<(i64, Side, String)> {
        let volleys = self.outcome.volleys.iter().filter_map(|volley| {
            let (key, ship) = self.rules.ships.get_index(volley.kind)?;
            Some((ship.initiative, volley.side, self.t.volley(volley, key, ship)))
        });
        volleys.collect()
    }
}
