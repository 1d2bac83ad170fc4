//! The automatic backups, and the length of SQLite's log. `tests/program` has the commands.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crate::app::Location;
use crate::app::hosting::backups::Backups;
use crate::store::database::migrations::{Format, Migrations};
use crate::store::{self, Database, Scratch};
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

/// Without the database's own name.
fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::fs::DirEntry| {
        entry.file_name().to_str().unwrap().split_once('-').unwrap().1.to_owned()
    };
    let mut names: Vec<_> = std::fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn one_is_made_each_day_and_only_the_oldest_of_ours_go() {
    let (stage, folder) = (Stage::new(), tempfile::tempdir().unwrap());
    stage.create(&new_round());
    std::fs::write(folder.path().join("my-own.db"), "").unwrap();
    let backups = Backups::new(stage.scratch.location(), Some(folder.path().into()), 2);
    let made = [0, 23, 1, 24, 1].map(|hours| {
        stage.pass_minutes(hours * 60);
        backups.make_daily(stage.app.now()).unwrap()
    });
    assert_eq!(made, [true, false, true, true, false]);
    assert_eq!(names(folder.path()), ["daily-2027-01-02.db", "daily-2027-01-03.db", "own.db"]);
}

#[test]
fn a_migration_waits_for_a_backup_and_for_the_old_server_to_stop() {
    let (stage, [folder, release]) = (Stage::new(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let (location, now) = (stage.scratch.location(), stage.app.now());
    stage.create(&new_round()).join("Ada");
    std::fs::create_dir(release.path().join("9000_later")).unwrap();
    std::fs::write(
        release.path().join("9000_later/up.sql"),
        "ALTER TABLE accounts ADD COLUMN later TEXT",
    )
    .unwrap();
    let migrations = || Migrations::embedded().unwrap().and_those_in(release.path()).unwrap();
    let later = migrations();

    std::fs::write(release.path().join("a file"), "").unwrap();
    let blocked = Backups::new(location, Some(release.path().join("a file")), 0);
    assert_says(
        &blocked.make_before(&later, now, &mut |_, _| {}).unwrap_err().to_string(),
        "was not migrated",
    );

    let backups = Backups::new(location, Some(folder.path().into()), 0);
    let beside_a_server = Database::open_with(location, &later).map(drop).unwrap_err();
    assert_says(&beside_a_server.to_string(), "Stop every server on it first");
    drop(stage.app);
    for now in [now, now + std::time::Duration::from_mins(1)] {
        backups.make_before(&later, now, &mut |_, _| {}).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| Database::open_with(location, &migrations()).map(drop).unwrap());
            }
        });
    }
    assert_eq!(names(folder.path()), ["before-migration-2027-01-01T000000Z-format-0002.db"]);
    let file =
        Location::Sqlite(std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path());
    assert_eq!(
        [&file, location].map(|database| later.format_at(database).unwrap()),
        [Format::Older("0002".into()), Format::Current]
    );
    assert_eq!(Database::open(&file).unwrap().texts("SELECT name FROM accounts"), ["Ada"]);
}

#[test]
fn the_write_ahead_log_stays_short_under_readers_that_never_all_pause() {
    let scratch = Scratch::temporary().unwrap();
    let (database, is_done) = (Database::open(scratch.location()).unwrap(), AtomicBool::new(false));
    let log = scratch.location().file().unwrap().with_extension("db-wal");
    database.run_sql("CREATE TABLE ballast (content BLOB); INSERT INTO ballast VALUES (NULL)");
    let read = |pause| {
        while !is_done.load(SeqCst) {
            database
                .read(|connection| {
                    store::rounds::any(connection)
                        .map(|_| std::thread::sleep(Duration::from_millis(pause)))
                })
                .unwrap();
        }
    };
    let longest = std::thread::scope(|scope| {
        for pause in [110, 130, 170] {
            scope.spawn(move || read(pause));
        }
        let write = |_| {
            database.run_sql("UPDATE ballast SET content = randomblob(4000000)");
            log.metadata().unwrap().len()
        };
        let longest = (0..100).map(write).max();
        is_done.store(true, SeqCst);
        longest.unwrap()
    });
    assert!(longest < 200 << 20, "it grew to {longest} of the 400 MB that were written");
}
