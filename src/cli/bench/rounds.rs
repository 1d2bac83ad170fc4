//! `tickworld bench rounds`: how long the players of one round wait for what goes on in others.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{try_join, try_join_all};
use serde::Serialize;
use tokio::time::sleep;

use super::client::Client;
use super::player::Player;
use super::server::Server;
use super::times::{Summary, Wait, span, swarm, timed};
use super::{milliseconds, ratio};
use crate::app::bench::{BenchRound, Load};
use crate::app::rounds::practice::MAX_TICKS_AT_ONCE;
use crate::app::{Location, RoundId};
use crate::cli::flags::{bot_count, up_to};
use crate::cli::output::{say, with_progress};

const PLAYERS_PER_ROUND: usize = 5;
/// In each, every player spends so many of the 60 turns that a planet starts with.
const LAPS: usize = 5;
const TURNS_PER_LAP: usize = 10;
const SMALL_BOTS: i64 = 8;
const SMALL_AGE: i64 = 10;
const PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, clap::Args)]
pub struct Sizes {
    /// How many rounds commands are spread over, with as many clients
    #[arg(long, default_value_t = 64, value_name = "N", value_parser = up_to::<200>)]
    spread: i64,
    /// How many rounds of 8 bots fall due at once
    #[arg(long, default_value_t = 300, value_name = "N", value_parser = up_to::<5_000>)]
    small: i64,
    /// The bots of the large round
    #[arg(long, default_value_t = 3_000, value_name = "N", value_parser = bot_count)]
    bots: i64,
    /// For how many ticks they have played
    #[arg(long, default_value_t = 150, value_name = "TICKS", value_parser = up_to::<1_000>)]
    age: i64,
    /// How many presses of "10 ticks" one player sends at once
    #[arg(long, default_value_t = 48, value_name = "N", value_parser = up_to::<48>)]
    presses: i64,
}

#[derive(Serialize)]
struct Report {
    database: &'static str,
    one_round: Summary,
    spread: Summary,
    spread_percent: f64,
    /// The median of a lone post, before and after the small rounds are added.
    post_ms: [f64; 2],
    small_ticks: Disturbance,
    practice: Disturbance,
    /// Of a tick that fell due during the presses. The heartbeat alone can take a second.
    lateness_ms: i64,
    large_tick: Disturbance,
    rewind: Disturbance,
}

/// Something that goes on in other rounds, while one player posts again and again.
#[derive(Serialize)]
struct Disturbance {
    lasted_ms: f64,
    longest_post_ms: f64,
}

struct Run<'a> {
    server: &'a Server,
    scene: &'a BenchRound,
    players: Vec<Player<'a>>,
    admin: Player<'a>,
    posts: Cell<usize>,
}

pub fn run(location: &Location, sizes: Sizes, json: bool) -> anyhow::Result<()> {
    let server = Server::start(
        location,
        Load::usual(1_000),
        sizes.spread * i64::try_from(PLAYERS_PER_ROUND)?,
    )?;
    let scene = &server.bench_round;
    let players = scene.players.iter().map(|person| Player::new(person, scene)).collect();
    let run = Run {
        server: &server,
        scene,
        players,
        admin: Player::new(&scene.admin, scene),
        posts: Cell::new(0),
    };
    let report = with_progress("Measuring", |progress| {
        actix::System::new().block_on(run.measure(location, sizes, &mut |done| progress(done, 4)))
    })?;
    Ok(if json { say!("{}", serde_json::to_string(&report)?) } else { report.print(sizes) }?)
}

impl Run<'_> {
    async fn measure(
        &self,
        location: &Location,
        sizes: Sizes,
        progress: &mut dyn FnMut(i64),
    ) -> anyhow::Result<Report> {
        let mut client = self.connect().await?;
        for player in self.players.iter().chain([&self.admin]) {
            player.log_in(&mut client).await?;
        }
        let alone = self.lone_post().await?;
        let [one_round, spread] = self.spread().await?;
        progress(1);

        let small = (0..sizes.small).map(|_| self.scene.add_round(SMALL_BOTS, SMALL_AGE));
        let small = small.collect::<Result<Vec<_>, _>>()?;
        let post_ms = [alone, self.lone_post().await?];
        let small_ticks = self.disturb_by_ticks(&small).await?;
        progress(2);

        let practice = self.disturb_by_practice(sizes.presses, small[0]).await?;
        let lateness_ms = self.scene.lateness_ms(small[0])?;
        progress(3);

        let large = self.scene.add_round(sizes.bots, sizes.age)?;
        let large_tick = self.disturb_by_ticks(&[large]).await?;
        let rewind = async {
            let form = format!("action=rewind&confirm=rewind&tick={}", sizes.age / 2);
            let path = format!("/admin/rounds/{large}/repair");
            self.admin.post(&mut self.connect().await?, &path, &form, "notice=rewind").await
        };
        Ok(Report {
            database: location.kind(),
            spread_percent: ratio(100.0 * spread.per_second, one_round.per_second).round(),
            one_round,
            spread,
            post_ms,
            small_ticks,
            practice,
            lateness_ms,
            large_tick,
            rewind: self.disturb(rewind).await?,
        })
    }

    /// The same players' commands in one new round, and in as many as there are clients.
    async fn spread(&self) -> anyhow::Result<[Summary; 2]> {
        let (people, clients) = (&self.scene.players, self.players.len() / PLAYERS_PER_ROUND);
        let many = (0..clients)
            .map(|first| self.scene.add_round_for(people.iter().skip(first).step_by(clients)));
        let rounds =
            [vec![self.scene.add_round_for(people.iter())?], many.collect::<Result<_, _>>()?];
        let mut measures: [(Vec<Wait>, Duration); 2] = Default::default();
        for _ in 0..LAPS {
            for (rounds, (all, lasted)) in rounds.iter().zip(&mut measures) {
                let command = async |client: &mut Client, number: usize| {
                    let player = number % people.len();
                    self.players[player].command_in(client, rounds[player % rounds.len()]).await
                };
                let goes_on = |number| number < people.len() * TURNS_PER_LAP;
                let waits = swarm(self.server.address, clients, goes_on, command).await?;
                *lasted += span(&waits);
                all.extend(waits);
            }
        }
        Ok(measures.map(|(waits, lasted)| Summary::new(&waits, lasted)))
    }

    async fn lone_post(&self) -> anyhow::Result<f64> {
        let post = async |client: &mut Client, _| self.post(client).await;
        Ok(Summary::of(&swarm(self.server.address, 1, |number| number < 200, post).await?)
            .median_ms)
    }

    async fn disturb_by_ticks(&self, rounds: &[RoundId]) -> anyhow::Result<Disturbance> {
        self.scene.make_due(rounds)?;
        self.disturb(self.wait_for_ticks(rounds)).await
    }

    /// The round `real` falls due as they begin.
    async fn disturb_by_practice(
        &self,
        presses: i64,
        real: RoundId,
    ) -> anyhow::Result<Disturbance> {
        let (owner, form) = (&self.scene.players[0], format!("count={MAX_TICKS_AT_ONCE}"));
        // One would end halfway.
        let rounds = [self.scene.add_practice(owner)?, self.scene.add_practice(owner)?];
        let press = async |(_, round)| {
            let path = format!("/rounds/{round}/tick");
            self.players[0].post(&mut self.connect().await?, &path, &form, "/rounds/").await
        };
        self.scene.make_due(&[real])?;
        let disturbance = self
            .disturb(async {
                try_join_all((0..presses).zip(rounds.into_iter().cycle()).map(press))
                    .await
                    .map(drop)
            })
            .await?;
        self.wait_for_ticks(&[real]).await.map(|()| disturbance)
    }

    async fn wait_for_ticks(&self, rounds: &[RoundId]) -> anyhow::Result<()> {
        let all = async {
            for round in rounds {
                while !self.scene.has_caught_up(*round)? {
                    sleep(PAUSE).await;
                }
            }
            Ok(())
        };
        timed(all).await.map(drop)
    }

    async fn disturb(
        &self,
        event: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<Disturbance> {
        let (started, lasted) = (Instant::now(), Cell::new(None));
        let posts = async {
            let (mut client, mut longest) = (self.connect().await?, Duration::ZERO);
            while lasted.get().is_none() {
                let wait = timed(self.post(&mut client)).await?;
                longest = longest.max(wait.end - wait.start);
                sleep(PAUSE).await;
            }
            Ok(longest)
        };
        let event = async { event.await.map(|()| lasted.set(Some(started.elapsed()))) };
        let (longest, ()) = try_join(posts, event).await?;
        Ok(Disturbance {
            lasted_ms: milliseconds(lasted.get().unwrap_or_default()),
            longest_post_ms: milliseconds(longest),
        })
    }

    /// One that costs no turns, so that there is no end to them.
    async fn post(&self, client: &mut Client) -> anyhow::Result<()> {
        let number = self.posts.replace(self.posts.get() + 1);
        let (path, form) = (
            format!("/rounds/{}/foundries", self.scene.round),
            format!("percent={}", number % 100),
        );
        self.players[number % self.players.len()].post(client, &path, &form, "?done=").await
    }

    async fn connect(&self) -> anyhow::Result<Client> {
        Client::connect(self.server.address).await
    }
}

impl Report {
    fn print(&self, Sizes { spread, small, bots, presses, .. }: Sizes) -> std::io::Result<()> {
        let Self { database, spread_percent, post_ms: [alone, beside], lateness_ms, .. } = self;
        let rates = [&self.one_round, &self.spread].map(|commands| commands.per_second);
        say!(
            "On {database}, one round takes {} commands a second, and {spread} take {}: {spread_percent}%.",
            rates[0],
            rates[1]
        )?;
        say!("A lone post takes {alone:.1} ms, and {beside:.1} ms beside all the idle rounds.\n")?;
        say!("{:<34}{:>10}{:>18}", "In other rounds", "lasts ms", "longest post ms")?;
        for (name, Disturbance { lasted_ms, longest_post_ms }) in [
            (format!("{small} small rounds tick"), &self.small_ticks),
            (format!("{presses} presses in practice"), &self.practice),
            (format!("{bots} bots tick and play"), &self.large_tick),
            ("they are rewound".into(), &self.rewind),
        ] {
            say!("{name:<34}{lasted_ms:>10.0}{longest_post_ms:>18.1}")?;
        }
        say!("\nDuring the presses, a tick began {lateness_ms} ms late.")
    }
}
