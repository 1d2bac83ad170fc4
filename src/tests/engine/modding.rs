//! Rulesets that extend others, and rules that change while a round runs.

use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::app::{Refusal, WriteContext};
use crate::rules::fixture::{TOML, launch, manifest, order, ships};
use crate::rules::planets::stat::Stat;
use crate::rules::war::mission::Mission;
use crate::rules::{self, Action};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round, refusal};

fn extending(toml: &str) -> Result<CheckedRuleset, String> {
    let find = |name: &str| match name {
        "fixture" => Ok(TOML.into()),
        "loop" => Ok("extends = 'loop'".into()),
        _ => Err("no such file".into()),
    };
    CheckedRuleset::parse_with(toml, || find).map_err(|faults| faults[0].to_string())
}

#[test]
fn a_ruleset_changes_adds_and_removes_what_it_extends() {
    let toml = "extends = 'fixture'\nremove = ['ships.ram']\nships.dart.cost.crystal = 7\n[factions.new]\nname = 'New'\nabout = 'New.'";
    let checked = extending(toml).unwrap();
    let rules = CheckedRuleset::parse(checked.toml()).unwrap().rules;
    let cost = rules.ships["dart"].cost;
    assert_eq!((cost.ore, cost.crystal, rules.ships.len()), (10, 7, 5));
    assert_eq!(rules.factions.keys().collect::<Vec<_>>(), ["plain", "diggers", "new"]);
}

#[test]
fn the_faults_of_an_extension_are_named() {
    for (toml, expected) in [
        ("extends = 'loop'", "extends: leads in a circle"),
        ("extends = 'other'", "extends: no such file"),
        ("extends = 3", "extends: must be the name"),
        (
            "extends = 'fixture'\nremove = ['ships.raft']",
            "remove: the extended ruleset has no `ships.raft`",
        ),
        (
            "extends = 'fixture'\nremove = ['technologies.drills']",
            "there is no structure or technology `drills`",
        ),
        (
            "extends = 'fixture'\nships.dart.faction = 'elves'",
            "ships.dart.faction: there is no faction `elves`",
        ),
        (
            "extends = 'fixture'\nships.dart.damage = 9999999",
            "ships.dart.damage: must be from 0 to 1000000",
        ),
        (
            "extends = 'fixture'\nbase.ore_income = 1000000000\npace.ore_income = 200",
            "once its pace is applied",
        ),
        ("extends = 'fixture'\n\nname = ", "line 3"),
        (
            "extends = 'fixture'\nships.net.requires = ['haste', 'thrift']",
            "ships.net.requires: needs both",
        ),
    ] {
        assert_says(&extending(toml).err().unwrap(), expected);
    }
    assert!(
        extending("extends = 'fixture'\nqueues.lenght = 1")
            .err()
            .unwrap()
            .starts_with("queues.lenght: unknown field")
    );
}

#[test]
fn a_pace_scales_the_base_what_adds_to_it_and_the_asteroids() {
    let rules = extending("extends = 'fixture'\npace.ore_income = 250").unwrap().rules;
    let scaled = (
        rules.base[&Stat::OreIncome],
        rules.structures["mine"].adds[&Stat::OreIncome],
        rules.asteroids.yields.ore,
    );
    assert_eq!((scaled, rules.asteroids.yields.crystal), ((200, 50, 25), 10));
}

#[test]
fn attacks_take_as_long_as_each_preset_says() {
    use crate::rules::rulesets::Hull;
    use crate::rules::war::travel::Course;
    for (preset, expected) in
        presets::ALL.into_iter().zip([(13, 16), (6, 10), (6, 10), (2, 3), (2, 3), (2, 3)])
    {
        let rules = CheckedRuleset::of(preset).unwrap().rules;
        let ticks = |distance, hull| Course { distance, drive: rules.travel.drive(hull) }.ticks();
        let (nearest, furthest) =
            (rules.travel.within_cluster, rules.travel.between_clusters + rules.travel.most_extra);
        assert_eq!(
            (ticks(nearest, Hull::Light), ticks(furthest, Hull::Heavy)),
            expected,
            "{}",
            preset.name
        );
        assert!(
            ticks(rules.travel.within_galaxy.max(rules.travel.to_ally), Hull::Light) < expected.0,
            "help is too slow in {}",
            preset.name
        );
    }
}

#[test]
fn new_rules_count_from_their_moment_and_everything_keeps_its_meaning() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let [ada, _, _] = ["Ada", "Bea", "Cy"].map(|name| game.join(name));
    game.prepare(ada, |planet| planet.ships = ships("4 net, 6 pod"));
    game.play(ada, Action::Launch(launch(Mission::Attack, 3, "6 pod"))).unwrap();
    for item in ["mine", "vault"] {
        game.play(ada, order(item)).unwrap();
    }
    stage.run_hours(2);
    stage.pass_minutes(30);

    // New things in front move all the others to other places.
    let raft = "raft = { name = 'Raft', faction = 'plain', role = 'pod', hull = 'light', cost = { ore = 1 }, ticks = 1, upkeep = 0, initiative = 1, armour = 1, damage = 1 }";
    let toml = TOML
        .replace("[ships]", &format!("[ships]\n{raft}"))
        .replace("[structures.mine]", "[structures.hut]\nname = 'Hut'\nabout = 'New.'\ncost = { ore = 1 }\nticks = 1\n[structures.mine]")
        .replace("turn_rate = 6", "turn_rate = 60")
        .replace("ore_income = 80", "ore_income = 180");
    stage
        .app
        .change_rules(
            game.id,
            &CheckedRuleset::parse(&toml).unwrap(),
            "Faster!",
            &WriteContext::default(),
        )
        .unwrap();
    stage.pass_minutes(30);
    stage.wake();
    let (planet, rules) = (game.planet(ada), game.rules());
    assert_eq!((planet.turns.amount, planet.stocks.ore), (58 + 15 + 30, 600 + 200 + 220));
    assert_eq!((planet.level("mine", &rules), planet.orders[0].item.as_str()), (1, "vault"));
    assert_eq!(
        [&planet.ships, &planet.fleets[0].ships].map(|ships| rules.manifest(ships)),
        [manifest("4 net"), manifest("6 pod")]
    );
    stage.run_hours(12);
    game.assert_verifies();
}

#[test]
fn new_rules_take_nothing_away() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let change = |toml| {
        refusal(stage.app.change_rules(
            game.id,
            &extending(toml).unwrap(),
            "",
            &WriteContext::default(),
        ))
    };
    let keys = ["ships.pod.faction", "ships.ram", "structures.mine.levels", "galaxies.planets"]
        .map(String::from)
        .into();
    let shrunk = "extends = 'fixture'\nremove = ['ships.ram']\nstructures.mine.levels = 9\ngalaxies.planets = 3\nships.pod.faction = 'diggers'";
    assert_eq!(change(shrunk), Refusal::Rule(rules::Refusal::RulesTakeAway { keys }));
    assert_eq!(change("extends = 'fixture'"), Refusal::RulesUnchanged);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rulesets"), [1]);
}

#[test]
fn new_rules_cancel_the_orders_that_they_would_leave_stuck_and_move_protection() {
    let stage = Stage::new();
    let protected = extending("extends = 'fixture'\nfair_play.protection_ticks = 40").unwrap();
    let game = stage.create(&NewRound { ruleset: protected, ..new_round() });
    let ada = game.join("Ada");
    for item in ["mine", "foundry", "vault", "mast"] {
        game.play(ada, order(item)).unwrap();
    }
    let toml = "extends = 'fixture'\nfair_play.protection_ticks = 10\nqueues.length = 1
        structures.mine.requires = ['dome']\nstructures.foundry.requires = ['dome']\nstructures.vault.cost.ore = 9000";
    stage
        .app
        .change_rules(game.id, &extending(toml).unwrap(), "", &WriteContext::default())
        .unwrap();
    let planet = game.planet(ada);
    assert_eq!(
        planet.orders.iter().map(|order| order.item.as_str()).collect::<Vec<_>>(),
        ["mine", "mast"]
    );
    assert_eq!(planet.record.protected_until, 10);
    game.assert_verifies();
}

#[test]
fn before_the_start_new_rules_found_every_planet_anew() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
    let ada = game.join("Ada");
    stage
        .app
        .change_rules(
            game.id,
            &extending("extends = 'fixture'\nstart.turns = 7").unwrap(),
            "",
            &WriteContext::default(),
        )
        .unwrap();
    assert_eq!(game.planet(ada).turns.amount, 7);
    game.assert_verifies();
}
