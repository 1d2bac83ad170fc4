//! Words for the details of the audit log, which are stored as the program writes them.

use super::Text;
use crate::app::WallTime;
use crate::app::moderation::AuditLogRow;
use crate::app::ticks::cron::Schedule;

impl Text {
    /// What is free text, or cannot be read, is shown as it is.
    pub fn audit_detail(&self, row: &AuditLogRow) -> String {
        self.worded_detail(row).unwrap_or_else(|| row.audit_entry.detail.clone())
    }

    fn worded_detail(&self, row: &AuditLogRow) -> Option<String> {
        let detail = row.audit_entry.detail.as_str();
        let counted =
            |id, name| Some(self.say(id).with(name, detail.parse::<i64>().ok()?).worded());
        let schedule =
            |cron, zone| Some(self.schedule(&Schedule::parse(cron, zone).ok()?, row.created_at));
        match row.audit_entry.action.as_str() {
            "appoint" => self.try_get(&format!("role-{detail}")),
            "programs" => self.try_get(&format!("programs-{detail}")),
            "extend" | "tick" => counted("ticks", "count"),
            "rewind" => counted("tick", "tick"),
            "invite" | "invite-to-register" => counted("audit-people", "count"),
            "reschedule" => detail.rsplit_once(' ').and_then(|(cron, zone)| schedule(cron, zone)),
            "repeat" if detail.is_empty() => Some(self.get("audit-never")),
            "repeat" => schedule(detail, row.round_zone.as_deref()?),
            "mute" => {
                let (until, reason) = detail.split_once(": ")?;
                let until = self.time(WallTime::from(until.parse::<jiff::Timestamp>().ok()?));
                Some(self.say("audit-until").with("time", until).with("reason", reason).worded())
            }
            _ => None,
        }
    }
}
