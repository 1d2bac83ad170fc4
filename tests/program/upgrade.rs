//! What each format version has stored opens whole. `scripts/make-upgrade-sample` writes the samples.

mod kinds;
mod views;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::browser::{Browser, PASSWORD, assert_says};
use crate::install::{Install, Server};
use crate::sql::Sql;

fn folders(parent: &str) -> Vec<PathBuf> {
    let mut folders: Vec<_> = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(parent))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    folders.sort();
    folders
}

/// The number that the folder of a migration or a sample begins with.
fn version(folder: &Path) -> &str {
    folder.file_name().unwrap().to_str().unwrap().split(['_', '-']).next().unwrap()
}

/// The first sample of the newest format.
pub fn newest_sample() -> PathBuf {
    let samples = folders("tests/upgrade");
    let newest = version(samples.last().unwrap());
    samples.iter().find(|sample| version(sample) == newest).unwrap().clone()
}

/// What one run of the script left of one database.
struct Sample {
    folder: PathBuf,
    database: &'static str,
}

impl Sample {
    fn all(database: &'static str) -> impl Iterator<Item = Self> {
        folders("tests/upgrade").into_iter().map(move |folder| Self { folder, database })
    }

    fn read(&self, extension: &str) -> String {
        std::fs::read_to_string(self.folder.join(format!("{}.{extension}", self.database))).unwrap()
    }

    /// The very first sample is of a smaller game, and has no record of what its players saw.
    fn is_full(&self) -> bool {
        !self.folder.ends_with("0001")
    }

    /// Puts it where `install` has its database, or into the SQLite file `name`.
    fn load(&self, install: &Install, name: &str) -> Sql {
        let mut sql = if self.database == "postgres" {
            let mut sql = install.connect();
            sql.run(&self.read("sql"));
            sql
        } else {
            install.write(name, std::fs::read(self.folder.join("sqlite.db")).unwrap());
            Sql::file(&install.path(name))
        };
        if self.is_full() {
            // A server clears away alerts that are two weeks old. This is the year 2100.
            sql.run("UPDATE alerts SET released_at = 4102444800000");
        }
        sql
    }
}

fn database_of(install: &Install) -> &'static str {
    if install.postgres_url().is_some() { "postgres" } else { "sqlite" }
}

fn log_in(server: &Server, name: &str) -> Browser {
    let mut browser = server.browser();
    browser.succeed("/login", &[("name", name), ("password", PASSWORD)]);
    browser
}

fn assert_goes_on(install: &Install, sample: &Sample) {
    // What `round show` said in the release that wrote the sample.
    let recorded: Value = serde_json::from_str(&sample.read("json")).unwrap();
    let shown = install.json("round show 1 --json");
    assert_eq!(views::changed_values(&recorded, &shown, "round show"), [""; 0]);
    let fresh = Install::new();
    fresh.run("round list");
    assert_eq!(
        install.connect().schema(),
        fresh.connect().schema(),
        "if no release has this format yet, make its sample again"
    );

    if sample.is_full() {
        let server = install.serve(1);
        let differences = views::differences(&server, sample);
        assert!(differences.is_empty(), "{}:\n{}", sample.folder.display(), differences.join("\n"));
        assert_saved_rulesets_load(install, &server);
        play_the_full_round(install, &server, sample);
    } else {
        play_the_small_round(install);
    }
}

fn assert_saved_rulesets_load(install: &Install, server: &Server) {
    let mut admin = log_in(server, "Admin");
    for (key, name) in [("extending", "Sample"), ("complete", "Classic")] {
        install.write("saved.toml", admin.get(&format!("/admin/rulesets/{key}.toml")).body);
        assert_says(&install.run("ruleset check saved.toml"), &format!("{name} is sound"));
    }
}

/// `scripts/upgrade-sample-play.sh` tells who is who.
fn play_the_full_round(install: &Install, server: &Server, sample: &Sample) {
    let [mut ada, mut zoe, mut dee, mut fay, mut jo] =
        ["Ada", "Zoë", "Dee", "Fay", "Jo"].map(|name| log_in(server, name));
    let planet = |browser: &mut Browser| browser.json("/account/export")["planets"][0].take();
    let before = [&mut ada, &mut zoe, &mut dee, &mut fay, &mut jo].map(planet);
    let states = before.each_ref().map(|planet| planet["state"].to_string()).concat();
    for under_way in ["scheduled", "outbound", "guarding", "returning", "asked", "away"] {
        assert_says(&states.to_lowercase(), &format!("\"{under_way}\""));
    }

    install.run("round resume 1");
    ada.succeed("/rounds/1/prospect", &[("turns", "7")]);
    for trader in [&mut ada, &mut dee] {
        let answer = trader.request("POST", "/rounds/1/market", "action=cancel&pair=crystal-ore");
        assert_eq!(answer.status, 303);
    }
    server.player("Newcomer");
    assert_says(&install.run("round tick 1 --count 60"), "ended, tick 60");

    let after = [&mut ada, &mut zoe, &mut dee, &mut fay, &mut jo].map(planet);
    let news_to_come: [&[&str]; 5] = [
        &["scanned", "battle", "returned", "completed", "tender_closed"],
        &["turned_round", "battle", "returned"],
        &["scanned", "battle", "returned", "tender_closed"],
        &["vacation_ended"],
        &["vacation_began", "vacation_ended"],
    ];
    for ((before, after), expected) in before.iter().zip(&after).zip(news_to_come) {
        let count = |planet: &Value, kind: &str| {
            let news = planet["news"].as_array().unwrap().iter();
            let events = news.flat_map(|item| item["events"].as_array().unwrap());
            events.filter(|event| event["type"] == kind).count()
        };
        for kind in expected {
            assert!(count(after, kind) > count(before, kind), "{} got no {kind}", after["name"]);
        }
        let fleets = after["state"]["fleets"].as_array().unwrap();
        assert!(fleets.iter().all(|fleet| fleet["flight"].is_null()), "{fleets:?}");
    }
    let stages = [&before, &after].map(|[ada, ..]| &ada["state"]["wonder"]["stages"]);
    assert_eq!(stages, [2, 3]);
    assert_says(&ada.get("/rounds/1/results").text("main"), "Ada Prime");
    for round in [1, 3] {
        assert_says(&install.run(&format!("round verify {round}")), "verifies");
    }
    // In round 2 a bot sells into a nearly full store, which the first rules filled less of than today's do.
    if version(&sample.folder) == "0001" {
        assert_says(&install.fail("round verify 2"), "can vouch for no tick");
    } else {
        assert_says(&install.run("round verify 2"), "verifies");
    }
}

fn play_the_small_round(install: &Install) {
    install.run("round resume 1");
    let server = install.serve(1);
    let [mut admin, mut ada, mut zoe] = ["Admin", "Ada", "Zoë"].map(|name| log_in(&server, name));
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
    assert_eq!(version(&newest_sample()), version(&folders("migrations/sqlite").pop().unwrap()));
}

#[test]
fn a_sample_holds_every_kind_of_action_and_news_of_its_release() {
    for sample in Sample::all(database_of(&Install::new())).filter(Sample::is_full) {
        let install = Install::new();
        let stored = kinds::stored(&mut sample.load(&install, "tickworld.db"));
        let listed = kinds::listed(&sample.folder.join("kinds.txt"));
        let mismatches: Vec<_> = listed.symmetric_difference(&stored).collect();
        assert!(mismatches.is_empty(), "{}: {mismatches:?}", sample.folder.display());
    }
}

#[test]
fn a_database_of_each_format_opens_and_its_round_goes_on() {
    for sample in Sample::all(database_of(&Install::new())) {
        let install = Install::new();
        sample.load(&install, "tickworld.db");
        assert_goes_on(&install, &sample);
    }
}

#[test]
fn a_backup_of_each_format_is_restored_and_its_round_goes_on() {
    for sample in Sample::all("sqlite") {
        let install = Install::new();
        sample.load(&install, "old.db");
        install.run("restore old.db");
        assert_goes_on(&install, &sample);
    }
}

#[test]
fn making_a_backup_does_not_upgrade() {
    let install = Install::new();
    let mut database =
        Sample::all(database_of(&install)).next().unwrap().load(&install, "tickworld.db");
    let schema = database.schema();
    install.run("backup before.db");
    assert_eq!(database.schema(), schema);
}

#[test]
fn a_fact_that_is_misread_is_noticed() {
    let sample = Sample::all("sqlite").find(Sample::is_full).unwrap();
    let install = Install::on_sqlite();
    sample.load(&install, "tickworld.db").run(
        r#"UPDATE news SET events = REPLACE(events, '"amount":170', '"amount":171');
        UPDATE banners SET name = 'Sheep' WHERE name = 'Wolves'"#,
    );
    let differences = views::differences(&install.serve(1), &sample).join("\n");
    assert_says(&differences, "/tender/amount was 170, and is 171");
    assert_says(&differences, "Ada's /rounds/1/news no longer shows");
    assert_says(&differences, "Gus's /rounds/1/diplomacy no longer shows");
}

#[test]
fn the_links_blocks_and_mutes_of_the_first_format_go_on() {
    let install = Install::new();
    let sample = Sample::all(database_of(&install)).find(Sample::is_full).unwrap();
    let (feed, code) = ("f".repeat(40), "c".repeat(40));
    let [ada, dee] =
        ["Ada", "Dee"].map(|name| format!("(SELECT id FROM accounts WHERE name = '{name}')"));
    sample.load(&install, "tickworld.db").run(&format!(
        "UPDATE contacts SET feed_token = '{feed}' WHERE account_id = {ada};
        UPDATE rounds SET invite_only = TRUE WHERE id = 1;
        INSERT INTO invitations VALUES ('{code}', 1, 1, 4102444800000);
        INSERT INTO blocks (account_id, blocked, label) VALUES ({dee}, {ada}, 'Ada');
        UPDATE accounts SET muted_until = 4102444800000 WHERE name = 'Dee';
        INSERT INTO audit (created_at, action, subject, detail)
        VALUES (4102444800000, 'mute', {dee}, '2100-01-01T00:00:00Z: Rude: twice')"
    ));
    let server = install.serve(1);
    assert_eq!(server.browser().get(&format!("/feeds/{feed}.atom")).status, 200);
    let mut newcomer = server.browser();
    newcomer.register("Newcomer");
    newcomer.succeed(&format!("/rounds/1/join?invitation={code}"), &[("planet", "New")]);
    let stored = install.connect().texts(
        "SELECT code_hash AS text FROM invitations UNION ALL SELECT COALESCE(feed_hash, '') FROM contacts",
    );
    assert!(!stored.contains(&feed) && !stored.contains(&code));
    assert_says(&log_in(&server, "Dee").get("/account").text(".muted"), "“Rude: twice”");
    assert_says(
        &log_in(&server, "Ada").fail("/mail", &[("round", "1"), ("to", "Dee"), ("body", "Hi")]),
        "blocked",
    );
}
