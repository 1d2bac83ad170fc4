//! The benchmark's yardstick: the least that any tick which touches every planet could cost.

use diesel::connection::SimpleConnection;

use crate::store::database::statement::Statement;
use crate::store::{Connection, Result};

/// Makes a table of an id, three stocks and three rates.
pub fn create(connection: &mut Connection, rows: i64) -> Result<()> {
    connection.batch_execute(
        "CREATE TABLE floor (id INTEGER PRIMARY KEY, a BIGINT NOT NULL, b BIGINT NOT NULL, \
         c BIGINT NOT NULL, da BIGINT NOT NULL, db BIGINT NOT NULL, dc BIGINT NOT NULL)",
    )?;
    crate::store::database::cache::make_room(connection, rows)?;
    if let Connection::Postgres(_) = connection {
        // As in `economies`, so that the floor gets the same cheap updates in place.
        connection.batch_execute("ALTER TABLE floor SET (fillfactor = 45)")?;
    }
    let fill = "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < $rows)
                INSERT INTO floor SELECT id, 100000 + id, 100000 + id, 100000 + id, 500, 400, 300 FROM n";
    Statement::new(fill).integer("rows", rows).execute(connection)?;
    Ok(())
}

pub fn update(connection: &mut Connection) -> Result<usize> {
    Statement::new("UPDATE floor SET a = a + da, b = b + db, c = c + dc").execute(connection)
}
