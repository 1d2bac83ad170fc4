//! The actors that a server runs on, and the cron job that wakes them.

pub mod notifier;
pub mod provider;

mod hasher;
mod heartbeat;
mod housekeeper;
mod watcher;
mod writer;

pub use self::hasher::Hasher;
pub use self::heartbeat::Heartbeat;
pub use self::housekeeper::Housekeeper;
pub use self::watcher::Watcher;
#[cfg(test)]
pub use self::writer::MAX_WAITING;
pub use self::writer::Writer;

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
