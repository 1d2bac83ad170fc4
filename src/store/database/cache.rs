//! Sizes the cache of SQLite's writer.

use diesel::connection::SimpleConnection;
use diesel::sql_types::BigInt;

use super::statement::Statement;
use crate::store::{Connection, Result};

/// A tick changes pages worth about 250 bytes a planet, and the next reads most of them again.
const BYTES_PER_PLANET: i64 = 400;
const MAX_KIB: i64 = 256 << 10;

/// Lets it hold the pages that a tick changes, so that each is written only once. It never shrinks, or a small
/// round would empty it for a large one.
pub fn make_room(connection: &mut Connection, planets: i64) -> Result<()> {
    if let Connection::Sqlite(_) = connection {
        // A negative size is in KiB.
        let wanted = -(planets * BYTES_PER_PLANET / 1_024).min(MAX_KIB);
        let sizes: Vec<i64> = Statement::<BigInt>::new("SELECT cache_size FROM pragma_cache_size")
            .load(connection)?;
        if sizes.iter().all(|size| wanted < *size) {
            connection.batch_execute(&format!("PRAGMA cache_size = {wanted}"))?;
        }
    }
    Ok(())
}
