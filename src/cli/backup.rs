//! `tickworld backup`, `restore` and `move-to`

use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::output::{say, with_progress};
use super::settings::Settings;
use crate::app::hosting::backups;
use crate::app::hosting::restore::{self, Inventory, Restorable};
use crate::app::{Clock, Location, SystemClock};

pub fn write(file: &Path, force: bool, settings: &Settings) -> anyhow::Result<()> {
    if file.is_dir() {
        bail!("{} is a folder. Give the name of a file", file.display());
    }
    if file.exists() && !force {
        bail!("{} exists already. Give another name, or --force", file.display());
    }
    // One of an earlier release is copied as it is. An empty one is what the wrong folder gives.
    let is_empty =
        !settings.backups.is_of_earlier_release()? && settings.open_app()?.holds_nothing()?;
    if is_empty && file.exists() {
        bail!("{} is empty, so {} was not replaced", settings.database, file.display());
    }
    with_progress("Backing up", |progress| backups::write(&settings.database, file, progress))?;
    Ok(say!("Backed up {} to {}", settings.database, file.display())?)
}

pub fn restore(file: &Path, force: bool, settings: &Settings) -> anyhow::Result<()> {
    let database = &settings.database;
    let checked = with_progress("Checking", |progress| Restorable::check(file, database, progress));
    let checked = checked.with_context(|| {
        format!("nothing was changed, because {} is no sound backup", file.display())
    })?;
    if let Some((id, Err(damage))) =
        checked.inventory.digests.iter().find(|(_, digest)| digest.is_err() && !force)
    {
        bail!(
            "nothing was changed, because of round {id}: {damage}. Take an older backup, or give --force and rewind that round"
        );
    }
    let (contents, folder) = (describe(&checked.inventory), &settings.backups.folder);
    let aside = with_progress("Restoring", |progress| {
        checked.restore(database, folder, SystemClock.now(), progress)
    })?;
    say!("Restored {database}. {contents}")?;
    Ok(aside.iter().try_for_each(|aside| say!("What it held before is in {}", aside.display()))?)
}

pub fn move_to(target: &str, settings: &Settings) -> anyhow::Result<()> {
    let target: Location = target.parse().map_err(|cause: String| anyhow!(cause))?;
    settings.open_app()?;
    let inventory = with_progress("Moving", |progress| {
        restore::move_all(&settings.database, &target, progress)
    })?;
    for (id, digest) in &inventory.digests {
        match digest {
            Ok(digest) => say!("Round {id} has the digest {digest} in both.")?,
            Err(damage) => say!("Round {id} is damaged in both: {damage}.")?,
        }
    }
    Ok(say!(
        "Copied everything to {target}. {}\nSet `database` to it, and start the server.",
        describe(&inventory)
    )?)
}

fn describe(inventory: &Inventory) -> String {
    format!("Accounts: {}. Rounds: {}.", inventory.accounts, inventory.digests.len())
}
