//! Folders that a host fills with files of their own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

/// By name, without the hidden ones that editors, archivers and git leave.
pub fn entries(folder: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.with_context(|| folder.display().to_string())?.into_iter();
    let named = entries.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path()));
    let mut shown: Vec<_> = named.filter(|(name, _)| !name.starts_with(['.', '_'])).collect();
    shown.sort();
    Ok(shown)
}

pub fn create_empty(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).context(folder.display().to_string())?;
    ensure!(entries(folder)?.is_empty(), "{} is not empty", folder.display());
    Ok(())
}
