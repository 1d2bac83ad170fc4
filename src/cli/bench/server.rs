//! A server in a process of its own, on loopback, with a late round in scratch space.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::app::Location;
use crate::app::bench::{BenchRound, Load};
use crate::cli::output::with_progress;

pub struct Server {
    /// First, so that it has ended before its database is removed.
    process: Process,
    pub address: SocketAddr,
    pub bench_round: BenchRound,
}

struct Process(Child);

impl Server {
    pub fn start(beside: &Location, load: Load, players: i64) -> anyhow::Result<Self> {
        let bench_round =
            with_progress("Seeding", |progress| BenchRound::new(beside, load, players, progress))?;
        // The real settings would have it send mail, or put backups among the real ones.
        let no_settings = NamedTempFile::new()?;
        let mut command = Command::new(std::env::current_exe()?);
        for (variable, _) in std::env::vars_os() {
            if variable.to_string_lossy().starts_with("TICKWORLD_") {
                command.env_remove(variable);
            }
        }
        command
            .env("TICKWORLD_CONFIG", no_settings.path())
            .env("TICKWORLD_DATABASE", bench_round.location().as_setting())
            .envs([
                ("TICKWORLD_LISTEN", "127.0.0.1:0"),
                ("TICKWORLD_RATE_LIMITS", "off"),
                ("TICKWORLD_BACKUP_DAYS", "0"),
                ("TICKWORLD_LOG", "warn"),
            ]);
        let mut process =
            Process(command.stdout(Stdio::piped()).spawn().context("cannot start a server")?);

        let mut greeting = String::new();
        BufReader::new(process.0.stdout.as_mut().context("the server has no output")?)
            .read_line(&mut greeting)?;
        let address = greeting
            .split_once("http://")
            .and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
        Ok(Self { process, address: address.context("the server did not start")?, bench_round })
    }

    /// Of all its threads so far. Linux counts it in hundredths of a second.
    pub fn cpu_time(&self) -> Option<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let hundredths: Option<u64> = user_and_system.map(|it| it.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(10 * hundredths?))
    }

    pub fn peak_mb(&self) -> Option<u64> {
        super::peak_mb(self.process.0.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Err(error) = self.0.kill().and_then(|()| self.0.wait()) {
            tracing::warn!(%error, process = self.0.id(), "the benchmark's server is left running");
        }
    }
}
