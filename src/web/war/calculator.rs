//! Fights a made-up battle with the code that the tick uses. Anyone may use it, and a link holds it all.

use actix_web::web::Path;
use askama::Template;

use super::fight::Fight;
use super::ship_table::ShipTable;
use crate::app::{Refusal, RoundId};
use crate::rules::planets::stat::LIMIT;
use crate::rules::rulesets::Ship;
use crate::rules::war::battle::{Engagement, Side, escaping};
use crate::rules::war::threat::Threat;
use crate::rules::{self, Ruleset};
use crate::web::form::{Choice, Field, Form, query};
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/calculator.html")]
struct Calculator<'a> {
    t: &'a Text,
    form: &'a Form,
    rules: &'a Ruleset,
    own_faction: Option<&'a str>,
    fight: Option<Fight<'a>>,
    /// What would make it go otherwise.
    doubts: Vec<String>,
    dodging: [Choice; 2],
    all_ships: ShipTable<'a>,
}

/// What a link's numbers come from, which decides what they leave out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Report,
    Scan,
    /// With whether the defenders in it would dodge.
    OwnDefence(bool),
    FriendsDefence,
}

const SOURCES: [&str; 3] = ["scan", "own", "friend"];
const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

impl Calculator<'_> {
    fn fields(&self, side: Side, faction: &str) -> Vec<Field<'_>> {
        let own = self.rules.ships.iter().filter(|(_, ship)| ship.faction == faction);
        own.filter(|(_, ship)| can_be_on(side, ship))
            .map(|(key, ship)| {
                self.form
                    .labelled(self.t, &field(side, key), self.t.word(&ship.name))
                    .numeric()
                    .optional()
            })
            .collect()
    }

    fn is_open(&self, side: Side, faction: &str) -> bool {
        let mut own = self.rules.ships.iter().filter(|(_, ship)| ship.faction == faction);
        own.any(|(key, _)| !self.form.is_empty(&field(side, key)))
            || (self.fight.is_none() && self.own_faction == Some(faction))
    }
}

pub async fn show(visit: Visit, id: Path<RoundId>, mut form: Form) -> Response {
    let rules = visit
        .site
        .read({
            let id = *id;
            move |app| app.rules(id)
        })
        .await?;
    let engagement =
        read(&mut form, &rules).filter(|engagement| !engagement.ships[Side::Attackers].is_empty());
    // A link that has ships and does not speak of dodging is of a battle that is fought.
    form.suggest("dodge", if engagement.is_some() { "off" } else { "on" });
    let dodges = form.choice("dodge", &SWITCH).unwrap_or(false);
    let page = InRound::load(&visit, *id, &form).await?;
    let (t, rules) = (&page.t, &*rules);
    let doubts = engagement.as_ref().map(|engagement| doubts(&page, engagement, dodges, rules));
    let engagement = engagement.map(|engagement| {
        let is_dodged = dodges && engagement.is_worth_dodging(&engagement.fight(rules), rules);
        if is_dodged { engagement.dodged(rules) } else { engagement }
    });
    let calculator = Calculator {
        t,
        form: &form,
        rules,
        own_faction: page.planet().ok().map(|planet| planet.faction.as_str()),
        fight: engagement.as_ref().map(|engagement| Fight::new(t, engagement, rules)),
        doubts: doubts.unwrap_or_default(),
        dodging: SWITCH.map(|(key, _)| Choice::new(key, t.get(format!("calculator-dodge-{key}")))),
        all_ships: ShipTable { t, rules },
    };
    page.respond("calculator", &calculator)
}

/// `engagement` has all defenders in it, whether or not they dodge.
fn doubts(page: &InRound, engagement: &Engagement, dodges: bool, rules: &Ruleset) -> Vec<String> {
    let (t, fought) = (&page.t, engagement.fight(rules));
    let source = SOURCES.into_iter().find(|key| *key == page.form.text("source"));
    let mut doubts = Vec::new();
    if engagement.is_worth_dodging(&fought, rules) {
        let (id, otherwise) = if dodges {
            ("calculator-if-fought", fought.clone())
        } else {
            ("calculator-if-dodged", engagement.dodged(rules).fight(rules))
        };
        let message = t.say(id).with("lost", t.ships(&otherwise.lost(Side::Attackers)));
        doubts.push(
            message
                .with("asteroids", otherwise.asteroids)
                .with("structures", otherwise.structures)
                .worded(),
        );
    }
    let percent = fought.percent_lost(&engagement.ships[Side::Attackers], engagement, rules);
    let limit = page.planet().ok().and_then(|planet| planet.standing_orders.turn_back_percent);
    let limit = limit.map(|percent| rules.fleets.turn_back_above(percent));
    if let Some((max, "scan")) = limit.filter(|max| percent > *max).zip(source) {
        doubts.push(
            t.say("calculator-turns-back").with("percent", percent).with("max", max).worded(),
        );
    }
    doubts.extend(source.map(|key| t.get(format!("calculator-source-{key}"))));
    doubts
}

/// The calculator has one order for all defenders. If only some would dodge, this leaves those out.
pub fn link_to_own_defence(page: &InRound, threat: &Threat) -> String {
    let mut engagement = threat.engagement.clone();
    let do_all_dodge =
        threat.dodging == escaping(&engagement.ships[Side::Defenders], &page.view.rules);
    if !do_all_dodge {
        engagement.ships[Side::Defenders] -= &threat.dodging;
    }
    link(page, &engagement, Source::OwnDefence(do_all_dodge), &page.view.rules)
}

/// The calculator, filled in.
pub fn link(page: &InRound, engagement: &Engagement, source: Source, rules: &Ruleset) -> String {
    let mut values = Vec::new();
    for side in Side::ALL {
        values.extend(
            rules
                .manifest(&engagement.ships[side])
                .into_iter()
                .map(|(key, count)| (field(side, &key), count)),
        );
    }
    let others = [
        ("shield", engagement.shield_percent),
        ("asteroids", engagement.asteroids),
        ("structures", engagement.structures),
    ];
    values.extend(
        others
            .into_iter()
            .filter(|(_, value)| *value < LIMIT)
            .map(|(name, value)| (name.into(), value)),
    );
    let (dodges, source) = match source {
        Source::Report => (false, None),
        // It is every planet's order at first, and no scan shows it.
        Source::Scan => (true, Some("scan")),
        Source::OwnDefence(dodges) => (dodges, Some("own")),
        Source::FriendsDefence => (false, Some("friend")),
    };
    let mut terms = vec![("dodge", if dodges { "on" } else { "off" })];
    terms.extend(source.map(|key| ("source", key)));
    format!("{}/calculator?{}&{}", page.base(), query(&values), query(&terms))
}

fn can_be_on(side: Side, ship: &Ship) -> bool {
    side == Side::Defenders || !ship.is_ground
}

fn field(side: Side, key: &str) -> String {
    format!("{}_{key}", if side == Side::Attackers { "a" } else { "d" })
}

/// Marks every field that cannot be read.
fn read(form: &mut Form, rules: &Ruleset) -> Option<Engagement> {
    let mut number = |name: &str, otherwise| {
        let number = form.quantity_or(name, otherwise).unwrap_or(0);
        if number > LIMIT {
            form.refuse(name, Refusal::Rule(rules::Refusal::OutOfRange { min: 0, max: LIMIT }));
        }
        number
    };
    let mut engagement = Engagement {
        shield_percent: number("shield", 0),
        asteroids: number("asteroids", LIMIT),
        structures: number("structures", LIMIT),
        ..Engagement::default()
    };
    for side in Side::ALL {
        for (kind, (key, ship)) in rules.ships.iter().enumerate() {
            if can_be_on(side, ship) {
                engagement.ships[side].set(kind, number(&field(side, key), 0));
            }
        }
    }
    (!form.is_refused()).then_some(engagement)
}
