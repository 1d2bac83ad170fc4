//! `tickworld theme`, and the themes in the folder `themes_dir`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Subcommand;

use super::folder::{create_empty, entries};
use super::output::say;
use super::settings::Settings;
use super::{locale, text_file};
use crate::web::theme::{self, ASSETS, Files, Theme};

#[derive(Subcommand)]
pub enum Command {
    /// Write the example theme into a new folder, such as themes/mine, to start from
    Export { folder: PathBuf },
    /// List what is wrong in a theme's folder, and fail if something is
    Check { folder: PathBuf },
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Export { folder } => export(&folder),
        Command::Check { folder } => check(&folder),
    }
}

pub fn install(settings: &Settings) -> anyhow::Result<()> {
    let themes = settings.themes_dir.as_deref().map(read_all).transpose().context("themes_dir")?;
    for theme in themes.iter().flatten().filter(|theme| !faults(theme).is_empty()) {
        tracing::warn!(theme.name, "`tickworld theme check` lists a theme's faults");
    }
    theme::install(themes.unwrap_or_default(), &settings.theme)
        .map_err(|cause| anyhow!("theme: {cause}"))
}

fn export(folder: &Path) -> anyhow::Result<()> {
    create_empty(folder)?;
    let example = theme::BUILT_IN.get_dir("islands").context("there is no example theme")?;
    for file in example.files().chain(example.dirs().flat_map(include_dir::Dir::files)) {
        let path = folder.join(file.path().strip_prefix(example.path())?);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, file.contents()))
            .context(path.display().to_string())?;
    }
    Ok(())
}

fn check(folder: &Path) -> anyhow::Result<()> {
    let theme = read("", folder)?;
    let faults = faults(&theme);
    theme.strays().iter().try_for_each(|stray| say!("{stray} is in no stock ruleset"))?;
    faults.iter().try_for_each(|fault| say!("{fault}"))?;
    ensure!(faults.is_empty(), "the theme has faults");
    Ok(say!("The theme is sound.")?)
}

/// Those of its messages. Each costs only that message.
fn faults(theme: &Theme) -> Vec<String> {
    let mut faults = Vec::new();
    for translation in &theme.translations {
        let found = translation.check().faults.into_iter();
        faults.extend(found.map(|fault| format!("{}/{fault}", translation.language)));
    }
    faults
}

fn read_all(folder: &Path) -> anyhow::Result<Vec<Theme>> {
    let mut themes = Vec::new();
    for (name, path) in entries(folder)? {
        ensure!(
            !is_part(&name),
            "{}: it belongs in a subfolder for its theme. Give the folder above that",
            path.display()
        );
        if path.is_dir() {
            let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            ensure!(is_plain, "{}: name it with only a to z, digits, - and _", path.display());
            themes.push(read(&name, &path)?);
        }
    }
    Ok(themes)
}

fn is_part(name: &str) -> bool {
    ["words.toml", "pictures.toml"].iter().chain(&ASSETS).any(|it| it.eq_ignore_ascii_case(name))
}

fn read(name: &str, folder: &Path) -> anyhow::Result<Theme> {
    let mut files = Files { translations: locale::read(folder)?, ..Files::default() };
    let parts: Vec<_> = entries(folder)?.into_iter().filter(|(name, _)| is_part(name)).collect();
    ensure!(
        !parts.is_empty() || !files.translations.is_empty(),
        "{} has no language's subfolder, words.toml, pictures.toml, {}",
        folder.display(),
        ASSETS.join(" or ")
    );
    for (name, path) in parts {
        match name.to_lowercase().as_str() {
            "words.toml" => files.words = text_file::read(&path)?,
            "pictures.toml" => files.pictures = text_file::read(&path)?,
            "style.css" => drop(files.assets.insert("style.css", text_file::read(&path)?.into())),
            icon => {
                let content = fs::read(&path).context(path.display().to_string())?;
                files.assets.extend(ASSETS.into_iter().find(|it| *it == icon).zip(Some(content)));
            }
        }
    }
    Theme::new(name, files).map_err(|fault| anyhow!("{}: {fault}", folder.display()))
}
