//! Which rows of a long list to read.

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub offset: i64,
    pub limit: i64,
}

impl Window {
    /// The part of a list in memory.
    pub fn of<T>(self, rows: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let [offset, limit] =
            [self.offset, self.limit].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
        rows.skip(offset).take(limit)
    }

    pub const ALL: Self = Self { offset: 0, limit: i64::MAX };
}
