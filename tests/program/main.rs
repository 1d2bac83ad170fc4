//! Tests of the built program and of the source tree, in one binary so that it links only once.
#![cfg(test)]

mod browser;
mod cli;
mod install;
mod layout;
mod server;
mod settings;
