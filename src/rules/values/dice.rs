//! Seeded randomness that is the same on every machine.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::rules::saturate;

/// The source of all chance in a round. Players must not learn it before the round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The public proof that the seed was fixed in advance: SHA-256 of `salt:seed`, in hex.
    pub fn commitment(self, salt: &str) -> String {
        hex::encode(Sha256::digest(format!("{salt}:{}", self.0)))
    }
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice of their own for one purpose and subject in one journal entry, so that a roll added
    /// elsewhere in the rules never shifts these.
    pub fn new(seed: Seed, sequence: i64, purpose: &str, subject: i64) -> Self {
        let key = Sha256::new()
            .chain_update(seed.0.to_le_bytes())
            .chain_update(sequence.to_le_bytes())
            .chain_update(subject.to_le_bytes())
            .chain_update(purpose)
            .finalize();
        Self(ChaCha8Rng::from_seed(key.into()))
    }

    /// Maps 64 random bits onto the range. Done here because `rand` reserves the right to change
    /// its own mapping, which would change every replay.
    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        let sides = i128::from(range.end() - range.start() + 1);
        range.start() + saturate((i128::from(self.0.next_u64()) * sides) >> 64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(mut dice: Dice) -> [i64; 6] {
        std::array::from_fn(|_| dice.roll(1..=1_000))
    }

    #[test]
    fn every_part_of_the_key_changes_the_rolls() {
        let reference = rolls(Dice::new(Seed(1), 2, "a", 3));
        assert_eq!(rolls(Dice::new(Seed(1), 2, "a", 3)), reference);
        for (seed, sequence, purpose, subject) in
            [(9, 2, "a", 3), (1, 9, "a", 3), (1, 2, "b", 3), (1, 2, "a", 9)]
        {
            assert_ne!(rolls(Dice::new(Seed(seed), sequence, purpose, subject)), reference);
        }
    }

    #[test]
    fn rolls_cover_their_range_and_stay_in_it() {
        let mut dice = Dice::new(Seed(1), 1, "test", 1);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| dice.roll(-1..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-1, 0, 1, 2]);
    }

    /// Stored rounds replay only while this holds. The values are from a separate `ChaCha8`
    /// written from the cipher's description.
    #[test]
    fn the_generator_never_changes() {
        assert_eq!(rolls(Dice::new(Seed(1), 2, "a", 3)), [339, 843, 510, 584, 444, 729]);
    }
}
