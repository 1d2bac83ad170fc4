//! What every request goes through, whichever page it is for.

pub mod assets;
pub mod body;
pub mod client;
pub mod cookies;
pub mod error;
pub mod failure;
pub mod guard;
pub mod https;
pub mod limits;
pub mod route;
pub mod site;
pub mod standing;
pub mod visit;
pub mod waiting;
