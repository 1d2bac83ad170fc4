//! A database whose surroundings go wrong. Each trouble is named, loses nothing, and passes with its cause.

use std::fs;

use crate::browser::{Browser, FilledForm, assert_says};
use crate::install::{Install, Server, eventually};

const SERVE: &str = "--listen 127.0.0.1:0";

/// Who has spent one turn, with the form for it.
pub fn ada_on(server: &Server) -> (Browser, FilledForm) {
    let mut ada = server.player("Ada");
    let form = ada.fill("/rounds/1/prospect", &[("turns", "1")]);
    assert_eq!(ada.send(&form).status, 303);
    (ada, form)
}

fn stop(mut server: Server) {
    server.signal("TERM");
    assert!(server.exits_cleanly());
}

/// Sends `form` twice, after which `turns` must have been spent in all.
pub fn assert_goes_on(server: &Server, ada: &mut Browser, form: &FilledForm, turns: i64) {
    ada.base_url.clone_from(&server.base_url);
    eventually("a command was taken", || ada.send(form).status == 303);
    assert_eq!(ada.send(form).status, 303);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], turns);
    let tick = ada.json("/api/v1/rounds/1")["tick"].as_i64();
    eventually("it ticks, and is well", || {
        ada.json("/api/v1/rounds/1")["tick"].as_i64() > tick && ada.get("/healthz").status == 200
    });
}

#[test]
#[ignore = "needs Linux's user namespaces"]
fn a_full_disk() {
    let mut install = Install::on_sqlite();
    install.variables.push(("TICKWORLD_RATE_LIMITS", "off".into()));
    install.create_rapid_round(5);
    // A small disk that the server alone has, and that we reach through its working folder.
    let script = r#"mkdir disk && mount -t tmpfs -o size=64m tmpfs disk && cp tickworld.db* disk && cd disk && exec "$0" "$@""#;
    install.wrapper = vec!["unshare", "--map-root-user", "--mount", "sh", "-c", script];
    let server = install.serve(2);
    install.wrapper.clear();
    let (mut ada, form) = ada_on(&server);

    let filler = server.proc("cwd/filler");
    assert_eq!(
        fs::write(&filler, vec![0; 64 << 20]).unwrap_err().kind(),
        std::io::ErrorKind::StorageFull
    );
    let tries = (2..1_000).map(|turn| (turn, form.with("key", &turn.to_string())));
    let mut answers = tries.map(|(turn, form)| (turn, ada.send(&form), form));
    let (turn, refusal, form) = answers.find(|(_, page, _)| page.status != 303).unwrap();
    assert_eq!(refusal.status, 503);
    assert_says(&refusal.text("main"), "cannot use its database");
    assert_says(&server.log(), "disk is full");
    eventually("the health check failed", || ada.get("/healthz").status == 503);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns_spent"], turn - 1);

    fs::remove_file(filler).unwrap();
    assert_goes_on(&server, &mut ada, &form, turn);
    server.signal("STOP");
    for name in ["tickworld.db", "tickworld.db-wal"] {
        fs::copy(server.proc("cwd").join(name), install.path(name)).unwrap();
    }
    install.assert_each_tick_ran_once();
}

#[test]
#[ignore = "needs Linux's user namespaces"]
fn a_read_only_file() {
    let mut install = Install::on_sqlite();
    install.create_rapid_round(0);
    // In which not even root may write to everything.
    install.wrapper = vec!["unshare", "--user"];
    let (mut ada, form) = ada_on(&install.serve(2));

    for name in ["tickworld.db", "tickworld.db-wal", "tickworld.db-shm"] {
        let writable = install.path(name).metadata().unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(install.path(name), read_only).unwrap();
        assert_says(&install.fail(SERVE), &format!("{name} is read-only for this user"));
        fs::set_permissions(install.path(name), writable).unwrap();
    }
    assert_goes_on(&install.serve(2), &mut ada, &form.with("key", "2"), 2);
    install.assert_each_tick_ran_once();
}

/// Gives the server's log.
pub fn outlast_a_lock(install: &Install) -> String {
    install.create_rapid_round(5);
    let server = install.serve(2);
    let (mut ada, form) = ada_on(&server);
    let (lock, form) = (install.connect().hold_up_the_writer(), form.with("key", "2"));
    let refusal = ada.send(&form);
    assert_eq!((refusal.status, refusal.header("retry-after")), (503, "2"));
    assert_says(&server.log(), "Another program is holding a transaction open");
    eventually("the health check failed", || ada.get("/healthz").status == 503);
    assert_eq!(ada.get("/rounds/1").status, 200);

    drop(lock);
    assert_goes_on(&server, &mut ada, &form, 2);
    install.assert_each_tick_ran_once();
    server.log()
}

#[test]
#[ignore = "waits for half a minute"]
fn a_lock_that_another_program_holds() {
    std::thread::scope(|scope| {
        scope.spawn(|| outlast_a_lock(&Install::on_sqlite()));
        outlast_a_lock(&Install::new());
    });
}

#[test]
fn a_damaged_file() {
    let install = Install::on_sqlite();
    install.create_rapid_round(5);
    let server = install.serve(2);
    let (mut ada, form) = ada_on(&server);
    stop(server);
    install.run("backup safe.db");
    let query = "SELECT (rootpage - 1) * page_size AS text FROM sqlite_schema, pragma_page_size WHERE name = 'planets'";
    let planets: usize = install.connect().texts(query)[0].parse().unwrap();
    let sound = fs::read(install.path("tickworld.db")).unwrap();
    let spoilt = |at: usize| [&sound[..at], &[0xff; 64], &sound[at + 64..]].concat();

    for bytes in [spoilt(0), spoilt(100), sound[..sound.len() / 2].to_vec()] {
        install.write("tickworld.db", &bytes);
        assert_says(&install.fail(SERVE), "It is damaged. `tickworld restore`");
        assert!(fs::read(install.path("tickworld.db")).unwrap() == bytes, "the file was changed");
    }

    // Damage further in is found when it is read.
    install.write("tickworld.db", spoilt(planets));
    let server = install.serve(2);
    ada.base_url.clone_from(&server.base_url);
    let form = form.with("key", "2");
    assert_eq!([ada.get("/rounds/1").status, ada.send(&form).status], [503; 2]);
    assert_says(&server.log(), "It is damaged. `tickworld restore`");
    stop(server);

    install.run("restore safe.db");
    assert_goes_on(&install.serve(2), &mut ada, &form, 2);
    install.assert_each_tick_ran_once();
}
