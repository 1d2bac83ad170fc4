//! Fleets in the real engine, at the places where other games have lost or doubled them.

use crate::app::AccountId;
use crate::app::rounds::NewRound;
use crate::app::rulesets::CheckedRuleset;
use crate::app::ticks::cron::Schedule;
use crate::app::view::war::Preview;
use crate::rules::fixture::{TOML, launch, manifest, order, ships};
use crate::rules::war::StandingOrders;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission::{self, Attack, Defend};
use crate::rules::{Action, Coordinates, Event, Tick};
use crate::tests::stage::{Game, Stage, at, new_round};

/// Ada and Bea share a galaxy. Each has `armed` at home, and no standing orders.
fn three_players(game: &Game, armed: &str) -> [AccountId; 3] {
    ["Ada", "Bea", "Cy"].map(|name| {
        let account = game.join(name);
        game.prepare(account, |planet| {
            planet.ships = ships(armed);
            planet.standing_orders = StandingOrders { turn_back_percent: None, dodges: false };
        });
        account
    })
}

fn send(game: &Game, account: AccountId, mission: Mission, to: i64, ships: &str) {
    game.play(account, Action::Launch(launch(mission, to, ships))).unwrap();
}

/// The ticks at which a fleet of this player has come home.
fn returns(stage: &Stage, game: &Game, account: AccountId) -> Vec<Tick> {
    let (_, news) =
        stage.app.view(game.id, Some(account), |reader| reader.news(i64::MAX, 99)).unwrap();
    let returned = news.iter().flat_map(|item| {
        item.events
            .iter()
            .filter(|event| matches!(event, Event::Returned { .. }))
            .map(|_| item.tick)
    });
    returned.collect()
}

#[test]
fn a_fleet_recalled_after_two_ticks_is_home_in_two() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [ada, ..] = three_players(&game, "10 dart");
    stage.pass_minutes(20);
    send(&game, ada, Attack, 3, "10 dart");
    stage.run_hours(2);
    game.play(ada, Action::Recall { slot: 1 }).unwrap();
    stage.run_hours(20);
    assert_eq!((returns(&stage, &game, ada), game.planet(ada).ships), (vec![4], ships("10 dart")));
    assert_eq!(
        stage.integers("SELECT COUNT(*) FROM battles UNION ALL SELECT COUNT(*) FROM fleets"),
        [0, 0]
    );
    game.assert_verifies();
}

#[test]
fn survivors_of_a_defence_that_is_then_recalled_return_once() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [_, bea, cy] = three_players(&game, "10 dart");
    send(&game, cy, Attack, 1, "8 dart");
    stage.run_hours(8);
    send(&game, bea, Defend, 1, "10 dart");
    stage.run_hours(5);
    game.play(bea, Action::Recall { slot: 1 }).unwrap();
    stage.run_hours(20);
    // 8 darts destroy 4 of 20.
    assert_eq!((returns(&stage, &game, bea), game.planet(bea).ships), (vec![18], ships("8 dart")));
    game.assert_verifies();
}

#[test]
fn a_fleet_comes_home_once_if_its_target_is_deleted_or_asks_for_a_vacation() {
    for is_deleted in [true, false] {
        let stage = Stage::with_two_servers();
        let game = stage.create(&new_round());
        let [ada, _, cy] = three_players(&game, "10 pod");
        send(&game, ada, Attack, 3, "10 pod");
        stage.run_hours(5);
        if is_deleted {
            stage.delete_account("Cy");
        } else {
            game.play(cy, Action::AskVacation).unwrap();
        }
        stage.run_hours(30);
        assert_eq!(
            (returns(&stage, &game, ada), game.planet(ada).ships),
            (vec![26], ships("10 pod"))
        );
        assert_eq!(stage.integers("SELECT COUNT(*) FROM battles"), [i64::from(!is_deleted)]);
        game.assert_verifies();
    }
}

#[test]
fn the_fleets_of_a_deleted_planet_go_with_it() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [ada, _, cy] = three_players(&game, "10 dart");
    send(&game, cy, Attack, 1, "10 dart");
    stage.delete_account("Cy");
    assert!(
        stage
            .app
            .view(game.id, Some(ada), |_| Ok(()))
            .unwrap()
            .0
            .player
            .unwrap()
            .incoming
            .is_empty()
    );
    stage.run_hours(14);
    assert_eq!(game.planet(ada).ships, ships("10 dart"));
    game.assert_verifies();
}

#[test]
fn only_finished_ships_fight_and_what_completes_on_one_tick_counts_once() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [ada, _, cy] = three_players(&game, "10 pod");
    send(&game, cy, Attack, 1, "10 pod");
    stage.run_hours(11);
    for count in [4, 6] {
        game.play(ada, Action::OrderShips { item: "dart".into(), count }).unwrap();
    }
    game.play(ada, order("mine")).unwrap();
    stage.run_hours(5);
    // The first batch and the mine are done at tick 13, just in time to destroy 2 pods.
    assert_eq!(game.planet(cy).fleets[0].ships, ships("8 pod"));
    let planet = game.planet(ada);
    assert_eq!((planet.level("mine", &game.rules()), planet.ships), (1, ships("10 dart, 10 pod")));
    game.assert_verifies();
}

#[test]
fn a_vacation_is_not_paid_back() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let [ada, ..] = three_players(&game, "10 dart");
    game.play(ada, order("foundry")).unwrap();
    game.play(ada, Action::AskVacation).unwrap();
    stage.run_hours(1);
    let before = game.planet(ada);
    stage.run_hours(60);
    game.play(ada, Action::EndVacation).unwrap();
    let after = game.planet(ada);
    assert_eq!(
        (after.stocks, after.turns.amount, after.energy.amount),
        (before.stocks, 66, before.energy.amount)
    );
    // Two of the foundry's three ticks were left.
    assert_eq!(after.orders[0].work.unwrap().done_at, 63);
    game.assert_verifies();
}

#[test]
fn a_battle_at_the_largest_values_overflows_nothing() {
    let dearest =
        "cost = { ore = 1000000, crystal = 1000000, supplies = 1000000, alloy = 1000000 }";
    let toml = TOML
        .replace("cost = { ore = 10 }", dearest)
        .replace("armour = 10, damage = 5,", "armour = 1000000, damage = 1000000,")
        .replace("upkeep = 1,", "upkeep = 0,")
        .replace(
            "stock_points = { ore = 1, crystal = 1, supplies = 1, alloy = 4 }",
            "stock_points = { ore = 100, crystal = 100, supplies = 100, alloy = 100 }",
        )
        .replace("built_multiplier = 2", "built_multiplier = 10")
        .replace("[experience]\npercent = 50", "[experience]\npercent = 1000")
        .replace("most_per_opponent_percent = 20", "most_per_opponent_percent = 100");
    let stage = Stage::with_two_servers();
    let game =
        stage.create(&NewRound { ruleset: CheckedRuleset::parse(&toml).unwrap(), ..new_round() });
    let [ada, _, cy] = three_players(&game, "100000000 dart, 100000000 pod");
    send(&game, cy, Attack, 1, "100000000 dart, 100000000 pod");
    stage.run_hours(13);
    // The damage falls short of all the armour by that of the pods, which is that of 1,000 darts.
    assert_eq!(game.planet(ada).ships, ships("1000 dart"));
    assert!(stage.integers("SELECT points FROM economies").iter().all(|points| *points > 0));
    game.assert_verifies();
}

/// Through the real schedule and zone, on a day on which the clocks stay and on both on which they change.
#[test]
fn in_classic_an_attack_is_seen_by_looking_twice_a_day_and_never_lands_on_a_sleeper() {
    let zone = jiff::tz::TimeZone::get("Europe/Berlin").unwrap();
    for start in ["2027-01-01T00:00:00Z", "2027-03-24T00:00:00Z", "2027-10-27T00:00:00Z"] {
        let stage = Stage::with_two_servers();
        stage.clock.jump_to(at(start));
        let schedule = Schedule::parse("0 * * * *", "Europe/Berlin").unwrap();
        let game = stage.create(&NewRound {
            schedule,
            ruleset: CheckedRuleset::of(crate::app::rulesets::presets::CLASSIC).unwrap(),
            ..new_round()
        });
        // The attacker is in the first galaxy. The 24 sleepers are in the next three, one for each hour.
        let mut accounts: Vec<_> = (0..32).map(|number| game.join(&format!("P{number}"))).collect();
        accounts.sort_by_key(|account| game.planet(*account).coordinates);
        for (start, sleeper) in (0..).zip(&accounts[8..]) {
            game.play(*sleeper, Action::SetQuietHours { start }).unwrap();
        }
        stage.run_hours(72);
        let sleepers: Vec<Coordinates> =
            accounts[8..].iter().map(|account| game.planet(*account).coordinates).collect();
        let hour_of = |tick: Tick| {
            i64::from(
                zone.to_datetime(at(start).timestamp() + jiff::SignedDuration::from_hours(tick))
                    .hour(),
            )
        };

        for minutes in [0, 1, 58].into_iter().chain([1, 1, 58].repeat(26)) {
            stage.pass_minutes(minutes);
            stage.wake();
            let launched_ms = stage.app.now().0 - at(start).0;
            let preview = |reader: &mut crate::app::view::Reader, target| {
                reader.preview(Launch { target, ships: manifest(""), ..launch(Attack, 1, "") })
            };
            let all = stage.app.view(game.id, Some(accounts[0]), |reader| {
                sleepers
                    .iter()
                    .map(|target| preview(reader, *target))
                    .collect::<Result<Vec<_>, _>>()
            });
            for (falls_asleep, preview) in (0..).zip(all.unwrap().1) {
                let Some(Preview::Landings(landings)) = preview else {
                    panic!("the launch is refused")
                };
                for lands in landings {
                    // So any two looks 12 hours apart have one that leaves a whole tick to act.
                    assert!(lands * 3_600_000 - launched_ms >= 13 * 3_600_000);
                    assert!(
                        (lands - 3..=lands)
                            .all(|tick| (hour_of(tick) - falls_asleep).rem_euclid(24) >= 8),
                        "tick {lands} for {falls_asleep}:00"
                    );
                    assert!(
                        lands <= game.tick() + 1 + 15 + 12,
                        "tick {lands} is put off for longer than a night"
                    );
                }
            }
        }
    }
}
