//! What makes a site its host's own: its name, logo, colour, welcome, links and pages.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use url::Url;

use crate::app::input::name::Name;
use crate::app::{App, Result, WriteContext};
use crate::store::hosting::site_texts;

/// Each is a part, and is at `/about/` and its name.
pub const PAGES: [&str; 4] = ["rules", "terms", "privacy", "imprint"];
pub const MAX_LINKS: usize = 8;
pub const MAX_LOGO_BYTES: usize = 128 * 1_024;

/// The text of each part, which has been checked before it was saved.
#[derive(Default)]
pub struct Branding {
    parts: BTreeMap<String, String>,
    pub links: Vec<Link>,
    pub logo: Option<Logo>,
}

impl Branding {
    pub fn get(&self, part: &str) -> Option<&str> {
        self.parts.get(part).map(String::as_str)
    }

    /// Those that have a text.
    pub fn pages(&self) -> impl Iterator<Item = &'static str> {
        PAGES.into_iter().filter(|page| self.parts.contains_key(*page))
    }

    pub fn requires_terms(&self) -> bool {
        self.get("consent").is_some() && self.get("terms").is_some()
    }
}

pub struct Link {
    pub label: Name,
    pub url: Url,
}

impl Link {
    /// A label, and then an address.
    pub fn parse(line: &str) -> Option<Self> {
        let (label, url) = line.trim().rsplit_once(char::is_whitespace)?;
        let url =
            Url::parse(url).ok().filter(|it| matches!(it.scheme(), "https" | "http" | "mailto"));
        Some(Self { label: Name::parse_title(label).ok()?, url: url? })
    }
}

pub struct Logo {
    pub content_type: &'static str,
    pub bytes: Vec<u8>,
    /// It changes with the picture.
    pub version: String,
}

impl Logo {
    /// Only pictures that cannot hold a script, by their content and not by their name.
    pub fn parse(bytes: Vec<u8>) -> Option<Self> {
        let content_type = infer::get(&bytes)?.mime_type();
        let is_fit = matches!(content_type, "image/png" | "image/jpeg" | "image/webp");
        let version = hex::encode(&Sha256::digest(&bytes)[..6]);
        is_fit.then_some(Self { content_type, bytes, version })
    }

    pub fn as_text(&self) -> String {
        hex::encode(&self.bytes)
    }
}

/// As `#rrggbb`, from the ways in which people write it.
pub fn colour(typed: &str) -> Option<String> {
    let digits = typed.trim().trim_start_matches('#').to_ascii_lowercase();
    match digits.len() {
        _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => None,
        3 => Some(digits.chars().fold("#".into(), |all, digit| format!("{all}{digit}{digit}"))),
        6 => Some(format!("#{digits}")),
        _ => None,
    }
}

impl App {
    pub fn branding(&self) -> Result<Branding> {
        let mut parts = BTreeMap::from_iter(self.database.read_piecemeal(site_texts::all)?);
        let logo = parts.remove("logo").and_then(|text| Logo::parse(hex::decode(text).ok()?));
        let links = parts.get("links").into_iter().flat_map(|text| text.lines());
        Ok(Branding { links: links.filter_map(Link::parse).collect(), logo, parts })
    }

    pub fn branded_name(&self) -> Result<Option<String>> {
        Ok(self.database.read_piecemeal(|connection| site_texts::find(connection, "name"))?)
    }

    /// An empty text removes its part.
    pub fn brand(&self, parts: &[(&str, String)], context: &WriteContext) -> Result<()> {
        self.database.write(|connection| {
            parts.iter().try_for_each(|(part, text)| site_texts::set(connection, part, text))?;
            context.log(connection, self.now())
        })
    }
}
