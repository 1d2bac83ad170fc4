//! `tickworld bench pages`: whether any page slows down as the world grows.

use serde::Serialize;

use super::client::Client;
use super::paths::all_pages;
use super::player::Player;
use super::ratio;
use super::server::Server;
use super::times::{Summary, timed};
use crate::app::Location;
use crate::app::bench::Load;
use crate::cli::output::{say, with_progress};

const SMALL: i64 = 1_000;
const PLAYERS: i64 = 100;
/// So that there are news, battles and prices.
const TICKS: usize = 3;

#[derive(Serialize)]
struct Report {
    database: &'static str,
    planets: i64,
    pages: Vec<Line>,
}

/// Medians, with one request at a time.
#[derive(Serialize)]
struct Line {
    page: &'static str,
    small_ms: f64,
    large_ms: f64,
    ratio: f64,
}

struct Side<'a> {
    server: &'a Server,
    players: Vec<Player<'a>>,
}

impl<'a> Side<'a> {
    async fn new(server: &'a Server) -> anyhow::Result<Self> {
        let (bench_round, mut client) =
            (&server.bench_round, Client::connect(server.address).await?);
        // They have more pages, and more on them.
        let has_allies = bench_round.players.iter().any(|person| person.is_allied);
        let admin = Player::new(&bench_round.admin, bench_round);
        let players: Vec<_> = bench_round
            .players
            .iter()
            .filter(|person| person.is_allied == has_allies)
            .map(|person| Player::new(person, bench_round))
            .collect();
        for player in players.iter().chain([&admin]) {
            timed(player.log_in(&mut client)).await?;
        }
        for _ in 0..TICKS {
            bench_round.trade()?;
            timed(admin.tick(&mut Client::connect(server.address).await?)).await?;
        }
        Ok(Self { server, players })
    }
}

pub fn run(location: &Location, load: Load, times: i64, json: bool) -> anyhow::Result<()> {
    let small = Load { planets: SMALL, bots: load.bots * SMALL / load.planets, ..load };
    let (small, large) =
        (Server::start(location, small, PLAYERS)?, Server::start(location, load, PLAYERS)?);
    let pages = with_progress("Measuring", |progress| {
        actix::System::new().block_on(async {
            let (sides, mut lines) =
                ([Side::new(&small).await?, Side::new(&large).await?], Vec::new());
            let pages = all_pages();
            for (done, page) in (1..).zip(&pages) {
                lines.push(compare(&sides, page, times.try_into()?).await?);
                progress(done, pages.len().try_into()?);
            }
            anyhow::Ok(lines)
        })
    })?;
    let report = Report { database: location.kind(), planets: load.planets, pages };
    if json {
        return Ok(say!("{}", serde_json::to_string(&report)?)?);
    }
    say!(
        "{:<28}{SMALL:>10}{:>10}  planets on {}",
        "Median ms with",
        report.planets,
        report.database
    )?;
    for Line { page, small_ms, large_ms, ratio } in report.pages {
        let page = if page.is_empty() { "(overview)" } else { page };
        say!("{page:<28}{small_ms:>10.3}{large_ms:>10.3}{ratio:>7.2} times")?;
    }
    Ok(())
}

/// The two are asked in turns, so that a slow spell of the machine hits both.
async fn compare(sides: &[Side<'_>; 2], page: &'static str, times: usize) -> anyhow::Result<Line> {
    let mut clients = Vec::new();
    for side in sides {
        clients.push((Client::connect(side.server.address).await?, Vec::new()));
    }
    for time in 0..times {
        for (side, (client, waits)) in sides.iter().zip(&mut clients) {
            let player = &side.players[time % side.players.len()];
            waits.push(timed(player.look(client, page)).await?);
        }
    }
    let [small_ms, large_ms] = [0, 1].map(|side| Summary::of(&clients[side].1).median_ms);
    Ok(Line { page, small_ms, large_ms, ratio: ratio(large_ms, small_ms) })
}
