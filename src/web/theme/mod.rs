//! A theme replaces the game's words, colours and pictures. Those of `themes/` are compiled in, and a host can add more.

pub mod drawings;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use self::drawings::Drawings;
use super::text::translation::{Translation, parse_language};
use crate::app::rulesets::texts_with_stock;
use crate::rules::rulesets::Fault;

/// The name of the theme that replaces nothing.
pub const STOCK: &str = "space";
/// The files that browsers fetch from a theme.
pub const ASSETS: [&str; 3] = ["style.css", "icon.svg", "icon.png"];

pub static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");
static THEMES: OnceLock<Themes> = OnceLock::new();

type Words = HashMap<String, HashMap<String, String>>;

pub struct Theme {
    pub name: String,
    pub translations: Vec<Translation>,
    /// What a ruleset's texts become, by language.
    pub words: Words,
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
            words: parse_words(&words).map_err(|fault| format!("words.toml: {fault}"))?,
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

    /// What it replaces that no stock ruleset has. That is a slip, unless it is meant for another ruleset.
    pub fn strays(&self) -> BTreeSet<String> {
        let texts = texts_with_stock("");
        let words = self.words.values().flat_map(HashMap::keys).filter(|it| !texts.contains(*it));
        let stock = Drawings::parse("").map(|stock| stock.keys()).unwrap_or_default();
        let pictures = self.drawings.keys().into_iter().filter(|key| !stock.contains(key));
        let words = words.map(|text| format!("words.toml: “{text}”"));
        words.chain(pictures.map(|key| format!("pictures.toml: {key}"))).collect()
    }

    pub fn asset(&self, name: &str) -> Option<&[u8]> {
        self.assets.get(name).map(Vec::as_slice)
    }

    /// If it has that asset.
    pub fn url(&self, name: &str) -> Option<String> {
        self.asset(name).map(|_| format!("/themes/{}/{name}?v={}", self.name, self.version))
    }
}

fn parse_words(toml: &str) -> Result<Words, String> {
    let words: Words =
        toml::from_str(toml).map_err(|error| Fault::in_toml(toml, &error).to_string())?;
    let by_tag = |(name, words): (String, _)| match parse_language(&name) {
        Some(language) => Ok((language.to_string(), words)),
        None => Err(format!("[{name}]: name it by a language's tag, such as en or pt-BR")),
    };
    words.into_iter().map(by_tag).collect()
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
