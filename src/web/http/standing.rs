//! What is left to an account that is banned, that waits for approval, or that owes the host a second factor.

use super::error::{Error, Result};
use super::site::Options;
use super::visit::Visit;
use crate::app::Account;

// Each stands for itself and for the paths below it.
/// Everyone can read the host's pages, log in and out, recover their password, and take or erase their data.
const OPEN_TO_ALL: [&str; 9] = [
    "/about",
    "/login",
    "/logout",
    "/forgot",
    "/reset",
    "/account/export",
    "/account/delete",
    "/account/sessions",
    "/account/two-factor",
];
/// An account that waits can look at everything, but post only here.
const OPEN_TO_THE_WAITING: [&str; 5] =
    ["/account/preferences", "/account/password", "/account/logins", "/register", "/setup"];

pub fn check(visit: &Visit, path: &str, changes_something: bool) -> Result<()> {
    let is_below = |open: &&str| {
        path.strip_prefix(open).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    let Some(account) = &visit.account else { return Ok(()) };
    // The account's page says why it is held back, and at its own desk it can appeal.
    if ["/account", "/desk"].contains(&path) || OPEN_TO_ALL.iter().any(is_below) {
        Ok(())
    } else if account.ban_reason.is_some() {
        Err(Error::Banned)
    } else if lacks_two_factor(account, &visit.site.options) {
        Err(Error::Elsewhere("/account/two-factor".into()))
    } else if account.is_waiting && changes_something && !OPEN_TO_THE_WAITING.iter().any(is_below) {
        Err(Error::Unapproved)
    } else {
        Ok(())
    }
}

pub fn lacks_two_factor(account: &Account, options: &Options) -> bool {
    options.staff_need_two_factor && account.is_staff() && !account.has_two_factor
}
