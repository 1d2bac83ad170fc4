//! The form for a round's name, access and start.

use jiff::tz::TimeZone;

use super::opening;
use crate::app::input::name::Name;
use crate::app::rounds::editing::RoundEdit;
use crate::app::ticks::zone;
use crate::app::{Round, WallTime};
use crate::rules::Phase;
use crate::web::form::Form;

pub fn suggest(form: &mut Form, round: &Round) {
    form.suggest("name", &round.about.name);
    form.suggest("access", if round.about.invite_only { "invitation" } else { "open" });
    if form.get("start").is_none() {
        form.suggest("start", if round.starts_at().is_some() { "at" } else { "lobby" });
        form.suggest("start_at", &start_of(round));
    }
    form.note_drawn(["name", "access", "start", "start_at"]);
}

/// What a post leaves out, or has as it was drawn, stays as it is.
pub fn read(form: &mut Form, round: &Round, now: WallTime) -> Option<RoundEdit> {
    let sets_start = form.is_changed("start") || form.is_changed("start_at");
    for name in ["name", "access"] {
        if !form.is_changed(name) {
            form.forget(name);
        }
    }
    let is_time_as_drawn = !form.is_changed("start_at");
    suggest(form, round);
    let (name, invite_only) = (form.parse("name", Name::parse_title), opening::read_access(form));
    // Whoever picks another kind of start need not clear the time that the form came with.
    if form.text("start") != "at" && (is_time_as_drawn || form.text("start_at") == start_of(round))
    {
        form.forget("start_at");
    }
    let mut opening = None;
    if sets_start {
        opening = opening::read_start(form, &zone_of(round), now);
        if round.world.phase != Phase::Upcoming {
            // The page that answers has no fields for the start.
            form.unmark_fields();
        }
    }
    if form.is_refused() {
        return None;
    }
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
