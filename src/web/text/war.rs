//! Words for ships, fleets and battles.

use std::borrow::Borrow;

use super::Text;
use crate::app::Names;
use crate::rules::Ruleset;
use crate::rules::rulesets::{FactionRules, Hull, Role, ScanKind, Ship};
use crate::rules::sites::Site;
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::war::battle::{Counters, Volley};
use crate::rules::war::sight::{Leg, Sighting};

impl Text {
    /// As "200 Rivet and 50 Grab".
    pub fn ships(&self, ships: &Tally) -> String {
        self.manifest(&self.rules.as_ref().map(|rules| rules.manifest(ships)).unwrap_or_default())
    }

    pub fn manifest(&self, ships: &Manifest) -> String {
        if ships.is_empty() {
            return self.get("ships-none");
        }
        self.list(ships.iter().map(|(key, count)| self.item_at(key, count)).collect())
    }

    pub fn hull(&self, hull: impl Borrow<Hull>) -> String {
        self.get(format!("hull-{}", hull.borrow().key()))
    }

    /// As "light gun".
    pub fn class(&self, ship: &Ship) -> String {
        let kind = if ship.is_ground { "ground" } else { ship.role.key() };
        self.say(format!("class-{kind}")).with("hull", self.hull(ship.hull)).worded()
    }

    pub fn purpose(&self, ship: &Ship) -> String {
        let ground = ship.is_ground.then(|| format!(" {}", self.get("role-ground")));
        self.get(format!("role-{}", ship.role.key())) + &ground.unwrap_or_default()
    }

    /// The kinds to which `kind` is its faction's best answer, if there are any.
    pub fn best_against(
        &self,
        kind: usize,
        counters: &Counters,
        rules: &Ruleset,
    ) -> Option<String> {
        let names: Vec<_> =
            counters.beaten_by(kind).map(|enemy| self.item(rules.ship_key(enemy))).collect();
        (!names.is_empty())
            .then(|| self.say("ship-best-against").with("items", self.list(names)).worded())
    }

    /// A sentence for each that is on.
    pub fn faction_rules(&self, rules: FactionRules) -> impl Iterator<Item = String> {
        let in_force = rules.all().into_iter().filter(|(_, percent)| *percent > 0);
        in_force.map(|(key, percent)| {
            self.say(format!("faction-{key}")).with("percent", percent).worded()
        })
    }

    /// What it fires at, in order.
    pub fn aim(&self, ship: &Ship) -> String {
        match ship.role {
            Role::Pod => self.get("aim-asteroids"),
            Role::Bomber => self.get("aim-structures"),
            _ => ship.targets.iter().map(|hull| self.hull(hull)).collect::<Vec<_>>().join(" → "),
        }
    }

    pub fn scan_kind(&self, kind: impl Borrow<ScanKind>) -> String {
        self.get(format!("scan-{}", kind.borrow().key()))
    }

    pub fn sighting(&self, fleet: &Sighting, names: &Names) -> String {
        let (id, tick) = match fleet.leg {
            Leg::Lands(tick) if fleet.is_hostile => ("sighting-attack", tick),
            Leg::Lands(tick) if Site::at(fleet.to).is_some() => ("sighting-site", tick),
            Leg::Lands(tick) => ("sighting-help", tick),
            Leg::GuardsUntil(tick) => ("sighting-guard", tick),
            Leg::Home(tick) => ("sighting-home", tick),
        };
        self.say(id)
            .with("from", self.place(fleet.from, names))
            .with("to", self.place(fleet.to, &Names::default()))
            .with("tick", tick)
            .worded()
    }

    /// What one kind of ship did when its turn came.
    pub fn volley(&self, volley: &Volley, key: &str, ship: &Ship) -> String {
        let what = match ship.role {
            role if role.aims_at_ships() && volley.hits.is_empty() => "miss",
            Role::Cloaked => Role::Gun.key(),
            role => role.key(),
        };
        self.say(format!("volley-{what}"))
            .with("ships", self.item_at(key, volley.firing))
            .with("firing", volley.firing)
            .with("hits", self.ships(&volley.hits))
            .with("count", volley.spoils)
            .worded()
    }
}
