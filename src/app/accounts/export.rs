//! What is stored about an account, for its owner to download.

use serde_json::{Value, json};

use crate::app::{Account, AccountId, App, Result, RoundId, Window};
use crate::store::messages::posts::Blocked;
use crate::store::planets::rulers::Ruler;
use crate::store::{self, Connection};

impl App {
    /// Without its password's hash and its sessions, which would be of use only to a thief.
    pub fn export(&self, account: &Account) -> Result<Value> {
        let id = account.id;
        self.database.read(|connection| {
            let mut planets = Vec::new();
            for (round, ruler) in store::planets::rulers::of_account(connection, id)? {
                planets.push(self.export_planet(connection, round, &ruler)?);
            }
            let posts = store::messages::posts::by(connection, id)?.into_iter().map(|post| {
                json!({ "board": post.board, "at": post.created_at.to_string(), "text": post.body })
            });
            let profiles = store::groups::profiles::written_by(connection, id)?
                .into_iter()
                .map(|profile| json!({ "name": profile.name, "about": profile.about }));
            let reports = store::moderation::reports::by(connection, id)?
                .into_iter()
                .map(|report| json!({ "about": report.excerpt, "reason": report.reason }));
            let addresses = store::moderation::addresses::of(connection, id)?
                .into_iter()
                .map(|(hash, at)| json!({ "hash": hash, "at": at.to_string() }));
            let alerts = store::alerts::released(connection, id, 0, i64::MAX)?
                .into_iter()
                .map(|(alert, _)| alert);
            let blocked =
                store::messages::blocks::of(connection, id)?.into_iter().map(|block| block.label);
            Ok(json!({
                "name": account.name,
                "role": account.role.key(),
                "created_at": account.created_at.to_string(),
                "muted_until": account.mute.as_ref().map(|mute| mute.until.to_string()),
                "mute_reason": account.mute.as_ref().map(|mute| &mute.reason),
                "ban_reason": account.ban_reason,
                "preferences": account.preferences,
                "browser_language": account.browser_language,
                "contact": store::alerts::contacts::find(connection, id)?,
                "alert_choices": store::alerts::contacts::choices(connection, id)?,
                "alerts": alerts.collect::<Vec<_>>(),
                "planets": planets,
                "posts": posts.collect::<Vec<_>>(),
                "mail_received": mail_received(connection, id)?,
                "banners": profiles.collect::<Vec<_>>(),
                "blocked": blocked.collect::<Vec<_>>(),
                "reports": reports.collect::<Vec<_>>(),
                "household": store::moderation::households::of(connection, id)?,
                "addresses": addresses.collect::<Vec<_>>(),
                "moderation": moderation(connection, id)?,
            }))
        })
    }

    fn export_planet(
        &self,
        connection: &mut Connection,
        id: RoundId,
        ruler: &Ruler,
    ) -> Result<Value> {
        let Some(round) = store::rounds::find(connection, id)? else { return Ok(Value::Null) };
        let rules = self.ruleset(connection, &round.ruleset_hash)?;
        let news = store::planets::news::read(
            connection,
            &round,
            ruler.planet,
            &store::planets::news::Selection::up_to(i64::MAX, i64::MAX),
        )?
        .into_iter()
        .map(|item| json!({ "tick": item.tick, "events": item.events }));
        let scans = store::war::scans::up_to(connection, id, ruler.planet, i64::MAX, i64::MAX)?
            .into_iter()
            .map(|(scan, _)| scan);
        Ok(json!({
            "round": round.about.name,
            "name": ruler.planet_name,
            "ruler": ruler.ruler_name,
            "state": store::planets::find(connection, id, ruler.planet, &rules)?,
            "news": news.collect::<Vec<_>>(),
            "scans": scans.collect::<Vec<_>>(),
        }))
    }
}

fn mail_received(connection: &mut Connection, id: AccountId) -> Result<Vec<Value>> {
    let mut received = Vec::new();
    for conversation in store::messages::read_marks::conversations(connection, id, Window::ALL)? {
        let posts = store::messages::posts::on(
            connection,
            &conversation.board,
            Blocked::Shown(None),
            i64::MAX,
            Window::ALL,
        )?;
        received.extend(posts.into_iter().filter(|post| post.author != id).map(|post| {
            json!({ "from": post.name, "at": post.created_at.to_string(), "text": post.body })
        }));
    }
    Ok(received)
}

fn moderation(connection: &mut Connection, id: AccountId) -> Result<Vec<Value>> {
    let mut entries = store::moderation::audit::latest(connection, Some(id), &[], Window::ALL)?;
    // A report that led to nothing would only tell who made it.
    entries.retain(|entry| entry.audit_entry.action != "close");
    let entries =
        entries.into_iter().map(|entry| (entry.audit_entry, entry.created_at.to_string()));
    Ok(entries
        .map(|(audit_entry, at)| json!({ "action": audit_entry.action, "at": at, "detail": audit_entry.detail }))
        .collect())
}
