//! Hints that several accounts may be one person's. Nothing here acts on them: a person judges.

use std::net::IpAddr;
use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::app::accounts::token::Token;
use crate::app::input::name::name_skeleton;
use crate::app::{AccountId, AccountPair, App, Error, Housemate, Refusal, Result};
use crate::rules::groups::aid::TransferKind;
use crate::store::accounts;
use crate::store::accounts::secrets;
use crate::store::moderation::{addresses, hints, households};

pub const ADDRESSES_KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// More accounts than this on one network are a school or a provider.
const CROWD: i64 = 30;
/// Fewer are chance.
const MIN_TIMES: i64 = 3;
const MAX_SHOWN: i64 = 100;

pub struct Hints {
    pub addresses: Vec<AccountPair>,
    pub aid: Vec<AccountPair>,
    pub battles: Vec<AccountPair>,
}

impl App {
    pub fn note_address(&self, account: AccountId, network: IpAddr) -> Result<()> {
        self.database.write(|connection| {
            let key =
                secrets::find_or_add(connection, secrets::ADDRESSES, Token::generate()?.reveal())?;
            Ok(addresses::note(connection, account, &keyed_hash(&key, network)?, self.now())?)
        })
    }

    pub fn hints(&self) -> Result<Hints> {
        self.database.read(|connection| {
            Ok(Hints {
                addresses: hints::shared_addresses(connection, CROWD, MAX_SHOWN)?,
                aid: hints::one_way_transfers(connection, TransferKind::Aid, MIN_TIMES, MAX_SHOWN)?,
                battles: hints::one_way_transfers(
                    connection,
                    TransferKind::Battle,
                    MIN_TIMES,
                    MAX_SHOWN,
                )?,
            })
        })
    }

    pub fn household(&self, account: AccountId) -> Result<Vec<Housemate>> {
        Ok(self.database.read(|connection| households::of(connection, account))?)
    }

    pub fn declare_housemate(&self, account: AccountId, name: &str) -> Result<()> {
        self.database.write(|connection| {
            match accounts::find_by_skeleton(connection, &name_skeleton(name))? {
                None => Err(Refusal::NoSuchAccount.into()),
                Some(other) if other.id == account => Err(Refusal::OwnAccount.into()),
                Some(other) => Ok(households::declare(connection, account, other.id)?),
            }
        })
    }

    pub fn retract_housemate(&self, account: AccountId, other: AccountId) -> Result<()> {
        Ok(self.database.write(|connection| households::retract(connection, account, other))?)
    }
}

pub(in crate::app) fn keyed_hash(key: &str, network: IpAddr) -> Result<String> {
    let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).map_err(Error::internal)?;
    Ok(hex::encode(&mac.chain_update(network.to_string()).finalize().into_bytes()[..16]))
}
