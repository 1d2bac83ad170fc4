//! The form for a round's name, access and start.

use jiff::tz::TimeZone;

use super::opening;
use crate::app::input::name::Name;
use crate::app::rounds::editing::RoundEdit;
use crate::app::ticks::zone;
use crate::app::{Refusal, Round, WallTime};
use crate::rules::Phase;
use crate::web::form::Form;

pub fn suggest(form: &mut Form, round: &Round) {
    form.suggest("name", &round.about.name);
    form.suggest("access", if round.about.invite_only { "invitation" } else { "open" });
    if form.get("start").is_none() {
        form.suggest("start", if round.starts_at().is_some() { "at" } else { "lobby" });
        form.suggest("start_at", &start_of(round));
    }
}

/// What a post leaves out stays as it is.
pub fn read(form: &mut Form, round: &Round, now: WallTime) -> Option<RoundEdit> {
    let sets_start = form.get("start").is_some();
    suggest(form, round);
    let (name, invite_only) = (form.parse("name", Name::parse_title), opening::read_access(form));
    if sets_start && round.world.phase != Phase::Upcoming {
        form.refuse("action", Refusal::RoundHasStarted);
        return None;
    }
    // Whoever picks another kind of start need not clear the time that the form came with.
    if form.text("start") != "at" && form.text("start_at") == start_of(round) {
        form.forget("start_at");
    }
    let opening =
        if sets_start { Some(opening::read_start(form, &zone_of(round), now)?) } else { None };
    Some(RoundEdit { name: name?, invite_only: invite_only?, opening })
}

/// As the field holds it.
fn start_of(round: &Round) -> String {
    let local = round.starts_at().map(|start| zone_of(round).to_datetime(start.timestamp()));
    let written = local.map(|local| {
        local.strftime(if local.second() == 0 { "%Y-%m-%dT%H:%M" } else { "%Y-%m-%dT%H:%M:%S" })
    });
    written.map(|written| written.to_string()).unwrap_or_default()
}

fn zone_of(round: &Round) -> TimeZone {
    zone::stored(&round.timing.zone).unwrap_or(TimeZone::UTC)
}
