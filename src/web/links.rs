//! The paths of the links that are handed to people.

use crate::app::RoundId;
use crate::app::accounts::token::Token;

pub fn setup(link: &Token) -> String {
    format!("/setup/{}", link.reveal())
}

pub fn reset(link: &Token) -> String {
    format!("/reset/{}", link.reveal())
}

pub fn confirm(link: &Token) -> String {
    format!("/confirm/{}", link.reveal())
}

pub fn feed(token: &str) -> String {
    format!("/feeds/{token}.atom")
}

pub fn friend(round: RoundId, code: &str) -> String {
    format!("/rounds/{round}/join?friend={code}")
}

pub fn invitation(round: RoundId, code: &str) -> String {
    format!("/rounds/{round}/join?invitation={code}")
}
