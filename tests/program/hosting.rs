//! Stopping, logging, the doctor, and the ways back in.

use serde_json::Value;

use crate::browser::{PASSWORD, assert_says};
use crate::install::{Install, eventually};

const TOKEN: &str = "a-token-for-metrics";

#[test]
fn sigterm_lets_the_running_tick_and_the_waiting_command_finish() {
    let mut install = Install::new();
    install.variables.push(("TICKWORLD_METRICS_TOKEN", TOKEN.into()));
    install.run("round create --name Cup --schedule *_*_*_*_*_* --start 2020-01-01T00:00:00Z --catch-up all --ticks 10m");
    let mut server = install.serve(2);
    let (mut ada, mut scraper) = (server.browser(), server.browser());
    scraper.headers.push(("authorization", format!("Bearer {TOKEN}")));
    ada.register("Ada");
    ada.succeed("/rounds/1/join", &[("planet", "Terra")]);
    let form = ada.fill("/rounds/1/prospect", &[("turns", "7")]);

    // It is so far behind that it is always in a tick, and this keeps it there.
    let lock = install.connect().hold_up_the_writer();
    let tick = scraper.json("/api/v1/rounds/1")["tick"].as_i64();
    let answer = std::thread::spawn(move || ada.send(&form).status);
    eventually("the command waits", || scraper.get("/metrics").body.contains("queue_depth 1\n"));
    server.signal("TERM");
    eventually("it takes no more requests", || {
        server.browser().try_request("GET", "/healthz", "").is_err()
    });
    drop(lock);

    assert_eq!((answer.join().unwrap(), server.exits_cleanly()), (303, true));
    assert_eq!(install.path("tickworld.db-wal").metadata().map_or(0, |log| log.len()), 0);
    assert!(install.json("round show 1 --json")["tick"].as_i64() > tick);
    assert_says(&install.run("round verify 1"), "verifies. Commands: 3.");
}

#[test]
fn the_fullest_log_is_json_and_holds_no_secret() {
    let mut install = Install::new();
    install
        .variables
        .extend([("TICKWORLD_LOG", "debug".into()), ("TICKWORLD_LOG_FORMAT", "json".into())]);
    let mut server = install.serve(2);
    let (mut admin, setup) =
        (server.browser(), server.greeting.split(' ').next_back().unwrap().to_owned());
    admin.succeed(&setup, &[("name", "Admin"), ("password", PASSWORD)]);
    admin.fail("/login", &[("name", "Admin"), ("password", "mistyped horse")]);
    let reset = admin.succeed("/admin/reset-link", &[("name", "Admin")]).text("code.link");
    let invitation = admin.succeed("/admin/rounds/1", &[("action", "invite")]).text("code.link");
    let feed = admin.request("POST", "/account/alerts", "action=feed&on=true");
    let feed = admin.get(feed.header("location")).text("code.link");
    for link in [&reset, &invitation, &feed] {
        assert_eq!(admin.get(link).status, 200);
    }
    server.signal("TERM");
    assert!(server.exits_cleanly());

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/reset/{token}" && line["status"] == 200));
    let tokens = [&setup, &reset, &invitation, &feed]
        .map(|link| link.trim_end_matches(".atom").rsplit(['/', '=']).next().unwrap());
    for secret in tokens.into_iter().chain(["horse", "argon2", &admin.cookies["tickworld_session"]])
    {
        assert!(!log.contains(secret), "{secret} is in:\n{log}");
    }
}

#[test]
fn the_command_line_gets_an_admin_back_in() {
    let install = Install::new();
    let server = install.serve(2);
    let link = install
        .run(&format!("account setup-link --listen {}", &server.base_url["http://".len()..]));
    let mut ada = server.browser();
    ada.register("Ada");
    assert_eq!([ada.get(link.trim()).status, ada.get("/admin").status], [200, 403]);
    assert_eq!(install.run("account role ada admin"), "Ada has the role admin.\n");
    assert_eq!(ada.get(link.trim()).status, 404);
    assert_says(
        &ada.get("/staff/audit").text(".audit"),
        "Changed the role Ada · Admin The command line",
    );
    assert_says(&install.fail("account setup-link"), "there is an admin already");
}

#[test]
fn a_round_is_corrected_and_rewound_from_the_command_line() {
    let install = Install::new();
    install.run("round create --name Cup --preset daily --bots 3");
    install.run("round tick 1 --count 2");
    let digest = || install.json("round show 1 --json")["digest"].clone();
    let before = digest();
    assert_says(&install.fail("round correct 1 9:9:9 turns=1 --reason Test"), "no planet");
    install.run("round correct 1 1:1:1 stocks.ore=0 turns=1 --reason Test");
    assert_ne!(digest(), before);
    assert_says(&install.run("round rewind 1 --to-tick 2"), "paused, tick 2");
    assert_eq!(digest(), before);
}

/// Each finding that is not `ok`, as its level, its subject and its text.
fn complaints(install: &Install) -> String {
    let output = install.command("doctor --json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let findings =
        report["findings"].as_array().unwrap().iter().filter(|finding| finding["level"] != "ok");
    let lines: Vec<_> = findings
        .map(|finding| {
            ["level", "subject", "text"].map(|key| finding[key].as_str().unwrap()).join(" ")
        })
        .collect();
    assert_eq!(output.status.success(), lines.iter().all(|line| !line.starts_with("problem")));
    lines.join("\n")
}

#[test]
fn the_doctor_names_each_fault_and_nothing_in_a_sound_set_up() {
    let install = Install::new();
    install.write(
        "tickworld.toml",
        "public_url = 'https://game.example'\nrate_limits = 'off'\nbackup_folder = 'safe'",
    );
    for expected in [
        "problem settings `public_url` is https",
        "problem settings `rate_limits`",
        "holds no game",
    ] {
        assert_says(&complaints(&install), expected);
    }
    assert_eq!(install.files(), ["tickworld.toml"]);

    install.write("tickworld.toml", "public_url = 'https://game.example'\ntrusted_proxies = ['127.0.0.1']\nbackup_folder = 'safe'");
    install.run("round create --name Cup --schedule 0_0_29_2_*");
    assert_says(&complaints(&install), "warning database There is no admin");
    install.serve(2).browser().register("Ada");
    install.run("account role Ada admin");
    // A nearly full disk is this machine's business, and so is a backup that the server happened to make.
    assert_eq!(complaints(&install).lines().find(|line| !line.contains(" disk ")), None);
    drop(std::fs::remove_dir_all(install.path("safe")));

    install.connect().run("UPDATE rounds SET due_at = 0, created_at = 0");
    for expected in [
        "problem ticks Round 1 (Cup) is",
        "Is the server running?",
        "problem backups There is none in safe",
    ] {
        assert_says(&complaints(&install), expected);
    }
    install
        .connect()
        .run("INSERT INTO incidents VALUES (1, 1, 'failed', 3, 0, 'the disk is full')");
    assert_says(&complaints(&install), "cannot run tick 1: the disk is full");
}

#[test]
fn manual_pages_and_completions_know_every_command() {
    let install = Install::on_sqlite();
    install.run("manpages man");
    assert_says(
        &std::fs::read_to_string(install.path("man/tickworld-round-rewind.1")).unwrap(),
        r"\-\-to\-tick",
    );
    for shell in ["bash", "zsh", "fish"] {
        assert_says(&install.run(&format!("completions {shell}")), "to-tick");
    }
}
