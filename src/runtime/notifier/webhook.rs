//! Calls a webhook, in the shape and within the limits that its service documents.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use ureq::http::Response;
use url::{Origin, Url};

use super::{Authorities, Notification};
use crate::app::WallTime;
use crate::app::alerts::delivery::Failure;
use crate::app::alerts::webhook::{Format, Hosts};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Discord refuses a longer `content`. It counts characters, of which there are never more than bytes.
const DISCORD_BYTES: usize = 2_000;
/// ntfy turns a longer body into an attachment.
const NTFY_BYTES: usize = 4_096;
const DISCORD_SUPPRESS_EMBEDS: i64 = 1 << 2;
/// In the body of a 429. The allowance is for all that one address sends, and starts again at midnight in UTC.
const NTFY_DAILY_LIMIT: i64 = 42908;
const DAY_MS: i64 = 24 * 60 * 60 * 1_000;

pub struct Webhooks {
    pub hosts: Hosts,
    /// For a whole call.
    pub timeout: Duration,
    agent: ureq::Agent,
    /// The hosts that take no more from this server today, and when that ends.
    exhausted: Mutex<HashMap<Origin, WallTime>>,
}

impl Webhooks {
    pub fn new(hosts: Hosts, authorities: &Authorities) -> Self {
        Self {
            hosts,
            timeout: TIMEOUT,
            agent: authorities.agent(TIMEOUT),
            exhausted: Mutex::default(),
        }
    }

    pub(super) fn call(
        &self,
        address: &str,
        format: Format,
        notification: &Notification,
        now: WallTime,
    ) -> Result<(), Failure> {
        // The admin may have shortened the list since the address was saved.
        let url = self.hosts.check(address).map_err(|_| Failure::Final {
            cause: "the host is no longer on the admin's list".into(),
        })?;
        self.send(&url, format, notification, now)
    }

    /// Whether or not its host is on the list.
    pub(super) fn send(
        &self,
        url: &Url,
        format: Format,
        notification: &Notification,
        now: WallTime,
    ) -> Result<(), Failure> {
        // The rest of the address is a secret.
        let host = url.origin().ascii_serialization();
        // Sent after midnight, today's alerts would be stale, and would use up tomorrow's allowance.
        let no_more_today =
            || Failure::Final { cause: "the host takes no more from this server today".into() };
        if self.exhausted().get(&url.origin()).is_some_and(|until| now < *until) {
            return Err(no_more_today());
        }
        let mut response = self.post(url.clone(), format, notification).map_err(|error| {
            let (cause, detail) = explain(&error);
            tracing::warn!(host, cause, detail, "a webhook was not called");
            Failure::Passing { cause: cause.into(), wait: None }
        })?;
        let status = response.status().as_u16();
        let cause = format!("the webhook answered {status}");
        let is_discord = format == Format::Discord || url.path().starts_with("/api/webhooks/");
        match status {
            200..=299 => Ok(()),
            429 if code_in(&mut response) == Some(NTFY_DAILY_LIMIT) => {
                tracing::warn!(host, "its daily limit is reached, so its alerts are dropped");
                self.exhausted().insert(url.origin(), WallTime((now.0 / DAY_MS + 1) * DAY_MS));
                Err(no_more_today())
            }
            408 | 429 | 500.. => Err(Failure::Passing { cause, wait: retry_after(&response, now) }),
            // Discord bans an address that goes on calling a deleted webhook.
            401 | 403 | 404 | 410 if is_discord || status == 410 => Err(Failure::Gone {
                cause: format!("the webhook has been removed because it answered {status}"),
            }),
            _ => Err(Failure::Final { cause }),
        }
    }

    fn post(
        &self,
        mut url: Url,
        format: Format,
        notification: &Notification,
    ) -> Result<Response<ureq::Body>, ureq::Error> {
        let (content_type, body) = payload(&mut url, format, notification);
        let request = self.agent.post(url.as_str()).config().timeout_global(Some(self.timeout));
        request.build().content_type(content_type).send(body)
    }

    fn exhausted(&self) -> MutexGuard<'_, HashMap<Origin, WallTime>> {
        self.exhausted.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For the player, and for the log. The library's other errors might quote the address.
fn explain(error: &ureq::Error) -> (&'static str, Option<String>) {
    use ureq::Error::{HostNotFound, Io, Rustls, Timeout, Tls};
    let cause = match error {
        Timeout(_) => "the webhook could not be reached in time",
        _ => "the connection to the webhook failed",
    };
    (cause, matches!(error, Io(_) | Rustls(_) | Tls(_) | HostNotFound).then(|| error.to_string()))
}

fn code_in(response: &mut Response<ureq::Body>) -> Option<i64> {
    let body = response.body_mut().with_config().limit(4_096).read_to_vec().ok()?;
    serde_json::from_slice::<Value>(&body).ok()?["code"].as_i64()
}

/// It is a number of seconds, or a date.
fn retry_after(response: &Response<ureq::Body>, now: WallTime) -> Option<Duration> {
    let asked = response.headers().get("retry-after")?.to_str().ok()?;
    let until = || httpdate::parse_http_date(asked).ok()?.duration_since(UNIX_EPOCH).ok();
    asked
        .parse()
        .ok()
        .map(Duration::from_secs)
        .or_else(|| Some((WallTime(0) + until()?).since(now)))
}

/// No text goes into a header.
fn payload(url: &mut Url, format: Format, notification: &Notification) -> (&'static str, String) {
    const JSON: &str = "application/json";
    let lines = notification.lines.iter().cloned();
    match format {
        Format::Discord => {
            let link = format!("\n{}", notification.link);
            let content = fitted(
                lines.map(|line| without_markup(&line)),
                DISCORD_BYTES.saturating_sub(link.len()),
            ) + &link;
            let body = json!({
                "content": content,
                "allowed_mentions": { "parse": [] },
                "flags": DISCORD_SUPPRESS_EMBEDS,
            });
            (JSON, body.to_string())
        }
        Format::Ntfy => {
            url.query_pairs_mut()
                .append_pair("title", &notification.subject)
                .append_pair("click", &notification.link);
            ("text/plain; charset=utf-8", fitted(lines, NTFY_BYTES))
        }
        Format::Json => {
            let Notification { subject, lines, link, alerts, .. } = notification;
            (
                JSON,
                json!({ "title": subject, "lines": lines, "link": link, "alerts": alerts })
                    .to_string(),
            )
        }
    }
}

/// As many whole lines as fit, and a mark if that is not all.
fn fitted(lines: impl Iterator<Item = String>, most_bytes: usize) -> String {
    const MORE: &str = "…";
    let mut text = String::new();
    for line in lines {
        if text.len() + line.len() + 1 + MORE.len() > most_bytes {
            return text + MORE;
        }
        text.extend([&line, "\n"]);
    }
    text.trim_end().to_owned()
}

/// In Discord, a backslash before any sign makes it stand for itself.
fn without_markup(line: &str) -> String {
    line.chars()
        .flat_map(|c| "\\*_~`|<>[]()#@:-".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}
