//! Several statements that cost PostgreSQL one round trip.

use diesel::pg::Pg;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::{Connection as _, QueryResult};

use super::statement::Statement;
use crate::store::{Connection, Result};

/// SQLite runs them in order. PostgreSQL runs them as the parts of one `WITH`, so no two may change the same row,
/// and none may read what another writes.
#[derive(Default)]
#[must_use]
pub struct Writes(Vec<Statement>);

impl From<Statement> for Writes {
    fn from(statement: Statement) -> Self {
        Self(vec![statement])
    }
}

impl Writes {
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub fn run(self, connection: &mut Connection) -> Result<()> {
        match connection {
            Connection::Postgres(postgres) if self.0.len() > 1 => {
                Ok(postgres.execute_returning_count(&self).map(drop)?)
            }
            _ => self.0.iter().try_for_each(|statement| statement.execute(connection).map(drop)),
        }
    }
}

impl QueryFragment<Pg> for Writes {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        for (number, statement) in self.0.iter().enumerate() {
            out.push_sql(if number == 0 { "WITH" } else { "," });
            out.push_sql(&format!(" write_{number} AS ("));
            statement.walk_ast(out.reborrow())?;
            out.push_sql(")");
        }
        out.push_sql(" SELECT 1");
        Ok(())
    }
}

impl QueryId for Writes {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}
