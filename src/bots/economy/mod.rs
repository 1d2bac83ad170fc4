//! What a bot builds, trades and spends its turns on.

mod contracts;
mod foresight;
mod growth;
mod shipyard;
mod trade;
mod turns;
