//! Words a simulation's report, for the terminal and as a page that stands alone.

use askama::Template;

use super::http::assets::STYLE;
use super::page::chart::Plot;
use super::text::Text;
use crate::app::Personality;
use crate::app::simulation::{Cohort, Growth, Ladder, Measure, Report, Tournament};

/// A value for one personality at one sample.
type Curve = fn(&Growth, &str) -> i64;

pub struct Findings<'a> {
    t: &'a Text,
    report: &'a Report,
    pub summary: Vec<String>,
    pub tables: Vec<Table>,
}

pub struct Table {
    pub title: String,
    /// The first holds the headings.
    pub rows: Vec<Vec<String>>,
}

#[derive(Template)]
#[template(path = "simulation.html")]
struct ReportPage<'a> {
    t: &'a Text,
    findings: &'a Findings<'a>,
    charts: Vec<Plot<'a>>,
}

impl<'a> Findings<'a> {
    pub fn new(t: &'a Text, report: &'a Report) -> Self {
        let late = &report.last_tenth;
        let summary = [
            t.say("simulation-summary")
                .with("ruleset", &report.ruleset)
                .with("rounds", report.rounds.len())
                .with("bots", report.bots)
                .with("ticks", report.ticks)
                .with("battles", report.battles)
                .with("sites", report.site_battles)
                .with("trades", report.trades)
                .with("allied", report.allied_percent)
                .with("score", report.mean_score),
            t.say("simulation-never")
                .with("items", t.list(report.never_built.iter().map(|key| t.item(key)).collect())),
            t.say("simulation-late")
                .with("structures", late.structures_percent)
                .with("technologies", late.technologies_percent)
                .with("ships", late.ships_percent)
                .with("unspent", late.unspent_percent),
            t.say("simulation-digest").with("digest", &report.digest),
        ];
        let rhythms = report.rhythms.iter().map(|pair| {
            (pair.name.to_owned(), vec![pair.every_tick, pair.twice_a_day, pair.percent])
        });
        let growth = report.growth.iter().step_by(2).map(|sample| {
            (
                t.say("tick").with("tick", sample.tick).to_string(),
                sample.score.values().copied().collect(),
            )
        });
        let mut tables = vec![
            Table::of_cohorts(t, "simulation-factions", &report.factions),
            Table::of_cohorts(t, "simulation-personalities", &report.personalities),
            Table::of_cohorts(t, "simulation-hard", &report.hard_personalities),
            Table::of_cohorts(t, "simulation-strengths", &report.strengths),
            Table::of_numbers(
                t,
                "simulation-rhythms",
                &["every-tick", "twice-a-day", "percent"],
                rhythms,
            ),
            Table::of_numbers(
                t,
                "simulation-growth",
                &Personality::ALL.map(Personality::key),
                growth,
            ),
        ];
        tables.retain(|table| table.rows.len() > 1);
        Self { t, report, summary: summary.map(|line| line.to_string()).into(), tables }
    }

    pub fn page(&self) -> anyhow::Result<String> {
        let (t, report) = (self.t, self.report);
        let mut charts = Vec::new();
        let curves: [(_, Curve); 3] = [
            ("simulation-growth", |sample, key| sample.score[key]),
            ("simulation-sizes", |sample, key| sample.size[key]),
            ("simulation-fleets", |sample, key| sample.ships[key]),
        ];
        for (title, value) in curves {
            let line = |key: &str| {
                let points = report.growth.iter().map(|sample| (sample.tick, value(sample, key)));
                (key.to_owned(), points.collect())
            };
            let lines = Personality::ALL.map(Personality::key).map(line);
            charts.push(Plot::lines(t, t.get(title), lines.into(), 0..=1));
        }
        for (title, groups) in [
            ("simulation-factions", &report.factions),
            ("simulation-personalities", &report.personalities),
        ] {
            let bars = groups.iter().map(|cohort| (cohort.name.clone(), cohort.score)).collect();
            charts.push(Plot::bars(t, format!("{}: {}", t.get(title), t.get("score")), bars));
        }
        Ok(ReportPage { t, findings: self, charts }.render()?)
    }
}

impl Table {
    pub fn of_tournament(t: &Text, tournament: &Tournament) -> [Self; 4] {
        [
            Self::of_cohorts(t, "tournament-thoughtful", &tournament.thoughtful),
            Self::of_cohorts(t, "tournament-one-trick", &tournament.one_trick),
            Self::of_cohorts(t, "simulation-factions", &tournament.factions),
            Self::of_measures(t, &tournament.measures),
        ]
    }

    pub fn of_ladder(t: &Text, ladder: &Ladder) -> [Self; 2] {
        [
            Self::of_cohorts(t, "ladder-steps", &ladder.strengths),
            Self::of_measures(t, &ladder.measures),
        ]
    }

    fn of_measures(t: &Text, measures: &[Measure]) -> Self {
        let rows = measures.iter().map(|measure| {
            let unit = if measure.is_percent { "%" } else { "" };
            let bounds = [("≥", measure.at_least), ("≤", measure.at_most)].into_iter();
            let bounds: Vec<_> =
                bounds.filter_map(|(sign, it)| Some(format!("{sign} {}{unit}", it?))).collect();
            vec![
                t.get(format!("measure-{}", measure.name)),
                format!("{}{unit}", measure.value),
                bounds.join(", "),
                t.get(if measure.is_met() { "measure-met" } else { "measure-missed" }),
            ]
        });
        Self::new(t, "tournament-measures", &["measured", "asked", "verdict"], rows)
    }

    fn of_cohorts(t: &Text, title: &str, cohorts: &[Cohort]) -> Self {
        let row = |cohort: &Cohort| {
            let numbers = vec![
                cohort.score,
                cohort.percent_of_mean,
                cohort.size,
                cohort.experience,
                cohort.renown,
                cohort.ships,
                cohort.asteroids_taken,
                cohort.wins.try_into().unwrap_or(0),
            ];
            (cohort.name.clone(), numbers)
        };
        let columns =
            ["score", "percent", "size", "experience", "renown", "ships", "taken", "wins"];
        Self::of_numbers(t, title, &columns, cohorts.iter().map(row))
    }

    fn of_numbers(
        t: &Text,
        title: &str,
        columns: &[&str],
        rows: impl Iterator<Item = (String, Vec<i64>)>,
    ) -> Self {
        let rows = rows.map(|(name, numbers)| {
            [name].into_iter().chain(numbers.iter().map(|number| t.number(number))).collect()
        });
        Self::new(t, title, columns, rows)
    }

    fn new(
        t: &Text,
        title: &str,
        columns: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Self {
        let headings = columns.iter().map(|column| t.get(format!("column-{column}")));
        let headings = [String::new()].into_iter().chain(headings).collect();
        Self { title: t.get(title), rows: [headings].into_iter().chain(rows).collect() }
    }
}
