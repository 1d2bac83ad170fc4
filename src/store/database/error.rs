//! What can go wrong with the database.

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open the database {location}: {cause}{}", advice(cause))]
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
    #[error("{path}: {cause}")]
    File { path: String, cause: String },
    #[error("the database does not answer: {0}")]
    Unavailable(String),
    #[error("the database failed: {0}{advice}", advice = advice(.0))]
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
    Corrupt,
    Disk,
    Unreachable,
}

impl Outage {
    /// Diesel passes on the words of an error, and not its code.
    fn in_words(cause: &str) -> Option<Self> {
        let signs = [
            ("disk is full", Self::Full),
            ("No space left on device", Self::Full),
            ("readonly database", Self::ReadOnly),
            ("read-only transaction", Self::ReadOnly),
            ("database is locked", Self::Locked),
            ("lock timeout", Self::Locked),
            ("disk image is malformed", Self::Corrupt),
            ("malformed database schema", Self::Corrupt),
            ("file is not a database", Self::Corrupt),
            ("invalid page in block", Self::Corrupt),
            ("disk I/O error", Self::Disk),
            ("terminating connection", Self::Unreachable),
            ("server closed the connection", Self::Unreachable),
        ];
        signs.into_iter().find(|(sign, _)| cause.contains(sign)).map(|(_, outage)| outage)
    }
}

fn advice(cause: &str) -> &'static str {
    match Outage::in_words(cause) {
        Some(Outage::Full) => ". Free some space on its disk",
        Some(Outage::ReadOnly) => {
            ". This user must be able to write to it, and to a file's folder and its -wal and -shm files"
        }
        Some(Outage::Locked) => ". Another program is holding a transaction open on it",
        Some(Outage::Corrupt) => ". It is damaged. `tickworld restore` puts a backup in its place",
        Some(Outage::Disk) => ". Its disk may be full or failing",
        Some(Outage::Unreachable) | None => "",
    }
}

impl Error {
    pub fn file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::File { path: path.display().to_string(), cause: cause.to_string() }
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
        match self {
            Self::Query(cause) => Outage::in_words(cause),
            Self::Unavailable(_) => Some(Outage::Unreachable),
            _ => None,
        }
    }
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Self {
        Self::Query(error.to_string())
    }
}

impl From<diesel::r2d2::PoolError> for Error {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        Self::Unavailable(error.to_string())
    }
}
