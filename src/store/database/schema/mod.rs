//! The tables, as Diesel sees them on both databases. The migrations explain the columns.

mod people;
mod play;

pub use self::people::*;
pub use self::play::*;
