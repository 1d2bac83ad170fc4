use super::*;
use crate::rules::fixture::{TOML, classic};
use crate::rules::planets::queue;
use crate::rules::planets::stat::Stats;
use crate::rules::{Moment, Planet, PlanetNumber};

fn faults_after(from: &str, to: &str) -> String {
    assert!(TOML.contains(from), "the fixture has no {from:?}");
    let faults = Ruleset::parse(&TOML.replacen(from, to, 1)).unwrap_err();
    faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_misspelt_key_is_named_with_its_line() {
    let line = TOML.lines().position(|line| line.starts_with("refund_percent")).unwrap() + 1;
    let faults = faults_after("refund_percent", "refund_percnet");
    assert!(
        faults.starts_with(&format!("line {line}: queues.refund_percnet: unknown field")),
        "{faults}"
    );
}

#[test]
fn each_kind_of_fault_names_its_key_and_cause() {
    let cases = [
        ("length = 5", "length = ", "line "),
        ("length = 5", "length = \"5\"", "queues.length: invalid type"),
        ("length = 5", "length = 0", "queues.length: must be from 1 to 20, not 0"),
        ("format = 1", "format = 2", "format: this release reads format 1 only"),
        ("turn_cap = 300\n", "", "base.turn_cap: is missing"),
        ("{ ore_income = 20 }", "{ ore_incom = 20 }", "unknown variant `ore_incom`"),
        ("{ ore = 400,", "{ ore = -400,", "structures.mine.cost.ore: must be from 0 to"),
        ("levels = 10", "levels = 100", "mine.cost_growth_percent: level 100 would cost more"),
        (
            "[\"drills\"]",
            "[\"drils\"]",
            "tower.requires: there is no structure or technology `drils`",
        ),
        ("name = \"Drills\"", "name = \"Drills\"\nrequires = [\"tower\"]", "in a circle back to"),
        ("[\"drills\"]", "[\"haste\", \"thrift\"]", "which rule each other out"),
        ("technologies.haste", "technologies.mine", "a structure has the same key"),
        ("factions.plain", "factions.\"Pl ain\"", "a key is 1 to 40 of"),
        ("turns = 5", "turns = 20", "finds.rock.turns: must be from 0 to 19, not 20"),
    ];
    for (from, to, expected) in cases {
        let faults = faults_after(from, to);
        assert!(faults.contains(expected), "{to:?} gave: {faults}");
    }
}

#[test]
fn classic_starting_stores_have_room_for_a_day_of_output() {
    let rules = classic();
    for faction in rules.factions.keys() {
        let planet = Planet::found(PlanetNumber(1), faction, Moment(0), &rules).unwrap();
        let stats = Stats::of(&planet, &rules);
        let after_a_day = planet.stocks + stats.output().map(|output| output * 24);
        assert!(stats.storage().covers(after_a_day), "{faction}");
    }
}

#[test]
fn the_top_level_of_everything_in_classic_fits_into_the_largest_stores() {
    let rules = classic();
    let mut planet = Planet::found(PlanetNumber(1), "combine", Moment(0), &rules).unwrap();
    for (key, structure) in &rules.structures {
        planet.set_level(key, structure.levels, &rules);
    }
    let storage = Stats::of(&planet, &rules).storage();
    for (key, blueprint) in rules.blueprints() {
        assert!(storage.covers(blueprint.cost_of(blueprint.levels)), "{key}");
    }
}

#[test]
fn a_classic_newcomer_can_start_a_structure_and_a_technology_at_once() {
    let rules = classic();
    let mut planet = Planet::found(PlanetNumber(1), "combine", Moment(0), &rules).unwrap();
    for kind in [Queue::Construction, Queue::Research] {
        let (first, _) = rules.catalogue(kind).next().unwrap();
        queue::place(&mut planet, kind, first, 1, &rules).unwrap();
    }
    assert_eq!(queue::start(&mut planet, 0, &rules).len(), 2);
}
