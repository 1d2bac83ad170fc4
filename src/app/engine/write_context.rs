//! What is written beside a change, in its transaction: so that a form which is sent twice counts once,
//! and so that nothing the staff do is missing from the audit log.

use std::time::Duration;

use crate::app::{App, AuditEntry, FormKey, Refusal, Result, Round, WallTime};
use crate::store::Connection;
use crate::store::accounts::form_keys;
use crate::store::moderation::audit;

/// Longer than any browser waits before it sends a form again.
const REMEMBERED_FOR: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, Default)]
pub struct WriteContext {
    pub key: Option<FormKey>,
    pub audit_entry: Option<AuditEntry>,
    /// The round's, when the form was drawn.
    pub epoch: Option<i64>,
    /// The [`Premise`](crate::rules::Premise) of the button that was pressed.
    pub premise: Option<String>,
}

impl From<AuditEntry> for WriteContext {
    fn from(audit_entry: AuditEntry) -> Self {
        Self { audit_entry: Some(audit_entry), ..Self::default() }
    }
}

impl App {
    /// For a change that takes long to prepare, and so should not wait for [`WriteContext::once`] to tell.
    pub fn has_accepted(&self, context: &WriteContext) -> Result<bool> {
        let Some(key) = &context.key else { return Ok(false) };
        Ok(self.database.read(|connection| form_keys::outcome(connection, key))?.is_some())
    }
}

impl WriteContext {
    /// Before [`WriteContext::once`], whose memory of a result may have been undone too.
    pub(in crate::app) fn check_epoch(&self, round: &Round) -> Result<()> {
        if self.epoch.is_some_and(|epoch| epoch != round.timing.epoch) {
            Err(Refusal::Rewound.into())
        } else {
            Ok(())
        }
    }

    /// Runs `work`, unless the same post was accepted before: then it returns that outcome again.
    /// The caller holds a lock that both posts would need.
    pub(in crate::app) fn once(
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
    pub(in crate::app) fn log(&self, connection: &mut Connection, now: WallTime) -> Result<()> {
        Ok(self
            .audit_entry
            .iter()
            .try_for_each(|audit_entry| audit::add(connection, audit_entry, now))?)
    }
}
