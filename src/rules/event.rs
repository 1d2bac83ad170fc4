//! What happened to a planet. News is stored as these, and worded when it is read.

use serde::{Deserialize, Serialize};

use super::{Asteroids, Coordinates, Stocks, Tick};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Founded {
        coordinates: Coordinates,
    },
    Prospected {
        turns: i64,
        found: Asteroids,
    },
    Overtime {
        turns: i64,
        gained: Stocks,
    },
    Expedition {
        find: String,
        stocks: Stocks,
        left_behind: Stocks,
        asteroids: Asteroids,
        turns: i64,
    },
    FoundriesSet {
        percent: i64,
    },
    Queued {
        item: String,
        level: i64,
    },
    Started {
        item: String,
        level: i64,
        paid: Stocks,
        done_at: Tick,
    },
    Completed {
        item: String,
        level: i64,
    },
    Cancelled {
        item: String,
        refund: Stocks,
    },
    /// An order could not be resolved.
    SetAside {
        item: String,
        refund: Stocks,
    },
}
