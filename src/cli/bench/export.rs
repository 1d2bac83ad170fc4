//! `tickworld bench export`: the memory that downloads of a large account take.

use serde::Serialize;

use super::client::Client;
use super::milliseconds;
use super::player::Player;
use super::server::Server;
use super::times::{span, swarm};
use crate::app::Location;
use crate::app::bench::Load;
use crate::cli::output::say;

/// As many as the rate limit lets one account start at once.
const DOWNLOADS: usize = 5;

#[derive(Serialize)]
struct Report {
    database: &'static str,
    downloads: usize,
    lasted_ms: f64,
    /// To the server's peak.
    added_mb: Option<u64>,
}

pub fn run(location: &Location, posts: i64, json: bool) -> anyhow::Result<()> {
    let server = Server::start(location, Load::usual(100), 1)?;
    server.bench_round.fill_forum(posts)?;
    let player = Player::new(&server.bench_round.players[0], &server.bench_round);
    let report = actix::System::new().block_on(async {
        player.log_in(&mut Client::connect(server.address).await?).await?;
        let before = server.peak_mb();
        let download = async |client: &mut Client, _| player.export(client).await;
        let waits = swarm(server.address, DOWNLOADS, |number| number < DOWNLOADS, download).await?;
        anyhow::Ok(Report {
            database: location.kind(),
            downloads: waits.len(),
            lasted_ms: milliseconds(span(&waits)),
            added_mb: server.peak_mb().zip(before).map(|(after, before)| after - before),
        })
    })?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&report)?)?);
    }
    let Report { database, downloads, lasted_ms, added_mb } = report;
    say!(
        "On {database}, {downloads} downloads of an account with {posts} long posts take {lasted_ms:.0} ms."
    )?;
    Ok(added_mb.map_or(Ok(()), |added| say!("They add {added} MB to the server's memory."))?)
}
