//! A theme replaces the game's words, colours and pictures. Those of `themes/` are compiled in, and a host can add more.

pub mod drawings;

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use self::drawings::Drawings;
use super::text::translation::Translation;
use crate::rules::rulesets::Fault;

/// The name of the theme that replaces nothing.
pub const STOCK: &str = "space";
/// The files that browsers fetch from a theme.
pub const ASSETS: [&str; 3] = ["style.css", "icon.svg", "icon.png"];

pub static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");
static THEMES: OnceLock<Themes> = OnceLock::new();

pub struct Theme {
    pub name: String,
    pub translations: Vec<Translation>,
    /// What a ruleset's texts become, by language.
    pub words: HashMap<String, HashMap<String, String>>,
    pub drawings: Drawings,
    assets: BTreeMap<&'static str, Vec<u8>>,
    /// Changes whenever an asset does.
    version: String,
}

/// What a theme's folder holds. Any of it may be empty.
#[derive(Default)]
pub struct Files {
    pub translations: Vec<Translation>,
    pub words: String,
    pub pictures: String,
    pub assets: BTreeMap<&'static str, Vec<u8>>,
}

struct Themes {
    all: Vec<Theme>,
    of_server: usize,
}

impl Theme {
    /// A fault begins with its file's name.
    pub fn new(name: &str, files: Files) -> Result<Self, String> {
        let Files { translations, words, pictures, assets } = files;
        let hash = assets.values().fold(Sha256::new(), Sha256::chain_update);
        Ok(Self {
            name: name.to_lowercase(),
            translations,
            words: toml::from_str(&words)
                .map_err(|error| format!("words.toml: {}", Fault::in_toml(&words, &error)))?,
            drawings: Drawings::parse(&pictures)
                .map_err(|fault| format!("pictures.toml: {fault}"))?,
            assets,
            version: hex::encode(&hash.finalize()[..6]),
        })
    }

    pub fn all() -> &'static [Self] {
        &themes().all
    }

    pub fn of_server() -> &'static Self {
        &themes().all[themes().of_server]
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|theme| theme.is_named(name))
    }

    fn is_named(&self, name: &str) -> bool {
        self.name == name.trim().to_lowercase()
    }

    pub fn asset(&self, name: &str) -> Option<&[u8]> {
        self.assets.get(name).map(Vec::as_slice)
    }

    /// If it has that asset.
    pub fn url(&self, name: &str) -> Option<String> {
        self.asset(name).map(|_| format!("/themes/{}/{name}?v={}", self.name, self.version))
    }
}

impl Files {
    fn of(folder: &Dir) -> Self {
        let file = |name: &str| folder.get_file(folder.path().join(name));
        let text = |name| file(name).and_then(|it| it.contents_utf8()).unwrap_or_default().into();
        let asset = |name| Some((name, file(name)?.contents().to_vec()));
        Self {
            translations: folder.dirs().filter_map(Translation::of).collect(),
            words: text("words.toml"),
            pictures: text("pictures.toml"),
            assets: ASSETS.into_iter().filter_map(asset).collect(),
        }
    }
}

#[expect(clippy::expect_used, reason = "they are compiled in, and every page's test reads them")]
fn built_in() -> Vec<Theme> {
    let folders = BUILT_IN.dirs().map(|it| Theme::new(&it.path().to_string_lossy(), Files::of(it)));
    let all = [Theme::new(STOCK, Files::default())].into_iter().chain(folders);
    all.collect::<Result<_, _>>().expect("the built-in themes are sound")
}

fn themes() -> &'static Themes {
    THEMES.get_or_init(|| Themes { all: built_in(), of_server: 0 })
}

/// Adds the host's themes, each in the place of a built-in one of its name. It does nothing once a theme has been looked up.
pub fn install(mut all: Vec<Theme>, of_server: &str) -> Result<(), String> {
    let mut kept = built_in();
    kept.retain(|theme| !all.iter().any(|own| own.name == theme.name));
    all.extend(kept);
    let Some(of_server) = all.iter().position(|theme| theme.is_named(of_server)) else {
        let names: Vec<_> = all.iter().map(|theme| theme.name.as_str()).collect();
        return Err(format!("there is no theme `{of_server}`. There are: {}", names.join(", ")));
    };
    THEMES.get_or_init(|| Themes { all, of_server });
    Ok(())
}
