//! `tickworld round list` and `tickworld round show`

use serde_json::{Value, json};

use crate::app::{App, Round, RoundId};
use crate::cli::output::say;
use crate::web::RoundSummary;

pub fn all(app: &App, json: bool) -> anyhow::Result<()> {
    let rounds = app.listings(None)?.into_iter().rev().map(|listing| listing.round);
    if json {
        return Ok(say!(
            "{}",
            json!({ "rounds": rounds.map(|round| fields(&round)).collect::<Vec<_>>() })
        )?);
    }
    for round in rounds {
        say!("{}", line(&round))?;
    }
    Ok(())
}

pub fn one(app: &App, id: RoundId, json: bool) -> anyhow::Result<()> {
    let (round, digest) = app.round_with_digest(id)?;
    let mut fields = fields(&round);
    fields["digest"] = digest.into();
    if json {
        return Ok(say!("{fields}")?);
    }
    for (key, value) in
        fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
    {
        say!("{key:<13} {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
    }
    Ok(())
}

pub fn summary(app: &App, id: RoundId) -> anyhow::Result<()> {
    Ok(say!("{}", line(&app.round(id)?))?)
}

fn line(round: &Round) -> String {
    let Round { id, about, world, timing, .. } = round;
    let due = timing.due_at.map(|time| format!(", next at {time}")).unwrap_or_default();
    let repeats =
        timing.repeats.as_ref().map(|cron| format!(", repeats at `{cron}`")).unwrap_or_default();
    format!(
        "Round {id} ({}): {}, tick {} of {}{due}{repeats}",
        about.name,
        world.phase.key(),
        world.tick(),
        world.last_tick
    )
}

fn fields(round: &Round) -> Value {
    let mut fields = serde_json::to_value(RoundSummary::from(round)).unwrap_or_default();
    fields["schedule"] = round.timing.cron.clone().into();
    fields["timezone"] = round.timing.zone.clone().into();
    fields["catch_up"] = round.timing.catch_up.map_or("all".into(), Value::from);
    fields["repeats"] = round.timing.repeats.clone().into();
    fields["invite_only"] = round.about.invite_only.into();
    fields["lost_seconds"] = round.time_lost().as_secs().into();
    fields
}
