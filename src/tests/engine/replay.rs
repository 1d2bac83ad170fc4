//! `round verify` passes for an honest round, and names what was changed in any other.

use crate::app::bench::Load;
use crate::app::engine::gate::Control;
use crate::app::rounds::NewRound;
use crate::app::ticks::cron::Schedule;
use crate::rules::Action;
use crate::rules::fixture::order;
use crate::store::Scratch;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Game, Stage, new_round};

fn play<'a>(stage: &'a Stage, new: &NewRound, names: [&str; 2]) -> Game<'a> {
    let game = stage.create(new);
    let [one, other] = names.map(|name| game.join(name));
    game.play(one, order("mine")).unwrap();
    game.tick_by_hand(2);
    game.play(other, Action::Expedition).unwrap();
    game.control(Control::Pause);
    game.tick_by_hand(2);
    game
}

#[test]
fn a_digest_depends_on_neither_database_names_nor_schedule() {
    let (one, other) = (Stage::new(), Stage::on(Scratch::temporary().unwrap()));
    other.pass_minutes(1_234);
    other.create(&new_round());
    let daily =
        NewRound { schedule: Schedule::parse("@daily", "Asia/Tokyo").unwrap(), ..new_round() };
    assert_eq!(
        play(&one, &new_round(), ["Ada", "Bea"]).digest(),
        play(&other, &daily, ["Cy", "Di"]).digest()
    );
}

#[test]
fn each_kind_of_tampering_is_named() {
    let cases = [
        (
            "UPDATE economies SET ore = ore + 1 WHERE id % 2 = 1",
            "planet 1 at 1:1:1: stocks.ore is 1041 in the database and 1040 in the replay",
        ),
        ("DELETE FROM planets WHERE planet = 2", "planet 2 is missing from the database"),
        ("UPDATE rounds SET last_tick = 9", "the round's last_tick is 9 in the database and 1000"),
        ("DELETE FROM journal WHERE sequence = 4", "journal entry 4 is missing"),
        ("DELETE FROM journal WHERE sequence = 10", "the journal has 9 entries, not 10"),
        (
            "UPDATE journal SET command = REPLACE(command, 'mine', 'tower')",
            "journal entry 4 is refused",
        ),
        ("DELETE FROM ledger WHERE tick = 3", "tick 3 is missing from the ledger"),
    ];
    for (damage, expected) in cases {
        let stage = Stage::new();
        let game = play(&stage, &new_round(), ["Ada", "Bea"]);
        game.assert_verifies();
        stage.sql(damage);
        assert_says(&game.faults().join("\n"), expected);
    }
}

#[test]
fn a_changed_level_is_named_by_its_key() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    game.tamper(game.join("Ada"), |planet| planet.set_level("vault", 2, &game.rules()));
    assert_says(&game.faults()[0], "levels.vault is 2 in the database and null in the replay");
}

#[test]
fn a_checkpoint_tells_when_a_round_went_wrong() {
    let stage = Stage::new();
    let game = play(&stage, &new_round(), ["Ada", "Bea"]);
    stage.sql("UPDATE economies SET points = points + 500 WHERE id % 2 = 1");
    game.tick_by_hand(3);
    assert_eq!(game.faults(), ["the standings first differ from the replay after tick 5"]);
}

#[test]
fn a_seeded_round_is_open_to_join_and_verifies_from_its_snapshot() {
    let stage = Stage::new();
    let game = stage.game(stage.app.seed_late_round(Load::usual(150), &mut |_, _| {}).unwrap());
    let ada = game.join("Ada");
    game.play(ada, Action::Expedition).unwrap();
    stage.run_hours(12);
    assert_eq!((game.tick(), game.planet(ada).coordinates.to_string()), (812, "2:6:1".into()));
    game.assert_verifies();
}
