//! Clears away what has expired.

use super::{App, Result, practice};
use crate::store::{form_keys, invitations, links, rounds, sessions};

impl App {
    pub fn keep_house(&self) -> Result<()> {
        let now = self.now();
        self.database.write(|connection| {
            rounds::delete_idle_practice(connection, now - practice::KEPT_FOR)?;
            sessions::delete_expired(connection, now)?;
            links::delete_expired(connection, now)?;
            invitations::delete_expired(connection, now)?;
            Ok(form_keys::delete_expired(connection, now)?)
        })
    }
}
