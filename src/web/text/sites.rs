//! Words for sites, the calendar and the chronicle's stories.

use std::borrow::Borrow;

use super::Text;
use crate::app::view::groups::public::Chronicle;
use crate::rules::calendar::Age;
use crate::rules::planets::stat::Changes;
use crate::rules::rankings::score;
use crate::rules::rulesets::EventEffect;
use crate::rules::sites::{Site, SiteKind};
use crate::rules::{Headline, PlanetNumber, Story};

impl Text {
    /// Points as the score that players see.
    pub fn score_of(&self, points: impl Borrow<i64>) -> i64 {
        self.rules.as_ref().map_or(0, |rules| score::from_points(*points.borrow(), rules))
    }

    /// A site's pay, which may well be less than 1.
    pub fn pay(&self, points_a_tick: impl Borrow<i64>) -> String {
        let ticks = self.rules.as_ref().map_or(1, |rules| rules.sites.battle_ticks);
        let renown = self.score_of(points_a_tick.borrow().saturating_mul(ticks));
        self.say("site-pay").with("renown", renown).with("ticks", ticks).worded()
    }

    pub fn site(&self, site: impl Borrow<Site>) -> String {
        let site = *site.borrow();
        let named = self.rules.as_ref().and_then(|rules| match site.kind {
            SiteKind::Den(position) => Some(self.word(&rules.dens.get_index(position)?.1.name)),
            SiteKind::Stronghold(galaxy) => {
                let name = self.word(&site.stronghold(rules)?.name);
                Some(
                    self.say("planet-at")
                        .with("name", name)
                        .with("at", format!("{}:{galaxy}", site.cluster))
                        .worded(),
                )
            }
            SiteKind::Centre => {
                Some(self.say("site-centre").with("cluster", site.cluster).worded())
            }
        });
        named.unwrap_or_else(|| self.get("site-unnamed"))
    }

    pub fn bonus(&self, percent: &Changes) -> String {
        self.effects(&Changes::default(), percent)
    }

    pub fn age(&self, age: impl Borrow<Age>) -> String {
        self.get(format!("age-{}", age.borrow().key()))
    }

    pub fn event_effect(&self, effect: &EventEffect) -> String {
        let message = match effect {
            EventEffect::Comet { percent } => self.say("event-comet").with("percent", percent),
            EventEffect::Shortage { stock, percent } => {
                self.say("event-shortage").with("stock", self.stock(stock)).with("percent", percent)
            }
            EventEffect::Pirates { ships, percent } => self
                .say("event-pirates")
                .with("ships", self.list(ships.iter().map(|key| self.item(key)).collect()))
                .with("percent", percent),
        };
        message.worded()
    }

    pub fn headline(&self, headline: &Headline, chronicle: &Chronicle) -> String {
        let story = match headline {
            Headline::Alliance(event) => return self.alliance_event(event, &chronicle.names),
            Headline::Story(story) => story,
        };
        let name = |number: &PlanetNumber| {
            let profile = chronicle.planets.iter().find(|profile| profile.planet == *number);
            profile.map_or_else(|| self.get("story-gone"), |profile| self.planet(profile))
        };
        let with_former = |id: &str, from: &Option<PlanetNumber>| match from {
            Some(from) => self.say(format!("{id}-from")).with("from", name(from)),
            None => self.say(id),
        };
        let place = |at| self.place(at, &chronicle.names);
        let message = match story {
            Story::Lead { planet, from } => {
                with_former("story-lead", from).with("planet", name(planet))
            }
            Story::SiteTaken { at, by, from } => {
                with_former("story-site", from).with("planet", name(by)).with("site", place(at))
            }
            Story::GreatBattle { at, attacker, defender, ships } => self
                .say("story-battle")
                .with("at", place(at))
                .with("attacker", name(attacker))
                .with("defender", name(defender))
                .with("ships", ships),
            Story::ContractClosed { stock, amount, renown, bidders, best } => self
                .say("story-contract")
                .with("goods", self.amount(*stock, *amount))
                .with("renown", self.score_of(renown))
                .with("count", bidders)
                .with("planet", name(best)),
            Story::AgeAnnounced { age, begins } => {
                self.say("story-announced").with("what", self.age(age)).with("tick", begins)
            }
            Story::AgeBegan { age } => self.say(format!("story-age-{}", age.key())),
            Story::EventAnnounced { event, begins } => {
                let kind = self.rules.as_ref().and_then(|rules| rules.events.kinds.get(event));
                let what = self.word(kind.map_or(event, |kind| &kind.name));
                self.say("story-announced").with("what", what).with("tick", begins)
            }
            Story::Pirates { planet, asteroids } => {
                self.say("story-pirates").with("planet", name(planet)).with("count", asteroids)
            }
            Story::Refounded { planet } => self.say("story-refounded").with("planet", name(planet)),
        };
        message.worded()
    }
}
