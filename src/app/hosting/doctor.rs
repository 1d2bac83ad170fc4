//! Looks for what is wrong with an installation's database, disk, ticks and backups. It changes nothing.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::backups::{Backups, SPARE_BYTES, free_bytes};
use crate::app::view::ticks::Status;
use crate::app::{Location, Result, Role, Round, WallTime};
use crate::rules::Phase;
use crate::store::database::migrations::{Format, Migrations};
use crate::store::hosting::backup;
use crate::store::{self, Database, folder_of};

/// A server that runs starts a tick within a second or two.
const OVERDUE_AFTER: Duration = Duration::from_mins(1);
const LATE_AFTER: Duration = Duration::from_secs(10);
const TICKS_LOOKED_AT: i64 = 12;
const BACKUP_STALE_AFTER: Duration = Duration::from_hours(26);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Ok,
    Warning,
    Problem,
}

/// A level, and a sentence or two for the admin.
pub type Finding = (Level, String);

/// By subject. One without findings is in order.
pub fn examine(
    location: &Location,
    backups: &Backups,
    now: WallTime,
) -> Vec<(&'static str, Vec<Finding>)> {
    let failed = |error: crate::app::Error| vec![(Level::Problem, error.to_string())];
    let (database, server) = match open(location).and_then(|open| Ok((open, server(location)?))) {
        Ok((Ok(database), server)) => (database, server),
        Ok((Err(finding), server)) => return vec![("database", [vec![finding], server].concat())],
        Err(error) => return vec![("database", failed(error))],
    };
    let subjects = [
        ("database", contents(&database, location).map(|contents| [contents, server].concat())),
        ("disk", disk(location, backups)),
        ("ticks", ticks(&database, now)),
        ("backups", freshness(&database, backups, now)),
    ];
    subjects
        .into_iter()
        .map(|(subject, findings)| (subject, findings.unwrap_or_else(failed)))
        .collect()
}

/// Only if that neither creates nor migrates it.
fn open(location: &Location) -> Result<std::result::Result<Database, Finding>> {
    let is_missing = location.file().is_some_and(|file| !file.try_exists().unwrap_or(true));
    let format =
        if is_missing { Format::Blank } else { Migrations::embedded()?.format_at(location)? };
    Ok(match format {
        Format::Blank => Err((
            Level::Problem,
            format!(
                "{location} holds no game. Check the setting `database`, or start the server once."
            ),
        )),
        Format::Older(version) => Err((
            Level::Warning,
            format!("{location} has the older format {version}. Restart the server to migrate it."),
        )),
        Format::Current => Ok(Database::open(location)?),
    })
}

fn server(location: &Location) -> Result<Vec<Finding>> {
    Ok(location.flaws()?.into_iter().map(|flaw| (Level::Problem, format!("{flaw}."))).collect())
}

fn contents(database: &Database, location: &Location) -> Result<Vec<Finding>> {
    let mut findings =
        vec![(Level::Ok, format!("{location}, {} MB.", (backup::size_at(location)? >> 20).max(1)))];
    if let Some(file) = location.file() {
        backup::check_file(location)?;
        findings.extend(unwritable(folder_of(file)));
    }
    database.write(store::accounts::check_writable)?;
    if database.read(|connection| store::accounts::with_role(connection, Role::Admin))?.is_empty() {
        findings.push((
            Level::Warning,
            "There is no admin. `tickworld account setup-link` prints a link that creates one."
                .into(),
        ));
    }
    Ok(findings)
}

fn unwritable(folder: &Path) -> Option<Finding> {
    let error = tempfile::tempfile_in(folder).err()?;
    Some((
        Level::Problem,
        format!("This user cannot write in {}: {}.", folder.display(), error.kind()),
    ))
}

fn disk(location: &Location, backups: &Backups) -> Result<Vec<Finding>> {
    let size = backup::size_at(location)?;
    let folders = location
        .file()
        .map(folder_of)
        .into_iter()
        .chain(Some(&*backups.folder).filter(|folder| folder.exists()));
    let mut findings = folders
        .map(|folder| Ok(room(folder, free_bytes(folder)?, size)))
        .collect::<Result<Vec<_>>>()?;
    if location.file().is_none() {
        findings
            .push((Level::Ok, "The disk of a PostgreSQL server cannot be seen from here.".into()));
    }
    Ok(findings)
}

fn room(folder: &Path, free: i64, size: i64) -> Finding {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let fact = format!("{} MB are free in {}", free >> 20, folder.display());
    match free - SPARE_BYTES {
        left if left < size => {
            (Level::Problem, format!("{fact}, which is too little for a backup. Free some space."))
        }
        left if left < 3 * size => {
            (Level::Warning, format!("{fact}. Free some space, or lower `backup_days`."))
        }
        _ => (Level::Ok, format!("{fact}.")),
    }
}

fn ticks(database: &Database, now: WallTime) -> Result<Vec<Finding>> {
    let read = |connection: &mut _| -> Result<Vec<_>> {
        let scheduled = store::rounds::scheduled(connection)?.into_iter();
        let mut rounds: Vec<_> = scheduled.map(|(round, _)| round).collect();
        let held_back = |round: &Round| {
            round.timing.failed_upgrade.is_some()
                && round.timing.due_at.is_none()
                && round.world.phase != Phase::Ended
        };
        rounds
            .extend(store::rounds::lists::open_to(connection, None)?.into_iter().filter(held_back));
        rounds.into_iter().map(|round| Status::read(connection, round, TICKS_LOOKED_AT)).collect()
    };
    let finding = |status: &Status| {
        let (level, text) = pace(status, now);
        (level, format!("Round {} ({}) {text}", status.round.id, status.round.about.name))
    };
    Ok(database.read(read)?.iter().map(finding).collect())
}

fn pace(status: &Status, now: WallTime) -> Finding {
    let overdue = status.round.timing.due_at.map(|due| now.since(due)).unwrap_or_default();
    let latest = status.ticks.iter().filter_map(|tick| Some((tick.lateness()?, tick.tick))).max();
    let recent =
        status.incidents.first().filter(|incident| incident.tick >= status.round.world.tick());
    match (recent, latest) {
        (Some(incident), _) if status.round.timing.failed_upgrade.is_some() => (
            Level::Problem,
            format!(
                "could not be upgraded: {}. Rewind it if it has started, or else end it and open another.",
                incident.detail
            ),
        ),
        (Some(incident), _) if status.is_failing() => {
            (Level::Problem, format!("cannot run tick {}: {}", incident.tick, incident.detail))
        }
        _ if overdue > OVERDUE_AFTER => {
            (Level::Problem, format!("is {} s overdue. Is the server running?", overdue.as_secs()))
        }
        (Some(incident), _) => {
            (Level::Warning, format!("had trouble in tick {}: {}", incident.tick, incident.detail))
        }
        (_, Some((late, tick))) if late > LATE_AFTER => (
            Level::Warning,
            format!(
                "ran tick {tick} {} s late. The server was down, or is too slow.",
                late.as_secs()
            ),
        ),
        _ => (Level::Ok, "is on time.".into()),
    }
}

fn freshness(database: &Database, backups: &Backups, now: WallTime) -> Result<Vec<Finding>> {
    if backups.days == 0 {
        let advice = "No daily backups are made. Set `backup_folder` and `backup_days`, \
            unless something else makes them.";
        return Ok(vec![(Level::Warning, advice.into())]);
    }
    let (folder, first_round) = (
        backups.folder.display(),
        database.read(|db| store::rounds::lists::open_to(db, None))?.pop(),
    );
    let finding = match backups.latest().map(|time| now.since(time)) {
        Some(age) if age <= BACKUP_STALE_AFTER => {
            (Level::Ok, format!("The newest in {folder} is {} h old.", age.as_secs() / 3_600))
        }
        Some(age) => (
            Level::Problem,
            format!(
                "The newest in {folder} is {} h old. The server's log says why.",
                age.as_secs() / 3_600
            ),
        ),
        None if first_round
            .is_none_or(|round| now.since(round.about.created_at) <= BACKUP_STALE_AFTER) =>
        {
            (Level::Ok, format!("A running server makes the first in {folder} within ten minutes."))
        }
        None => (Level::Problem, format!("There is none in {folder}. The server's log says why.")),
    };
    let obstacle = backups.folder.ancestors().find(|folder| folder.exists()).and_then(unwritable);
    Ok(obstacle.into_iter().chain([finding]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_needs_room_for_a_backup_and_200_mb_more() {
        let level = |free: i64| room(Path::new("."), free << 20, 100 << 20).0;
        assert_eq!(
            [299, 300, 499, 500].map(level),
            [Level::Problem, Level::Warning, Level::Warning, Level::Ok]
        );
    }
}
