//! Rewinding and correcting from the console.

use crate::app::engine::gate::Control;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

const REPAIR: &str = "/admin/rounds/1/repair";

#[test]
fn a_rewind_takes_a_confirmation_counts_once_and_turns_older_forms_away() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    stage.run_hours(3);
    let prospect = ada.fill("/rounds/1/prospect", &[("turns", "5")]);
    ada.send(&prospect);
    let dump = "/rounds/1/botfiles/planet_listing.txt";
    assert_says(&ada.get(dump).body, "Tick: 3");

    assert_says(&admin.fail(REPAIR, &[("tick", "1"), ("confirm", "yes")]), "Type “rewind”");
    assert_says(&admin.fail(REPAIR, &[("tick", "4"), ("confirm", "rewind")]), "from 0 to 3");
    let rewind = admin.fill(REPAIR, &[("tick", "1"), ("confirm", "rewind")]);
    assert_eq!([admin.send(&rewind).status, admin.send(&rewind).status], [303, 303]);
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
    let stage = Stage::new();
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
