//! Names and longer texts that people type.

pub mod long_text;
pub mod name;

mod characters;
