//! Passwords and their Argon2id hashes.

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use unicode_normalization::UnicodeNormalization;

use super::token::random_bytes;
use crate::app::{Error, Result};

pub const MIN_CHARACTERS: usize = 8;
pub const MAX_CHARACTERS: usize = 256;

/// A new password is too short or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadPassword {
    pub length: usize,
}

/// It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct Password(String);

impl Password {
    /// Keyboards differ in how they encode an accent, so all spellings are made one.
    pub fn attempt(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    pub fn choose(typed: &str) -> std::result::Result<Self, BadPassword> {
        let password = Self::attempt(typed);
        match password.0.chars().count() {
            MIN_CHARACTERS..=MAX_CHARACTERS => Ok(password),
            length => Err(BadPassword { length }),
        }
    }
}

/// The 19 MiB that a hash works in. Allocated anew each time, they are slow to go back to the system.
#[derive(Default)]
pub struct HashBuffer(Vec<Block>);

impl HashBuffer {
    /// The hash in the PHC string format, which carries its own salt and costs.
    pub fn hash(&mut self, password: &Password) -> Result<String> {
        let salt = Salt::new(&random_bytes::<16>()?).map_err(Error::internal)?;
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(&Params::DEFAULT).map_err(Error::internal)?,
            hash: Some(self.derive(password, &salt, Params::DEFAULT)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    /// Without a hash it does the same work and says no, so a wrong name takes as long as a wrong password.
    pub fn verify(&mut self, password: &Password, hash: Option<&str>) -> Result<bool> {
        let Some(hash) = hash else { return self.hash(password).map(|_| false) };
        let stored = PasswordHash::new(hash).map_err(Error::internal)?;
        let params = Params::try_from(&stored).map_err(Error::internal)?;
        let (Some(salt), Some(expected)) = (&stored.salt, stored.hash) else { return Ok(false) };
        // `Output` compares in constant time.
        Ok(self.derive(password, salt, params)? == expected)
    }

    fn derive(&mut self, password: &Password, salt: &Salt, params: Params) -> Result<Output> {
        self.0.resize(params.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into_with_memory(password.0.as_bytes(), salt, &mut output, &mut self.0)
            .map_err(Error::internal)?;
        Output::new(&output).map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use argon2::PasswordVerifier;

    use super::*;

    #[test]
    fn a_hash_is_standard_argon2id_and_fits_only_its_password() {
        let mut buffer = HashBuffer::default();
        let hash = buffer.hash(&Password::attempt("crème brûlée")).unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{hash}");
        assert!(
            Argon2::default().verify_password("crème brûlée".as_bytes(), hash.as_str()).is_ok()
        );

        let mut fits = |typed, hash| buffer.verify(&Password::attempt(typed), hash).unwrap();
        assert!(fits("cre\u{300}me brûlée", Some(&hash)));
        assert!(!fits("creme brulee", Some(&hash)));
        assert!(!fits("crème brûlée", None));
    }
}
