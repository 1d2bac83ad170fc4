//! Boards and mail.

pub mod board;
mod mail;

use super::http::route::{Route, form};

/// The part `board` of a path tells one page which board it is.
pub fn routes() -> Vec<Route> {
    vec![
        form("/mail", mail::show, mail::post),
        form("/{board:announcements}", board::show, board::post),
        form("/{board:desk}", board::show_private, board::post),
        form("/{board:desk}/{account}", board::show_private, board::post),
        form("/rounds/{id}/{board:forum}", board::show, board::post),
        form("/rounds/{id}/{board:galaxy-board}", board::show_private, board::post),
        form("/rounds/{id}/{board:alliance-board}", board::show_private, board::post),
        form("/rounds/{id}/{board:mail}/{planet}", board::show_private, board::post),
    ]
}
