//! Clears away what has expired.

use super::{ADDRESSES_KEPT_FOR, App, Result, alerts, practice};
use crate::store::{self, addresses, form_keys, invitations, links, rounds, sessions};

impl App {
    pub fn keep_house(&self) -> Result<()> {
        let now = self.now();
        self.database.write(|connection| {
            rounds::delete_idle_practice(connection, now - practice::KEPT_FOR)?;
            sessions::delete_expired(connection, now)?;
            addresses::delete_before(connection, now - ADDRESSES_KEPT_FOR)?;
            store::alerts::delete_before(connection, now - alerts::KEPT_FOR)?;
            links::delete_expired(connection, now)?;
            invitations::delete_expired(connection, now)?;
            Ok(form_keys::delete_expired(connection, now)?)
        })
    }
}
