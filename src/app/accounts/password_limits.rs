//! The limits on guessing passwords. They are in the database, so more processes allow no more guesses.

use std::net::IpAddr;
use std::time::Duration;

use super::token::Token;
use crate::app::moderation::hints::keyed_hash;
use crate::app::{AccountId, App, Result};
use crate::store::Connection;
use crate::store::accounts::rate_limits::{self, Quota};
use crate::store::accounts::secrets;
use crate::store::moderation::addresses;

const FROM_A_NETWORK: Quota = Quota { burst: 15, then_one_every: Duration::from_secs(12) };
/// Against guessing from many networks. The networks that the account has lately played from have one such
/// allowance, and all others another, so strangers cannot lock the owner out at home.
const FOR_AN_ACCOUNT: Quota = Quota { burst: 40, then_one_every: Duration::from_secs(10) };
/// What one strange network may take of that. It takes more than 30 of them to keep it empty.
const FROM_A_STRANGE_NETWORK: Quota = Quota { burst: 15, then_one_every: Duration::from_mins(5) };

impl App {
    /// How long until another guess would be allowed. It only reads, so a flood never reaches the writer.
    pub fn wait_for_guess(&self, network: IpAddr, account: Option<AccountId>) -> Result<Duration> {
        self.database.read(|connection| {
            let Some(key) = secrets::find(connection, secrets::ADDRESSES)? else {
                return Ok(Duration::ZERO);
            };
            holders(connection, &key, network, account)?.into_iter().try_fold(
                Duration::ZERO,
                |longest, (holder, quota)| {
                    Ok(longest.max(rate_limits::wait(connection, &holder, quota, self.now())?))
                },
            )
        })
    }

    /// Counts a guess and gives zero, or gives how long to wait.
    pub fn count_guess(&self, network: IpAddr, account: Option<AccountId>) -> Result<Duration> {
        self.database.write(|connection| {
            let key =
                secrets::find_or_add(connection, secrets::ADDRESSES, Token::generate()?.reveal())?;
            for (holder, quota) in holders(connection, &key, network, account)? {
                if !rate_limits::take(connection, &holder, quota, self.now())? {
                    return Ok(quota.then_one_every);
                }
            }
            Ok(Duration::ZERO)
        })
    }
}

/// The narrowest first, so that a guess which one refuses uses up nothing of the account's.
fn holders(
    connection: &mut Connection,
    key: &str,
    network: IpAddr,
    account: Option<AccountId>,
) -> Result<Vec<(String, Quota)>> {
    let network = keyed_hash(key, network)?;
    let mut holders = vec![(network.clone(), FROM_A_NETWORK)];
    let Some(account @ AccountId(id)) = account else { return Ok(holders) };
    if addresses::has_used(connection, account, &network)? {
        holders.push((format!("account {id} at home"), FOR_AN_ACCOUNT));
    } else {
        holders.push((format!("account {id} from {network}"), FROM_A_STRANGE_NETWORK));
        holders.push((format!("account {id}"), FOR_AN_ACCOUNT));
    }
    Ok(holders)
}
