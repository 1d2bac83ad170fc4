//! What can go wrong with the database.

use diesel::result::{DatabaseErrorKind, Error as DieselError};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open the database {location}: {cause}")]
    Open { location: String, cause: String },
    #[error("cannot bring the database up to date: {0}")]
    Migrate(String),
    #[error("the database was written by a newer release ({0}), and was left untouched")]
    TooNew(String),
    #[error("the database {0} is in use. Stop every server on it first")]
    InUse(String),
    #[error(
        "{0} is read-only for this user. The database, its folder and its -wal and -shm files must be writable"
    )]
    ReadOnly(String),
    #[error(
        "the database's encoding is {0}, which cannot hold every name. Use one that was made with `createdb --encoding UTF8 --locale C --template template0`"
    )]
    Encoding(String),
    #[error("{path}: {cause}")]
    File { path: String, cause: String },
    #[error("the database failed: {cause}{}", outage.advice())]
    Outage { outage: Outage, cause: String },
    #[error("the database failed: {0}")]
    Query(String),
    #[error("the database holds {what} that cannot be read: {cause}")]
    Damaged { what: &'static str, cause: String },
}

/// What is wrong with the database's surroundings, and passes once somebody has seen to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Full,
    ReadOnly,
    Locked,
    Cancelled,
    Overloaded,
    Corrupt,
    Disk,
    Unreachable,
}

impl Outage {
    pub(super) fn of(error: &DieselError) -> Option<Self> {
        use DatabaseErrorKind::{ClosedConnection, UnableToSendCommand};
        match error {
            DieselError::DatabaseError(ClosedConnection | UnableToSendCommand, _) => {
                Some(Self::Unreachable)
            }
            DieselError::DatabaseError(_, details) => match details.sqlstate() {
                Some(code) => Self::in_postgres(code.as_str()),
                None => Self::in_words(details.message()),
            },
            DieselError::RollbackErrorOnCommit { commit_error, .. } => Self::of(commit_error),
            _ => None,
        }
    }

    /// The codes are those of appendix A in PostgreSQL's manual. Its words depend on `lc_messages`.
    fn in_postgres(sqlstate: &str) -> Option<Self> {
        Some(match sqlstate.split_at_checked(2)? {
            ("53", "100") => Self::Full,
            ("25", "006") => Self::ReadOnly,
            ("55", "P03") | ("40", "001" | "P01") => Self::Locked,
            ("57", "014") => Self::Cancelled,
            ("53", _) => Self::Overloaded,
            ("XX", "001" | "002") => Self::Corrupt,
            ("58", _) => Self::Disk,
            ("08" | "57", _) | ("25", "P03" | "P04") => Self::Unreachable,
            _ => return None,
        })
    }

    /// Diesel does not pass on SQLite's codes, and libpq has none for a query that it could not send.
    /// The words of neither are translated.
    fn in_words(message: &str) -> Option<Self> {
        let signs = [
            ("disk is full", Self::Full),
            ("readonly database", Self::ReadOnly),
            ("database is locked", Self::Locked),
            ("disk image is malformed", Self::Corrupt),
            ("malformed database schema", Self::Corrupt),
            ("file is not a database", Self::Corrupt),
            ("disk I/O error", Self::Disk),
            ("server closed the connection", Self::Unreachable),
            ("could not send data to server", Self::Unreachable),
            ("SSL ", Self::Unreachable),
        ];
        signs.into_iter().find(|(sign, _)| message.contains(sign)).map(|(_, outage)| outage)
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Full => ". Free some space on its disk",
            Self::ReadOnly => {
                ". This user must be able to write to it, and to a file's folder and its -wal and -shm files"
            }
            Self::Locked => ". Another program is holding a transaction open on it",
            Self::Cancelled => {
                ". Another program is holding a transaction open on it, or its statement_timeout is too short"
            }
            Self::Overloaded => ". Its server is short of memory or connections",
            Self::Corrupt => ". It is damaged. `tickworld restore` puts a backup in its place",
            Self::Disk => ". Its disk may be full or failing",
            Self::Unreachable => "",
        }
    }
}

impl Error {
    pub fn file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::File { path: path.display().to_string(), cause: cause.to_string() }
    }

    pub(super) fn new(outage: Option<Outage>, cause: String) -> Self {
        match outage {
            Some(outage) => Self::Outage { outage, cause },
            None => Self::Query(cause),
        }
    }

    pub fn unwritable(cause: impl std::fmt::Display) -> Self {
        Self::Query(cause.to_string())
    }

    pub fn damaged(what: &'static str, cause: impl std::fmt::Display) -> Self {
        Self::Damaged { what, cause: cause.to_string() }
    }
}

/// An error that may be one of the store's.
pub trait MaybeOutage: From<Error> {
    fn outage(&self) -> Option<Outage>;
}

impl MaybeOutage for Error {
    fn outage(&self) -> Option<Outage> {
        if let Self::Outage { outage, .. } = self { Some(*outage) } else { None }
    }
}

impl From<DieselError> for Error {
    fn from(error: DieselError) -> Self {
        Self::new(Outage::of(&error), error.to_string())
    }
}

impl From<diesel::r2d2::PoolError> for Error {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        Self::Outage { outage: Outage::Unreachable, cause: error.to_string() }
    }
}
