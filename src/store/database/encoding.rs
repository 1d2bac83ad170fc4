//! Values that are stored whole in one column, as JSON or packed.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{Error, Result};

pub fn to_json<T: Serialize + ?Sized>(value: &T) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Query(error.to_string()))
}

pub fn from_json<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::damaged(what, error))
}

/// In the postcard format.
pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(256);
    append_bytes(&mut bytes, value).map(|()| bytes)
}

/// A list is its length and then its items, so a long one can be written without being collected first.
pub fn append_bytes<T: Serialize + ?Sized>(bytes: &mut Vec<u8>, value: &T) -> Result<()> {
    *bytes = postcard::to_extend(value, std::mem::take(bytes))
        .map_err(|error| Error::Query(error.to_string()))?;
    Ok(())
}

pub fn from_bytes<T: DeserializeOwned>(what: &'static str, bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|error| Error::damaged(what, error))
}

/// Reads an enum from the word that names its variant.
pub fn from_key<T: DeserializeOwned>(what: &'static str, key: &str) -> Result<T> {
    let key = serde::de::value::StrDeserializer::<serde::de::value::Error>::new(key);
    T::deserialize(key).map_err(|error| Error::damaged(what, error))
}
