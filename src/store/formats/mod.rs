//! Values that are stored whole in one column, each with the number of its format.
//!
//! A value of the current format is read straight into its type. An older one is first read as plain JSON,
//! without the help of any live type, and then brought up to date by [`upgrades`]. `formats/`, at the top of
//! the repository, describes each format, and the tests here fail when a live type departs from that.

mod kind;
mod upgrades;

#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;
use serde_reflection::json_converter::{DeserializationContext, EmptyEnvironment};
use serde_reflection::{Format, Registry};

pub use self::kind::Kind;
use self::upgrades::UPGRADES;
use super::{Error, Result};

/// The format that this release writes. It is also the number of the last migration.
const VERSION: u8 = 2;

/// The fields of each older format's packed values, in order, since those are stored without their names.
const OLDER_LAYOUTS: [&str; UPGRADES.len()] = [include_str!("../../../formats/1/layout.json")];

/// A type whose values are stored.
pub trait Stored: Serialize + DeserializeOwned {
    const KIND: Kind;
}

/// A value as a JSON column holds it, such as `[2,{"type":"tick"}]`.
pub fn versioned(value: &impl Serialize) -> impl Serialize {
    (VERSION, value)
}

pub fn to_json<T: Serialize + ?Sized>(value: &T) -> Result<String> {
    serde_json::to_string(&(VERSION, value)).map_err(Error::unwritable)
}

pub fn from_json<T: Stored>(json: &str) -> Result<T> {
    let read = || -> Reading<T> {
        match split_version(json) {
            (VERSION, value) => Ok(serde_json::from_str(value)?),
            (version, value) => upgrade(version, serde_json::from_str(value)?),
        }
    };
    read().map_err(|error| Error::damaged(T::KIND.description(), error))
}

/// Packs a value in the postcard format, after one byte that is 0 for format 1, 1 for format 2, and so on.
pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(256);
    bytes.push(VERSION - 1);
    append_bytes(&mut bytes, value).map(|()| bytes)
}

/// A list is its length and then its items, so a long one can be written without being collected first.
pub fn append_bytes<T: Serialize + ?Sized>(bytes: &mut Vec<u8>, value: &T) -> Result<()> {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).map_err(Error::unwritable)?;
    Ok(())
}

pub fn from_bytes<T: Stored>(bytes: &[u8]) -> Result<T> {
    let read = || -> Reading<T> {
        let (first, value) = bytes.split_first().ok_or("it is empty")?;
        match first.saturating_add(1) {
            VERSION => Ok(postcard::from_bytes(value)?),
            version => upgrade(version, unpack(version, T::KIND, value)?),
        }
    };
    read().map_err(|error| Error::damaged(T::KIND.description(), error))
}

/// What a digest hashes: the value's JSON, without the fields that were added after format 1 and still have
/// their defaults. So a release that adds a field leaves the digests of existing rounds as they are.
pub fn to_canonical_json<T: Stored>(value: &T) -> Result<Vec<u8>> {
    let mut value = serde_json::to_value(value).map_err(Error::unwritable)?;
    UPGRADES.iter().rev().for_each(|upgrade| upgrade.remove_defaults(T::KIND, &mut value));
    serde_json::to_vec(&value).map_err(Error::unwritable)
}

type Reading<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Format 1 wrote no number, and none of its values begins with one.
fn split_version(json: &str) -> (u8, &str) {
    let numbered = || {
        let (version, value) = json.strip_prefix('[')?.strip_suffix(']')?.split_once(',')?;
        Some((version.parse().ok()?, value))
    };
    numbered().unwrap_or((1, json))
}

thread_local! {
    static LAYOUTS: [Registry; UPGRADES.len()] =
        OLDER_LAYOUTS.map(|layout| serde_json::from_str(layout).unwrap_or_default());
}

fn unpack(version: u8, kind: Kind, bytes: &[u8]) -> Reading<Value> {
    LAYOUTS.with(|layouts| {
        let context = DeserializationContext {
            format: Format::TypeName(kind.layout_name()),
            registry: &layouts[position(version)?],
            environment: &EmptyEnvironment,
        };
        Ok(context.deserialize(&mut postcard::Deserializer::from_bytes(bytes))?)
    })
}

fn upgrade<T: Stored>(version: u8, mut value: Value) -> Reading<T> {
    UPGRADES[position(version)?..].iter().for_each(|upgrade| upgrade.apply(T::KIND, &mut value));
    Ok(serde_json::from_value(value)?)
}

/// Of an older format, among the layouts and the upgrades.
fn position(version: u8) -> Reading<usize> {
    if (1..VERSION).contains(&version) {
        Ok(usize::from(version - 1))
    } else {
        Err(format!("there is no format {version}").into())
    }
}
