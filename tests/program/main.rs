//! Tests of the built program and of the source tree, in one binary so that it links only once.
#![cfg(test)]

mod arena;
mod backups;
mod browser;
mod cli;
mod cluster;
mod floods;
mod hosting;
mod https;
mod install;
mod kills;
mod layout;
mod locales;
mod peers;
mod postgres;
mod proxies;
mod server;
mod settings;
mod sql;
mod themes;
mod troubles;
mod upgrade;
