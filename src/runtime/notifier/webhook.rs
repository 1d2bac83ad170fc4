//! Calls a webhook, in the shape and within the limits that its service documents.

use std::time::Duration;

use serde_json::json;
use url::Url;

use super::Notification;
use crate::app::alerts::delivery::Failure;
use crate::app::alerts::webhook::Format;

/// Discord refuses a longer `content`. It counts characters, of which there are never more than bytes.
const DISCORD_BYTES: usize = 2_000;
/// ntfy turns a longer body into an attachment.
const NTFY_BYTES: usize = 4_096;
const DISCORD_SUPPRESS_EMBEDS: i64 = 1 << 2;

pub fn call(
    mut url: Url,
    format: Format,
    notification: &Notification,
    timeout: Duration,
) -> Result<(), Failure> {
    let (content_type, body) = payload(&mut url, format, notification);
    let config = ureq::config::Config::builder()
        .max_redirects(0)
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Some(timeout))
        .user_agent(concat!("Tickworld/", env!("CARGO_PKG_VERSION")))
        .build();
    let response = config.new_agent().post(url.as_str()).content_type(content_type).send(body);
    // The library's own error might quote the address, which is a secret.
    let response = response.map_err(|error| {
        let cause = match error {
            ureq::Error::Timeout(_) => "the webhook could not be reached in time",
            _ => "the connection to the webhook failed",
        };
        Failure::Passing { cause: cause.into(), wait: None }
    })?;
    let cause = format!("the webhook answered {}", response.status().as_u16());
    let asked =
        response.headers().get("retry-after").and_then(|wait| wait.to_str().ok()?.parse().ok());
    match response.status().as_u16() {
        200..=299 => Ok(()),
        408 | 429 | 500.. => Err(Failure::Passing { cause, wait: asked.map(Duration::from_secs) }),
        _ => Err(Failure::Final { cause }),
    }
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
