//! What is written beside a change, in its transaction: so that a form which is sent twice counts once,
//! and so that nothing the staff do is missing from the audit log.

use std::time::Duration;

use super::{Deed, FormKey, Refusal, Result, Round, WallTime};
use crate::store::{Connection, audit, form_keys};

/// Longer than any browser waits before it sends a form again.
const REMEMBERED_FOR: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, Default)]
pub struct Stamp {
    pub key: Option<FormKey>,
    pub deed: Option<Deed>,
    /// The round's, when the form was drawn.
    pub epoch: Option<i64>,
}

impl From<Deed> for Stamp {
    fn from(deed: Deed) -> Self {
        Self { deed: Some(deed), ..Self::default() }
    }
}

impl Stamp {
    /// Before [`Stamp::once`], whose memory of a result may have been undone too.
    pub(super) fn check_epoch(&self, round: &Round) -> Result<()> {
        if self.epoch.is_some_and(|epoch| epoch != round.timing.epoch) {
            Err(Refusal::Rewound.into())
        } else {
            Ok(())
        }
    }

    /// Runs `work`, unless the same post was accepted before: then it returns that outcome again.
    /// The caller holds a lock that both posts would need.
    pub(super) fn once(
        &self,
        connection: &mut Connection,
        now: WallTime,
        work: impl FnOnce(&mut Connection) -> Result<i64>,
    ) -> Result<i64> {
        if let Some(key) = &self.key
            && let Some(outcome) = form_keys::outcome(connection, key)?
        {
            return Ok(outcome);
        }
        let outcome = work(connection)?;
        if let Some(key) = &self.key {
            form_keys::insert(connection, key, outcome, now + REMEMBERED_FOR)?;
        }
        self.log(connection, now).map(|()| outcome)
    }

    /// For a change that comes to the same however often it is made.
    pub(super) fn log(&self, connection: &mut Connection, now: WallTime) -> Result<()> {
        Ok(self.deed.iter().try_for_each(|deed| audit::add(connection, deed, now))?)
    }
}
