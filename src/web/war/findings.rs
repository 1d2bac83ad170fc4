//! Shows one scan.

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;

use super::calculator;
use crate::app::view::war::intelligence::Record;
use crate::rules::war::scan::{Findings, Scan};
use crate::rules::{Event, Ruleset, Stock};
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/findings.html")]
pub struct ScanCard {
    t: Text,
    rules: Arc<Ruleset>,
    pub scan: Scan,
    base: String,
    code: String,
    calculator: Option<String>,
}

impl HtmlSafe for ScanCard {}

impl ScanCard {
    pub fn new(page: &InRound, Record { content: scan, rules }: Record<Scan>) -> Self {
        let own_ships = page.planet().map(|planet| planet.ships.clone()).unwrap_or_default();
        Self {
            t: page.t.with_rules(&rules),
            base: page.base(),
            code: page.view.round.scan_code(scan.owner, scan.number),
            calculator: scan
                .engagement(own_ships, &rules)
                .map(|engagement| calculator::link(page, &engagement, &rules)),
            rules,
            scan,
        }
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
            Findings::Ships { at_home, shield_percent, asteroids } => vec![
                t.say("found-ships").with("ships", t.ships(at_home)).to_string(),
                t.say("found-shield")
                    .with("percent", shield_percent)
                    .with("asteroids", asteroids)
                    .to_string(),
            ],
            Findings::Movements { fleets } => {
                let line = |fleet| {
                    format!(
                        "{} {}",
                        t.sighting(fleet),
                        t.say("watch-in-sight").with("ships", t.ships(&fleet.ships))
                    )
                };
                fleets.iter().map(line).collect()
            }
            Findings::News { battles } => battles
                .iter()
                .filter_map(|(tick, event)| {
                    let Event::Battle { at, side, ships_lost, enemy_lost, asteroids, .. } = event
                    else {
                        return None;
                    };
                    let message = t
                        .say(format!("found-battle-{}", side.key()))
                        .with("tick", tick)
                        .with("at", at);
                    Some(
                        message
                            .with("lost", ships_lost)
                            .with("enemy", enemy_lost)
                            .with("asteroids", asteroids.abs())
                            .to_string(),
                    )
                })
                .collect(),
        };
        if lines.is_empty() { vec![t.get("found-nothing")] } else { lines }
    }
}
