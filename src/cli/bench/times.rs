//! Keeps many clients busy, and sums up how long they waited.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::ops::Range;
use std::pin::pin;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::stream::{FuturesUnordered, TryStreamExt};
use serde::Serialize;
use tokio::time::timeout;

use super::client::Client;
use super::milliseconds;

/// A reply that takes longer ends the benchmark, so that it cannot hang.
const PATIENCE: Duration = Duration::from_mins(1);
const SILENCE: &str = "the server has stopped answering";

/// From sending a request to having checked its reply.
pub type Wait = Range<Instant>;

#[derive(Serialize)]
pub struct Summary {
    pub count: usize,
    pub per_second: f64,
    pub median_ms: f64,
    pub p99_ms: f64,
}

impl Summary {
    /// `lasted` is the time in which they all took place.
    pub fn new(waits: &[Wait], lasted: Duration) -> Self {
        let mut times: Vec<_> = waits.iter().map(|wait| wait.end - wait.start).collect();
        times.sort_unstable();
        let count = times.len();
        let percentile =
            |percent| milliseconds(times.get(count * percent / 100).copied().unwrap_or_default());
        let per_second = f64::from(u32::try_from(count).unwrap_or(u32::MAX)) / lasted.as_secs_f64();
        Self {
            count,
            per_second: per_second.round(),
            median_ms: percentile(50),
            p99_ms: percentile(99),
        }
    }

    pub fn of(waits: &[Wait]) -> Self {
        Self::new(waits, span(waits))
    }
}

/// From the first request to the last reply.
pub fn span(waits: &[Wait]) -> Duration {
    let (first, last) =
        (waits.iter().map(|wait| wait.start).min(), waits.iter().map(|wait| wait.end).max());
    first.zip(last).map_or(Duration::ZERO, |(first, last)| last - first)
}

pub async fn timed(request: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<Wait> {
    let started = Instant::now();
    timeout(PATIENCE, request).await.context(SILENCE)??;
    Ok(started..Instant::now())
}

/// Each client makes its next request as soon as it has a reply. The requests are numbered from 0, and
/// the first wrong reply ends the run.
pub async fn swarm(
    address: SocketAddr,
    clients: usize,
    goes_on: impl Fn(usize) -> bool,
    request: impl AsyncFn(&mut Client, usize) -> anyhow::Result<()>,
) -> anyhow::Result<Vec<Wait>> {
    let (next, waits) = (Cell::new(0), RefCell::new(Vec::new()));
    let one = async |_| {
        let mut client = Client::connect(address).await?;
        while goes_on(next.get()) {
            let started = Instant::now();
            request(&mut client, next.replace(next.get() + 1)).await?;
            waits.borrow_mut().push(started..Instant::now());
        }
        anyhow::Ok(())
    };
    // One timer for all, since one for each request would slow the clients down.
    let mut all = pin!((0..clients).map(one).collect::<FuturesUnordered<_>>().try_collect::<()>());
    loop {
        let answered = waits.borrow().len();
        match timeout(PATIENCE, &mut all).await {
            Ok(result) => return result.map(|()| waits.take()),
            Err(_) => ensure!(waits.borrow().len() > answered, SILENCE),
        }
    }
}
