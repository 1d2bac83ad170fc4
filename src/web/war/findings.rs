//! Shows one scan.

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;

use super::calculator::{self, Source};
use crate::app::Names;
use crate::app::view::war::intelligence::{Landings, Record};
use crate::rules::rankings::score;
use crate::rules::rulesets::ScanKind;
use crate::rules::war::scan::{Findings, Scan};
use crate::rules::{Event, Ruleset, Stock, Tick};
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/findings.html")]
pub struct ScanCard {
    t: Text,
    rules: Arc<Ruleset>,
    scan: Scan,
    base: String,
    code: String,
    calculator: Option<String>,
    attacker_value: i64,
    /// In ticks.
    age: Tick,
    leads_to_raid: bool,
}

impl HtmlSafe for ScanCard {}

impl ScanCard {
    /// Only a scan of ships shows what is at a planet. A card's battle also has the movements there, if one of
    /// the `records` shows them in the same tick: in another, a fleet could be in both scans or in neither.
    pub fn all(page: &InRound, records: &[Record<Scan>], landings: &Landings) -> Vec<Self> {
        let card = |Record { content: scan, rules }: &Record<Scan>| {
            let of_kind = |kind| {
                let alike = records.iter().filter(|other| Arc::ptr_eq(&other.rules, rules));
                let mut scans = std::iter::once(scan).chain(alike.map(|other| &other.content));
                scans.find(|other| {
                    (other.target, other.tick, other.kind) == (scan.target, scan.tick, kind)
                })
            };
            let shows_ships = [ScanKind::Ships, ScanKind::Movements].contains(&scan.kind);
            let raid =
                of_kind(ScanKind::Ships).filter(|_| shows_ships).and_then(|ships| {
                    match page.planet().ok().zip(landings.get(&scan.target)) {
                        Some((own, lands)) => {
                            ships.raid(of_kind(ScanKind::Movements), own, *lands, rules)
                        }
                        None => ships.defence(0, rules),
                    }
                });
            Self {
                t: page.t.with_rules(rules),
                base: page.base(),
                code: page.view.round.scan_code(scan.owner, scan.number),
                calculator: raid
                    .map(|raid| calculator::link(page, &raid, Source::Scan(scan.at), rules)),
                attacker_value: page.planet().map_or(0, |planet| score::value(planet, rules)),
                age: page.view.round.world.tick() - scan.tick,
                leads_to_raid: page.view.player.is_some(),
                rules: rules.clone(),
                scan: scan.clone(),
            }
        };
        records.iter().map(card).collect()
    }

    pub fn on_raid_page(self) -> Self {
        Self { leads_to_raid: false, ..self }
    }

    fn lines(&self) -> Vec<String> {
        let t = &self.t;
        let lines: Vec<_> = match &self.scan.findings {
            Findings::Economy { stocks, output, asteroids } => {
                let store = |stock| {
                    t.say("found-stock")
                        .with("amount", t.amount(stock, stocks[stock]))
                        .with("output", output[stock])
                        .to_string()
                };
                Stock::ALL.map(store).into_iter().chain([t.asteroids(asteroids)]).collect()
            }
            Findings::Structures { levels } => {
                let built = levels.present().filter_map(|(position, level)| {
                    Some(t.item_at(self.rules.blueprint_at(position)?.0, level))
                });
                vec![t.list(built.collect())]
            }
            Findings::Ships { at_home, shield_percent, asteroids, exposure } => {
                let stakes = exposure.map(|exposure| {
                    t.say("found-stakes")
                        .with(
                            "asteroids",
                            exposure.asteroids_open_to(self.attacker_value, &self.rules),
                        )
                        .with("structures", exposure.structures)
                        .with("idle", self.rules.fair_play.idle_ticks)
                        .with("percent", self.rules.fair_play.idle_loot_percent)
                });
                let seen = [
                    t.say("found-ships").with("ships", t.ships(at_home)),
                    t.say("found-shield")
                        .with("percent", shield_percent)
                        .with("asteroids", asteroids),
                ];
                seen.into_iter().chain(stakes).map(|line| line.worded()).collect()
            }
            Findings::Movements { fleets } => {
                let line = |fleet| {
                    format!(
                        "{} {}",
                        t.sighting(fleet, &Names::default()),
                        t.say("watch-in-sight").with("ships", t.ships(&fleet.ships))
                    )
                };
                fleets.iter().map(line).collect()
            }
            Findings::News { battles } => {
                battles.iter().filter_map(|(tick, event)| self.battle(*tick, event)).collect()
            }
        };
        if lines.is_empty() { vec![t.get("found-nothing")] } else { lines }
    }

    fn battle(&self, tick: Tick, event: &Event) -> Option<String> {
        let Event::Battle {
            at,
            side,
            ships_lost,
            enemy_lost,
            asteroids,
            is_helper,
            has_dodged,
            ..
        } = event
        else {
            return None;
        };
        let part = if *is_helper { "helper" } else { side.key() };
        let line = self
            .t
            .say(format!("found-battle-{part}"))
            .with("tick", tick)
            .with("at", at)
            .with("lost", ships_lost)
            .with("enemy", enemy_lost)
            .with("asteroids", asteroids.abs());
        Some(if *has_dodged {
            format!("{line} {}", self.t.get("found-dodged"))
        } else {
            line.worded()
        })
    }
}
