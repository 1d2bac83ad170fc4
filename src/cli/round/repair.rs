//! `tickworld round verify`, `rewind` and `correct`

use anyhow::bail;

use super::{context, show};
use crate::app::engine::gate::{Intent, Request};
use crate::app::input::long_text::LongText;
use crate::app::journal::rewind::Origin;
use crate::app::{App, RoundId};
use crate::cli::output::{say, with_progress};
use crate::rules::planets::correction::Correction;
use crate::rules::{Coordinates, Tick};
use crate::web::text::Text;

#[derive(clap::Args)]
pub struct Corrections {
    id: i64,
    /// The planet, such as 1:2:3
    #[arg(value_name = "COORDINATES", value_parser = coordinates)]
    at: Coordinates,
    /// Such as stocks.ore+500, asteroids.crystal=40, turns-10, ships.KEY+3 or levels.KEY=2
    #[arg(required = true, value_name = "CHANGE", value_parser = correction)]
    corrections: Vec<Correction>,
    /// For the audit log
    #[arg(long, value_name = "TEXT", value_parser = reason)]
    reason: String,
}

pub fn verify(app: &App, id: RoundId) -> anyhow::Result<()> {
    let verification = with_progress("Replaying", |progress| app.verify(id, progress))?;
    if !verification.faults.is_empty() {
        bail!(
            "round {id} does not verify:\n  {}\n`round rewind --from-start` can rebuild it from its journal.",
            verification.faults.join("\n  ")
        );
    }
    let (commands, ticks) = (verification.entries - verification.ticks, verification.ticks);
    say!(
        "Round {id} verifies. Commands: {commands}. Ticks: {ticks}. Digest: {}",
        verification.digest
    )?;
    match (verification.from_tick, verification.is_partial) {
        (0, false) => say!("That vouches for the round from its start.")?,
        (tick, false) => say!("That vouches for the round from tick {tick} on.")?,
        (tick, true) => say!(
            "That vouches for the round from its upgrade, after tick {tick}. Before that it had the rules of \
             an earlier release, which this one does not reproduce. Its whole journal is kept."
        )?,
    }
    Ok(())
}

pub fn rewind(app: &App, id: RoundId, tick: Tick, from_start: bool) -> anyhow::Result<()> {
    let origin = if from_start { Origin::Start } else { Origin::Recent };
    let past =
        with_progress("Replaying", |progress| app.prepare_rewind(id, tick, origin, progress))?;
    app.rewind(&past, &context("rewind", Some(id.0), &tick))?;
    show::summary(app, id)
}

pub fn correct(
    app: &App,
    Corrections { id, at, corrections, reason }: Corrections,
) -> anyhow::Result<()> {
    let summary = Correction::summary(at, &corrections, &reason);
    app.submit(
        RoundId(id),
        Request {
            intent: Intent::Correct { at, corrections },
            context: context("correct", Some(id), &summary),
        },
    )?;
    Ok(say!("Corrected {summary}")?)
}

fn coordinates(typed: &str) -> Result<Coordinates, String> {
    Coordinates::parse(typed).ok_or_else(|| Text::english().get("problem-coordinates"))
}

fn correction(typed: &str) -> Result<Correction, String> {
    Correction::parse(typed).map_err(|fault| Text::english().bad_correction(fault))
}

fn reason(typed: &str) -> Result<String, String> {
    LongText::reason(typed)
        .map(|reason| reason.as_str().into())
        .map_err(|fault| Text::english().bad_long_text(fault))
}
