//! `tickworld locale`, and the languages in the folder `locales_dir`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Subcommand;

use super::folder::{create_empty, entries};
use super::output::say;
use super::settings::Settings;
use super::text_file;
use crate::web::text::translation::{Translation, parse_language};
use crate::web::text::{self, Language};

#[derive(Subcommand)]
pub enum Command {
    /// Write the English files into a new folder, such as locales/fr, to be translated
    Export { folder: PathBuf },
    /// List what each language in a folder lacks or has wrong. Fails if something is wrong
    Check {
        /// It has one subfolder for each language [default: the setting `locales_dir`]
        folder: Option<PathBuf>,
    },
}

pub fn run(command: Command, settings: &Settings) -> anyhow::Result<()> {
    match command {
        Command::Export { folder } => export(&folder),
        Command::Check { folder } => {
            let folder = folder.or_else(|| settings.locales_dir.clone());
            check(&folder.context("name a folder, or set locales_dir")?)
        }
    }
}

/// A fault in a message costs only that message, so the server starts in spite of it.
pub fn install(settings: &Settings) -> anyhow::Result<()> {
    let Some(folder) = &settings.locales_dir else { return Ok(()) };
    let translations = read(folder).context("locales_dir")?;
    for translation in &translations {
        let (language, faults) = (&translation.language, translation.check().faults.len());
        if faults > 0 {
            tracing::warn!(%language, faults, "`tickworld locale check` lists a translation's faults");
        }
    }
    text::install(&translations);
    Ok(())
}

pub fn of_community(settings: &Settings) -> anyhow::Result<Language> {
    let tag = &settings.community_language;
    Language::of(tag).with_context(|| format!("community_language: there is no language `{tag}`"))
}

fn export(folder: &Path) -> anyhow::Result<()> {
    create_empty(folder)?;
    let mut files = Translation::english().files.into_iter();
    files
        .try_for_each(|(name, text)| fs::write(folder.join(name), text))
        .context(folder.display().to_string())
}

fn check(folder: &Path) -> anyhow::Result<()> {
    let translations = read(folder)?;
    ensure!(!translations.is_empty(), "{} has no subfolder for a language", folder.display());
    let mut is_right = true;
    for translation in translations {
        let (language, found) = (&translation.language, translation.check());
        found.missing.iter().try_for_each(|id| say!("{language}: lacks {id}"))?;
        found.faults.iter().try_for_each(|fault| say!("{language}: {fault}"))?;
        say!("{language}: {} missing, {} wrong", found.missing.len(), found.faults.len())?;
        is_right &= found.faults.is_empty();
    }
    ensure!(is_right, "a translation has faults");
    Ok(())
}

pub fn read(folder: &Path) -> anyhow::Result<Vec<Translation>> {
    let mut translations = Vec::new();
    for (name, path) in entries(folder)? {
        if is_fluent(&path) {
            bail!(
                "{}: it belongs in a subfolder for its language. Give the folder above that",
                path.display()
            );
        } else if path.is_dir() {
            let language = parse_language(&name).with_context(|| {
                format!(
                    "{}: name it by a language's tag, such as fr or pt-BR, or begin it with _",
                    path.display()
                )
            })?;
            let files = entries(&path)?.into_iter().filter(|(_, path)| is_fluent(path));
            let files = files.map(|(name, path)| Ok((name, text_file::read(&path)?)));
            let files: BTreeMap<_, _> = files.collect::<anyhow::Result<_>>()?;
            ensure!(!files.is_empty(), "{} has no file whose name ends in .ftl", path.display());
            translations.push(Translation { language, files });
        }
    }
    Ok(translations)
}

fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl"))
}
