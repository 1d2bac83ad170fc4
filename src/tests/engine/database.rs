//! What the engine relies on its databases for.

use std::sync::Barrier;

use crate::app::contain_panic;
use crate::store::{self, Database, Error, Location, Scratch};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round, scratch};

/// Each column as `table.column`, and whether it may be null.
fn columns(database: &Database) -> Vec<String> {
    let mut columns = database.texts(if database.is_sqlite() {
        "SELECT t.name || '.' || c.name || CASE c.\"notnull\" WHEN 1 THEN '' ELSE '?' END
         FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    } else {
        "SELECT table_name || '.' || column_name || CASE is_nullable WHEN 'NO' THEN '' ELSE '?' END
         FROM information_schema.columns WHERE table_schema = current_schema()"
    });
    columns.retain(|column| !column.starts_with("sqlite_") && !column.starts_with("__diesel"));
    columns.sort();
    columns
}

#[test]
fn the_migrations_make_the_tables_that_the_code_expects() {
    let mut expected = Vec::new();
    let mut table = "";
    let schema = concat!(
        include_str!("../../store/database/schema/lobby.rs"),
        include_str!("../../store/database/schema/people.rs"),
        include_str!("../../store/database/schema/play.rs")
    );
    for line in schema.lines().map(str::trim) {
        if let Some((column, kind)) = line.split_once(" -> ") {
            expected.push(format!(
                "{table}.{column}{}",
                if kind.starts_with("Nullable") { "?" } else { "" }
            ));
        } else if let Some((name, _)) = line.split_once(" (") {
            table = name;
        }
    }
    expected.sort();
    assert_eq!(columns(Stage::new().app.database()), expected);
}

#[test]
fn sqlite_commits_durably_through_a_write_ahead_log() {
    let stage = Stage::on(Scratch::temporary().unwrap());
    let database = stage.app.database();
    assert_eq!(database.texts("SELECT journal_mode FROM pragma_journal_mode"), ["wal"]);
    // 2 is FULL. It is a setting of the connection, so the writer is asked.
    database.run_sql("CREATE TABLE seen AS SELECT * FROM pragma_synchronous, pragma_foreign_keys");
    assert_eq!(database.integers("SELECT synchronous * 10 + foreign_keys FROM seen"), [21]);
}

#[test]
fn processes_that_start_at_once_migrate_once() {
    let (place, barrier) = (scratch(), Barrier::new(4));
    let open = || {
        barrier.wait();
        Database::open(place.location()).unwrap().integers("SELECT COUNT(*) FROM rounds")
    };
    std::thread::scope(|scope| {
        for process in [(); 4].map(|()| scope.spawn(open)) {
            assert_eq!(process.join().unwrap(), [0]);
        }
    });
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    let stage = Stage::new();
    stage.sql("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    assert!(
        matches!(Database::open(stage.scratch.location()), Err(Error::TooNew(version)) if version == "migration 9999")
    );
}

#[test]
fn a_read_cannot_write() {
    let stage = Stage::new();
    let result = stage.app.database().read(|db| store::rulesets::insert(db, "hash", "text"));
    assert_says(&result.unwrap_err().to_string().replace('-', ""), "readonly");
}

#[test]
fn a_panic_in_a_transaction_rolls_back_and_the_next_write_works() {
    let stage = Stage::new();
    let result: crate::app::Result<()> = contain_panic(|| {
        stage.app.database().write(|db| {
            store::rulesets::insert(db, "hash", "text")?;
            panic!("on purpose")
        })
    });
    assert_eq!(result.unwrap_err().to_string(), "a panic: on purpose");
    stage.create(&new_round());
    assert_eq!(stage.integers("SELECT COUNT(*) FROM rulesets"), [1]);
}

#[test]
fn a_failed_postgres_login_shows_no_password_and_makes_no_file() {
    // A socket folder of our own, in which no server listens.
    let folder = tempfile::tempdir().unwrap();
    let url = format!("postgres://me:hunter2@/game?host={}", folder.path().display());
    let error = Database::open(&url.parse::<Location>().unwrap()).err().unwrap().to_string();
    assert!(
        error.starts_with("cannot open the database postgres:///game:")
            && !error.contains("hunter2"),
        "{error}"
    );
    assert!(!std::path::Path::new("postgres:").exists());
}

#[test]
fn a_statement_leaves_its_string_literals_alone() {
    let stage = Stage::new();
    for (sql, text) in [
        ("SELECT 'a -- b'", "a -- b"),
        ("SELECT 'costs $five'", "costs $five"),
        ("SELECT 'json_rows($list)'", "json_rows($list)"),
        ("SELECT 'it''s -- $x' || '' || '\"' -- It's $y.", "it's -- $x\""),
        ("SELECT 'one  \r\n\n  two'", "one  \r\n\n  two"),
        ("SELECT 'one -- SQLite only\ntwo'", "one -- SQLite only\ntwo"),
        ("SELECT /* It's -- $x. */ 'a' -- It's b.\n|| '$c'", "a$c"),
    ] {
        assert_eq!(stage.app.database().texts(sql), [text], "{sql}");
    }
}

#[test]
fn a_statement_leaves_its_quoted_names_alone() {
    let sql = r#"SELECT "a -- b" || "$it's" || "c""$d" -- "
        FROM (SELECT 'x' AS "a -- b", 'y' AS "$it's", 'z' AS "c""$d") AS named"#;
    assert_eq!(Stage::new().app.database().texts(sql), ["xyz"]);
}

#[test]
fn a_line_for_sqlite_only_is_kept_or_left_out_with_all_of_its_literal() {
    let stage = Stage::new();
    let sql = "SELECT 'a'\r\n|| 'b\n c' -- SQLite only\r\n|| 'd'";
    let text = if stage.app.database().is_sqlite() { "ab\n cd" } else { "ad" };
    assert_eq!(stage.app.database().texts(sql), [text]);
}
