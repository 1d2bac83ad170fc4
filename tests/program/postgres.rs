//! A PostgreSQL cluster of a test's own, and how a server copes with the ways in which one is set up.

use std::os::unix::net::UnixListener;
use std::process::Command;

use tempfile::TempDir;

use crate::browser::assert_says;
use crate::install::{Install, eventually};
use crate::troubles::{ada_on, assert_goes_on, outlast_a_lock};

pub struct Postgres(TempDir);

impl Postgres {
    pub fn new() -> Self {
        Self(TempDir::with_prefix_in("tickworld-postgres.", "/tmp").unwrap())
    }

    /// Gives its URL.
    pub fn start(&self, options: &str) -> String {
        self.run("start", options)
    }

    pub fn stop(&self) {
        self.run("stop", "");
    }

    fn run(&self, action: &str, argument: &str) -> String {
        let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"))
            .args([action, self.folder(), argument])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn folder(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_lock_is_known_for_one_in_german_and_under_a_statement_timeout() {
    std::thread::scope(|scope| {
        for (options, words) in [
            ("-c lc_messages=de_DE.UTF-8", "Zeitüberschreitung"),
            ("-c statement_timeout=12s", "statement_timeout is too short"),
        ] {
            scope.spawn(move || {
                let postgres = Postgres::new();
                assert_says(&outlast_a_lock(&Install::on_postgres(postgres.start(options))), words);
            });
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_server_follows_a_failover_to_the_host_that_takes_writes() {
    let (old, new) = (Postgres::new(), Postgres::new());
    let old_url = old.start("");
    let install = Install::on_postgres(format!("{old_url},{}", new.folder()));
    install.create_rapid_round(5);
    let server = install.serve(2);
    let (mut ada, form) = ada_on(&server);

    // The old server keeps its connections, as one that is fenced off or demoted in place does.
    let mut admin = install.connect();
    admin.run("ALTER SYSTEM SET default_transaction_read_only = on");
    admin.run("SELECT pg_reload_conf()");
    eventually("it was unwell", || ada.get("/healthz").body == "the database is read-only\n");
    let form = form.with("key", "2");
    assert_eq!([ada.get("/rounds/1").status, ada.send(&form).status], [200, 503]);
    install.run("backup while-read-only.db");

    new.run("copy", &old_url);
    std::fs::write(new.0.path().join("data/postgresql.auto.conf"), "").unwrap();
    new.start("");
    assert_goes_on(&server, &mut ada, &form, 2);
    old.stop();
    install.assert_each_tick_ran_once();
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_slow_write_keeps_its_lock_while_its_server_lives_even_behind_a_silent_host() {
    let postgres = Postgres::new();
    // The first host takes connections and never answers, as one that has just vanished seems to.
    let silent = TempDir::with_prefix_in("silent.", "/tmp").unwrap();
    let _socket = UnixListener::bind(silent.path().join(".s.PGSQL.5432")).unwrap();
    let mut install = Install::on_postgres(postgres.start(""));
    install.create_rapid_round(0);
    install.connect().run(
        "CREATE FUNCTION dawdle() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(12); RETURN NEW; END' LANGUAGE plpgsql;
        CREATE TRIGGER slow BEFORE INSERT ON ledger FOR EACH ROW WHEN (NEW.tick = 3) EXECUTE FUNCTION dawdle()",
    );
    let direct = install.variables[0].1.clone();
    install.variables[0].1 = direct.replace("host=", &format!("host={},", silent.path().display()));
    let servers = [install.serve(2), install.serve(2)];
    install.variables[0].1 = direct;
    eventually("the slow tick was over", || install.ticks() > 3);
    assert!(servers.iter().all(|server| !server.log().contains("froze")));
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_database_in_another_encoding_gets_no_new_game_and_fails_the_doctor() {
    let postgres = Postgres::new();
    let url = postgres.start("-c fsync=off");
    let utf8 = Install::on_postgres(url.clone());
    let mut admin = utf8.connect();
    admin.run("CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
    let latin = Install::on_postgres(url.replace("/postgres?", "/latin?"));
    assert_says(&latin.fail("round list"), "the database's encoding is LATIN1");
    let doctor = || String::from_utf8(latin.command("doctor").output().unwrap().stdout).unwrap();
    assert_says(&doctor(), "problem  database  the database's encoding is LATIN1");

    // An earlier release would have started there.
    let relabel =
        "UPDATE pg_database SET encoding = pg_char_to_encoding('?') WHERE datname = 'latin'";
    admin.run(&relabel.replace('?', "UTF8"));
    latin.run("round list");
    admin.run(&relabel.replace('?', "LATIN1"));
    latin.run("round list");
    assert_says(&doctor(), "problem  database  the database's encoding is LATIN1");
    assert_says(&doctor(), "problem  database  PostgreSQL's `fsync` is off");
}
