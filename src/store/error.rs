//! What can go wrong with the database.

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
    #[error("{path}: {cause}")]
    File { path: String, cause: String },
    #[error("the database does not answer: {0}")]
    Unavailable(String),
    #[error("the database failed: {0}")]
    Query(String),
    #[error("the database holds {what} that cannot be read: {cause}")]
    Damaged { what: &'static str, cause: String },
}

impl Error {
    pub fn file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::File { path: path.display().to_string(), cause: cause.to_string() }
    }

    pub fn damaged(what: &'static str, cause: impl std::fmt::Display) -> Self {
        Self::Damaged { what, cause: cause.to_string() }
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
