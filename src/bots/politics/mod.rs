//! How a bot deals with others. Apart from joining alliances, it does so only under a ruleset with politics.

pub mod regard;

mod alliances;
mod letters;
mod requests;
mod treaties;
mod wonder;
