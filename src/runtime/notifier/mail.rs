//! Sends a letter over SMTP, as plain text.

use std::time::Duration;

use lettre::message::header::ContentType;
use lettre::message::{Mailbox, Message};
use lettre::{Address, SmtpTransport, Transport};
use url::Url;

use super::Notification;
use crate::app::alerts::delivery::Failure;

/// The longest address that SMTP can carry.
const MAX_ADDRESS_BYTES: usize = 254;
const URL_FORMS: &str = "smtp_url must be like smtps://user:password@host or smtp://user:password@host:587?tls=required";

/// It has no `Debug`, because the URL may hold a password.
#[derive(Clone)]
pub struct Smtp {
    url: String,
    from: Mailbox,
}

/// One bare address, and nothing that could become a second or a header.
pub fn parse_address(typed: &str) -> Option<String> {
    let typed = Some(typed.trim())
        .filter(|typed| typed.len() <= MAX_ADDRESS_BYTES && !typed.contains(['"', '[']))?;
    Some(typed.parse::<Address>().ok()?.to_string())
}

/// lettre tries STARTTLS only when it is told to, and logs in either way.
fn exposes_password(url: &Url) -> bool {
    let requires_tls = url.query_pairs().any(|(name, value)| name == "tls" && value == "required");
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    url.password().is_some() && url.scheme() == "smtp" && !requires_tls && !is_local
}

impl Smtp {
    pub fn new(url: &str, from: &str) -> Result<Self, &'static str> {
        // The library's own error might quote the password.
        SmtpTransport::from_url(url).map_err(|_| URL_FORMS)?;
        if Url::parse(url).is_ok_and(|url| exposes_password(&url)) {
            return Err(
                "smtp_url would send its password unencrypted. Use smtps:// or add ?tls=required",
            );
        }
        let from = from
            .parse()
            .map_err(|_| "smtp_url needs a mail_from such as Tickworld <game@example.org>")?;
        Ok(Self { url: url.to_owned(), from })
    }

    pub(super) fn send(
        &self,
        to: &str,
        notification: &Notification,
        timeout: Duration,
    ) -> Result<(), Failure> {
        let unfit = || Failure::Final { cause: "the address cannot be written to".into() };
        let body = format!(
            "{}\n\n{}\n\n{}\n",
            notification.lines.join("\n"),
            notification.link,
            notification.footer
        );
        let id =
            getrandom::u64().map(|id| format!("<{id:016x}@{}>", self.from.email.domain())).ok();
        let message = Message::builder()
            .from(self.from.clone())
            .to(to.parse().map_err(|_| unfit())?)
            .message_id(id)
            .subject(&notification.subject)
            .header(ContentType::TEXT_PLAIN)
            .body(body)
            .map_err(|_| unfit())?;
        let sent = SmtpTransport::from_url(&self.url)
            .and_then(|transport| transport.timeout(Some(timeout)).build().send(&message));
        sent.map(drop).map_err(|error| {
            let cause = match error.status() {
                Some(code) => format!("the mail server answered {code}"),
                None => "the connection to the mail server failed".to_owned(),
            };
            // What the mail server says may quote the player's address.
            let detail =
                (error.status().is_none() && !error.is_response()).then(|| error.to_string());
            tracing::warn!(cause, detail, "a mail was not sent");
            if error.is_permanent() {
                Failure::Final { cause }
            } else {
                Failure::Passing { cause, wait: None }
            }
        })
    }
}
