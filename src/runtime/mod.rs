//! The actors that a server runs on, and the cron job that wakes them.

pub mod courier;

mod hasher;
mod heartbeat;
mod keeper;
mod writer;

pub use hasher::Hasher;
pub use heartbeat::Heartbeat;
pub use keeper::Keeper;
#[cfg(test)]
pub use writer::MOST_WAITING;
pub use writer::Writer;

use crate::app;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An actor's queue is full. Nothing was done, and it is safe to try again.
    #[error("the server is busy")]
    Busy,
    #[error(transparent)]
    App(#[from] app::Error),
}

pub type Result<T> = std::result::Result<T, Error>;
