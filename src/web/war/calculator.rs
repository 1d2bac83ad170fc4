//! Fights a made-up battle with the code that the tick uses. Anyone may use it, and a link holds it all.

use actix_web::web::Path;
use askama::Template;

use super::fight::Fight;
use super::ship_table::ShipTable;
use crate::app::{Refusal, RoundId};
use crate::rules::planets::stat::LIMIT;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::{self, Ruleset};
use crate::web::form::{Field, Form, query};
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
    all_ships: ShipTable<'a>,
}

impl Calculator<'_> {
    fn fields(&self, side: Side, faction: &str) -> Vec<Field<'_>> {
        let own = self.rules.ships.iter().filter(|(_, ship)| ship.faction == faction);
        own.map(|(key, ship)| {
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
    let page = InRound::load(&visit, *id, &form).await?;
    let (t, rules) = (&page.t, &*rules);
    let calculator = Calculator {
        t,
        form: &form,
        rules,
        own_faction: page.planet().ok().map(|planet| planet.faction.as_str()),
        fight: engagement.as_ref().map(|engagement| Fight::new(t, engagement, rules)),
        all_ships: ShipTable { t, rules },
    };
    page.respond("calculator", &calculator)
}

/// The calculator, filled in.
pub fn link(page: &InRound, engagement: &Engagement, rules: &Ruleset) -> String {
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
    format!("{}/calculator?{}", page.base(), query(&values))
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
        for (kind, key) in rules.ships.keys().enumerate() {
            engagement.ships[side].set(kind, number(&field(side, key), 0));
        }
    }
    (!form.is_refused()).then_some(engagement)
}
