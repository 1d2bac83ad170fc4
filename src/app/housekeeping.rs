//! Clears away what has expired.

use super::{App, Result};
use crate::store::{form_keys, invitations, links, sessions};

impl App {
    pub fn keep_house(&self) -> Result<()> {
        let now = self.now();
        self.database.write(|connection| {
            sessions::delete_expired(connection, now)?;
            links::delete_expired(connection, now)?;
            invitations::delete_expired(connection, now)?;
            Ok(form_keys::delete_expired(connection, now)?)
        })
    }
}
