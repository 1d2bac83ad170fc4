//! The paths of the links that are handed to people.

use crate::app::accounts::token::Token;
use crate::app::{AccountId, Round, RoundId};
use crate::rules::PlanetNumber;

pub fn setup(link: &Token) -> String {
    format!("/setup/{}", link.reveal())
}

pub fn registration(code: &Token) -> String {
    format!("/register?invitation={}", code.reveal())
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

/// The whole link with a planet's friend code, and the code.
pub fn friend(base_url: &str, round: &Round, planet: PlanetNumber) -> (String, String) {
    let code = round.friend_code(planet);
    (format!("{base_url}/rounds/{}/join?friend={code}", round.id), code)
}

pub fn invitation(round: RoundId, code: &Token) -> String {
    format!("/rounds/{round}/join?invitation={}", code.reveal())
}

/// That of a private game or a rematch holds its pass.
pub fn game(round: &Round) -> crate::app::Result<String> {
    if round.is_private() || round.about.invite_only {
        return Ok(invitation(round.id, &round.pass()?));
    }
    Ok(format!("/rounds/{}/join", round.id))
}
