//! Backup files. Whichever database it came from, a backup is one SQLite file of the same format.
//!
//! Each is made in a scratch folder on the same disk and then renamed, so a name never stands for half a file.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::sql_types::{BigInt, Text};

use super::copy;
use crate::store::database::connection::Access;
use crate::store::database::location::with_suffix;
use crate::store::database::migrations::{Format, Migrations};
use crate::store::database::statement::Statement;
use crate::store::database::transaction::transaction;
use crate::store::{
    Connection, Error, ExclusiveConnection, Location, Progress, Result, Scratch, folder_of,
};

/// A copy that is thrown away unless it is kept.
pub struct BackupDraft(Scratch);

impl BackupDraft {
    /// Of one snapshot, so it is safe beside a running server.
    pub fn of(source: &Location, folder: &Path, progress: Progress) -> Result<Self> {
        let (draft, mut source) =
            (Self(Scratch::in_folder(folder)?), source.connect(Access::Read)?);
        if let Connection::Sqlite(_) = source {
            vacuum_into(source, draft.path(), progress)?;
        } else {
            let mut copy = draft.location().connect(Access::Write)?;
            copy.batch_execute("PRAGMA journal_mode = DELETE")?;
            transaction(&mut source, Access::Read, |source| {
                Migrations::embedded()?.migrate_like(&mut copy, source)?;
                transaction(&mut copy, Access::Write, |copy| copy::copy(source, copy, progress))
            })?;
        }
        Ok(draft)
    }

    /// Leaves `file` as it is. A write-ahead log beside it is part of it.
    pub fn from_file(file: &Path, folder: &Path) -> Result<Self> {
        let draft = Self(Scratch::in_folder(folder)?);
        for suffix in ["", "-wal"] {
            let mut original = match File::open(with_suffix(file, suffix)) {
                Err(error) if error.kind() == ErrorKind::NotFound && !suffix.is_empty() => continue,
                opened => opened.map_err(|error| Error::file(file, error))?,
            };
            let copied = File::create(with_suffix(draft.path(), suffix))
                .and_then(|mut copy| std::io::copy(&mut original, &mut copy));
            copied.map_err(|error| Error::file(file, error))?;
        }
        if Migrations::embedded()?.format_at(draft.location())? == Format::Blank {
            return Err(Error::Query("it has none of Tickworld's tables".into()));
        }
        Ok(draft)
    }

    pub fn location(&self) -> &Location {
        self.0.location()
    }

    pub fn keep_as(self, file: &Path) -> Result<()> {
        self.seal()?;
        self.rename(file)
    }

    /// Puts it in the place of a SQLite database, which may be damaged or missing. If there was one, it
    /// gets the name `aside`, and this returns `true`.
    pub fn replace(self, database: &Path, aside: &Path) -> Result<bool> {
        let database = &database.canonicalize().unwrap_or_else(|_| database.to_owned());
        self.seal()?;
        // As root, the file would otherwise be one that the server cannot open. Anyone else cannot give it away.
        #[cfg(unix)]
        if let Ok(model) = database.metadata().or_else(|_| folder_of(database).metadata()) {
            use std::os::unix::fs::{MetadataExt, chown};
            drop(chown(self.path(), Some(model.uid()), Some(model.gid())));
        }
        let was_there = database.exists();
        // Held over the renaming, so that no server starts on the old file. A damaged one cannot be locked.
        let _lock = match was_there
            .then(|| ExclusiveConnection::take(&Location::Sqlite(database.clone()))?.without_log())
        {
            Some(Err(error @ Error::InUse(_))) => return Err(error),
            lock => lock.filter(|_| cfg!(unix)),
        };
        set_aside(database, aside).map_err(|error| Error::file(aside, error))?;
        self.rename(database).map(|()| was_there)
    }

    /// Makes it one durable file that only its owner can read: it holds password hashes and private mail.
    fn seal(&self) -> Result<()> {
        ExclusiveConnection::take(self.location())?.without_log()?;
        let seal = || {
            #[cfg(unix)]
            fs::set_permissions(self.path(), std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
            File::options().write(true).open(self.path())?.sync_all()
        };
        seal().map_err(|error| Error::file(self.path(), error))
    }

    fn rename(self, file: &Path) -> Result<()> {
        let renamed = fs::rename(self.path(), file).and_then(|()| {
            if cfg!(unix) { File::open(folder_of(file))?.sync_all() } else { Ok(()) }
        });
        renamed.map_err(|error| Error::file(file, error))
    }

    fn path(&self) -> &Path {
        self.location().file().unwrap_or(Path::new(""))
    }
}

/// The main file keeps its name too, so that a crash leaves no gap in which a server would start afresh.
fn set_aside(database: &Path, aside: &Path) -> std::io::Result<()> {
    if aside.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    if database.exists() {
        fs::hard_link(database, aside).or_else(|_| fs::copy(database, aside).map(drop))?;
    }
    for suffix in ["-wal", "-shm", "-journal"]
        .into_iter()
        .filter(|suffix| with_suffix(database, suffix).exists())
    {
        fs::rename(with_suffix(database, suffix), with_suffix(aside, suffix))?;
    }
    Ok(())
}

/// SQLite tells nothing of how far it has come, so this watches the file grow.
fn vacuum_into(mut source: Connection, file: &Path, progress: Progress) -> Result<()> {
    let (total, (done, is_done)) = (size_in_bytes(&mut source)?, mpsc::channel::<()>());
    source.batch_execute("PRAGMA query_only = OFF")?;
    std::thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _done = done;
            Statement::new("VACUUM INTO $file")
                .text("file", &file.to_string_lossy())
                .execute(&mut source)
                .map(drop)
        });
        while is_done.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
            progress(file.metadata().map_or(0, |file| file.len().cast_signed()), total);
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// About what a backup of it takes, at most.
pub fn size_at(location: &Location) -> Result<i64> {
    size_in_bytes(&mut location.connect(Access::Read)?)
}

pub fn size_in_bytes(connection: &mut Connection) -> Result<i64> {
    let sql = match connection {
        Connection::Sqlite(_) => {
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        }
        Connection::Postgres(_) => {
            "SELECT CAST(COALESCE(SUM(pg_total_relation_size(oid)), 0) AS BIGINT) FROM pg_class
            WHERE relkind = 'r' AND relnamespace = to_regnamespace(quote_ident(current_schema()))"
        }
    };
    Ok(Statement::<BigInt>::new(sql).load(connection)?.pop().unwrap_or(0))
}

/// Has SQLite read the whole file, and check its pages, indexes, constraints and references.
pub fn check_file(location: &Location) -> Result<()> {
    let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
        UNION ALL SELECT 'a row of ' || \"table\" || ' refers to a missing one of ' || parent FROM pragma_foreign_key_check LIMIT 1";
    let fault: Option<String> =
        Statement::<Text>::new(sql).load(&mut location.connect(Access::Read)?)?.pop();
    fault.map_or(Ok(()), |fault| Err(Error::damaged("something", fault.replace('\n', " "))))
}
