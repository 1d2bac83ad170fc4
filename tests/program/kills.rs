//! `kill -9` at random times, under load and with a tick each second. `KILLS` says how often.

use std::time::Duration;

use crate::browser::{Browser, FilledForm};
use crate::install::Install;

/// Spends one turn after another, each under a key of its own.
struct Player {
    browser: Browser,
    form: FilledForm,
    acknowledged: i64,
}

impl Player {
    /// Begins with the form that the last server left unanswered, which may or may not have applied.
    fn play_until_cut_off(&mut self) {
        loop {
            let body = self.form.with("key", &self.acknowledged.to_string()).body();
            let Ok(page) = self.browser.try_request("POST", &self.form.action, &body) else {
                return;
            };
            assert_eq!(page.status, 303, "{}", page.text("main"));
            self.acknowledged += 1;
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn assert_nothing_is_lost_or_doubled(&mut self) {
        let spent = self.browser.json("/api/v1/rounds/1/me")["turns_spent"].as_i64().unwrap();
        let acknowledged = self.acknowledged;
        assert!([acknowledged, acknowledged + 1].contains(&spent), "{spent} for {acknowledged}");
    }
}

#[test]
fn no_acknowledged_command_is_lost_and_each_tick_applies_once() {
    let kills = std::env::var("KILLS").map_or(10, |count| count.parse::<i64>().unwrap());
    let mut install = Install::new();
    install.variables.push(("TICKWORLD_RATE_LIMITS", "off".into()));
    install.create_rapid_round(20);
    let mut server = install.serve(2);
    let mut players = ["Ada", "Bea", "Cy", "Dee"].map(|name| {
        let mut browser = server.player(name);
        let form = browser.fill("/rounds/1/prospect", &[("turns", "1")]);
        Player { browser, form, acknowledged: 0 }
    });

    for _ in 0..kills {
        std::thread::scope(|scope| {
            for player in &mut players {
                scope.spawn(|| player.play_until_cut_off());
            }
            std::thread::sleep(Duration::from_millis(getrandom::u64().unwrap() % 1_000));
            drop(server);
        });
        server = install.serve(2);
        for player in &mut players {
            player.browser.base_url.clone_from(&server.base_url);
            player.assert_nothing_is_lost_or_doubled();
        }
    }
    install.assert_each_tick_ran_once();
    let (commands, ticks) =
        (players.iter().map(|player| player.acknowledged).sum::<i64>(), install.ticks());
    println!("{kills} kills, {commands} acknowledged commands, {ticks} ticks");
    assert!(commands > 0 && ticks > 0);
}
