//! What a PostgreSQL server says about itself. SQLite passes every one of these checks.

use diesel::sql_types::{BigInt, Text};

use super::connection::Access;
use super::statement::Statement;
use crate::store::{Connection, Error, Location, Result};

impl Location {
    /// What is wrong with the way in which its server is set up.
    pub fn flaws(&self) -> Result<Vec<String>> {
        let Self::Postgres { .. } = self else { return Ok(Vec::new()) };
        let mut connection = self.connect(Access::Read)?;
        let encoding = connection.check_encoding().err().map(|error| error.to_string());
        let fsync = (connection.setting("fsync")?.as_deref() == Some("off"))
            .then(|| "PostgreSQL's `fsync` is off, so a power cut can damage the database".into());
        Ok(encoding.into_iter().chain(fsync).collect())
    }
}

impl Connection {
    /// False on a standby, and on a server that has been made read-only. Ask outside a transaction.
    pub(super) fn takes_writes(&mut self) -> Result<bool> {
        Ok(self.setting("transaction_read_only")?.is_none_or(|is_read_only| is_read_only == "off"))
    }

    pub(super) fn check_encoding(&mut self) -> Result<()> {
        let other = self.setting("server_encoding")?.filter(|encoding| encoding != "UTF8");
        other.map_or(Ok(()), |encoding| Err(Error::Encoding(encoding)))
    }

    /// The id of the server's process for this connection.
    pub(super) fn backend(&mut self) -> Result<Option<i64>> {
        let Self::Postgres(_) = self else { return Ok(None) };
        Ok(Statement::<BigInt>::new("SELECT CAST(pg_backend_pid() AS BIGINT)").load(self)?.pop())
    }

    fn setting(&mut self, name: &str) -> Result<Option<String>> {
        let Self::Postgres(_) = self else { return Ok(None) };
        Ok(Statement::<Text>::new("SELECT current_setting($name)")
            .text("name", name)
            .load(self)?
            .pop())
    }
}
