//! The real server on the real clock.

use crate::browser::{Browser, PASSWORD, assert_says};
use crate::install::{Install, eventually};

fn tick(browser: &mut Browser) -> i64 {
    browser.json("/api/v1/rounds/1")["tick"].as_i64().unwrap()
}

#[test]
fn a_first_start_opens_two_rounds_and_prints_a_link_that_creates_the_admin() {
    let install = Install::new();
    let server = install.serve(2);
    let link = server.greeting.split(' ').next_back().unwrap();
    let mut admin = server.browser();
    let console = admin.succeed(link, &[("name", "Admin"), ("password", PASSWORD)]);
    assert_eq!(console.texts("main h2"), ["Pulsar Running", "Andromeda Running"]);
    assert_eq!(console.attributes("main .card a", "href"), ["/admin/rounds/2", "/admin/rounds/1"]);
    drop(server);

    let server = install.serve(1);
    admin.base_url.clone_from(&server.base_url);
    assert_eq!(admin.get("/admin").texts("main h2").len(), 2);
    let rounds = install.json("round list --json");
    assert_eq!([0, 1].map(|at| &rounds["rounds"][at]["schedule"]), ["0 * * * *", "* * * * *"]);
    assert_eq!([0, 1].map(|at| &rounds["rounds"][at]["bots"]), [45, 25]);
}

#[test]
fn cron_ticks_grow_a_planet_and_the_command_line_works_beside_the_server() {
    let install = Install::new();
    install.run("round create --name Cup --schedule 0_0_29_2_* --lobby --ticks 3");
    let server = install.serve(2);
    let mut ada = server.browser();
    ada.register("Ada");
    ada.succeed("/rounds/1/join", &[("planet", "Terra")]);
    install.run("round start 1");
    ada.succeed("/rounds/1/construction", &[("item", "ore_mine")]);

    install.run("round reschedule 1 --schedule *_*_*_*_*_*");
    eventually("the round ended", || ada.json("/api/v1/rounds/1")["phase"] == "ended");
    // The first structure is finished at once, so each tick brings 260 * 128%.
    assert_eq!(ada.json("/api/v1/rounds/1/me")["stocks"]["ore"], 3_000 - 500 + 3 * 332);
    assert_says(&install.run("round verify 1"), "Round 1 verifies. Commands: 4. Ticks: 3.");

    let link = install
        .run(&format!("account reset-link Ada --listen {}", &server.base_url["http://".len()..]));
    assert!(ada.fail(link.trim(), &[("password", "short")]).contains("needs 8"));
}

#[test]
fn a_server_killed_while_it_ticks_loses_and_doubles_nothing() {
    let install = Install::new();
    // So far behind that it ticks without a break, and each kill lands in or next to a tick.
    install.run("round create --name Cup --schedule *_*_*_*_*_* --start 2020-01-01T00:00:00Z --catch-up all --ticks 10m");
    let mut ada = Browser::new("");
    for kills in 0..5 {
        let server = install.serve(2);
        ada.base_url.clone_from(&server.base_url);
        if kills == 0 {
            ada.register("Ada");
            ada.succeed("/rounds/1/join", &[("planet", "Terra")]);
        }
        let first = tick(&mut ada);
        assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], kills);
        eventually("it ticked", || tick(&mut ada) > first);
        assert_eq!(ada.submit("/rounds/1/prospect", &[("turns", "1")]).status, 303);
    }
    assert_says(&install.run("round verify 1"), "verifies. Commands: 7.");
}
