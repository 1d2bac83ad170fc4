//! Puts a whole installation into a database: from a backup, or from the other kind of database.

use std::path::{Path, PathBuf};

use super::backups;
use crate::app::journal::digest;
use crate::app::{App, Error, Location, Progress, Result, RoundId, WallTime};
use crate::store::database::migrations::Migrations;
use crate::store::hosting::backup::{self, BackupDraft};
use crate::store::hosting::copy;
use crate::store::{self, Connection, Database, ExclusiveConnection, folder_of};

/// What tells two installations apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Inventory {
    pub accounts: i64,
    pub digests: Vec<(RoundId, digest::Summary)>,
}

/// A copy of a backup whose file is sound, in this release's format.
pub struct Restorable {
    draft: BackupDraft,
    pub inventory: Inventory,
}

impl Inventory {
    fn of(connection: &mut Connection, progress: Progress) -> Result<Self> {
        Ok(Self {
            accounts: store::accounts::count(connection)?,
            digests: digest::of_all_rounds(connection, progress)?,
        })
    }
}

impl App {
    pub fn holds_nothing(&self) -> Result<bool> {
        self.database.read(holds_nothing)
    }
}

impl Restorable {
    /// Changes neither the file nor the database that it is meant for.
    pub fn check(file: &Path, database: &Location, progress: Progress) -> Result<Self> {
        let folder = database.file().map_or_else(std::env::temp_dir, |live| {
            folder_of(&live.canonicalize().unwrap_or(live.into())).into()
        });
        let draft = BackupDraft::from_file(file, &folder)?;
        backup::check_file(draft.location())?;
        let mut copy = ExclusiveConnection::take(draft.location())?;
        copy.migrate(&Migrations::embedded()?)?;
        let inventory = copy.write(|connection| Inventory::of(connection, progress))?;
        Ok(Self { draft, inventory })
    }

    /// Returns the file that holds what the database held before, unless it held nothing.
    pub fn restore(
        self,
        database: &Location,
        folder: &Path,
        now: WallTime,
        progress: Progress,
    ) -> Result<Option<PathBuf>> {
        let name = format!("replaced-{}-{}.db", backups::file_timestamp(now), std::process::id());
        if let Some(live) = database.file() {
            let aside = live.with_file_name(format!(
                "{}-{name}",
                live.file_stem().unwrap_or_default().display()
            ));
            return Ok(self.draft.replace(live, &aside)?.then_some(aside));
        }
        // Asked before the backup, which would be wasted, and taken for good after it.
        let is_empty = match take_current(database) {
            Err(error @ Error::Store(store::Error::TooNew(_))) => {
                return Err(Error::internal(format_args!(
                    "{error}. Restore into an empty database"
                )));
            }
            target => target?.write(holds_nothing)?,
        };
        let aside = (!is_empty).then(|| folder.join(format!("postgres-{name}")));
        if let Some(aside) = &aside {
            std::fs::create_dir_all(folder).map_err(|error| store::Error::file(folder, error))?;
            backups::write(database, aside, progress)?;
        }
        let mut target = take_current(database)?;
        Database::open(self.draft.location())?
            .read(|source| fill(&mut target, source, &self.inventory, progress))?;
        Ok(aside)
    }
}

/// Copies everything into a database that holds nothing, and leaves the first as it is.
pub fn move_all(from: &Location, to: &Location, progress: Progress) -> Result<Inventory> {
    if from.file().is_some() == to.file().is_some() {
        return Err(Error::internal("both databases are of one kind. Use backup and restore"));
    }
    let (mut source, mut target) = (ExclusiveConnection::take(from)?, take_current(to)?);
    if !target.write(holds_nothing)? {
        return Err(Error::internal(format_args!(
            "{to} holds accounts or rounds already. Give an empty database"
        )));
    }
    source.write(|source| {
        let inventory = Inventory::of(source, progress)?;
        fill(&mut target, source, &inventory, progress).map(|()| inventory)
    })
}

fn take_current(location: &Location) -> Result<ExclusiveConnection> {
    let mut database = ExclusiveConnection::take(location)?;
    database.migrate(&Migrations::embedded()?)?;
    Ok(database)
}

fn holds_nothing(connection: &mut Connection) -> Result<bool> {
    Ok(store::accounts::count(connection)? == 0 && !store::rounds::any(connection)?)
}

/// In one transaction, which commits only if every round has the digest that it should.
fn fill(
    target: &mut ExclusiveConnection,
    source: &mut Connection,
    expected: &Inventory,
    progress: Progress,
) -> Result<()> {
    target.write(|target| {
        copy::copy(source, target, progress)?;
        if Inventory::of(target, progress)? == *expected {
            Ok(())
        } else {
            Err(Error::internal("the copy has other digests than its source, and was undone"))
        }
    })
}
