//! The player's probes that are in flight, and those that have brought nothing.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::NewsItem;
use crate::rules::rulesets::ScanKind;
use crate::rules::war::scan::Probe;
use crate::rules::{Coordinates, Event, Tick};
use crate::web::form::Button;
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::planets::news_list::NewsList;

#[derive(Template)]
#[template(path = "war/probes.html")]
pub struct Probes<'a> {
    page: &'a InRound<'a>,
    in_flight: Vec<&'a Probe>,
    failures: NewsList<'a>,
}

impl HtmlSafe for Probes<'_> {}

impl<'a> Probes<'a> {
    pub fn all(page: &'a InRound, failures: Vec<NewsItem>) -> Result<Self> {
        Ok(Self {
            page,
            in_flight: page.planet()?.probes.iter().collect(),
            failures: NewsList::new(page, failures),
        })
    }

    /// Those to some places, with the latest failure from the tick `since` on.
    pub fn to(
        page: &'a InRound,
        places: &[Coordinates],
        mut failures: Vec<NewsItem>,
        since: Tick,
    ) -> Result<Self> {
        failures.retain_mut(|item| {
            item.events.retain(|event: &Event| event.places().any(|place| places.contains(&place)));
            item.tick >= since && !item.events.is_empty()
        });
        failures.truncate(1);
        let mut probes = Self::all(page, failures)?;
        probes.in_flight.retain(|probe| places.contains(&probe.to));
        Ok(probes)
    }

    pub fn button(&self, kind: ScanKind) -> Button<'a> {
        let (t, energy) = (&self.page.t, self.page.view.rules.probes.terms(kind).energy);
        let label = t.say(format!("raid-scan-{}", kind.key())).with("energy", energy);
        self.page.form.command(label, "scan").with("kind", kind.key()).at("intel")
    }

    fn line(&self, probe: &Probe) -> String {
        let (t, view) = (&self.page.t, &self.page.view);
        let message = match view.round.time_of(probe.lands) {
            Some(time) => t.say("probe-lands").with("wait", t.duration(time.since(view.now))),
            None => t.say("probe-waits"),
        };
        message.with("kind", t.scan_kind(probe.kind)).with("to", probe.to).worded()
    }

    /// Until the first lands, while the round's clock runs.
    fn seconds_to_wait(&self) -> Option<f64> {
        let view = &self.page.view;
        Some(view.round.time_of(self.in_flight.first()?.lands)?.since(view.now).as_secs_f64())
    }
}
