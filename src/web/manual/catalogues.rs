//! The chapters that list factions, structures, technologies, ships and twists.

use super::chapter::{Card, Chapter, Part, Price};
use super::writer::ManualWriter;
use crate::rules::planets::queue;
use crate::rules::planets::stat::Stat;
use crate::rules::rulesets::{Blueprint, Catalogue, Faction, Ship, Twist};
use crate::rules::war::battle::Counters;
use crate::rules::{Stocks, Tick};
use crate::web::art::Picture;

impl<'a> ManualWriter<'a> {
    pub fn factions(&self) -> Chapter<'a> {
        let cards = self.rules.factions.iter().map(|(key, faction)| self.faction(key, faction));
        self.chapter("factions", "manual-factions")
            .text(self.t.say("manual-factions-lead"))
            .part(Part::Cards(cards.collect()))
    }

    pub fn structures(&self) -> Chapter<'a> {
        self.chapter("structures", "manual-structures")
            .text(self.t.say("manual-structures-lead"))
            .part(self.blueprints(&self.rules.structures, Stat::ConstructionSpeed))
    }

    pub fn technologies(&self) -> Chapter<'a> {
        self.chapter("technologies", "manual-technologies")
            .text(self.t.say("manual-technologies-lead"))
            .part(self.blueprints(&self.rules.technologies, Stat::ResearchSpeed))
    }

    pub fn ships(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let counters: Vec<_> = rules.factions.keys().map(|key| Counters::of(key, rules)).collect();
        let cards = rules.ships.iter().enumerate().map(|(kind, (key, ship))| {
            let (mut card, own) =
                (self.ship(key, ship), rules.factions.get_index_of(&ship.faction));
            card.lines.extend(own.and_then(|own| t.best_against(kind, &counters[own], rules)));
            card
        });
        self.chapter("ships", "manual-ships")
            .text(t.say("manual-ships-lead").with("max", rules.fleets.most_ships))
            .text(t.say("manual-ships-upkeep"))
            .text(t.say("manual-ships-counters"))
            .part(Part::Cards(cards.collect()))
    }

    pub fn twists(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let card = |(key, twist): (&String, &Twist)| Card {
            name: t.word(&twist.name),
            tag: rules.round_twists.keys().any(|own| own == key).then(|| t.get("twist-in-force")),
            about: t.word(&twist.about),
            ..Card::default()
        };
        self.chapter("twists", "twists-title")
            .text(t.say(if rules.twists.is_empty() {
                "manual-twists-none"
            } else {
                "manual-twists-lead"
            }))
            .part(Part::Cards(rules.twists.iter().map(card).collect()))
    }

    fn faction(&self, key: &str, faction: &Faction) -> Card<'a> {
        let t = self.t;
        let own = self.rules.ships.iter().filter(|(_, ship)| ship.faction == key);
        let lines = [
            Some(t.effects(&faction.adds, &faction.percent)).filter(|line| !line.is_empty()),
            self.naming("manual-card-ships", own.map(|(key, _)| key)),
        ];
        Card {
            name: t.faction(key),
            key: key.into(),
            picture: Some(Picture::faction(t, key)),
            about: t.word(&faction.about),
            lines: t.faction_rules(faction.rules).chain(lines.into_iter().flatten()).collect(),
            ..Card::default()
        }
    }

    fn blueprints(&self, catalogue: &Catalogue<Blueprint>, speed: Stat) -> Part<'a> {
        let cards = catalogue.iter().map(|(key, blueprint)| self.blueprint(key, blueprint, speed));
        Part::Cards(cards.collect())
    }

    fn blueprint(&self, key: &str, blueprint: &Blueprint, speed: Stat) -> Card<'a> {
        let (t, levels) = (self.t, blueprint.levels);
        let top_level = || {
            let stated = blueprint.ticks_of(levels);
            t.say("manual-card-growth")
                .with("percent", blueprint.cost_growth_percent)
                .with("level", levels)
                .with("cost", t.stocks(blueprint.cost_of(levels)))
                .with("ticks", self.duration(stated, speed))
                .to_string()
        };
        let lines = [
            Some(t.effects(&blueprint.adds, &blueprint.percent)).filter(|line| !line.is_empty()),
            self.naming("manual-card-requires", blueprint.requires.iter()),
            self.naming("manual-card-rivals", self.rules.rivals(key)),
            (levels > 1).then(top_level),
        ];
        Card {
            name: t.item(key),
            key: key.into(),
            picture: Some(Picture::item(t, key, self.rules)),
            tag: (levels > 1)
                .then(|| t.say("manual-card-levels").with("count", levels).to_string()),
            about: t.word(&blueprint.about),
            lines: lines.into_iter().flatten().collect(),
            price: Some(self.price(blueprint.cost, blueprint.ticks, speed)),
            ..Card::default()
        }
    }

    fn ship(&self, key: &str, ship: &'a Ship) -> Card<'a> {
        let t = self.t;
        let traits = [
            ("field-faction", t.faction(&ship.faction)),
            ("ship-initiative", t.number(ship.initiative)),
            ("ship-armour", t.number(ship.armour)),
            ("ship-damage", t.number(ship.damage)),
            ("ship-aim", t.aim(ship)),
            ("manual-card-upkeep", t.number(ship.upkeep)),
        ];
        Card {
            name: t.item(key),
            key: key.into(),
            picture: None,
            ship: Some(ship),
            tag: Some(t.class(ship)),
            about: t.purpose(ship),
            traits: traits.map(|(id, value)| (t.get(id), value)).into(),
            lines: self.naming("manual-card-requires", ship.requires.iter()).into_iter().collect(),
            price: Some(self.price(ship.cost, ship.ticks, Stat::ShipyardSpeed)),
        }
    }

    /// A line that lists items, if there are any.
    fn naming(&self, id: &str, keys: impl Iterator<Item = impl AsRef<str>>) -> Option<String> {
        let t = self.t;
        let names: Vec<_> = keys.map(|key| t.item(key.as_ref())).collect();
        (!names.is_empty()).then(|| t.say(id).with("items", t.list(names)).to_string())
    }

    fn price(&self, cost: Stocks, stated: Tick, speed: Stat) -> Price {
        let amounts = cost.present().map(|(stock, amount)| (stock, self.t.amount(stock, amount)));
        Price { amounts: amounts.collect(), ticks: self.duration(stated, speed) }
    }

    /// On a bare planet, which in a short round works many times faster than stated.
    fn duration(&self, stated: Tick, speed: Stat) -> String {
        self.ticks(queue::ticks_at_speed(stated, self.base(speed)))
    }
}
