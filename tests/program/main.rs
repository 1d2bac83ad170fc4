//! Tests of the built program and of the source tree, in one binary so that it links only once.
#![cfg(test)]

mod backups;
mod browser;
mod cli;
mod cluster;
mod hosting;
mod install;
mod layout;
mod proxies;
mod server;
mod settings;
mod sql;
mod upgrade;
