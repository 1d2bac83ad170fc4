//! Whom a bot scans, attacks and defends.

mod defence;
mod intelligence;
mod raids;
mod sites;
