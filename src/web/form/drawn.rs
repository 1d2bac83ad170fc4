//! Lets a form that saves several settings at once save only those that were changed in it. An old tab then undoes nothing.

use sha2::{Digest, Sha256};

use super::Form;

/// The hidden field, which holds a fingerprint of each field as it was drawn.
const DRAWN: &str = "drawn";

impl Form {
    pub fn note_drawn<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        let fingerprints: Vec<_> = names.into_iter().map(|name| self.fingerprint(name)).collect();
        self.suggest(DRAWN, &fingerprints.join(" "));
    }

    /// In a post without the hidden field, all that is there counts as changed.
    pub fn is_changed(&self, name: &str) -> bool {
        self.get(name).is_some() && !self.text(DRAWN).contains(&self.fingerprint(name))
    }

    /// Browsers send line ends of their own.
    fn fingerprint(&self, name: &str) -> String {
        let lines = self.text(name).lines().collect::<Vec<_>>().join("\n");
        hex::encode(&Sha256::digest(format!("{name} {lines}"))[..8])
    }
}
