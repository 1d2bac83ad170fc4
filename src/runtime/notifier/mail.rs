//! Writes a notification as a mail in plain text, and says whose fault it is if that does not arrive.

use std::time::Duration;

use lettre::Address;
use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use lettre::message::{Mailbox, Message};
use url::Host;

use super::Notification;
use super::smtp::{Error, Smtp};
use crate::app::alerts::delivery::{Delivery, Failure};

/// The longest address that SMTP can carry.
const MAX_ADDRESS_BYTES: usize = 254;
/// For each step of the conversation. Some servers hold their greeting back to put off spammers.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Mailer {
    smtp: Smtp,
    from: Mailbox,
    pub timeout: Duration,
}

/// One bare address, and nothing that could become a second or a header.
pub fn parse_address(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let address = Some(typed).filter(|typed| !typed.contains(['"', '['])).and_then(for_smtp)?;
    (typed.len().max(address.to_string().len()) <= MAX_ADDRESS_BYTES).then(|| typed.to_owned())
}

/// With its domain in ASCII, which every server takes: `bücher.example` becomes `xn--bcher-kva.example`.
fn for_smtp(address: &str) -> Option<Address> {
    let (user, domain) = address.rsplit_once('@')?;
    if domain.is_ascii() {
        return Address::new(user, domain).ok();
    }
    Address::new(user, Host::parse(domain).ok()?.to_string()).ok()
}

impl Mailer {
    pub fn new(smtp: Smtp, from: &str) -> Result<Self, &'static str> {
        // The name needs no quotes, whatever signs it has.
        let named = from.strip_suffix('>').and_then(|from| from.rsplit_once('<'));
        let (name, address) = named.unwrap_or(("", from));
        let name = Some(name.trim().trim_matches('"')).filter(|name| !name.is_empty());
        let address = for_smtp(address.trim()).filter(|_| !from.contains(char::is_control));
        let address =
            address.ok_or("smtp_url needs a mail_from such as Tickworld <game@example.org>")?;
        let from = Mailbox::new(name.map(String::from), address);
        Ok(Self { smtp, from, timeout: TIMEOUT })
    }

    /// Whether the mail server would take a mail. None is sent.
    pub fn check(&self) -> Result<(), String> {
        match self.smtp.rehearse(&self.from.email, self.timeout) {
            Err(error @ Error::NeedsUtf8) => Err(error.to_string()),
            // The sender's own address need not take mail.
            result => result.err().and_then(|error| error.outage()).map_or(Ok(()), Err),
        }
    }

    pub(super) fn send(
        &self,
        to: &str,
        delivery: &Delivery,
        notification: &Notification,
    ) -> Result<(), Failure> {
        let to = for_smtp(to).ok_or_else(unfit_address)?;
        let message = self.write(&to, delivery, notification).map_err(|_| unfit_address())?;
        self.smtp
            .send([&self.from.email, &to], &message.formatted(), self.timeout)
            .map_err(|error| blame(&error))
    }

    fn write(
        &self,
        to: &Address,
        delivery: &Delivery,
        Notification { subject, lines, link, footer, unsubscribe, .. }: &Notification,
    ) -> Result<Message, lettre::error::Error> {
        let header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.into())
        };
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(to.clone().into())
            .message_id(Some(format!("<{}@{}>", delivery.key(), self.from.email.domain())))
            .subject(subject)
            .header(MIME_VERSION_1_0)
            .header(ContentType::TEXT_PLAIN)
            // RFC 3834: no out-of-office reply comes back.
            .raw_header(header("Auto-Submitted", "auto-generated"));
        if let Some(link) = unsubscribe {
            message = message.raw_header(header("List-Unsubscribe", &format!("<{link}>")));
            // RFC 8058 allows this only with HTTPS.
            if link.starts_with("https:") {
                message = message
                    .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        message.body(format!("{}\n\n{link}\n\n{footer}\n", lines.join("\n")))
    }
}

fn unfit_address() -> Failure {
    Failure::Final { cause: "the address cannot be written to".into() }
}

fn blame(error: &Error) -> Failure {
    let Error::At(step, reply) = error else { return unfit_address() };
    let cause = match reply.status() {
        Some(code) => format!("the mail server answered {code}"),
        None => "the connection to the mail server failed".to_owned(),
    };
    if let Some(detail) = error.outage() {
        tracing::error!(detail, "no mail can be sent");
        return Failure::MailServer { cause, detail };
    }
    // What the mail server says may quote the player's address.
    tracing::warn!(cause, ?step, "a mail was not sent");
    if reply.is_permanent() {
        Failure::Final { cause }
    } else {
        Failure::Passing { cause, wait: None }
    }
}
