//! `backup`, `restore` and `move-to`.

use crate::browser::{PASSWORD, assert_says};
use crate::install::{Install, eventually};
use crate::sql::Sql;
use crate::upgrade::newest_sample;

fn sample() -> Vec<u8> {
    std::fs::read(newest_sample().join("sqlite.db")).unwrap()
}

#[test]
fn a_backup_beside_a_ticking_server_verifies_and_a_restore_keeps_what_it_replaces() {
    let install = Install::new();
    install.run("round create --name Cup --schedule *_*_*_*_*_* --start 2020-01-01T00:00:00Z --catch-up all --ticks 10m --bots 5");
    let server = install.serve(2);
    let mut ada = server.browser();
    ada.register("Ada");
    eventually("it ticked", || ada.json("/api/v1/rounds/1")["tick"].as_i64() > Some(3));
    install.run("backup my_copy.db");
    assert_says(&install.fail("backup my_copy.db"), "exists already");
    assert_says(&install.fail("backup nowhere/copy.db"), "nowhere");
    assert_says(&install.fail("restore my_copy.db"), "is in use. Stop every server");
    server.browser().register("Bea");
    drop(server);

    let (copy, before) =
        (std::fs::read(install.path("my copy.db")).unwrap(), install.json("round show 1 --json"));
    let said = install.run("restore my_copy.db");
    assert_says(&said, "Accounts: 1. Rounds: 1.");
    assert_eq!(std::fs::read(install.path("my copy.db")).unwrap(), copy);
    assert_says(&install.run("round verify 1"), "verifies");
    assert_eq!(
        install.json("round show 1 --json"),
        install.json("round show 1 --json --database my_copy.db")
    );
    assert_says(
        &install.run(&format!("restore {}", said.split_whitespace().last().unwrap())),
        "Accounts: 2.",
    );
    assert_eq!(install.json("round show 1 --json"), before);
}

#[test]
fn a_file_that_is_no_sound_backup_replaces_nothing() {
    let install = Install::new();
    install.run("round create --name Cup --preset daily");
    let before = install.json("round show 1 --json");
    let mut torn = sample();
    let middle = torn.len() / 2 / 4_096 * 4_096;
    torn[middle..middle + 8_192].fill(0);
    let files = [
        (vec![], "", "none of Tickworld's tables"),
        (b"name = 'Tickworld', which is no database".to_vec(), "", "not a database"),
        (sample()[..middle].to_vec(), "", "malformed"),
        (torn, "", "no sound backup"),
        (
            sample(),
            "PRAGMA foreign_keys = OFF; DELETE FROM accounts",
            "refers to a missing one of accounts",
        ),
        (
            sample(),
            "UPDATE planets SET holdings = x'ff' WHERE planet = 3",
            "round 1: the database holds a planet that cannot be read",
        ),
        (
            sample(),
            "INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')",
            "a newer release",
        ),
        (sample(), "UPDATE bases SET rules_version = 9999", "rules version 9999"),
    ];
    for (bytes, damage, cause) in files {
        install.write("bad.db", bytes);
        if !damage.is_empty() {
            Sql::file(&install.path("bad.db")).run(damage);
        }
        assert_says(&install.fail("restore bad.db"), cause);
    }
    assert_says(&install.fail("restore missing.db"), "No such file");
    assert_eq!(install.json("round show 1 --json"), before);
    assert!(
        install.files().iter().all(|file| !file.contains("replaced") && !file.contains("scratch"))
    );
}

#[test]
fn a_damaged_file_can_be_replaced_and_a_newer_one_is_left_untouched() {
    let install = Install::on_sqlite();
    install.write("backup.db", sample());
    install.write("tickworld.db", "This was a database, before the disk failed.");
    install.run("restore backup.db");
    assert_says(&install.fail("backup --force ./tickworld.db"), "the database itself");
    assert_says(
        &install.fail("backup --force backup.db --database mistyped.db"),
        "is empty, so backup.db was not replaced",
    );
    Sql::file(&install.path("backup.db"))
        .run("UPDATE planets SET holdings = x'ff' WHERE round_id = 1 AND planet = 3");
    install.run("restore --force backup.db --database other.db");
    install.run("round rewind 1 --to-tick 3 --database other.db");
    assert_says(&install.run("round verify 1 --database other.db"), "verifies");

    install.connect().run("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999'); PRAGMA journal_mode = DELETE");
    let newer = std::fs::read(install.path("tickworld.db")).unwrap();
    for command in ["--listen 127.0.0.1:0", "round list", "backup another.db"] {
        assert_says(
            &install.fail(command),
            "a newer release (migration 9999), and was left untouched",
        );
    }
    assert_eq!(std::fs::read(install.path("tickworld.db")).unwrap(), newer);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn an_installation_moves_to_postgres_and_back_with_every_row() {
    let (sqlite, postgres) =
        (Install::on_sqlite(), Install::on_postgres(std::env::var("TEST_POSTGRES_URL").unwrap()));
    sqlite.write("tickworld.db", sample());
    postgres.connect().run("CREATE TABLE foreign_table AS SELECT 'kept' AS text");
    let move_to =
        || sqlite.command("move-to").arg(postgres.postgres_url().unwrap()).output().unwrap();
    let server = sqlite.serve(1);
    let mut gone = server.browser();
    gone.register("Gone");
    gone.succeed("/account/delete", &[("current", PASSWORD)]);
    assert_says(&String::from_utf8_lossy(&move_to().stderr), "is in use");
    drop(server);

    let digest = sqlite.json("round show 1 --json")["digest"].clone();
    assert_says(&String::from_utf8_lossy(&move_to().stdout), digest.as_str().unwrap());
    assert_eq!(postgres.json("round show 1 --json")["digest"], digest);
    assert_says(&postgres.run("round verify 1"), "verifies");
    assert_says(&String::from_utf8_lossy(&move_to().stderr), "holds accounts or rounds already");

    postgres.run("move-to back.db");
    assert_eq!(Sql::file(&postgres.path("back.db")).rows(), sqlite.connect().rows());
    postgres.serve(1).browser().register("Next");
    assert_eq!(postgres.connect().texts("SELECT MAX(id) AS text FROM accounts"), ["13"]);
    assert_eq!(postgres.connect().texts("SELECT text FROM foreign_table"), ["kept"]);
}
