//! Finds accounts for the staff, by any name that they go by.

use crate::app::input::name::{MAX_CHARACTERS, name_skeleton};
use crate::app::{App, Result, Window};
use crate::store::moderation::directory;
pub use crate::store::moderation::directory::{Alias, Filter, ListedAccount};

const ALIASES_SHOWN: usize = 3;

pub struct DirectoryEntry {
    pub account: ListedAccount,
    /// Those that match come first, and then the newest.
    pub aliases: Vec<Alias>,
}

impl App {
    /// The accounts whose own name, or a ruler's or planet's, contains what was typed.
    pub fn find_accounts(
        &self,
        typed: &str,
        filter: Filter,
        window: Window,
    ) -> Result<Vec<DirectoryEntry>> {
        let typed = typed.trim().chars().filter(|c| !c.is_control()).take(2 * MAX_CHARACTERS);
        let look = name_skeleton(&typed.collect::<String>());
        self.database.read(|connection| {
            let accounts = directory::search(connection, &look, filter, self.now(), window)?;
            let ids: Vec<_> = accounts.iter().map(|account| account.id).collect();
            let mut aliases = directory::aliases(connection, &ids)?;
            aliases.sort_by_cached_key(|Alias { ruler_name, planet_name, .. }| {
                ![ruler_name, planet_name].iter().any(|name| name_skeleton(name).contains(&look))
            });
            let entry = |account: ListedAccount| {
                let own = aliases.extract_if(.., |alias| alias.account == Some(account.id));
                DirectoryEntry { aliases: own.take(ALIASES_SHOWN).collect(), account }
            };
            Ok(accounts.into_iter().map(entry).collect())
        })
    }
}
