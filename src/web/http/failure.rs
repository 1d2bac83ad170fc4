//! An error as the API answers it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

/// Why a request has failed. Nothing was changed.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "Error")]
pub struct Failure {
    /// A code that stays the same from release to release, such as `not-enough-turns`.
    pub error: String,
    /// For people, in the account's language.
    pub message: String,
    /// The numbers and keys that belong to a refusal, such as `have` and `need`.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub values: Map<String, Value>,
    /// The field, parameter or header that is to blame, such as `ships.dart`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// In a list of commands, the position of the one that is to blame, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
}
