//! What this process has measured since it started, for Prometheus.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

/// Times by their labels. No label takes anything from a visitor, so their number is bounded.
type Times = Family<Vec<(&'static str, String)>, Histogram, fn() -> Histogram>;

pub struct Metrics {
    registry: Registry,
    ticks: Histogram,
    phases: Times,
    lateness: Histogram,
    requests: Times,
    pub bots: Histogram,
    pub writes: Histogram,
    pub tick_failures: Counter,
    pub queue_depth: Gauge,
}

/// From a millisecond to a minute.
fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 3.0, 11))
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let (mut all, times) =
            (Registry::with_prefix("tickworld"), || Times::new_with_constructor(seconds));
        Self {
            ticks: add(&mut all, "tick_seconds", "Scheduled ticks, with their commits", seconds()),
            phases: add(&mut all, "tick_phase_seconds", "The phases of those ticks", times()),
            lateness: add(
                &mut all,
                "tick_lateness_seconds",
                "From a tick's instant to its start",
                seconds(),
            ),
            requests: add(
                &mut all,
                "request_seconds",
                "Requests, up to the head of the answer",
                times(),
            ),
            bots: add(
                &mut all,
                "bots_seconds",
                "From a tick of a round with many bots until they have played",
                seconds(),
            ),
            writes: add(
                &mut all,
                "write_seconds",
                "Commands and other short writes, from the queue to the answer",
                seconds(),
            ),
            tick_failures: add(
                &mut all,
                "tick_failures",
                "Tries of a tick that were rolled back",
                Counter::default(),
            ),
            queue_depth: add(
                &mut all,
                "queue_depth",
                "Commands and other writes that wait for the writer",
                Gauge::default(),
            ),
            registry: all,
        }
    }
}

impl Metrics {
    pub(in crate::app) fn note_tick(
        &self,
        lateness: Duration,
        duration: Duration,
        phases: &[(String, u64)],
    ) {
        self.lateness.observe(lateness.as_secs_f64());
        self.ticks.observe(duration.as_secs_f64());
        for (phase, micros) in phases {
            self.phases
                .get_or_create(&vec![("phase", phase.clone())])
                .observe(Duration::from_micros(*micros).as_secs_f64());
        }
    }

    pub fn note_request(&self, route: String, is_post: bool, status: u16, duration: Duration) {
        let labels = vec![
            ("route", route),
            ("method", if is_post { "POST" } else { "GET" }.into()),
            ("status", format!("{}xx", status / 100)),
        ];
        self.requests.get_or_create(&labels).observe(duration.as_secs_f64());
    }

    /// In the `OpenMetrics` text format.
    pub fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
