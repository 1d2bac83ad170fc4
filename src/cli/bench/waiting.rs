//! `tickworld bench waiting`: what programs that wait for a tick cost, and how soon they hear of it.

use std::time::{Duration, Instant};

use futures_util::future::try_join;
use serde::Serialize;
use tokio::time::sleep;

use super::client::Client;
use super::milliseconds;
use super::player::Player;
use super::server::Server;
use super::times::{Summary, swarm, timed};
use crate::app::Location;
use crate::app::bench::Load;
use crate::cli::output::say;

/// For the programs to connect, and then for each measure of the idle server.
const SPELL: Duration = Duration::from_secs(5);
const PAGES: usize = 500;

#[derive(Serialize)]
struct Report {
    database: &'static str,
    programs: usize,
    alone: Calm,
    with_programs: Calm,
    /// From the answer to the admin's tick to that to the last program.
    last_woken_ms: f64,
}

/// The server between ticks. Only Linux tells of its memory and processor.
#[derive(Serialize)]
struct Calm {
    overview_median_ms: f64,
    peak_mb: Option<u64>,
    cpu_ms_per_second: Option<f64>,
}

pub fn run(location: &Location, programs: i64, json: bool) -> anyhow::Result<()> {
    let server = Server::start(location, Load::usual(programs.max(100)), programs)?;
    let round = &server.bench_round;
    let players: Vec<_> = round.players.iter().map(|person| Player::new(person, round)).collect();
    let admin = Player::new(&round.admin, round);
    let report = actix::System::new().block_on(async {
        for player in [&admin, &players[0]] {
            player.log_in(&mut Client::connect(server.address).await?).await?;
        }
        let alone = Calm::measure(&server, &players[0]).await?;
        let wait = async |client: &mut Client, number: usize| {
            players[number].call(client, "tick?seconds=55", None, "tick").await
        };
        let waiting = swarm(server.address, players.len(), |number| number < players.len(), wait);
        let meanwhile = async {
            sleep(SPELL).await;
            let calm = Calm::measure(&server, &players[0]).await?;
            Ok((calm, timed(admin.tick(&mut Client::connect(server.address).await?)).await?))
        };
        let (waits, (with_programs, tick)) = try_join(waiting, meanwhile).await?;
        anyhow::ensure!(
            waits.iter().all(|wait| wait.end > tick.start),
            "a program was woken too early"
        );
        let last = waits.iter().map(|wait| wait.end).max().unwrap_or(tick.end);
        let last_woken_ms = milliseconds(last.saturating_duration_since(tick.end));
        Ok(Report {
            database: location.kind(),
            programs: waits.len(),
            alone,
            with_programs,
            last_woken_ms,
        })
    })?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&report)?)?);
    }
    let Report { database, programs, alone, with_programs, last_woken_ms } = report;
    for (count, calm) in [(0, alone), (programs, with_programs)] {
        say!(
            "With {count} programs waiting, the overview takes {:.2} ms.",
            calm.overview_median_ms
        )?;
        if let Some((memory, cpu)) = calm.peak_mb.zip(calm.cpu_ms_per_second) {
            say!("The server has had {memory} MB, and computes for {cpu:.1} ms a second.")?;
        }
    }
    Ok(say!(
        "On {database}, the last has heard of a tick {last_woken_ms:.0} ms after the admin who ran it."
    )?)
}

impl Calm {
    async fn measure(server: &Server, player: &Player<'_>) -> anyhow::Result<Self> {
        let look = async |client: &mut Client, _| player.look(client, "").await;
        let waits = swarm(server.address, 1, |number| number < PAGES, look).await?;
        let (before, began) = (server.cpu_time(), Instant::now());
        sleep(SPELL).await;
        let used =
            server.cpu_time().zip(before).map(|(after, before)| after.saturating_sub(before));
        Ok(Self {
            overview_median_ms: Summary::of(&waits).median_ms,
            peak_mb: server.peak_mb(),
            cpu_ms_per_second: used
                .map(|used| milliseconds(used.div_f64(began.elapsed().as_secs_f64()))),
        })
    }
}
