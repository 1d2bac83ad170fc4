//! Tests of the whole engine and site on a real database, with a clock that the test sets.
//!
//! They use SQLite, or PostgreSQL if `TEST_POSTGRES_URL` is set. Each test has a database of its own.

#[path = "../../tests/program/browser.rs"]
mod browser;

mod api;
mod engine;
mod fault_simulation;
mod fuzz;
mod pages;
mod receivers;
mod scale;
mod server;
mod stage;
