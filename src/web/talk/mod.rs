//! Boards and mail.

pub mod board;
pub mod mail;
