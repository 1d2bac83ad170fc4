//! The program in an empty folder, with a database of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use serde_json::Value;
use tempfile::TempDir;

use crate::browser::Browser;

pub struct Install {
    pub folder: TempDir,
    pub variables: Vec<(&'static str, String)>,
    /// The server's URL and our schema on it, when the tests run on PostgreSQL.
    postgres: Option<(String, String)>,
}

pub struct Server {
    process: Child,
    /// What it printed at its start.
    pub greeting: String,
    pub base_url: String,
}

impl Install {
    /// On PostgreSQL if `TEST_POSTGRES_URL` is set.
    pub fn new() -> Self {
        let mut install = Self::on_sqlite();
        if let Ok(url) = std::env::var("TEST_POSTGRES_URL") {
            let schema = format!("tickworld_test_{:016x}", getrandom::u64().unwrap());
            PgConnection::establish(&url)
                .unwrap()
                .batch_execute(&format!("CREATE SCHEMA {schema}"))
                .unwrap();
            install.variables.push(("TICKWORLD_DATABASE", url.clone()));
            install.variables.push(("PGOPTIONS", format!("-c search_path={schema}")));
            install.postgres = Some((url, schema));
        }
        install
    }

    pub fn on_sqlite() -> Self {
        Self {
            folder: TempDir::with_prefix("tick world ").unwrap(),
            variables: Vec::new(),
            postgres: None,
        }
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), content).unwrap();
    }

    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Takes the arguments in one text, in which `_` stands for a space inside an argument.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tickworld"));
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

    /// Starts a server on a free port, and reads the first `lines` that it prints.
    pub fn serve(&self, lines: usize) -> Server {
        let mut process = self
            .command("--listen 127.0.0.1:0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.as_mut().unwrap());
        let greeting =
            output.lines().take(lines).map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let base_url = greeting
            .split([' ', ','])
            .find(|word| word.starts_with("http://"))
            .unwrap_or_default()
            .to_owned();
        Server { process, greeting, base_url }
    }
}

impl Drop for Install {
    fn drop(&mut self) {
        if let Some((url, schema)) = &self.postgres {
            PgConnection::establish(url)
                .unwrap()
                .batch_execute(&format!("DROP SCHEMA {schema} CASCADE"))
                .unwrap();
        }
    }
}

impl Server {
    pub fn browser(&self) -> Browser {
        Browser::new(&self.base_url)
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
