//! Fights a made-up battle with the code that the tick uses. Anyone may use it, and a link holds it all.

use actix_web::web::Path;
use askama::Template;

use super::fight::Fight;
use super::prediction::Prediction;
use super::ship_fields;
use super::ship_table::ShipTable;
use crate::app::{Refusal, RoundId};
use crate::rules::planets::stat::LIMIT;
use crate::rules::rulesets::Ship;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side, escaping};
use crate::rules::war::threat::Threat;
use crate::rules::{self, Coordinates, Ruleset};
use crate::web::form::{Choice, Field, Form, SHIP_FIELD, SWITCH, query};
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
    doubts: Vec<&'a String>,
    launch: Option<String>,
    dodging: [Choice; 2],
    all_ships: ShipTable<'a>,
}

/// What a link's numbers come from, which decides what they leave out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Report,
    /// With the place that was scanned.
    Scan(Coordinates),
    /// With whether the defenders in it would dodge.
    OwnDefence(bool),
    FriendsDefence,
}

const SOURCES: [&str; 3] = ["scan", "own", "friend"];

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
    let (asked, source) =
        (form.clone(), SOURCES.into_iter().find(|key| *key == form.text("source")));
    let mut page = InRound::load(&visit, *id, &asked).await?;
    let rules = &*rules;
    if let Some(own) = page.planet().ok().filter(|_| form.keys_after("a_").is_empty()) {
        for (key, count) in rules.manifest(&rules.flying(&own.ships)) {
            form.suggest(&field(Side::Attackers, &key), &count);
        }
    }
    page.continue_with(&form);
    let t = &page.t;
    let prediction =
        engagement.map(|engagement| Prediction::of(&page, engagement, dodges, source, rules));
    let calculator = Calculator {
        t,
        form: &form,
        rules,
        own_faction: page.planet().ok().map(|planet| planet.faction.as_str()),
        fight: prediction.as_ref().map(|it| Fight::new(t, &it.engagement, rules)),
        doubts: prediction.iter().flat_map(|it| it.retreat.iter().chain(&it.doubts)).collect(),
        launch: prediction
            .as_ref()
            .and_then(|it| launch_link(&page, &it.engagement.ships[Side::Attackers])),
        dodging: SWITCH.map(|(key, _)| Choice::new(key, t.get(format!("calculator-dodge-{key}")))),
        all_ships: ShipTable { t, rules },
    };
    page.respond("calculator", &calculator)
}

/// To where the attackers can be launched, if the visitor has all of them at home.
fn launch_link(page: &InRound, attackers: &Tally) -> Option<String> {
    let ships = page.view.rules.manifest(attackers);
    ship_fields::at_hand(
        &ships,
        page.planet().ok().filter(|_| page.form.is_open())?,
        &page.view.rules,
    )?;
    let fields: Vec<_> =
        ships.into_iter().map(|(key, count)| (format!("{SHIP_FIELD}{key}"), count)).collect();
    Some(match Coordinates::parse(page.form.text("target")) {
        Some(target) => format!("{}/raid/{target}?{}", page.base(), query(&fields)),
        None => format!("{}/fleets?{}#launch", page.base(), query(&fields)),
    })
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
    let target = if let Source::Scan(at) = source { Some(at.to_string()) } else { None };
    let (dodges, source) = match source {
        Source::Report => (false, None),
        // It is every planet's order at first, and no scan shows it.
        Source::Scan(_) => (true, Some("scan")),
        Source::OwnDefence(dodges) => (dodges, Some("own")),
        Source::FriendsDefence => (false, Some("friend")),
    };
    let mut terms = vec![("dodge", if dodges { "on" } else { "off" })];
    terms.extend(
        source
            .map(|key| ("source", key))
            .into_iter()
            .chain(target.as_deref().map(|at| ("target", at))),
    );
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
