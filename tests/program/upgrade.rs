//! What each format version has stored opens whole. `scripts/make-upgrade-sample` writes the samples.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::browser::{PASSWORD, assert_says};
use crate::install::Install;

fn folders(parent: &str) -> Vec<PathBuf> {
    let mut folders: Vec<_> = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(parent))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    folders.sort();
    folders
}

pub fn newest_sample() -> PathBuf {
    folders("tests/upgrade").pop().unwrap()
}

/// `facts` is what `round show` said in the release that wrote the sample.
fn assert_goes_on(install: &Install, facts: &Path) {
    let facts: Value = serde_json::from_slice(&std::fs::read(facts).unwrap()).unwrap();
    let shown = install.json("round show 1 --json");
    for key in ["name", "phase", "tick", "planets", "digest"] {
        assert_eq!(shown[key], facts[key], "{key}");
    }
    let fresh = Install::new();
    fresh.run("round list");
    assert_eq!(
        install.connect().schema(),
        fresh.connect().schema(),
        "if no release has this format yet, make its sample again"
    );

    install.run("round resume 1");
    let server = install.serve(1);
    let [mut admin, mut ada, mut zoe] = ["Admin", "Ada", "Zoë"].map(|name| {
        let mut browser = server.browser();
        browser.succeed("/login", &[("name", name), ("password", PASSWORD)]);
        browser
    });
    assert_says(&admin.get("/staff/audit").text(".audit"), "turns=7: Sample");
    assert_says(&zoe.get("/rounds/1/alliance-board").text(".prose"), "Hello, ally");
    assert_says(&ada.get("/rounds/1/mail/14").text(".prose"), "A \"letter\"");
    assert_says(&ada.get("/rounds/1/news").text(".news"), "has joined Pair");
    assert_says(&ada.get("/rounds/2/results").text("main"), "Earlier");
    ada.succeed("/rounds/1/prospect", &[("turns", "7")]);
    server.browser().register("Newcomer");
    assert_says(&install.run("round tick 1 --count 20"), "ended, tick 90");
    assert_says(&install.run("round verify 1"), "verifies");
}

#[test]
fn the_last_migration_has_a_sample() {
    let version = |folder: PathBuf| {
        folder.file_name().unwrap().to_str().unwrap().split('_').next().unwrap().to_owned()
    };
    assert_eq!(version(newest_sample()), version(folders("migrations/sqlite").pop().unwrap()));
}

#[test]
fn a_database_of_each_format_opens_and_its_round_goes_on() {
    for sample in folders("tests/upgrade") {
        let install = Install::new();
        if install.postgres_url().is_some() {
            install.connect().run(&std::fs::read_to_string(sample.join("postgres.sql")).unwrap());
            assert_goes_on(&install, &sample.join("postgres.json"));
        } else {
            install.write("tickworld.db", std::fs::read(sample.join("sqlite.db")).unwrap());
            assert_goes_on(&install, &sample.join("sqlite.json"));
        }
    }
}

#[test]
fn a_backup_of_each_format_is_restored_and_its_round_goes_on() {
    for sample in folders("tests/upgrade") {
        let install = Install::new();
        install.write("old.db", std::fs::read(sample.join("sqlite.db")).unwrap());
        install.run("restore old.db");
        assert_goes_on(&install, &sample.join("sqlite.json"));
    }
}
