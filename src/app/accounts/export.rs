//! What is stored about an account, for its owner to download.

use std::cell::RefCell;
use std::io::Write;

use serde::ser::{Error as _, SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::app::{Account, AccountId, App, Error, Result, RoundId, Window};
use crate::store::messages::posts::Blocked;
use crate::store::planets::rulers::Ruler;
use crate::store::{self, Connection};

const POSTS_AT_ONCE: i64 = 20;

type Emit<'a> = &'a mut dyn FnMut(Value) -> Result<()>;

/// A list whose items are written as they are read, so that it is never in memory as a whole.
struct Streamed<F>(RefCell<F>);

fn streamed(produce: impl FnMut(Emit) -> Result<()>) -> impl Serialize {
    Streamed(produce.into())
}

impl<F: FnMut(Emit) -> Result<()>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let emit = &mut |item| list.serialize_element(&item).map_err(Error::internal);
        self.0.borrow_mut()(emit).map_err(S::Error::custom)?;
        list.end()
    }
}

impl App {
    /// Writes it as JSON, without its password's hash and its other secrets, which would be of use only to a thief.
    pub fn export(&self, account: &Account, out: impl Write) -> Result<()> {
        let id = account.id;
        self.database.read(|connection| {
            let (facts, rulers) =
                (facts(connection, account)?, store::planets::rulers::of_account(connection, id)?);
            let write = || {
                let mut json = serde_json::Serializer::pretty(out);
                let mut all = json.serialize_map(None)?;
                for (key, value) in facts.as_object().into_iter().flatten() {
                    all.serialize_entry(key, value)?;
                }
                let planets = streamed(|emit| {
                    rulers.iter().try_for_each(|(round, ruler)| {
                        emit(self.export_planet(connection, *round, ruler)?)
                    })
                });
                all.serialize_entry("planets", &{ planets })?;
                all.serialize_entry("posts", &streamed(|emit| posts(connection, id, emit)))?;
                all.serialize_entry(
                    "mail_received",
                    &streamed(|emit| mail_received(connection, id, emit)),
                )?;
                SerializeMap::end(all)
            };
            write().map_err(Error::internal)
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

/// All that stays small.
fn facts(connection: &mut Connection, account: &Account) -> Result<Value> {
    let id = account.id;
    let profiles = store::groups::profiles::written_by(connection, id)?
        .into_iter()
        .map(|profile| json!({ "name": profile.name, "about": profile.about }));
    let reports = store::moderation::reports::by(connection, id)?
        .into_iter()
        .map(|report| json!({ "about": report.excerpt, "reason": report.reason }));
    let addresses = store::moderation::addresses::of(connection, id)?
        .into_iter()
        .map(|(hash, at)| json!({ "hash": hash, "at": at.to_string() }));
    let active_days = store::hosting::activity::days_of(connection, id)?
        .into_iter()
        .map(|day| day.timestamp().strftime("%Y-%m-%d").to_string());
    let alerts =
        store::alerts::released(connection, id, 0, i64::MAX)?.into_iter().map(|(alert, _)| alert);
    let ratings = store::games::ratings::history(connection, id)?.into_iter().map(
        |game| json!({ "game": game.name, "is_arena": game.is_arena, "place": game.place, "rating": game.rating.points() }),
    );
    let tokens = store::accounts::api_tokens::of(connection, id)?.into_iter().map(|token| {
        let [created_at, used_at] =
            [Some(token.created_at), token.used_at].map(|time| time.map(|it| it.to_string()));
        json!({ "name": token.name, "scope": token.scope.key(), "created_at": created_at, "used_at": used_at })
    });
    // Also those that have expired and are still stored.
    let sessions = store::accounts::sessions::of(connection, id, account.created_at)?;
    let browsers = sessions.into_iter().filter_map(|session| session.browser);
    let blocked = store::messages::blocks::of(connection, id)?.into_iter().map(|block| block.label);
    Ok(json!({
        "name": account.name,
        "role": account.role.key(),
        "created_at": account.created_at.to_string(),
        "muted_until": account.mute.as_ref().map(|mute| mute.until.to_string()),
        "mute_reason": account.mute.as_ref().map(|mute| &mute.reason),
        "ban_reason": account.ban_reason,
        "is_waiting": account.is_waiting,
        "has_two_factor": account.has_two_factor,
        "identities": store::accounts::identities::of(connection, id)?,
        "browsers": browsers.collect::<Vec<_>>(),
        "preferences": account.preferences,
        "browser_language": account.browser_language,
        "contact": store::alerts::contacts::find(connection, id)?,
        "alert_choices": store::alerts::contacts::choices(connection, id)?,
        "alerts": alerts.collect::<Vec<_>>(),
        "banners": profiles.collect::<Vec<_>>(),
        "blocked": blocked.collect::<Vec<_>>(),
        "reports": reports.collect::<Vec<_>>(),
        "household": store::moderation::households::of(connection, id)?,
        "ratings": ratings.collect::<Vec<_>>(),
        "tokens": tokens.collect::<Vec<_>>(),
        "addresses": addresses.collect::<Vec<_>>(),
        "active_days": active_days.collect::<Vec<_>>(),
        "moderation": moderation(connection, id)?,
    }))
}

fn posts(connection: &mut Connection, id: AccountId, emit: Emit) -> Result<()> {
    let mut after = 0;
    while let some @ [.., (last, _)] =
        &store::messages::posts::by(connection, id, after, POSTS_AT_ONCE)?[..]
    {
        for (_, post) in some {
            emit(
                json!({ "board": post.board, "at": post.created_at.to_string(), "text": post.body }),
            )?;
        }
        after = *last;
    }
    Ok(())
}

fn mail_received(connection: &mut Connection, id: AccountId, emit: Emit) -> Result<()> {
    let window = Window { offset: 0, limit: POSTS_AT_ONCE };
    for conversation in store::messages::read_marks::conversations(connection, id, Window::ALL)? {
        let (board, mut from) = (&conversation.board, i64::MAX);
        while let some @ [.., last] =
            &store::messages::posts::on(connection, board, Blocked::Shown(None), from, window)?[..]
        {
            for post in some.iter().filter(|post| post.author != id) {
                emit(
                    json!({ "from": post.name, "at": post.created_at.to_string(), "text": post.body }),
                )?;
            }
            from = last.id - 1;
        }
    }
    Ok(())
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
