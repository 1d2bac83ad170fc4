//! Boards and mail.

pub mod blocks;
pub mod posts;
pub mod read_marks;
