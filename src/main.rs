//! Tickworld, a multiplayer browser strategy game whose world advances on cron ticks.
//!
//! Imports go one way: `cli` → `web` → `runtime` → `app` → `store` → `rules`.
//! `docs/contributors/architecture.md` follows a form post and a tick through them.

mod app;
mod bots;
mod cli;
mod rules;
mod runtime;
mod store;
mod web;

#[cfg(test)]
mod tests;

/// With the system's allocator, the bots spent a quarter of their time in it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    crate::cli::run()
}
