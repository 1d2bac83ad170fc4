//! A made-up person's browser. It checks each reply that it gets.

use std::cell::{Cell, RefCell};

use anyhow::{Context, ensure};

use super::client::Client;
use super::paths::page_of;
use crate::app::RoundId;
use crate::app::bench::{BenchRound, Person};
use crate::web::menu;

pub struct Player<'a> {
    person: &'a Person,
    password: &'a str,
    round: RoundId,
    session: RefCell<String>,
    /// The session's and the overview's.
    cookies: RefCell<String>,
    sent: Cell<i64>,
    acknowledged: Cell<i64>,
}

impl<'a> Player<'a> {
    pub fn new(person: &'a Person, bench_round: &'a BenchRound) -> Self {
        let (session, cookies, sent, acknowledged) = Default::default();
        Self {
            person,
            password: &bench_round.password,
            round: bench_round.round,
            session,
            cookies,
            sent,
            acknowledged,
        }
    }

    pub async fn log_in(&self, client: &mut Client) -> anyhow::Result<()> {
        let form = serde_urlencoded::to_string([
            ("name", self.person.name.as_str()),
            ("password", self.password),
        ])?;
        let reply = client.send("/login", "", Some(&form)).await?;
        reply.expect(303, "tickworld_session=").context("logging in")?;
        self.session.replace(reply.cookie().unwrap_or_default().into());
        self.cookies.replace(self.session.borrow().clone());
        Ok(())
    }

    /// One of [`all_pages`](super::paths::all_pages). It must be whole, and this player's.
    pub async fn look(&self, client: &mut Client, page: &str) -> anyhow::Result<()> {
        let path = page_of(page, self.round, self.person);
        let cookies = self.cookies.borrow().clone();
        let reply = client.send(&path, &cookies, None).await?;
        let own = if page.is_empty() { &self.person.planet_name } else { &self.person.name };
        let status = if menu::needs_alliance(page) && !self.person.is_allied { 403 } else { 200 };
        reply.expect(status, own).with_context(|| format!("at {path}"))?;
        ensure!(reply.body.trim_end().ends_with("</html>"), "{path} was cut short");
        if let Some(cookie) = reply.cookie() {
            self.cookies.replace(format!("{}; {cookie}", self.session.borrow()));
        }
        Ok(())
    }

    /// Spends one turn in the benchmark's own round.
    pub async fn command(&self, client: &mut Client) -> anyhow::Result<()> {
        self.command_in(client, self.round).await?;
        self.acknowledged.update(|count| count + 1);
        Ok(())
    }

    /// The same through the API, also with a key and an epoch.
    pub async fn command_by_api(&self, client: &mut Client) -> anyhow::Result<()> {
        let body = r#"{"type":"prospect","turns":1}"#;
        self.call(client, "commands?epoch=0", Some(body), "accepted").await?;
        self.acknowledged.update(|count| count + 1);
        Ok(())
    }

    /// `path` is below the round's in the API. The answer must hold `sign`.
    pub async fn call(
        &self,
        client: &mut Client,
        path: &str,
        body: Option<&str>,
        sign: &str,
    ) -> anyhow::Result<()> {
        let path = format!("/api/v1/rounds/{}/{path}", self.round);
        let key = body.map(|_| self.sent.replace(self.sent.get() + 1).to_string());
        let bearer = format!("Bearer {}", self.person.token);
        let headers = [
            ("authorization", bearer.as_str()),
            ("idempotency-key", key.as_deref().unwrap_or_default()),
            ("content-type", body.map_or("", |_| "application/json")),
        ];
        let reply = client.exchange(&path, &headers, body).await?;
        reply.expect(200, sign).with_context(|| format!("at {path}"))
    }

    pub async fn command_in(&self, client: &mut Client, round: RoundId) -> anyhow::Result<()> {
        self.post(client, &format!("/rounds/{round}/prospect"), "turns=1&epoch=0", "?done=").await
    }

    /// The form must be accepted, with a redirect that holds `sign`.
    pub async fn post(
        &self,
        client: &mut Client,
        path: &str,
        form: &str,
        sign: &str,
    ) -> anyhow::Result<()> {
        let form = format!("{form}&key={}", self.sent.replace(self.sent.get() + 1));
        let cookies = self.cookies.borrow().clone();
        let reply = client.send(path, &cookies, Some(&form)).await?;
        reply.expect(303, sign).with_context(|| format!("posting to {path}"))
    }

    /// That each acknowledged command has applied once.
    pub async fn check_turns(&self, client: &mut Client) -> anyhow::Result<()> {
        let cookies = self.cookies.borrow().clone();
        let reply =
            client.send(&format!("/api/v1/rounds/{}/me", self.round), &cookies, None).await?;
        let spent = &serde_json::from_str::<serde_json::Value>(reply.body)?["turns_spent"];
        let acknowledged = self.acknowledged.get();
        ensure!(spent == acknowledged, "{acknowledged} commands of one turn have spent {spent}");
        Ok(())
    }

    /// The account's export must be whole.
    pub async fn export(&self, client: &mut Client) -> anyhow::Result<()> {
        let cookies = self.cookies.borrow().clone();
        let reply = client.send("/account/export", &cookies, None).await?;
        reply.expect(200, &self.person.name)?;
        Ok(serde_json::from_str::<serde::de::IgnoredAny>(reply.body).map(drop)?)
    }

    /// For the admin. It returns once the tick has committed.
    pub async fn tick(&self, client: &mut Client) -> anyhow::Result<()> {
        self.post(client, &format!("/admin/rounds/{}", self.round), "action=tick", "notice=tick")
            .await
    }
}
