//! Boards and mail. None of it is part of a round's world, so all of it can be erased.

mod board;
mod reading;
mod writing;

pub use self::board::{Board, BoardId, BoardKind};
pub(super) use self::board::{desk_key, forum_key, round_keys};
pub use self::reading::{Thread, Unread};
pub use self::writing::Reaction;
pub(super) use self::writing::check_not_muted;
pub use crate::store::messages::blocks::Block;
pub use crate::store::messages::posts::PostView;
pub use crate::store::messages::read_marks::Conversation;
pub use crate::store::planets::rulers::Profile as Addressee;
