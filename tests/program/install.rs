//! The program in an empty folder, with a database of its own.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use crate::browser::{Browser, assert_says};
use crate::sql::Sql;

pub struct Install {
    pub folder: TempDir,
    pub variables: Vec<(&'static str, String)>,
    /// A command that the program is run through.
    pub wrapper: Vec<&'static str>,
    /// The server's URL and our schema on it, when the tests run on PostgreSQL.
    postgres: Option<(String, String)>,
}

pub struct Server {
    process: Child,
    log: NamedTempFile,
    /// What it printed at its start.
    pub greeting: String,
    pub base_url: String,
}

impl Install {
    /// On PostgreSQL if `TEST_POSTGRES_URL` is set.
    pub fn new() -> Self {
        std::env::var("TEST_POSTGRES_URL").map_or_else(|_| Self::on_sqlite(), Self::on_postgres)
    }

    /// In a schema of its own.
    pub fn on_postgres(url: String) -> Self {
        let mut install = Self::on_sqlite();
        let schema = format!("tickworld_test_{:016x}", getrandom::u64().unwrap());
        PgConnection::establish(&url)
            .unwrap()
            .batch_execute(&format!("CREATE SCHEMA {schema}"))
            .unwrap();
        install.variables.push((
            "TICKWORLD_DATABASE",
            format!(
                "{url}{}options=-csearch_path%3D{schema}",
                if url.contains('?') { '&' } else { '?' }
            ),
        ));
        install.postgres = Some((url, schema));
        install
    }

    /// Its URL, if it is on PostgreSQL.
    pub fn postgres_url(&self) -> Option<&str> {
        self.postgres.as_ref().and(self.variables.first()).map(|(_, url)| url.as_str())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn connect(&self) -> Sql {
        match self.postgres_url() {
            Some(url) => Sql::Postgres(PgConnection::establish(url).unwrap()),
            None => Sql::file(&self.path("tickworld.db")),
        }
    }

    pub fn on_sqlite() -> Self {
        Self {
            folder: TempDir::with_prefix("tick world ").unwrap(),
            variables: Vec::new(),
            wrapper: Vec::new(),
            postgres: None,
        }
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Takes the arguments in one text, in which `_` stands for a space inside an argument.
    pub fn command(&self, arguments: &str) -> Command {
        let mut words = self.wrapper.iter().chain([&env!("CARGO_BIN_EXE_tickworld")]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words);
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TICKWORLD_")) {
            command.env_remove(name);
        }
        command.args(arguments.split_whitespace().map(|argument| argument.replace('_', " ")));
        command.current_dir(self.folder.path()).envs(self.variables.clone());
        command
    }

    /// Runs a command that must succeed, and gives its output.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a command that must fail, and gives its complaint.
    #[track_caller]
    pub fn fail(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments} did not fail");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments)).unwrap()
    }

    /// Creates round 1, with a tick each second and more turns than a test can spend.
    pub fn create_rapid_round(&self, bots: u32) {
        self.write(
            "rapid.toml",
            "extends = 'speed'\nname = 'Rapid'\nstart.turns = 90000\nbase.turn_cap = 90000",
        );
        self.run(&format!("round create --name Cup --ruleset rapid.toml --schedule *_*_*_*_*_* --ticks 10k --bots {bots}"));
    }

    /// Of round 1, by the ledger.
    pub fn ticks(&self) -> i64 {
        self.connect().texts("SELECT COUNT(*) AS text FROM ledger")[0].parse().unwrap()
    }

    /// Pauses round 1.
    pub fn assert_each_tick_ran_once(&self) {
        self.run("round pause 1");
        let ticks = self.ticks();
        assert_eq!(self.json("round show 1 --json")["tick"], ticks);
        assert_eq!(
            self.connect().texts("SELECT COUNT(DISTINCT scheduled_at) AS text FROM ledger"),
            [ticks.to_string()]
        );
        assert_says(&self.run("round verify 1"), &format!("Ticks: {ticks}."));
    }

    /// Starts a server on a free port, and reads the first `lines` that it prints.
    pub fn serve(&self, lines: usize) -> Server {
        self.start("", lines)
    }

    /// The same for a subcommand that serves.
    pub fn start(&self, arguments: &str, lines: usize) -> Server {
        let log = NamedTempFile::new().unwrap();
        let mut process = self
            .command(&format!("{arguments} --listen 127.0.0.1:0"))
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.as_mut().unwrap());
        let greeting =
            output.lines().take(lines).map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let base_url = greeting
            .split([' ', ',', '"'])
            .find(|word| word.starts_with("http://"))
            .unwrap_or_default()
            .to_owned();
        Server { process, log, greeting, base_url }
    }
}

impl Drop for Install {
    fn drop(&mut self) {
        if let Some((url, schema)) = &self.postgres {
            // A second panic would abort the tests, and leave their servers running.
            let drop_schema = format!("DROP SCHEMA {schema} CASCADE");
            let dropped =
                PgConnection::establish(url).map(|mut sql| sql.batch_execute(&drop_schema));
            assert!(matches!(dropped, Ok(Ok(()))) || std::thread::panicking(), "{dropped:?}");
        }
    }
}

impl Server {
    pub fn browser(&self) -> Browser {
        Browser::new(&self.base_url)
    }

    /// With a planet in round 1.
    pub fn player(&self, name: &str) -> Browser {
        let mut browser = self.browser();
        browser.register(name);
        browser.succeed("/rounds/1/join", &[("planet", name)]);
        browser
    }

    /// What Linux tells of the process.
    pub fn proc(&self, name: &str) -> PathBuf {
        format!("/proc/{}/{name}", self.process.id()).into()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn exits_cleanly(&mut self) -> bool {
        self.process.wait().unwrap().success()
    }
}

/// Kills the process without warning, as a power cut would.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Waits for something that must happen. The limit only ends a test that has failed.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    for _ in 0..1_200 {
        if has_happened() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never happened that {what}");
}

/// Another program that a test has started, such as a proxy. It ends with the test.
pub struct Helper(pub Child);

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

pub fn free_ports<const N: usize>() -> [u16; N] {
    let listeners = [(); N].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    listeners.map(|listener| listener.local_addr().unwrap().port())
}
