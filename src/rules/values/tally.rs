//! A count for each entry of one of the ruleset's catalogues.

use std::iter::Sum;
use std::ops::{AddAssign, SubAssign};

use serde::{Deserialize, Serialize};

use crate::rules::scale;

/// Counts by position in the catalogue. That is several times cheaper to load, add up and store
/// than counts by key, but a tally means something only beside its own ruleset.
///
/// It never ends in a zero, so equal counts make equal tallies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(Vec<i64>);

/// Ships by their keys, as the journal and the news name them.
pub type Manifest = Vec<(String, i64)>;

impl Tally {
    pub fn get(&self, position: usize) -> i64 {
        self.0.get(position).copied().unwrap_or(0)
    }

    pub fn set(&mut self, position: usize, count: i64) {
        if count != 0 || position < self.0.len() {
            self.lengthen(position + 1);
            self.0[position] = count;
            self.trim();
        }
    }

    fn add_times(&mut self, other: &Self, factor: i64) {
        self.lengthen(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(own, more)| *own += factor * more);
        self.trim();
    }

    fn lengthen(&mut self, length: usize) {
        self.0.resize(length.max(self.0.len()), 0);
    }

    fn trim(&mut self) {
        while self.0.pop_if(|last| *last == 0).is_some() {}
    }

    pub fn add(&mut self, position: usize, count: i64) {
        self.set(position, self.get(position) + count);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn total(&self) -> i64 {
        self.0.iter().sum()
    }

    /// Of each count, rounded down.
    pub fn percent(&self, percent: i64) -> Self {
        self.present().map(|(position, count)| (position, scale(count, percent, 100))).collect()
    }

    /// The positions that have any, with their counts.
    pub fn present(&self) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.0.iter().copied().enumerate().filter(|(_, count)| *count != 0)
    }
}

impl FromIterator<(usize, i64)> for Tally {
    fn from_iter<I: IntoIterator<Item = (usize, i64)>>(counts: I) -> Self {
        let mut tally = Self::default();
        counts.into_iter().for_each(|(position, count)| tally.add(position, count));
        tally
    }
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.add_times(other, 1);
    }
}

impl SubAssign<&Self> for Tally {
    fn sub_assign(&mut self, other: &Self) {
        self.add_times(other, -1);
    }
}

impl<'a> Sum<&'a Self> for Tally {
    fn sum<I: Iterator<Item = &'a Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}
