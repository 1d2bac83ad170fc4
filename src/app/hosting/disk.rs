//! Measures the database and its disk once a day, and works out how long the room will last.

use std::time::Duration;

use super::activity::DAY;
use super::backups::{SPARE_BYTES, free_bytes};
use crate::app::{App, Result};
use crate::rules::scale;
use crate::store::hosting::backup;
use crate::store::hosting::disk_samples::{self, DiskSample};
use crate::store::{Connection, folder_of};

const LOOKS_BACK: Duration = Duration::from_hours(14 * 24);

pub struct Disk {
    pub now: DiskSample,
    /// Once there is a sample that is a day old.
    pub trend: Option<Trend>,
}

/// In bytes a day.
#[derive(Debug, PartialEq, Eq)]
pub struct Trend {
    pub database_growth: i64,
    /// The database's growth or, if that is more, what the disk has lost to backups and all else too.
    pub filling: i64,
}

impl Disk {
    fn new(earlier: Option<DiskSample>, now: DiskSample) -> Self {
        let earlier = earlier.filter(|earlier| now.measured_at.since(earlier.measured_at) >= DAY);
        let trend = earlier.map(|earlier| {
            let a_day = |bytes| scale(bytes, 86_400_000, now.measured_at.0 - earlier.measured_at.0);
            let grown = (now.database_bytes - earlier.database_bytes).max(0);
            let lost = earlier.free_bytes.zip(now.free_bytes).map_or(0, |(then, now)| then - now);
            Trend { database_growth: a_day(grown), filling: a_day(grown.max(lost)) }
        });
        Self { now, trend }
    }

    /// Whether it has too little room for a backup of the database.
    pub fn is_full(&self) -> bool {
        self.room().is_some_and(|room| room < 0)
    }

    /// Until it is full, if it is filling.
    pub fn days_left(&self) -> Option<i64> {
        self.room()?.max(0).checked_div(self.trend.as_ref()?.filling)
    }

    fn room(&self) -> Option<i64> {
        Some(self.now.free_bytes? - SPARE_BYTES - self.now.database_bytes)
    }
}

impl App {
    /// Keeps the first of each day.
    pub fn sample_disk(&self) -> Result<()> {
        self.database.write(|connection| {
            if disk_samples::first_since(connection, self.now().start_of_day())?.is_none() {
                let sample = self.measure_disk(connection)?;
                disk_samples::add(connection, &sample)?;
            }
            Ok(())
        })
    }

    pub fn disk(&self) -> Result<Disk> {
        self.database.read(|connection| {
            let earlier = disk_samples::first_since(connection, self.now() - LOOKS_BACK)?;
            Ok(Disk::new(earlier, self.measure_disk(connection)?))
        })
    }

    fn measure_disk(&self, connection: &mut Connection) -> Result<DiskSample> {
        Ok(DiskSample {
            measured_at: self.now(),
            database_bytes: backup::size_in_bytes(connection)?,
            free_bytes: self.location.file().map(folder_of).map(free_bytes).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::WallTime;

    fn sample(hours: i64, database_mb: i64, free_mb: i64) -> DiskSample {
        let (database_bytes, free_bytes) = (database_mb << 20, Some(free_mb << 20));
        DiskSample { measured_at: WallTime(hours * 3_600_000), database_bytes, free_bytes }
    }

    #[test]
    fn the_room_beyond_a_backup_lasts_by_the_faster_of_growth_and_loss() {
        // 1,300 MB are free, of which a backup takes 100 and 200 are spared.
        let days_left = |earlier| Disk::new(Some(earlier), sample(48, 100, 1_300)).days_left();
        assert_eq!(days_left(sample(0, 80, 1_300)), Some(100));
        assert_eq!(days_left(sample(0, 80, 1_400)), Some(20));
        assert_eq!(days_left(sample(0, 120, 1_000)), None);
        assert_eq!(days_left(sample(25, 80, 1_400)), None);
        assert_eq!(
            [299, 300].map(|free| Disk::new(None, sample(0, 100, free)).is_full()),
            [true, false]
        );
    }
}
