//! The benchmark's round has the work that it claims.

use crate::app::bench::{self, Load};
use crate::rules::Planet;
use crate::store::planets;
use crate::tests::stage::Stage;

#[test]
fn in_peace_two_percent_complete_an_order_in_each_tick() {
    let (stage, load) = (Stage::new(), Load { has_war: false, ..Load::usual(1_000) });
    let samples =
        bench::run_ticks(stage.scratch.location(), load, None, 20, &mut |_, _| {}).unwrap();
    assert!(samples.iter().all(|sample| sample.planned + sample.stepped == 1_000));
    let stepped: usize = samples.iter().map(|sample| sample.stepped).sum();
    assert!((340..=480).contains(&stepped), "{stepped} steps, where 2% would be 400");
    assert!(stage.app.listings(None).unwrap().is_empty());
}

#[test]
fn at_war_five_percent_are_in_flight_and_half_a_percent_in_battle_for_twenty_ticks() {
    let (stage, load) = (Stage::new(), Load::usual(4_000));
    let game = stage.game(stage.app.seed_late_round(load, &mut |_, _| {}).unwrap());
    let rules = game.rules();
    for _ in 0..4 {
        game.tick_by_hand(5);
        let load = |db: &mut _| {
            planets::numbers(db, game.id).and_then(|all| planets::load(db, game.id, &all, &rules))
        };
        let is_flying = |planet: &&Planet| planet.fleets.iter().any(|fleet| !fleet.is_at_home());
        let flying = stage.app.database().read(load).unwrap().iter().filter(is_flying).count();
        assert!((200..=320).contains(&flying), "{flying} in flight, where 5% would be 200");
    }
    let battles = stage.integers("SELECT COUNT(*) FROM battles")[0];
    assert!(
        (180..=230).contains(&battles),
        "{battles} battles of two planets, where 0.5% would be 200"
    );
    game.assert_verifies();
}

#[test]
fn half_the_planets_are_allied_and_some_trade_in_each_tick() {
    let (stage, load) = (Stage::new(), Load::usual(2_400));
    stage.app.seed_late_round(load, &mut |_, _| {}).unwrap();
    assert_eq!(stage.integers("SELECT COUNT(*) FROM members GROUP BY alliance"), [10; 120]);
    let samples =
        bench::run_ticks(stage.scratch.location(), load, None, 10, &mut |_, _| {}).unwrap();
    let trades: usize = samples.iter().map(|sample| sample.trades).sum();
    assert!((40..=120).contains(&trades), "{trades} of 120 orders traded");
}

#[test]
fn abandoned_planets_are_at_rest() {
    let (stage, load) = (Stage::new(), Load { resting_percent: 99, ..Load::usual(2_000) });
    for sample in bench::run_ticks(stage.scratch.location(), load, None, 3, &mut |_, _| {}).unwrap()
    {
        assert!((10..=30).contains(&(sample.planned + sample.stepped)), "1% would be 20");
    }
}
