//! Several servers on one PostgreSQL cluster, which each test starts for itself.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::SeqCst};
use std::time::Duration;

use crate::browser::{Browser, FilledForm, PASSWORD, assert_says};
use crate::install::{Install, Server, eventually};
use crate::postgres::Postgres;

/// Each calls itself by its position, in PostgreSQL's list of connections.
fn serve_three(install: &mut Install) -> [Server; 3] {
    [0, 1, 2].map(|position| {
        install.variables.push(("PGAPPNAME", position.to_string()));
        let server = install.serve(2);
        install.variables.pop();
        server
    })
}

/// Spends one turn, and sends the same form on to the next server until one acknowledges it.
fn spend_a_turn(
    player: &mut Browser,
    form: &FilledForm,
    key: i64,
    servers: &mut impl Iterator<Item = String>,
) {
    let body = form.with("key", &key.to_string()).body();
    eventually("a server took the command", || {
        player.base_url = servers.next().unwrap();
        player.try_request("POST", &form.action, &body).is_ok_and(|page| page.status == 303)
    });
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn three_servers_share_a_round_and_one_is_killed_in_the_middle_of_a_tick() {
    share_a_round_and_signal_the_server_that_ticks("KILL");
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn three_servers_share_a_round_and_one_freezes_in_the_middle_of_a_tick() {
    share_a_round_and_signal_the_server_that_ticks("STOP");
}

fn share_a_round_and_signal_the_server_that_ticks(signal: &str) {
    let postgres = Postgres::new();
    let mut install = Install::on_postgres(postgres.start(""));
    install.run("round create --name Cup --schedule *_*_*_*_*_* --ticks 10k --bots 10");
    let servers = serve_three(&mut install);
    let (addresses, is_done) =
        (servers.each_ref().map(|server| server.base_url.clone()), AtomicBool::new(false));
    let players =
        [(0, "Ada"), (1, "Bea"), (2, "Cy")].map(|(server, name)| servers[server].player(name));
    let acknowledged = AtomicI64::new(0);
    let play = |mut player: Browser| {
        let (form, mut servers) = (
            player.fill("/rounds/1/prospect", &[("turns", "1")]),
            addresses.iter().cloned().cycle(),
        );
        let mut spent = 0;
        while !is_done.load(SeqCst) && spent < 1_000 {
            // Twice, as a double click that reaches two servers.
            for _ in 0..2 {
                spend_a_turn(&mut player, &form, spent, &mut servers);
            }
            spent += 1;
            acknowledged.fetch_add(1, SeqCst);
            std::thread::sleep(Duration::from_millis(150));
        }
        assert_eq!(player.json("/api/v1/rounds/1/me")["turns_spent"], spent);
    };
    let go_on = || {
        let (ticks, commands) = (install.ticks() + 3, acknowledged.load(SeqCst) + 15);
        eventually("ticks and commands went on", || {
            install.ticks() >= ticks && acknowledged.load(SeqCst) >= commands
        });
    };

    std::thread::scope(|scope| {
        for player in players {
            scope.spawn(|| play(player));
        }
        go_on();
        // A tick writes its ledger row last, so whoever waits for this lock has done all the rest.
        let (mut lock, mut watch) = (install.connect(), install.connect());
        lock.run("BEGIN; LOCK TABLE ledger IN EXCLUSIVE MODE");
        let mut ticking = Vec::new();
        eventually("a server is in a tick", || {
            ticking = watch.texts("SELECT application_name AS text FROM pg_stat_activity WHERE wait_event = 'relation' AND query LIKE 'INSERT%ledger%'");
            !ticking.is_empty()
        });
        let (victim, ticks) = (&servers[ticking[0].parse::<usize>().unwrap()], install.ticks());
        victim.signal(signal);
        drop(lock);
        if signal == "STOP" {
            eventually("another server took over", || install.ticks() > ticks);
            let logs = || servers.iter().map(Server::log).collect::<String>();
            eventually("it said so", || logs().contains("another process froze in a write"));
            victim.signal("CONT");
        }
        go_on();
        is_done.store(true, SeqCst);
    });
    install.assert_each_tick_ran_once();
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn sessions_and_the_limit_on_guesses_hold_across_servers() {
    let postgres = Postgres::new();
    let mut install = Install::on_postgres(postgres.start(""));
    let servers = serve_three(&mut install);
    let mut ada = servers[0].browser();
    ada.register("Ada");
    let session = ada.cookies.clone();
    let statuses = || {
        servers.each_ref().map(|server| {
            let mut browser = server.browser();
            browser.cookies.clone_from(&session);
            browser.get("/account").status
        })
    };
    assert_eq!(statuses(), [200; 3]);
    ada.base_url.clone_from(&servers[1].base_url);
    ada.succeed("/logout", &[]);
    assert_eq!(statuses(), [303; 3]);

    // Fifteen at once, and one more every twelve seconds. Each server by itself would allow all 36.
    let started = std::time::Instant::now();
    let guess = |server: &Server| {
        server.browser().request("POST", "/login", "name=Ada&password=guess").status
    };
    let allowed: u64 = std::thread::scope(|scope| {
        let guessers = servers.each_ref().map(|server| {
            scope.spawn(move || (0..12).map(|_| u64::from(guess(server) == 422)).sum::<u64>())
        });
        guessers.into_iter().map(|guesser| guesser.join().unwrap()).sum()
    });
    assert!((15..=15 + started.elapsed().as_secs() / 12).contains(&allowed), "{allowed}");
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_server_outlives_a_crash_of_its_database() {
    let postgres = Postgres::new();
    let install = Install::on_postgres(postgres.start(""));
    install.run("round create --name Cup --schedule *_*_*_*_*_* --ticks 10k --bots 10");
    let server = install.serve(2);
    let mut ada = server.player("Ada");
    let form = ada.fill("/rounds/1/prospect", &[("turns", "1")]);
    let mut address = std::iter::repeat(server.base_url.clone());
    spend_a_turn(&mut ada, &form, 1, &mut address);

    postgres.stop();
    let mut monitor = server.browser();
    let health = std::thread::spawn(move || monitor.get("/healthz").status);
    let refused = ada.send(&form);
    let health = health.join().unwrap();
    postgres.start("");
    assert_eq!((refused.status, refused.header("retry-after"), health), (503, "2", 503));

    for key in [1, 2] {
        spend_a_turn(&mut ada, &form, key, &mut address);
    }
    let ticks = install.ticks() + 2;
    eventually("it is well again", || {
        install.ticks() >= ticks && ada.get("/healthz").status == 200
    });
    ada.succeed("/login", &[("name", "Ada"), ("password", PASSWORD)]);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], 2);
    install.assert_each_tick_ran_once();
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn two_servers_carry_a_series_through_a_war_and_a_rewind() {
    let postgres = Postgres::new();
    let install = Install::on_postgres(postgres.start(""));
    install.run("round create --name Cup --preset speed --ticks 70 --bots 22 --seed 1 --lobby --repeat 0_0_29_2_*");
    let servers = [install.serve(2), install.serve(2)];
    let mut ada = servers[0].player("Ada");
    ada.other_url = Some(servers[1].base_url.clone());
    let count =
        |rows: &str| install.connect().texts(&format!("SELECT COUNT(*) AS text FROM {rows}"));
    install.run("round start 1");
    // First, since the schedule may add a tick to these, and the rewind would then take it back.
    install.run("round extend 1 --ticks 2");
    install.run("round tick 1 --count 65");
    install.run("round reschedule 1 --schedule *_*_*_*_*_*");
    eventually("the next round opened", || ada.get("/api/v1/rounds/2").status == 200);
    assert_ne!(count("battles"), ["0"]);
    for _ in &servers {
        assert_says(&ada.get("/rounds/1/botfiles/planet_listing.txt").body, "Tick: 72");
    }

    install.run("round rewind 1 --to-tick 66");
    for _ in &servers {
        assert_says(&ada.get("/rounds/1/botfiles/planet_listing.txt").body, "Tick: 66");
    }
    install.run("round resume 1");
    eventually("the round ended again", || ada.json("/api/v1/rounds/1")["phase"] == "ended");
    assert_eq!([count("rounds"), count("ledger"), count("results")], [["2"], ["72"], ["23"]]);
    assert_eq!(ada.json("/api/v1/rounds/2")["last_tick"], 70);
    assert_says(&install.run("round verify 1"), "Ticks: 72.");
}
