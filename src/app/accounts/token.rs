//! Random secrets for sessions and links.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::app::{Error, Result};

const BYTES: usize = 20;

/// 160 random bits, in hex. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn generate() -> Result<Self> {
        Ok(Self(hex::encode(random_bytes::<BYTES>()?)))
    }

    /// Another token, which is always the same for one `purpose` and tells nothing of this one.
    pub fn derive(&self, purpose: &str) -> Result<Self> {
        let mac = Hmac::<Sha256>::new_from_slice(self.0.as_bytes()).map_err(Error::internal)?;
        Ok(Self(hex::encode(&mac.chain_update(purpose).finalize().into_bytes()[..BYTES])))
    }

    /// Accepts only what [`Token::generate`] could have made.
    pub fn parse(text: &str) -> Option<Self> {
        let is_token = text.len() == BYTES * 2 && text.bytes().all(|b| b.is_ascii_hexdigit());
        is_token.then(|| Self(text.to_owned()))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// A token is too random to guess, so a fast hash protects it.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

pub fn random_bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| {
        Error::internal(format_args!("the system gives no randomness: {error}"))
    })?;
    Ok(bytes)
}

/// Compares hashes, so that the time taken tells nothing of the secret.
pub fn are_equal(secret: &str, typed: &str) -> bool {
    Sha256::digest(secret) == Sha256::digest(typed)
}
