//! The paths of the links that are handed to people.

use crate::app::accounts::token::Token;
use crate::app::{AccountId, RoundId};

pub fn setup(link: &Token) -> String {
    format!("/setup/{}", link.reveal())
}

pub fn reset(link: &Token) -> String {
    format!("/reset/{}", link.reveal())
}

pub fn confirm(link: &Token) -> String {
    format!("/confirm/{}", link.reveal())
}

pub fn unsubscribe(account: AccountId, link: &Token) -> String {
    format!("/unsubscribe/{}/{}", account.0, link.reveal())
}

pub fn feed(token: &Token) -> String {
    format!("/feeds/{}.atom", token.reveal())
}

pub fn friend(round: RoundId, code: &str) -> String {
    format!("/rounds/{round}/join?friend={code}")
}

pub fn invitation(round: RoundId, code: &Token) -> String {
    format!("/rounds/{round}/join?invitation={}", code.reveal())
}
