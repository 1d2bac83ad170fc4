//! What the staff can do, and what becomes of an account's data.

use super::war::{arm, three_players};
use crate::rules::fixture::{ore, request};
use crate::rules::groups::AllianceAction;
use crate::rules::market::Direction;
use crate::tests::browser::{Browser, PASSWORD, assert_says};
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

const FORUM: &str = "/rounds/1/forum";
const ADA: &str = "/staff/accounts/1";

fn audit_entries(staff: &mut Browser) -> Vec<String> {
    staff.get("/staff/audit").texts(".audit strong").into_iter().rev().collect()
}

#[test]
fn a_report_leads_to_a_removal_and_a_mute_that_runs_out() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let mut moderator = server.moderator(&mut server.admin());
    ada.succeed(FORUM, &[("body", "Rude words")]);
    for _ in 0..2 {
        bea.succeed("/rounds/1/forum?report=1", &[("reason", "Unkind")]);
    }
    let queue = moderator.get("/staff");
    assert_eq!(queue.text(".masthead a:has(.badge)"), "Moderation 1 new");
    assert_says(&queue.text(".case"), "Rude words Bea : Unkind");
    moderator.succeed("/staff", &[("action", "remove")]);
    assert_eq!(bea.get(FORUM).texts(".post").len(), 0);

    moderator.succeed(ADA, &[("action", "mute"), ("reason", "Cool off")]);
    let why = "muted you until Fri 2027-01-01 01:00 UTC. The reason: “Cool off”.";
    assert_says(&ada.fail(FORUM, &[("body", "More")]), why);
    for path in ["/account", "/mail", FORUM] {
        assert_says(&ada.get(path).text(".muted"), why);
    }
    assert_says(&ada.fail("/rounds/1/alliance", &[("action", "found"), ("name", "Rude")]), "muted");
    ada.succeed("/desk", &[("body", "Sorry")]);
    moderator.succeed("/desk/1", &[("body", "Fine")]);
    assert_eq!(
        (moderator.get("/staff").texts(".case").len(), ada.get("/").text("a:has(.badge)")),
        (0, "Mail 1 new".into())
    );
    stage.run_hours(1);
    ada.succeed(FORUM, &[("body", "Kind words")]);
    assert_eq!(
        audit_entries(&mut moderator),
        ["Changed the role", "Removed a post", "Muted", "Wrote to"]
    );
    assert_eq!(
        moderator.request("POST", "/staff/accounts/4", "action=ban&reason=Coup").status,
        403
    );
}

#[test]
fn a_moderator_has_no_say_about_the_staff_and_nobody_learns_who_reported_them() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let mut admin = server.admin();
    let mut moderator = server.moderator(&mut admin);
    admin.succeed("/announcements", &[("body", "Rules")]);
    assert_says(&moderator.fail("/announcements", &[("action", "remove")]), "Only an admin");
    moderator.succeed(FORUM, &[("body", "Curt words")]);
    bea.succeed("/rounds/1/forum?report=2", &[("reason", "Curt")]);
    assert_eq!(
        [&mut moderator, &mut admin].map(|staff| staff.get("/staff").texts(".case").len()),
        [0, 1]
    );
    assert_eq!(moderator.request("POST", "/staff", "action=close&report=1").status, 403);
    admin.succeed("/staff", &[("action", "close")]);
    for path in ["/staff/audit", "/staff/accounts/5"] {
        let shows = |staff: &mut Browser| staff.get(path).text(".audit").contains("Curt words");
        assert_eq!([&mut moderator, &mut admin].map(shows), [false, true]);
    }
    admin.succeed("/desk", &[("body", "About Mod")]);
    assert_eq!(
        [moderator.get("/desk/4").status, moderator.request("POST", "/desk/4", "body=Done").status],
        [403; 2]
    );

    ada.succeed("/rounds/1/mail/2", &[("body", "Private words")]);
    bea.succeed("/rounds/1/mail/1?report=4", &[("reason", "Unkind")]);
    moderator.succeed("/staff", &[("action", "close")]);
    assert_eq!(ada.json("/account/export")["moderation"], serde_json::json!([]));

    let letter = bea.fill("/rounds/1/mail/1", &[("body", "A long answer")]);
    ada.succeed("/account/delete", &[("current", PASSWORD)]);
    let refused = bea.send(&letter);
    assert_eq!((refused.status, refused.text("textarea")), (422, "A long answer".into()));
}

#[test]
fn a_description_stays_its_authors_and_no_name_changes_after_the_end() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    game.ally("Pair", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    ada.succeed("/rounds/1/alliance", &[("action", "banner"), ("name", "Pair"), ("about", "Hers")]);
    game.propose(stage.id_of("Ada"), AllianceAction::Quit).unwrap();
    let rename = bea
        .fill("/rounds/1/alliance", &[("action", "banner"), ("name", "Single"), ("about", "Hers")]);
    assert_eq!(bea.send(&rename).status, 303);
    assert_eq!(ada.json("/account/export")["banners"][0]["name"], "Single");
    game.control(crate::app::engine::gate::Control::End);
    assert_eq!(bea.send(&rename).status, 422);
}

#[test]
fn a_rename_reaches_the_dumps_at_once_and_a_ban_freezes_the_planet() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    game.ally("Rude", &["Ada", "Bea"].map(|name| stage.id_of(name)));
    arm(&stage, &game, "Cy", "4 pod");
    cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_pod", "4")]);
    stage.run_hours(1);
    let mut admin = server.admin();
    let dump = |reader: &mut Browser, name| {
        reader.get(&format!("/rounds/1/botfiles/{name}_listing.txt")).body
    };
    assert_says(&dump(&mut cy, "planet"), "Ada Prime");
    assert_says(
        &admin.fail(ADA, &[("action", "planet"), ("planet", "Bea Prime"), ("ruler", "Ada")]),
        "planet",
    );
    admin.succeed(ADA, &[("action", "planet"), ("planet", "Quiet"), ("ruler", "Ada")]);
    admin.succeed(
        &admin.clone().get("/rounds/1/alliances").attributes("tbody a", "href")[0],
        &[("action", "rename"), ("name", "Polite")],
    );
    admin.succeed(ADA, &[("action", "rename"), ("name", "Ida")]);
    assert_says(&dump(&mut cy, "planet"), "\"Quiet\"\t\"Ada\"");
    assert_says(&dump(&mut cy, "alliance"), "\"Polite\"");
    assert_says(&ada.get("/account").text("main"), "logged in as Ida");

    admin.confirm(ADA, &[("action", "ban"), ("reason", "Cheating")]);
    assert_eq!(
        [
            ada.get("/rounds/1").status,
            ada.request("POST", "/rounds/1/join", "planet=A&ruler=B").status,
            ada.get("/account/export").status
        ],
        [403, 403, 200]
    );
    assert_says(&ada.get("/account").text("main"), "banned: Cheating");
    let news = bea.get("/rounds/1/news").text(".news");
    assert!(news.contains("have frozen") && news.contains("rank of Leader"), "{news}");
    let before = game.planet(stage.id_of("Ida"));
    stage.run_hours(26);
    assert_eq!(cy.get("/rounds/1/news").text(".news").matches("Fleet 1 is home").count(), 1);
    admin.succeed(ADA, &[("action", "unban")]);
    let after = game.planet(stage.id_of("Ida"));
    assert_eq!((after.stocks, after.asteroids), (before.stocks, before.asteroids));
    ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
    stage.run_hours(1);
    assert_eq!(game.planet(stage.id_of("Ida")).stocks.ore, before.stocks.ore + 100);
    game.assert_verifies();
}

#[test]
fn what_an_admin_does_is_logged_with_it_or_not_done() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let round = "/admin/rounds/1";
    admin.succeed("/admin/rounds/new", &[("name", "First"), ("access", "invitation")]);
    let forms: [&[_]; 9] = [
        &[("action", "pause")],
        &[("action", "tick")],
        &[("action", "resume")],
        &[("action", "extend"), ("ticks", "5")],
        &[("action", "reschedule"), ("schedule", "@daily")],
        &[("action", "repeat"), ("repeats", "")],
        &[("action", "invite")],
        &[("action", "withdraw")],
        &[("action", "rules"), ("ruleset", "speed")],
    ];
    for form in forms {
        admin.succeed(round, form);
    }
    admin.fail(round, &[("action", "extend"), ("ticks", "0")]);
    admin.succeed("/admin/rulesets", &[("name", "own"), ("toml", "extends = 'speed'")]);
    admin.confirm("/admin/rulesets", &[("delete", "own")]);
    admin.succeed("/admin/reset-link", &[("name", "Admin")]);
    admin.succeed("/announcements", &[("body", "Welcome")]);
    let expected = "Created a round, Paused, Ticked, Resumed, Extended, Rescheduled, Set the repetition, Invited, \
        Withdrew an invitation, Changed the rules, Saved a ruleset, Deleted a ruleset, Issued a reset link, Posted as staff";
    assert_eq!(audit_entries(&mut admin).join(", "), expected);
    assert_eq!(server.member("Ada").get("/").text("a:has(.badge)"), "Announcements 1 new");

    stage.break_inserts("audit");
    assert_eq!(admin.submit(round, &[("action", "pause")]).status, 500);
    assert_eq!(admin.json("/api/v1/rounds/1")["phase"], "running");
}

#[test]
fn hints_name_shared_networks_one_way_aid_and_staged_battles() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options {
        trusted_proxies: vec!["127.0.0.1/32".parse().unwrap()],
        ..options()
    });
    let [mut ada, mut bea, mut cy] =
        [("Ada", "192.0.2.1"), ("Bea", "192.0.2.1"), ("Cy", "192.0.2.2")].map(|(name, address)| {
            let mut browser = server.member(name);
            browser.headers.push(("x-forwarded-for", address.into()));
            browser.succeed("/rounds/1/join", &[("planet", name)]);
            browser
        });
    arm(&stage, &game, "Ada", "15 dart");
    arm(&stage, &game, "Cy", "3 pod");
    cy.succeed("/rounds/1/away", &[("action", "orders"), ("turn_back", "off")]);
    for _ in 0..3 {
        bea.succeed("/rounds/1/aid", &[("ore", "50")]);
        cy.succeed("/rounds/1/fleets", &[("target", "1:1:1"), ("ship_pod", "1")]);
    }
    stage.run_hours(13);
    let mut admin = server.admin();
    let mut hints = || {
        let page = admin.get("/staff/hints");
        ["#addresses li", "#aid li", "#battles li"].map(|css| page.text(css))
    };
    assert_eq!(
        hints(),
        ["Ada · Bea Networks: 1", "Bea · Ada 3 times, in Test", "Cy · Ada 3 times, in Test"]
    );
    assert!(
        stage
            .app
            .database()
            .texts("SELECT hash FROM addresses")
            .iter()
            .all(|hash| !hash.contains('.'))
    );

    ada.succeed("/account/household", &[("name", "Bea")]);
    assert_eq!(hints()[0], "Ada · Bea Networks: 1");
    bea.succeed("/account/household", &[("name", "Ada")]);
    ada.succeed("/rounds/1/aid", &[("ore", "30")]);
    assert_eq!(hints()[..2], ["Ada · Bea Networks: 1 Household", "There is no such pair."]);
    stage.pass_minutes(30 * 24 * 60);
    stage.app.clean_up(None).unwrap();
    assert_eq!(stage.integers("SELECT COUNT(*) FROM addresses"), [0]);
}

/// Every value of every text column.
fn all_text(stage: &Stage) -> String {
    let database = stage.app.database();
    let columns = database.texts(if database.is_sqlite() {
        "SELECT c.name || ' FROM ' || t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.type = 'TEXT'"
    } else {
        "SELECT column_name || ' FROM ' || table_name FROM information_schema.columns WHERE table_schema = current_schema() AND data_type = 'text'"
    });
    let select = |column: String| {
        format!("SELECT COALESCE({}", column.replace(" FROM", ", '') FROM")).leak()
    };
    columns
        .into_iter()
        .flat_map(|column| database.texts(select(column)))
        .collect::<String>()
        .to_lowercase()
}

#[test]
fn an_account_takes_its_data_along_and_leaves_none_behind() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options {
        has_mail: true,
        webhook_hosts: "hooks.example".parse().unwrap(),
        ..options()
    });
    let [mut zora, mut bea] = ["Zqx", "Bea"].map(|name| server.player(name, game.id));
    let (mut admin, id) = (server.admin(), stage.id_of("Zqx"));
    game.ally("Pair", &[id, stage.id_of("Bea")]);
    game.propose(id, AllianceAction::Deposit(ore(100))).unwrap();
    game.propose(id, AllianceAction::BuildWonder).unwrap();
    game.play(id, request(Direction::Buy, 10, 80)).unwrap();
    zora.succeed(
        "/rounds/1/alliance",
        &[("action", "banner"), ("name", "Pair"), ("about", "zqx about")],
    );
    for board in [FORUM, "/rounds/1/mail/2", "/desk"] {
        zora.succeed(board, &[("body", "zqx <says>")]);
    }
    zora.succeed("/account/email", &[("email", "zqx@example.org"), ("current", PASSWORD)]);
    zora.succeed("/account/alerts", &[("url", "https://hooks.example/zqx")]);
    zora.succeed("/account/household", &[("name", "Bea")]);
    bea.succeed("/rounds/1/mail/1", &[("body", "An answer")]);
    bea.succeed("/rounds/1/planets/1", &[("reason", "Odd name")]);
    bea.succeed(FORUM, &[("action", "block")]);
    admin.succeed("/desk/1", &[("body", "Dear Zqx")]);
    admin.succeed(ADA, &[("action", "mute"), ("reason", "zqx again")]);
    stage.run_hours(1);
    assert_says(&bea.get("/api/v1/rounds/1/planets").body, "Zqx");

    let data = zora.json("/account/export");
    let facts = [
        "/posts/0/text",
        "/mail_received/1/text",
        "/planets/0/name",
        "/contact/email",
        "/household/0/name",
        "/moderation/0/action",
    ]
    .map(|path| data.pointer(path).unwrap().as_str().unwrap());
    assert_eq!(facts, ["zqx <says>", "An answer", "Zqx Prime", "zqx@example.org", "Bea", "mute"]);
    assert!(!data.to_string().contains("argon2") && all_text(&stage).contains("zqx"));

    zora.succeed("/account/delete", &[("current", PASSWORD)]);
    assert!(
        !all_text(&stage).contains("zqx")
            && !bea.get("/api/v1/rounds/1/planets").body.contains("Zqx")
    );
    assert_eq!(bea.get("/rounds/1/mail/1").texts(".prose"), ["An answer"]);
    stage.run_hours(4);
    assert_eq!(bea.get("/rounds/1/wonder").texts(".wonder").len(), 0);
    game.assert_verifies();
}

#[test]
fn joining_the_staff_lifts_a_mute() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    admin.succeed(ADA, &[("action", "mute"), ("reason", "Cool off")]);
    assert_says(&ada.fail(FORUM, &[("body", "Hello")]), "muted");
    admin.succeed(ADA, &[("action", "appoint"), ("rank", "moderator")]);
    assert_eq!(ada.succeed(FORUM, &[("body", "Hello")]).texts(".post").len(), 1);
}

#[test]
fn a_report_about_an_admin_goes_to_another_if_there_is_one() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let mut admin = server.admin();
    admin.succeed(FORUM, &[("body", "Curt words")]);
    bea.succeed("/rounds/1/forum?report=1", &[("reason", "Curt")]);
    let cases = |staff: &mut Browser| {
        staff.get("/staff").texts(".case, .masthead [href='/staff'] .badge").len()
    };
    assert_eq!(cases(&mut admin), 2);
    stage.app.set_role("Ada", crate::app::Role::Admin).unwrap();
    assert_eq!([cases(&mut admin), cases(&mut ada)], [0, 2]);
    assert_eq!(admin.request("POST", "/staff", "action=close&report=1").status, 403);
    ada.succeed("/staff", &[("action", "close")]);
    assert!(!audit_entries(&mut admin).contains(&"Closed a report".into()));
}

#[test]
fn a_renamed_account_logs_in_by_its_old_name_until_it_has_been_told_the_new_one() {
    let stage = Stage::new();
    let server = stage.serve();
    server.member("Rude");
    let mut admin = server.admin();
    for name in ["Player 1", "Polite"] {
        admin.succeed(ADA, &[("action", "rename"), ("name", name)]);
    }
    // The old name is free meanwhile.
    let newcomer = [("name", "Rude"), ("password", "battery staple")];
    server.stranger().succeed("/register", &newcomer);
    assert_eq!(server.stranger().succeed("/login", &newcomer).text(".renamed"), "");

    let (mut owner, old) = (server.stranger(), [("name", "Rude"), ("password", PASSWORD)]);
    assert_says(&owner.succeed("/login", &old).text(".renamed"), "renamed your account to Polite.");
    assert_eq!(owner.succeed("/", &[]).text(".renamed"), "");
    server.stranger().fail("/login", &old);

    admin.succeed(ADA, &[("action", "rename"), ("name", "Kind")]);
    assert_eq!(
        owner.succeed("/login", &[("name", "kind"), ("password", PASSWORD)]).text(".renamed"),
        ""
    );
}

#[test]
fn a_ban_and_a_new_admin_are_asked_about_first() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut admin) = (server.player("Ada", game.id), server.admin());
    assert_says(&admin.fail(ADA, &[("action", "ban"), ("reason", "")]), "Write something");
    let (question, _) = admin.ask(ADA, &[("action", "ban"), ("reason", "Cheating")]);
    assert_says(&question, "this reason: Cheating\nAda Prime in Test is frozen");
    let (question, yes) = admin.ask(ADA, &[("action", "appoint"), ("rank", "admin")]);
    assert_says(&question, "Make Ada an admin?");
    assert_eq!([ada.get("/rounds/1").status, ada.get("/admin").status], [200, 403]);
    // The second click finds an equal.
    assert_eq!(
        [admin.send(&yes).status, admin.send(&yes).status, ada.get("/admin").status],
        [303, 303, 200]
    );
}

#[test]
fn a_frozen_planet_has_no_part_in_its_alliances_victory_or_in_the_results() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let [first, second] = ["Ada", "Bea"].map(|name| stage.id_of(name));
    arm(&stage, &game, "Ada", "50 dart");
    game.ally("Pair", &[first, second]);
    game.propose(first, AllianceAction::Deposit(ore(200))).unwrap();
    let mut admin = server.admin();
    assert_eq!(admin.request("POST", ADA, "action=ban&reason=Cheating").status, 303);
    for ticks in [3, 3 + 48] {
        game.propose(second, AllianceAction::BuildWonder).unwrap();
        game.tick_by_hand(ticks);
    }
    assert!(game.round().world.victor.is_some());
    assert_says(&bea.get("/rounds/1/rankings").texts("tbody th")[2], "Ada Prime");
    for path in ["/rounds/1/results", "/hall-of-fame"] {
        let page = bea.get(path).text("main");
        assert!(page.contains("Bea") && !page.contains("Ada"), "{page}");
    }
    admin.succeed(ADA, &[("action", "unban")]);
    for path in ["/rounds/1", "/rounds/1/results", "/rounds/1/away", "/rounds/1/construction"] {
        assert_eq!(ada.get(path).status, 200);
    }
    game.assert_verifies();
}
