//! `tickworld bench load`: what a crowd of players gets from a server. Any wrong reply ends it with an error.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::try_join;
use indexmap::IndexMap;
use serde::Serialize;
use tokio::time::sleep;

use super::client::Client;
use super::player::Player;
use super::server::Server;
use super::times::{Summary, Wait, span, swarm, timed};
use super::{milliseconds, ratio};
use crate::app::Location;
use crate::app::bench::{Load, MIN_TURNS};
use crate::cli::flags::up_to;
use crate::cli::output::{say, with_progress};

/// The connections of a burst of logins, and of the rush after a tick.
const BURST: usize = 200;
/// The measures of rate are taken in turns, so that a slow spell of the machine hits them all.
const LAPS: u32 = 5;
const TICKS: usize = 5;
const PAGES: [&str; 8] = ["", "construction", "", "rankings", "fleets", "map", "galaxies", "news"];

#[derive(Clone, Copy, clap::Args)]
pub struct Crowd {
    /// How many of the planets' rulers log in and play
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = up_to::<20_000>)]
    players: i64,
    /// How many requests are under way at once
    #[arg(long, default_value_t = 64, value_name = "N", value_parser = up_to::<500>)]
    clients: i64,
    /// For how long each rate is measured
    #[arg(long, default_value_t = 5, value_name = "N", value_parser = up_to::<120>)]
    seconds: i64,
}

#[derive(Serialize)]
struct Report {
    database: &'static str,
    planets: i64,
    players: usize,
    clients: usize,
    measures: IndexMap<&'static str, Summary>,
    /// The rate of `/robots.txt` over those of the overview and of commands.
    robots_per_overview: f64,
    robots_per_command: f64,
    /// The p99 during ticks over that between them.
    tick_slowdown: f64,
    /// Under the load of pages.
    tick_ms: f64,
    /// The server's, up to the end of the measures of rate and in all.
    steady_mb: Option<u64>,
    peak_mb: Option<u64>,
}

struct Run<'a> {
    server: &'a Server,
    players: Vec<Player<'a>>,
    admin: Player<'a>,
    clients: usize,
    lap: Duration,
    steady_mb: Option<u64>,
    /// The waits of each measure, and the time that they were spread over.
    measures: IndexMap<&'static str, (Vec<Wait>, Duration)>,
}

pub fn run(location: &Location, load: Load, crowd: Crowd, json: bool) -> anyhow::Result<()> {
    let server = Server::start(location, load, crowd.players)?;
    let bench_round = &server.bench_round;
    let mut run = Run {
        server: &server,
        players: bench_round
            .players
            .iter()
            .map(|person| Player::new(person, bench_round))
            .collect(),
        admin: Player::new(&bench_round.admin, bench_round),
        clients: crowd.clients.try_into()?,
        lap: Duration::from_secs(crowd.seconds.try_into()?) / LAPS,
        steady_mb: None,
        measures: IndexMap::new(),
    };
    let system = actix::System::new();
    with_progress("Measuring", |progress| {
        system.block_on(async {
            run.log_in().await.map(|()| progress(1, 4))?;
            run.rates().await.map(|()| progress(2, 4))?;
            run.ticks().await.map(|()| progress(3, 4))?;
            run.worst_case().await
        })
    })?;
    let report = run.report(location, load);
    Ok(if json { say!("{}", serde_json::to_string(&report)?) } else { report.print() }?)
}

impl<'a> Run<'a> {
    async fn log_in(&mut self) -> anyhow::Result<()> {
        timed(self.admin.log_in(&mut Client::connect(self.server.address).await?)).await?;
        let waits = self.everyone(1, async |client, player, _| player.log_in(client).await).await?;
        self.note("logins", waits);
        Ok(())
    }

    async fn rates(&mut self) -> anyhow::Result<()> {
        let robots = async |client: &mut Client, _| {
            client.send("/robots.txt", "", None).await?.expect(200, "User-agent")
        };
        // Nobody runs out of turns.
        let most_commands = self.players.len() * (MIN_TURNS - TICKS) / usize::try_from(2 * LAPS)?;
        for lap in 0..LAPS {
            let waits = self.for_a_lap(usize::MAX, robots).await?;
            self.note("robots", waits);
            for by_api in [lap % 2 == 1, lap % 2 == 0] {
                let command = async |client: &mut Client, number| {
                    let player = self.player(number);
                    if by_api {
                        player.command_by_api(client).await
                    } else {
                        player.command(client).await
                    }
                };
                let waits = self.for_a_lap(most_commands, command).await?;
                self.note(if by_api { "api_commands" } else { "commands" }, waits);
            }
            let state = async |client: &mut Client, number| {
                self.player(number).call(client, "state", None, "turns_spent").await
            };
            let waits = self.for_a_lap(usize::MAX, state).await?;
            self.note("api_state", waits);
            for (name, wants_gzip) in [("overview", false), ("overview_gzip", true)] {
                let look = async |client: &mut Client, number| {
                    client.wants_gzip = wants_gzip;
                    self.player(number).look(client, "").await
                };
                let waits = self.for_a_lap(usize::MAX, look).await?;
                self.note(name, waits);
            }
        }
        self.steady_mb = self.server.peak_mb();
        Ok(())
    }

    /// A lap of browsing, a tick in the midst of more, and then everyone at once.
    async fn ticks(&mut self) -> anyhow::Result<()> {
        for _ in 0..TICKS {
            self.server.bench_round.trade()?;
            let tick = async {
                sleep(self.lap).await;
                timed(self.admin.tick(&mut Client::connect(self.server.address).await?)).await
            };
            let (waits, tick) = self.browse_during(tick).await?;
            let (between, during) = waits.into_iter().partition(|wait| wait.end < tick.start);
            self.note("pages_between_ticks", between);
            self.note("pages_during_ticks", during);
            self.note("ticks", vec![tick]);

            let visit = async |client: &mut Client, player: &Player<'_>, step: usize| match step {
                2 => player.command(client).await,
                _ => player.look(client, ["", "galaxies", "", "rankings"][step]).await,
            };
            let waits = self.everyone(4, visit).await?;
            self.note("rush_after_ticks", waits);
        }
        Ok(())
    }

    /// All that takes memory, at once. Then each player counts their turns.
    async fn worst_case(&mut self) -> anyhow::Result<()> {
        let address = self.server.address;
        let logins = swarm(
            address,
            BURST,
            |number| number < BURST,
            async |client, number| self.player(number).log_in(client).await,
        );
        let tick_and_dump = swarm(
            address,
            1,
            |number| number < 2,
            async |client, _| {
                self.admin.tick(client).await?;
                let dump = format!(
                    "/rounds/{}/botfiles/planet_listing.txt",
                    self.server.bench_round.round
                );
                client.send(&dump, "", None).await?.expect(200, "EndOfPlanetarionDumpFile")
            },
        );
        let (_, (logins, _)) = self.browse_during(try_join(logins, tick_and_dump)).await?;
        self.note("logins_under_load", logins);
        self.everyone(1, async |client, player, _| player.check_turns(client).await).await.map(drop)
    }

    fn player(&self, number: usize) -> &Player<'a> {
        &self.players[number % self.players.len()]
    }

    async fn for_a_lap(
        &self,
        max: usize,
        request: impl AsyncFn(&mut Client, usize) -> anyhow::Result<()>,
    ) -> anyhow::Result<Vec<Wait>> {
        let end = Instant::now() + self.lap;
        swarm(
            self.server.address,
            self.clients,
            |number| number < max && Instant::now() < end,
            request,
        )
        .await
    }

    /// Each player makes each of so many steps.
    async fn everyone(
        &self,
        steps: usize,
        request: impl AsyncFn(&mut Client, &Player<'_>, usize) -> anyhow::Result<()>,
    ) -> anyhow::Result<Vec<Wait>> {
        let goes_on = |number| number < self.players.len() * steps;
        swarm(self.server.address, BURST, goes_on, async |client, number| {
            request(client, self.player(number / steps), number % steps).await
        })
        .await
    }

    async fn browse_during<T>(
        &self,
        event: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<(Vec<Wait>, T)> {
        let is_over = Cell::new(false);
        let look = async |client: &mut Client, number| {
            self.player(number / PAGES.len()).look(client, PAGES[number % PAGES.len()]).await
        };
        let event = async { event.await.inspect(|_| is_over.set(true)) };
        try_join(swarm(self.server.address, self.clients, |_| !is_over.get(), look), event).await
    }

    fn note(&mut self, name: &'static str, waits: Vec<Wait>) {
        let (all, lasted) = self.measures.entry(name).or_default();
        *lasted += span(&waits);
        all.extend(waits);
    }

    fn report(mut self, location: &Location, load: Load) -> Report {
        let (ticks, ticking) = self.measures.shift_remove("ticks").unwrap_or_default();
        let measures: IndexMap<_, _> = self
            .measures
            .iter()
            .map(|(name, (waits, lasted))| (*name, Summary::new(waits, *lasted)))
            .collect();
        let robots_per =
            |name: &str| ratio(measures["robots"].per_second, measures[name].per_second);
        Report {
            database: location.kind(),
            planets: load.planets,
            players: self.players.len(),
            clients: self.clients,
            robots_per_overview: robots_per("overview"),
            robots_per_command: robots_per("commands"),
            tick_slowdown: ratio(
                measures["pages_during_ticks"].p99_ms,
                measures["pages_between_ticks"].p99_ms,
            ),
            tick_ms: milliseconds(ticking / ticks.len().try_into().unwrap_or(1)),
            steady_mb: self.steady_mb,
            peak_mb: self.server.peak_mb(),
            measures,
        }
    }
}

impl Report {
    fn print(&self) -> std::io::Result<()> {
        let Self {
            database,
            planets,
            players,
            clients,
            robots_per_overview,
            robots_per_command,
            tick_slowdown,
            tick_ms,
            ..
        } = self;
        say!(
            "{planets} planets on {database}, {players} players, {clients} clients. Every reply was right.\n"
        )?;
        say!("{:<20}{:>10}{:>10}{:>11}{:>10}", "", "requests", "a second", "median ms", "p99 ms")?;
        for (name, Summary { count, per_second, median_ms, p99_ms }) in &self.measures {
            say!(
                "{:<20}{count:>10}{per_second:>10}{median_ms:>11.1}{p99_ms:>10.1}",
                name.replace('_', " ")
            )?;
        }
        say!(
            "\nAgainst /robots.txt, the overview runs at 1/{robots_per_overview:.1} of the rate, and commands at 1/{robots_per_command:.1}."
        )?;
        say!(
            "A tick under load takes {tick_ms:.0} ms, and makes the p99 of pages {tick_slowdown} times as long."
        )?;
        self.steady_mb.zip(self.peak_mb).map_or(Ok(()), |(steady, peak)| {
say!("The server's memory reached {steady} MB before the ticks and bursts, and {peak} MB with them.")})
    }
}
