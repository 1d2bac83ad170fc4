//! `tickworld arena`, the starter bot, and a crowd of programs that wait.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::Value;

use crate::browser::{Browser, assert_says};
use crate::install::{Install, Server, eventually};

fn tokens(server: &Server) -> Vec<String> {
    let mut greeting: Value = serde_json::from_str(&server.greeting).unwrap();
    assert_eq!(
        [&greeting["url"], &greeting["round"]],
        [&Value::from(&*server.base_url), &1.into()]
    );
    serde_json::from_value(greeting["tokens"].take()).unwrap()
}

fn program(server: &Server, token: &str) -> Browser {
    let mut browser = server.browser();
    browser.headers.push(("authorization", format!("Bearer {token}")));
    browser
}

#[test]
fn an_arena_is_the_same_for_one_seed_and_leaves_nothing_behind() {
    let mut install = Install::on_sqlite();
    install.variables.push(("TMPDIR", install.folder.path().display().to_string()));
    let play = |seed: u64| {
        let mut server =
            install.start(&format!("arena --seats 2 --bots 3 --ticks 5 --seed {seed} --json"), 1);
        let mut seats: Vec<_> =
            tokens(&server).iter().map(|token| program(&server, token)).collect();
        for turn in 0..10 {
            let answer = seats[turn % 2].request("POST", "/api/v1/rounds/1/ready", "");
            assert_says(&answer.body, &format!(r#"{{"tick":{},"#, turn.div_ceil(2)));
        }
        let results = server.browser().json("/api/v1/rounds/1/results");
        server.signal("TERM");
        assert!(server.exits_cleanly());
        assert_eq!(results["best"].as_array().unwrap().len(), 5);
        results
    };
    let [first, again, other] = [7, 7, 8].map(play);
    assert!(first == again && first != other);
    assert_eq!(install.files(), [""; 0]);
    assert_says(&install.fail("arena --seats 9"), "from 1 to 8");
    assert_says(&install.fail("arena --seats 1 --faction none --listen 127.0.0.1:0"), "faction");
}

#[test]
#[ignore = "needs Python"]
fn the_starter_bot_plays_an_arena_that_verifies() {
    let mut install = Install::new();
    if install.postgres_url().is_none() {
        install.variables.push(("TICKWORLD_DATABASE", "tickworld.db".into()));
    }
    let server = install
        .start("arena --seats 1 --bots 5 --bot-strength fair --ticks 120 --seed 1 --json", 1);
    let token = tokens(&server).remove(0);
    let mut bot = Command::new("python3");
    bot.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/starter_bot.py")).env("no_proxy", "*");
    let output = bot.args([&server.base_url, "1", &token]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_says(&String::from_utf8(output.stdout).unwrap(), "The round is over.");

    let mut seat = program(&server, &token);
    let state = seat.json("/api/v1/rounds/1/state");
    assert!(
        state["asteroids"]["ore"].as_i64() > Some(20)
            && state["levels"]["ore_mine"].as_i64() > Some(3)
    );
    assert_eq!(seat.json("/api/v1/rounds/1/scans")["items"][0]["kind"], "ships");
    let experience = &seat.json("/api/v1/rounds/1/planets/1")["experience"];
    assert!(experience.as_i64() > Some(0), "it has fought no battle");
    assert_says(&install.run("round verify 1"), "Ticks: 120.");
}

/// More than browsers have connections, and more than the usual limit on open files leaves room for.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a limit of over 2,048 open files"]
fn a_thousand_programs_wait_beside_the_browsers_and_are_sent_home_at_the_end() {
    let mut install = Install::on_sqlite();
    install.wrapper = vec!["sh", "-c", r#"ulimit -Sn 1024 && exec "$0" "$@""#];
    let mut server = install.start("arena --seats 1 --schedule 0_0_29_2_* --json", 1);
    let token = tokens(&server).remove(0);
    let wait = |after: i64| {
        let mut stream = TcpStream::connect(&server.base_url["http://".len()..]).unwrap();
        let path = format!("/api/v1/rounds/1/tick?after={after}&seconds=55");
        write!(stream, "GET {path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n").unwrap();
        stream
    };
    let answer = |mut stream: TcpStream| {
        let mut text = String::new();
        stream.read_to_string(&mut text).map(|_| text).unwrap()
    };
    let files = || std::fs::read_dir(server.proc("fd")).unwrap().count();
    let waiting: Vec<_> = (0..1_000).map(|_| wait(0)).collect();
    eventually("all are connected", || files() > 1_000);
    assert_eq!(server.browser().get("/rounds/1/rankings").status, 200);
    assert_eq!(program(&server, &token).request("POST", "/api/v1/rounds/1/ready", "").status, 200);
    for stream in waiting {
        assert_says(&answer(stream), r#"{"tick":1,"#);
    }

    // It would otherwise be cut off without an answer, once the server has waited for it in vain.
    let last = wait(1);
    assert_eq!(answer(wait(0)).lines().next(), Some("HTTP/1.0 200 OK"));
    server.signal("TERM");
    assert_says(&answer(last), r#"{"tick":1,"#);
    assert!(server.exits_cleanly());
}
