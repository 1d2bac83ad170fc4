//! Backups: on request, once a day, and before a migration.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::{Error, Location, Progress, Result, WallTime};
use crate::store::database::migrations::{Format, Migrations};
use crate::store::hosting::backup::{self, BackupDraft};
use crate::store::{self, Scratch, folder_of};

const DAILY: &str = "daily";
const BEFORE_MIGRATION: &str = "before-migration";
const KEPT_BEFORE_MIGRATIONS: usize = 3;
/// A backup must not take the room that the game needs to go on.
pub(super) const SPARE_BYTES: i64 = 200 << 20;
/// A scratch folder that nothing has been written to for so long is left from a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_hours(24);

/// The folder of a database's automatic backups.
#[derive(Clone, Debug)]
pub struct Backups {
    database: Location,
    pub folder: PathBuf,
    /// With 0, no daily ones are made.
    pub days: usize,
}

/// Replaces `file`, once the copy is whole and checked.
pub fn write(database: &Location, file: &Path, progress: Progress) -> Result<()> {
    let is_live = |live: &Path| {
        live.canonicalize().is_ok_and(|live| file.canonicalize().is_ok_and(|file| file == live))
    };
    if database.file().is_some_and(is_live) {
        return Err(store::Error::file(file, "that is the database itself").into());
    }
    let draft = BackupDraft::of(database, folder_of(file), progress)?;
    backup::check_file(draft.location())?;
    Ok(draft.keep_as(file)?)
}

pub(super) fn free_bytes(folder: &Path) -> Result<i64> {
    Ok(fs4::available_space(folder)
        .map_err(|error| store::Error::file(folder, error))?
        .try_into()
        .unwrap_or(i64::MAX))
}

/// For the name of a file. Such names sort by time.
pub(in crate::app) fn file_timestamp(time: WallTime) -> String {
    time.timestamp().strftime("%Y-%m-%dT%H%M%SZ").to_string()
}

impl Backups {
    /// Without a folder, they lie beside a SQLite file or in the current folder, and PostgreSQL gets no daily ones.
    pub fn new(database: &Location, folder: Option<PathBuf>, days: usize) -> Self {
        let days = if folder.is_some() || database.file().is_some() { days } else { 0 };
        let usual = || database.file().map_or(Path::new("."), folder_of).join("backups");
        Self { database: database.clone(), folder: folder.unwrap_or_else(usual), days }
    }

    /// Makes that of the day in UTC, unless it is there. Returns whether it did.
    pub fn make_daily(&self, now: WallTime) -> Result<bool> {
        let file = self.file(DAILY, &now.timestamp().strftime("%Y-%m-%d").to_string());
        if self.days == 0 || file.exists() {
            return Ok(false);
        }
        self.make(&file, DAILY, self.days, &mut |_, _| {}).map(|()| true)
    }

    /// Whether opening the database would bring it up to this release.
    pub fn is_of_earlier_release(&self) -> Result<bool> {
        Ok(matches!(Migrations::embedded()?.format_at(&self.database)?, Format::Older(_)))
    }

    /// Makes one if opening the database would migrate it.
    pub fn make_before_migration(&self, now: WallTime, progress: Progress) -> Result<()> {
        self.make_before(&Migrations::embedded()?, now, progress)
    }

    pub fn make_before(
        &self,
        migrations: &Migrations,
        now: WallTime,
        progress: Progress,
    ) -> Result<()> {
        let Format::Older(version) = migrations.format_at(&self.database)? else { return Ok(()) };
        let file =
            self.file(BEFORE_MIGRATION, &format!("{}-format-{version}", file_timestamp(now)));
        let made = self.make(&file, BEFORE_MIGRATION, KEPT_BEFORE_MIGRATIONS, progress);
        made.map_err(|error| {
            Error::internal(format_args!(
                "the database was not migrated, because its backup failed: {error}"
            ))
        })
    }

    /// When the newest daily one was made.
    pub fn latest(&self) -> Option<WallTime> {
        let modified = self.list(DAILY).pop()?.metadata().ok()?.modified().ok()?;
        Some(jiff::Timestamp::try_from(modified).ok()?.into())
    }

    /// Older ones go only when the new one is safe.
    fn make(&self, file: &Path, kind: &str, kept: usize, progress: Progress) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .map_err(|error| store::Error::file(&self.folder, error))?;
        self.remove_abandoned();
        let (free, needed) =
            (free_bytes(&self.folder)?, backup::size_at(&self.database)? + SPARE_BYTES);
        if free < needed {
            return Err(store::Error::file(
                &self.folder,
                format_args!("{} MB are free, and a backup needs {}", free >> 20, needed >> 20),
            )
            .into());
        }
        write(&self.database, file, progress)?;
        tracing::info!(file = %file.display(), "made a backup");
        // The new one is spared by name, in case the clock has once been ahead.
        for old in self.list(kind).iter().rev().filter(|other| *other != file).skip(kept - 1) {
            fs::remove_file(old).map_err(|error| store::Error::file(old, error))?;
        }
        Ok(())
    }

    fn remove_abandoned(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let idle =
                entry.metadata().ok().and_then(|folder| folder.modified().ok()?.elapsed().ok());
            if Scratch::is_scratch_folder(&entry.file_name().to_string_lossy())
                && idle > Some(ABANDONED_AFTER)
            {
                drop(fs::remove_dir_all(entry.path()));
            }
        }
    }

    /// Two databases can share a folder if their files have different names.
    fn prefix(&self, kind: &str) -> String {
        let stem = self.database.file().and_then(Path::file_stem);
        format!("{}-{kind}-", stem.map_or("postgres".into(), |stem| stem.to_string_lossy()))
    }

    fn file(&self, kind: &str, when: &str) -> PathBuf {
        self.folder.join(format!("{}{when}.db", self.prefix(kind)))
    }

    /// Oldest first.
    fn list(&self, kind: &str) -> Vec<PathBuf> {
        let is_ours = |file: &PathBuf| {
            let rest =
                file.file_stem().and_then(|name| name.to_str()?.strip_prefix(&self.prefix(kind)));
            rest.is_some_and(|when| when.starts_with(|c: char| c.is_ascii_digit()))
                && file.extension().is_some_and(|extension| extension == "db")
        };
        let mut files: Vec<_> = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(is_ours)
            .collect();
        files.sort();
        files
    }
}
