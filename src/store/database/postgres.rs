//! The options and settings of a connection to PostgreSQL.

use diesel::connection::SimpleConnection;
use diesel::{Connection, ConnectionResult, PgConnection, QueryResult};

use super::location::with_option;

/// By itself, libpq would wait a quarter of an hour or more for a host that has vanished.
const CLIENT: [(&str, &str); 5] = [
    // For each host. The pool and the watchdog must get past a silent one well within their own limits.
    ("connect_timeout", "3"),
    ("keepalives_idle", "30"),
    ("keepalives_interval", "10"),
    ("keepalives_count", "3"),
    ("tcp_user_timeout", "60000"),
];

const SESSION: &str = "
    SET client_min_messages = warning;
    -- Compiling a plan costs more than it saves on the tick's statements.
    SET jit = off;
    -- The connections of a machine that vanishes are closed after a minute.
    SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 60000;
    -- An answer means that the command is on the disk, whatever the server's default is.
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
";

/// Every connection shares this advisory lock, so that one can find out whether it is alone.
pub const PRESENCE: &str = "hashtext('tickworld is open ' || current_schema())";

/// To the first of the URL's hosts that is of the kind `target`. The URL's own options win over ours.
pub fn establish(url: &str, target: &str) -> ConnectionResult<PgConnection> {
    let options = CLIENT.into_iter().chain([("target_session_attrs", target)]);
    let missing = options.filter(|(name, _)| !url.contains(&format!("{name}=")));
    PgConnection::establish(
        &missing.fold(url.to_owned(), |url, (name, value)| with_option(&url, name, value)),
    )
}

pub fn set_up(connection: &mut PgConnection, schema: Option<&str>) -> QueryResult<()> {
    connection.batch_execute(SESSION)?;
    if let Some(schema) = schema {
        connection.batch_execute(&format!("SET search_path = {schema}"))?;
    }
    connection.batch_execute(&format!("SELECT pg_advisory_lock_shared({PRESENCE})"))
}
