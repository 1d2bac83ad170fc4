//! The limits on guessing passwords. They are in the database, so more processes allow no more guesses.

use std::net::IpAddr;
use std::time::Duration;

use super::token::Token;
use crate::app::moderation::hints::keyed_hash;
use crate::app::{AccountId, App, Result};
use crate::store::accounts::rate_limits::{self, Quota};
use crate::store::moderation::addresses;

const FROM_A_NETWORK: Quota = Quota { burst: 15, then_one_every: Duration::from_secs(12) };
/// Against guessing from many networks. It is the looser of the two, so that one network cannot use it up
/// and lock the owner out.
const FOR_AN_ACCOUNT: Quota = Quota { burst: 40, then_one_every: Duration::from_secs(10) };

impl App {
    /// How long until another guess would be allowed. It only reads, so a flood never reaches the writer.
    pub fn wait_for_guess(&self, network: IpAddr, account: Option<AccountId>) -> Result<Duration> {
        self.database.read(|connection| {
            let Some(key) = addresses::find_key(connection)? else { return Ok(Duration::ZERO) };
            holders(&key, network, account)?.try_fold(Duration::ZERO, |longest, (holder, quota)| {
                Ok(longest.max(rate_limits::wait(connection, &holder, quota, self.now())?))
            })
        })
    }

    /// Counts a guess and gives zero, or gives how long to wait.
    pub fn count_guess(&self, network: IpAddr, account: Option<AccountId>) -> Result<Duration> {
        self.database.write(|connection| {
            let key = addresses::key(connection, Token::generate()?.reveal())?;
            for (holder, quota) in holders(&key, network, account)? {
                if !rate_limits::take(connection, &holder, quota, self.now())? {
                    return Ok(quota.then_one_every);
                }
            }
            Ok(Duration::ZERO)
        })
    }
}

fn holders(
    key: &str,
    network: IpAddr,
    account: Option<AccountId>,
) -> Result<impl Iterator<Item = (String, Quota)> + use<>> {
    let account = account.map(|account| (format!("account {}", account.0), FOR_AN_ACCOUNT));
    Ok(std::iter::once((keyed_hash(key, network)?, FROM_A_NETWORK)).chain(account))
}
