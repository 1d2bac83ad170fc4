//! The fields that say when a round starts, and who can join it.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::app::WallTime;
use crate::app::rounds::Opening;
use crate::rules::values::digits;
use crate::web::form::{Choice, Form, Problem};
use crate::web::text::Text;

#[derive(Clone, Copy)]
enum Start {
    Now,
    At,
    Lobby,
}

const STARTS: [(&str, Start); 3] =
    [("now", Start::Now), ("at", Start::At), ("lobby", Start::Lobby)];
const ACCESS: [(&str, bool); 2] = [("open", false), ("invitation", true)];

pub fn starts(t: &Text) -> [Choice; 3] {
    STARTS.map(|(key, _)| Choice::new(key, t.get(format!("start-{key}"))))
}

pub fn access(t: &Text) -> [Choice; 2] {
    ACCESS.map(|(key, _)| Choice::new(key, t.get(format!("access-{key}"))))
}

/// Whether it is by invitation.
pub fn read_access(form: &mut Form) -> Option<bool> {
    form.choice("access", &ACCESS)
}

/// Reads the fields `start` and `start_at`.
pub fn read_start(form: &mut Form, zone: &TimeZone, now: WallTime) -> Option<Opening> {
    match form.choice("start", &STARTS)? {
        Start::At => form.parse("start_at", |typed| start_time(typed, zone, now)).map(Opening::At),
        _ if !form.is_empty("start_at") => {
            form.parse("start_at", |_| Err(Problem::Said("problem-time-unused")))
        }
        Start::Now => Some(Opening::Now),
        Start::Lobby => Some(Opening::Lobby),
    }
}

/// Read in the round's zone, so it depends neither on the admin's own nor on when it is sent.
fn start_time(typed: &str, zone: &TimeZone, now: WallTime) -> Result<WallTime, Problem> {
    let local: DateTime =
        digits::to_ascii(typed).trim().parse().map_err(|_| Problem::Said("problem-time"))?;
    let instant = zone.to_ambiguous_timestamp(local).unambiguous();
    let start = WallTime::from(instant.map_err(|_| Problem::Said("problem-time-dst"))?);
    if start < now { Err(Problem::Said("problem-time-past")) } else { Ok(start) }
}
