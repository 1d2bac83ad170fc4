//! Rewinding and correcting from the console.

use crate::app::WriteContext;
use crate::app::engine::gate::Control;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

const REPAIR: &str = "/admin/rounds/1/repair";

#[test]
fn a_rewind_takes_a_confirmation_counts_once_and_turns_older_forms_away() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    stage.run_hours(3);
    let prospect = ada.fill("/rounds/1/prospect", &[("turns", "5")]);
    ada.send(&prospect);
    let dump = "/rounds/1/botfiles/planet_listing.txt";
    assert_says(&ada.get(dump).body, "Tick: 3");

    let unconfirmed = admin.request("POST", REPAIR, "action=rewind&tick=1&confirm=yes");
    assert_says(&unconfirmed.text("[role=alert]"), "must say “rewind”");
    assert_says(&admin.fail(REPAIR, &[("tick", "4")]), "from 0 to 3");
    let (_, rewind) = admin.ask(REPAIR, &[("tick", "1")]);
    assert_eq!(game.tick(), 3);
    let statuses = std::thread::scope(|scope| {
        let click = |mut admin: Browser| {
            let rewind = &rewind;
            scope.spawn(move || admin.send(rewind).status)
        };
        [admin.clone(), admin.clone()].map(click).map(|thread| thread.join().unwrap())
    });
    assert_eq!((statuses, admin.send(&rewind).status), ([303; 2], 303));
    assert_eq!(admin.get("/staff/audit").texts(".audit strong"), ["Rewound"]);
    assert_says(&ada.get(dump).body, "Tick: 1");
    assert_says(&ada.get("/rounds/1").text(".bar"), "back to tick 1");

    game.control(Control::Resume);
    let refused = ada.send(&prospect);
    assert_says(&refused.text("[role=alert]"), "has been rewound");
    assert_eq!(
        (refused.status, refused.attributes("[name=turns]", "value")),
        (422, vec!["5".into()])
    );
    ada.succeed("/rounds/1/prospect", &[("turns", "2")]);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], 2);
    game.assert_verifies();
}

#[test]
fn a_correction_applies_whole_or_not_at_all_and_is_told_logged_and_replayed() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    let form = |changes| [("target", "1:1:1"), ("changes", changes), ("reason", "A lost fleet")];
    for (changes, cause) in [
        ("", "Write each change"),
        ("stocks.ore+1\r\ngold+1", "no “gold”"),
        ("stocks.ore+1\r\nturns-61", "turns is 60, and can be from 0 to 300"),
    ] {
        assert_says(&admin.fail(REPAIR, &form(changes)), cause);
    }
    admin.succeed(REPAIR, &form("stocks.ore + 1,500\r\n\r\nships.dart=3"));
    assert_eq!(ada.json("/api/v1/rounds/1/me")["stocks"]["ore"], 2_500);
    assert_says(
        &ada.get("/rounds/1/news").text(".news"),
        "ore from 1,000 to 2,500. An admin has corrected your planet: Dart from 0 to 3.",
    );
    assert_says(
        &admin.get("/staff/audit").text(".audit"),
        "1:1:1 stocks.ore+1500 ships.dart=3: A lost fleet",
    );
    stage.run_hours(1);
    game.assert_verifies();
}

#[test]
fn a_rewind_first_lists_all_that_it_would_undo() {
    let stage = Stage::with_two_servers();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    game.control(Control::Extend(5));
    stage.run_hours(2);
    ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
    admin.succeed(REPAIR, &[("target", "1:1:1"), ("changes", "stocks.ore+5"), ("reason", "Lost")]);
    stage.run_hours(1);
    let other = round_with(&[("hours = 0", "hours = 8")]).ruleset;
    stage.app.change_rules(game.id, &other, "", &WriteContext::default()).unwrap();
    game.control(Control::Extend(7));
    game.join("Bea");
    game.control(Control::End);

    let expected = [
        "Rewind Test to tick 2?",
        "This undoes 1 tick and 1 command of players, and the names that they have given their groups since.",
        "1 player has joined since, and has to join again.",
        "It undoes the correction of Ada Prime after tick 2: stocks.ore+5.",
        &format!("It undoes the change of the rules to {} after tick 3.", other.rules.name),
        "It undoes the extension by 7 ticks after tick 3.",
        "The round loses its results, and leaves the hall of fame until it ends again.",
        "Only a backup can bring back what is undone.",
    ];
    assert_eq!(admin.ask(REPAIR, &[("tick", "2")]).0, expected.join("\n"));
    assert_says(&admin.ask(REPAIR, &[("tick", "0")]).0, "extension by 5 ticks after tick 0");
    assert_eq!(admin.request("POST", REPAIR, "action=rewind&tick=2&confirm=rewind").status, 303);
    assert_eq!((game.tick(), game.round().world.last_tick), (2, 1_005));
}
