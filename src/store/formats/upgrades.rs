//! What has changed from each format to the next. To add a field to a stored type, add a line here.

use serde_json::{Map, Value, json};

use super::kind::{Kind, each_at};

/// From format 1 on. Only the last may still change, and only until it is released.
pub const UPGRADES: [Upgrade; 1] = [Upgrade {
    convert: put_planet_in_holdings,
    added: &[
        (Kind::Planet, "record/has_attacked", "false"),
        (Kind::Planet, "record/founded", "0"),
        (Kind::Planet, "record/razed_from", "[]"),
        (Kind::Planet, "record/renown", "0"),
        (Kind::Planet, "record/dens", "[]"),
        (Kind::Planet, "record/hostile_until", "null"),
        (Kind::Planet, "record/has_refounded", "false"),
        (Kind::Planet, "trade/bids", "[]"),
        (Kind::Planet, "bonuses", "[]"),
        (
            Kind::Planet,
            "ties/memory",
            r#"{"deeds":[],"enemy_ships":[],"truces":[],"offers":[],"last_letter":null,"requests":[]}"#,
        ),
        (Kind::Battle, "parties/*/left_rearguard", "false"),
        (Kind::Planet, "trade/orders/*/held_back", "null"),
    ],
}];

pub struct Upgrade {
    /// Makes every change that is not a new field. It is called for each value, and each inside another.
    pub convert: fn(Kind, &mut Value),
    /// New fields, each with its [path](each_at) and the JSON that older values get for it, such as
    /// `(Kind::Planet, "fleets/*/morale", "100")`.
    pub added: &'static [(Kind, &'static str, &'static str)],
}

/// Format 1 listed a planet's fields again. Format 2 holds the planet itself, with its columns left blank.
fn put_planet_in_holdings(kind: Kind, value: &mut Value) {
    if let (Kind::Holdings, Value::Object(planet)) = (kind, &mut *value) {
        let orders = planet.insert("orders".into(), json!([]));
        planet.extend([
            ("number".into(), json!(0)),
            ("coordinates".into(), json!({ "cluster": 0, "galaxy": 0, "slot": 0 })),
            ("faction".into(), json!("")),
            ("stocks".into(), json!({ "ore": 0, "crystal": 0, "supplies": 0, "alloy": 0 })),
        ]);
        *value = json!({ "planet": planet, "orders": orders });
    }
}

impl Upgrade {
    pub fn apply(&self, kind: Kind, value: &mut Value) {
        kind.each_in(value, &mut |kind, value| (self.convert)(kind, value));
        self.each_added(kind, value, |fields, name, default| {
            fields.entry(name).or_insert(default.clone());
        });
    }

    pub fn remove_defaults(&self, kind: Kind, value: &mut Value) {
        self.each_added(kind, value, |fields, name, default| {
            if fields.get(name) == Some(default) {
                fields.shift_remove(name);
            }
        });
    }

    /// Visits each place for a new field: the fields beside it, its name and its default.
    fn each_added(
        &self,
        kind: Kind,
        value: &mut Value,
        visit: fn(&mut Map<String, Value>, &str, &Value),
    ) {
        kind.each_in(value, &mut |kind, value| {
            for (_, path, default) in self.added.iter().filter(|(owner, ..)| *owner == kind) {
                let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
                let default = serde_json::from_str(default).unwrap_or_default();
                each_at(parent, value, &mut |parent| {
                    if let Value::Object(fields) = parent {
                        visit(fields, name, &default);
                    }
                });
            }
        });
    }
}
