//! The stock rulesets, and each round's own copy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

use super::{App, Error, Result};
use crate::rules::Ruleset;
use crate::rules::ruleset::Fault;
use crate::store::{self, Connection};

/// By name. The first is the default.
pub const STOCK: [(&str, &str); 1] =
    [("classic", include_str!("../../config/rulesets/classic.toml"))];

/// A ruleset that has passed its check, with the text that a round stores.
#[derive(Clone)]
pub struct Checked {
    toml: String,
    pub rules: Arc<Ruleset>,
}

impl Checked {
    pub fn parse(toml: &str) -> std::result::Result<Self, Vec<Fault>> {
        Ok(Self { rules: Arc::new(Ruleset::parse(toml)?), toml: toml.to_owned() })
    }

    pub fn stock(name: &str) -> Option<Self> {
        Self::parse(stock_text(name)?).ok()
    }

    pub fn classic() -> Result<Self> {
        Self::stock(STOCK[0].0).ok_or_else(|| Error::internal("the stock ruleset is faulty"))
    }

    /// Returns the hash under which it is stored.
    pub(super) fn store(&self, connection: &mut Connection) -> Result<String> {
        let hash = hex::encode(Sha256::digest(&self.toml));
        store::rulesets::insert(connection, &hash, &self.toml)?;
        Ok(hash)
    }

    pub(super) fn load(connection: &mut Connection, hash: &str) -> Result<Self> {
        Self::parse(&store::rulesets::text(connection, hash)?).map_err(|faults| {
            let faults: Vec<_> = faults.iter().map(Fault::to_string).collect();
            store::Error::damaged("a ruleset", faults.join("; ")).into()
        })
    }
}

pub fn stock_text(name: &str) -> Option<&'static str> {
    STOCK.iter().find(|(stock, _)| *stock == name).map(|(_, toml)| *toml)
}

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<String, Arc<Ruleset>>>);

impl App {
    pub(super) fn ruleset(&self, connection: &mut Connection, hash: &str) -> Result<Arc<Ruleset>> {
        let cache = || self.rulesets.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(rules) = cache().get(hash) {
            return Ok(rules.clone());
        }
        let rules = Checked::load(connection, hash)?.rules;
        cache().insert(hash.to_owned(), rules.clone());
        Ok(rules)
    }
}
