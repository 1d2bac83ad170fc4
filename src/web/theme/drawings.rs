//! A theme's pictures. `assets/pictures.toml` explains each key.

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;
use toml::Table;

use crate::rules::rulesets::{Fault, layers};

const STOCK: &str = include_str!("../../../assets/pictures.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawings {
    pub icons: HashMap<String, Path>,
    pub ships: ShipParts,
    pub scene: Scene,
    pub structures: Gallery,
    pub technologies: Gallery,
    pub factions: Gallery,
    pub dens: Gallery,
    pub strongholds: Gallery,
    pub places: Gallery,
    /// By the name of the gallery that lacks a picture.
    pub fallbacks: Gallery,
}

pub type Gallery = HashMap<String, Drawing>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipParts {
    pub mirrored: bool,
    pub hulls: HashMap<String, Path>,
    pub bows: HashMap<String, Path>,
    pub fins: [Path; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub world: Path,
    pub buildings: [Path; 4],
    pub region: Path,
    pub fleet: Path,
    pub backdrop: [Path; 2],
    pub colour: String,
}

#[derive(Deserialize, Default, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Drawing {
    pub tint: String,
    body: Path,
    shade: Path,
    glow: Path,
    line: Path,
}

impl Drawing {
    /// Each as its class and its path.
    pub fn layers(&self) -> impl Iterator<Item = (&str, &Path)> {
        let all = [
            ("body", &self.body),
            ("shade", &self.shade),
            ("glow", &self.glow),
            ("line", &self.line),
        ];
        all.into_iter().filter(|(_, path)| !path.0.is_empty())
    }
}

/// The `d` of an SVG path. It holds nothing that would have to be escaped.
#[derive(Deserialize, Default, PartialEq)]
#[serde(try_from = "String")]
pub struct Path(String);

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(data: String) -> Result<Self, String> {
        let is_fit = |c: &char| {
            c.is_ascii_whitespace() || "0123456789.,+-emzlhvcsqta".contains(c.to_ascii_lowercase())
        };
        match data.chars().find(|c| !is_fit(c)) {
            Some(other) => Err(format!("{other:?} has no place in the `d` of an SVG path")),
            None => Ok(Self(data)),
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Path {}

impl Drawings {
    /// Of the pictures in its galleries, as `structures.ore_mine`.
    pub(super) fn keys(&self) -> Vec<String> {
        let galleries = [
            ("structures", &self.structures),
            ("technologies", &self.technologies),
            ("factions", &self.factions),
            ("dens", &self.dens),
            ("strongholds", &self.strongholds),
            ("places", &self.places),
            ("fallbacks", &self.fallbacks),
        ];
        galleries
            .iter()
            .flat_map(|(name, all)| all.keys().map(move |key| format!("{name}.{key}")))
            .collect()
    }

    /// Those of the program, with these in their place.
    pub fn parse(toml: &str) -> Result<Self, String> {
        let table = |text: &str| {
            text.parse::<Table>().map_err(|error| Fault::in_toml(text, &error).to_string())
        };
        let (mut whole, own) = (table(STOCK)?, table(toml)?);
        for (name, gallery) in &own {
            let (Some(gallery), Some(stock)) =
                (gallery.as_table(), whole.get_mut(name).and_then(|it| it.as_table_mut()))
            else {
                continue;
            };
            match name.as_str() {
                "icons" | "ships" | "scene" => refuse_unknown(name, gallery, stock)?,
                // A picture is replaced whole, or the layers that it leaves out would show through.
                _ => stock.retain(|key, _| !gallery.contains_key(key)),
            }
        }
        layers::merge(&mut whole, own);
        serde_path_to_error::deserialize(whole)
            .map_err(|error| format!("{}: {}", error.path(), error.inner().message()))
    }
}

fn refuse_unknown(path: &str, own: &Table, stock: &Table) -> Result<(), String> {
    own.iter().try_for_each(|(key, value)| {
        let path = format!("{path}.{key}");
        let known = stock.get(key).ok_or_else(|| format!("{path}: there is no such key"))?;
        let tables = value.as_table().zip(known.as_table());
        tables.map_or(Ok(()), |(own, stock)| refuse_unknown(&path, own, stock))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_replaced_whole_and_the_others_stay() {
        let drawings = Drawings::parse("[structures.ore_mine]\nline = 'M1 1h2'").unwrap();
        let layers = |key: &str| drawings.structures[key].layers().count();
        assert_eq!((layers("ore_mine"), layers("crystal_works")), (1, 4));
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        let cases = [
            ("icons.ore = '\"><script>'", "icons.ore: '\"' has no place"),
            ("icons.oar = 'M1 1'", "icons.oar: there is no such key"),
            ("ships.hulls.tiny = 'M1 1'", "ships.hulls.tiny: there is no such key"),
            ("ships.fins = ['M1 1']", "ships.fins: invalid length 1"),
            ("structure.a.body = 'M1 1'", "structure: unknown field"),
            ("\nicons.ore = M1", "line 2"),
        ];
        for (toml, fault) in cases {
            let found = Drawings::parse(toml).err().unwrap();
            assert!(found.starts_with(fault), "{found}");
        }
    }
}
