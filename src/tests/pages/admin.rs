use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::app::{Round, RoundId};
use crate::rules::Phase;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, at, new_round};

const NEW: &str = "/admin/rounds/new";
const ROUND: &str = "/admin/rounds/1";

#[test]
fn the_preview_shows_local_time_and_utc_across_a_change_of_the_clocks() {
    let stage = Stage::new();
    let server = stage.serve();
    let query =
        "schedule=@hourly&timezone=Europe/Berlin&start=at&start_at=2027-03-28T00:00&ticks=23";
    let rows = server.admin().get(&format!("{NEW}?{query}")).texts(".preview tbody tr");
    assert_eq!(rows[0], "1 Sun 2027-03-28 01:00 CET Sun 2027-03-28 00:00 UTC");
    assert_eq!(rows[1], "2 Sun 2027-03-28 03:00 CEST Sun 2027-03-28 01:00 UTC");
    assert_eq!(rows[6], "23 Mon 2027-03-29 00:00 CEST Sun 2027-03-28 22:00 UTC");
    assert!(stage.app.listings(None).unwrap().is_empty());
}

#[test]
fn a_start_time_means_the_same_instant_whenever_it_is_saved() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    for id in 1..=2 {
        let values = [
            ("name", "Cup"),
            ("timezone", "Asia/Kolkata"),
            ("start", "at"),
            ("start_at", "2027-02-01T18:00"),
        ];
        let form = admin.fill(NEW, &values);
        assert_eq!([admin.send(&form), admin.send(&form)].map(|page| page.status), [303; 2]);
        assert_eq!(
            admin.json(&format!("/api/v1/rounds/{id}"))["starts_at"],
            "2027-02-01T12:30:00Z"
        );
        stage.pass_minutes(13 * 60 + 7);
    }
    assert_eq!(stage.app.listings(None).unwrap().len(), 2);
}

#[test]
fn a_bad_round_is_refused_at_the_field_that_is_wrong() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let cases = [
        ("name", " ", "Enter a name"),
        ("schedule", "0 * *", "This one has 3"),
        ("schedule", "0 0 30 2 *", "never comes"),
        ("timezone", "Mars/Olympus", "no such time zone"),
        ("ticks", "0", "from 1 to 10,000,000"),
        ("catch_up", "some", "not a number"),
        ("start_at", "soon", "Enter a date and a time"),
        ("start_at", "2026-12-01T10:00", "has passed"),
        ("start_at", "2027-03-28T02:30", "clocks change"),
    ];
    let sound = [
        ("name", "Cup"),
        ("timezone", "Europe/Berlin"),
        ("start", "at"),
        ("start_at", "2027-02-01T18:00"),
    ];
    for (field, typed, cause) in cases {
        let page = admin.submit(NEW, &[&[(field, typed)], &sound[..]].concat());
        assert_eq!(page.status, 422, "{field}");
        assert_says(&page.text(&format!("#{field}-help")), cause);
    }
    assert!(stage.app.listings(None).unwrap().is_empty());
}

#[test]
fn an_admin_steers_a_round_from_its_lobby_to_its_end() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed(NEW, &[("name", "Cup"), ("start", "lobby"), ("ticks", "10")]);
    let game = stage.game(RoundId(1));
    for (action, phase) in
        [("start", Phase::Running), ("pause", Phase::Paused), ("resume", Phase::Running)]
    {
        admin.succeed(ROUND, &[("action", action)]);
        assert_eq!(game.round().world.phase, phase);
    }
    let tick = admin.fill(ROUND, &[("action", "tick")]);
    assert_eq!([admin.send(&tick), admin.send(&tick)].map(|page| page.status), [303; 2]);
    assert_eq!(game.tick(), 1);

    assert_says(
        &admin.fail(ROUND, &[("action", "reschedule"), ("schedule", "61 * * * *")]),
        "stands where the minute belongs",
    );
    admin.succeed(ROUND, &[("action", "reschedule"), ("schedule", "*/5 * * * *")]);
    assert_eq!(game.round().next_tick_at(), Some(at("2027-01-01T00:05:00Z")));
    admin.succeed(ROUND, &[("action", "extend"), ("ticks", "1k")]);
    assert_eq!(game.round().world.last_tick, 1_010);

    assert_says(&admin.request("POST", ROUND, "action=end").text("[role=alert]"), "must say “end”");
    let (question, yes) = admin.ask(ROUND, &[("action", "end")]);
    assert_says(&question, "End Cup now?\nIt stops at tick 1 of 1,010.");
    assert_eq!(game.round().world.phase, Phase::Running);
    assert_eq!([admin.send(&yes).status, admin.send(&yes).status], [303; 2]);
    assert_eq!(admin.get(ROUND).texts("main form"), ["Delete the round"]);
    game.assert_verifies();
}

#[test]
fn an_invitation_lets_in_as_many_as_it_says() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed(NEW, &[("name", "Friends"), ("access", "invitation")]);
    let link = admin.succeed(ROUND, &[("action", "invite"), ("uses", "2")]).text("code.link");
    let [mut ada, mut bea, mut cy] = ["Ada", "Bea", "Cy"].map(|name| server.member(name));

    assert_says(&cy.get("/rounds/1/join").text("main"), "by invitation");
    assert_eq!(cy.request("POST", "/rounds/1/join", "planet=C&ruler=C").status, 422);
    let mut late = cy.fill(&link, &[("planet", "Mars")]);
    ada.succeed(&link, &[("planet", "Terra")]);
    // A refused join does not use the invitation up.
    bea.fail(&link, &[("planet", "TERRA")]);
    bea.succeed(&link, &[("planet", "Luna")]);
    assert_says(&cy.send(&late).text("[role=alert], .problem"), "used up or has expired");
    assert_says(&cy.get(&link).text("main"), "used up or has expired");

    let link = admin.succeed(ROUND, &[("action", "invite")]).text("code.link");
    late = cy.fill(&link, &[("planet", "Mars")]);
    admin.succeed(ROUND, &[("action", "withdraw")]);
    assert_eq!(cy.send(&late).status, 422);

    let link = admin.succeed(ROUND, &[("action", "invite")]).text("code.link");
    assert_eq!(admin.get(ROUND).text("code.link"), "");
    let by_code = format!("action=withdraw&code={}", link.rsplit_once('=').unwrap().1);
    late = cy.fill(&link, &[("planet", "Mars")]);
    assert_eq!(admin.request("POST", ROUND, &by_code).status, 303);
    assert_eq!(cy.send(&late).status, 422);
}

#[test]
fn a_round_is_deleted_unless_it_is_under_way_or_its_results_were_not_asked_about() {
    let stage = Stage::new();
    let [called_off, played] = [0, 1].map(|ticks| {
        let game = stage.create(&NewRound { bots: 3, ..new_round() });
        game.tick_by_hand(ticks);
        game
    });
    let server = stage.serve();
    let (mut admin, mut ada) = (server.admin(), server.player("Ada", called_off.id));
    ada.succeed("/rounds/1/forum", &[("body", "Hello")]);
    assert_says(
        &admin.request("POST", ROUND, "action=delete").text("[role=alert]"),
        "End it first",
    );
    called_off.control(Control::End);
    played.control(Control::End);
    let refused = admin.request("POST", "/admin/rounds/2", "action=delete");
    assert_says(&refused.text("[role=alert]"), "its results would be lost");

    let (question, delete) = admin.ask(ROUND, &[("action", "delete")]);
    assert_says(&question, "4 planets, with 3 bots");
    assert_eq!([admin.send(&delete).status, admin.send(&delete).status], [303; 2]);
    assert_eq!([ada.get("/rounds/1").status, ada.get("/mail").status], [404, 200]);
    assert_eq!(stage.integers("SELECT DISTINCT round_id FROM planets"), [2]);
    assert_says(&admin.get("/staff/audit").text(".audit"), "Deleted a round · Test");

    assert_says(&ada.get("/hall-of-fame").text("main"), "Test");
    let (question, delete) = admin.ask("/admin/rounds/2", &[("action", "delete")]);
    assert_says(&question, "leave the hall of fame");
    assert_eq!(admin.send(&delete).status, 303);
    assert!(!ada.get("/hall-of-fame").text("main").contains("Test"));
    assert_eq!(stage.integers("SELECT COUNT(*) FROM planets"), [0]);
}

#[test]
fn an_upcoming_round_is_deleted_but_not_from_a_tab_that_it_has_outlived() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    for _ in 0..2 {
        admin.succeed(NEW, &[("name", "Cup"), ("start", "lobby")]);
    }
    admin.confirm("/admin/rounds/2", &[("action", "delete")]);
    assert_eq!(admin.get("/admin").texts("main h2").len(), 1);

    let ((_, old), game) = (admin.ask(ROUND, &[("action", "delete")]), stage.game(RoundId(1)));
    game.control(Control::Start);
    assert_says(&admin.send(&old).text("[role=alert]"), "under way");
    game.tick_by_hand(1);
    game.control(Control::End);
    assert_says(&admin.send(&old).text("[role=alert]"), "its results would be lost");
}

#[test]
fn a_series_goes_on_when_the_round_before_is_deleted() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed(NEW, &[("name", "Cup"), ("ticks", "1"), ("repeats", "30 * * * *")]);
    server.player("Ada", RoundId(1));
    for _ in 0..2 {
        stage.pass_minutes(30);
        stage.wake();
    }
    admin.confirm(ROUND, &[("action", "delete")]);
    stage.pass_minutes(30);
    stage.wake();
    assert_eq!(stage.game(RoundId(2)).round().world.phase, Phase::Running);
    assert_eq!(admin.get("/rounds/2/series").status, 200);
}

#[test]
fn a_new_round_is_in_the_admins_zone_and_a_preset_keeps_what_was_typed() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    admin.succeed("/account/preferences", &[("timezone", "Asia/Tokyo")]);
    let typed =
        [("name", "Cup"), ("bots", "7"), ("access", "invitation"), ("use_preset", "league")];
    let chosen = format!("{NEW}?{}", admin.fill(NEW, &typed).body());
    assert_eq!(
        admin.get(&chosen).text("#preview p"),
        "A tick at 20:00 on Wednesday and Saturday (Asia/Tokyo)"
    );

    admin.succeed(&chosen, &[]);
    let game = stage.game(RoundId(1));
    let Round { about, timing, world, .. } = game.round();
    assert_eq!((&*about.name, about.bots, about.invite_only), ("Cup", 7, true));
    assert_eq!((&*timing.cron, &*timing.zone), ("0 20 * * WED,SAT", "Asia/Tokyo"));
    assert_eq!((world.last_tick, &*game.rules().name), (26, "League"));
}

#[test]
fn an_upcoming_rounds_name_start_and_access_are_edited() {
    let stage = Stage::new();
    let server = stage.serve();
    let (mut admin, mut ada) = (server.admin(), server.member("Ada"));
    admin.succeed(NEW, &[("name", "Cup"), ("start", "lobby"), ("timezone", "Europe/Berlin")]);
    let game = stage.game(RoundId(1));
    let set = [("start", "at"), ("start_at", "2027-01-01T03:00")];
    let page =
        admin.succeed(ROUND, &[set[0], set[1], ("name", "<Plate>"), ("access", "invitation")]);
    assert_eq!(page.attributes("#start_at", "value"), ["2027-01-01T03:00"]);
    assert_eq!(game.round().starts_at(), Some(at("2027-01-01T02:00:00Z")));
    assert_says(&ada.get("/").text("article"), "<Plate>");
    assert_says(&ada.get("/rounds/1/join").text("main"), "by invitation");

    let refused = admin.submit(ROUND, &[("name", "Bowl"), ("start_at", "2026-01-01T03:00")]);
    assert_says(&refused.text("#start_at-help"), "has passed");
    assert_eq!(refused.attributes("#name", "value"), ["Bowl"]);
    admin.succeed(ROUND, &[("start", "lobby")]);
    assert_eq!(game.round().starts_at(), None);

    admin.succeed(ROUND, &set);
    let old = admin.fill(ROUND, &[("name", "Bowl"), ("access", "open"), ("start", "lobby")]);
    stage.run_hours(3);
    let refused = admin.send(&old);
    assert_says(&refused.text("[role=alert]"), "has started meanwhile");
    let again = refused.fill("form", &[("action", "edit")]).unwrap();
    assert_eq!(admin.send(&again).status, 303);
    let Round { about, world, .. } = game.round();
    assert_eq!((&*about.name, about.invite_only, world.tick()), ("Bowl", false, 1));

    game.control(Control::End);
    assert_says(&admin.send(&again.with("name", "Late")).text("[role=alert]"), "ended");
    game.assert_verifies();
}

#[test]
fn the_status_page_tells_everyone_of_trouble_and_only_the_admin_why() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut admin, mut ada) = (server.admin(), server.player("Ada", game.id));
    stage.pass_minutes(8 * 60 + 2);
    stage.wake();
    assert_says(&ada.get("/rounds/1").text(".bar"), "the round ends 2 h later than planned");
    stage.break_inserts("ledger");
    stage.run_hours(1);

    let public = ada.get("/status").text("main");
    for fact in [
        "Last tick Fri 2027-01-01 08:02 UTC",
        "Lateness 2 min",
        "Duration",
        "Next Fri 2027-01-01 09:00 UTC",
        "has failed",
    ] {
        assert_says(&public, fact);
    }
    assert!(!public.contains("injected fault") && !public.contains("standings"));
    for path in ["/status", ROUND] {
        let private = admin.get(path).text("main");
        for fact in ["Tick 7 failed once", "injected fault", "plans", "steps", "standings"] {
            assert_says(&private, fact);
        }
    }
}

#[test]
fn an_old_tab_of_the_edit_form_undoes_nothing_and_a_second_click_is_no_failure() {
    let stage = Stage::new();
    let game = stage.create(&NewRound { opening: Opening::Lobby, ..new_round() });
    let server = stage.serve();
    let (mut admin, page) = (server.admin(), "/admin/rounds/1");
    let old_tab = admin.fill(page, &[("action", "edit"), ("name", "Renamed")]);
    let start = [("access", "invitation"), ("start", "at"), ("start_at", "2027-02-01T12:00")];
    admin.succeed(page, &start);
    let due_at = game.round().timing.due_at;
    assert_eq!(admin.send(&old_tab).status, 303);
    let round = game.round();
    assert_eq!(
        (&*round.about.name, round.about.invite_only, round.timing.due_at),
        ("Renamed", true, due_at)
    );

    admin.succeed(page, &[("action", "repeat"), ("repeat_times", "06:00, 12:00, 18:00")]);
    assert_eq!(
        admin.fill(page, &[("action", "repeat")]).values["repeat_times"],
        "06:00, 12:00, 18:00"
    );
    let at_once = admin.fill(page, &[("action", "edit"), ("start", "now")]);
    assert_eq!(admin.send(&at_once).status, 303);
    stage.wake();
    assert_eq!((admin.send(&at_once).status, game.round().world.phase), (303, Phase::Running));
}
