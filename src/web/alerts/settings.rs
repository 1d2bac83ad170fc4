//! Which alerts the account wants, and where. The page is one form, so that no button drops what
//! has been ticked or typed.

use actix_web::http::header::{HeaderValue, REFRESH};
use askama::Template;

use crate::app::App;
use crate::app::accounts::token::Token;
use crate::app::alerts::webhook::{BadWebhook, Format, Hosts};
use crate::app::alerts::{Contact, Setting};
use crate::rules::alerts::AlertEvent;
use crate::web::form::{Choice, Form, Problem};
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;
use crate::web::{Options, links};

/// The notice for which the page itself finds the words.
const TEST_SENT: &str = "test-sent";

#[derive(Template)]
#[template(path = "alerts/settings.html")]
struct Alerts<'a> {
    t: &'a Text,
    form: &'a Form,
    options: &'a Options,
    contact: Contact,
    /// Each kind, and whether it is chosen.
    kinds: [(&'static str, bool); AlertEvent::KINDS.len()],
    formats: [Choice; 3],
    /// Only just after it was made.
    feed_link: Option<String>,
    /// The id of what to say of the test message that has just been asked for, unless it has failed.
    test: Option<&'static str>,
    /// The id of the reason why no alert can arrive.
    warning: Option<&'static str>,
}

pub async fn show(member: Member, mut form: Form) -> Response {
    let (t, id) = (&member.t, member.account.id);
    // In this order, so that a test which has just failed does not count as delivered.
    let read = move |app: &App| Ok((app.is_testing(id)?, app.contact(id)?));
    let (is_testing, (contact, chosen)) = member.site.read(read).await?;
    form.suggest("url", contact.webhook_url.as_deref().unwrap_or_default());
    form.suggest("format", &contact.webhook_format);
    let is_ticked = |kind| match form.text("action") {
        "save" => form.get(kind).is_some(),
        _ => chosen.iter().any(|chosen| chosen == kind),
    };
    let awaits_test = form.text("notice") == TEST_SENT && contact.last_failure.is_none();
    let page = Alerts {
        t,
        form: &form,
        options: &member.site.options,
        kinds: AlertEvent::KINDS.map(|kind| (kind, is_ticked(kind))),
        formats: Format::ALL.map(|(key, _)| Choice::new(key, t.get(format!("webhook-{key}")))),
        feed_link: (member.new_link.as_ref())
            .filter(|token| contact.feed_hash == Some(token.hash()))
            .map(|token| format!("{}{}", member.base_url, links::feed(token))),
        test: awaits_test.then_some(if is_testing {
            "alerts-test-pending"
        } else {
            "alerts-test-done"
        }),
        warning: if chosen.is_empty() {
            Some("alerts-none-chosen")
        } else {
            (!contact.is_reachable()).then_some("alerts-unreachable")
        },
        contact,
    };
    let mut response = Page::new(&member, t.get("alerts-title")).with_form(&form).respond(&page)?;
    if awaits_test && is_testing {
        response.headers_mut().insert(REFRESH, HeaderValue::from_static("2"));
    }
    NEW_LINK.clear(response, &member.site.options)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    let token = member.secret_for(&form)?;
    if let Some(settings) = read(&mut form, &member.site.options.webhook_hosts, &token) {
        let is_test = matches!(settings.last(), Some(Setting::Test));
        let is_new_feed = matches!(settings.last(), Some(Setting::Feed(Some(_))));
        if is_test {
            crate::web::accounts::check_mail_limits(&member)?;
        }
        let id = member.account.id;
        let result = member.site.writer.run(move |app| app.set_alerts(id, settings)).await;
        if form.accept(result)?.is_some() {
            let notice = if is_test { TEST_SENT } else { "kept" };
            let done = redirect(&format!("{}?notice={notice}", form.path));
            return if is_new_feed {
                NEW_LINK.set(done, &token, &member.site.options)
            } else {
                Ok(done)
            };
        }
    }
    show(member, form).await
}

/// The action `save` takes the whole page, and `then` from the button that was pressed. Each of the others
/// changes one thing.
fn read(form: &mut Form, hosts: &Hosts, feed: &Token) -> Option<Vec<Setting>> {
    let switch = |form: &mut Form| form.choice("on", &[("true", true), ("false", false)]);
    let set_feed = |on: bool| Setting::Feed(on.then(|| feed.clone()));
    Some(match form.text("action") {
        "kinds" => vec![kinds(form)],
        "webhook" => vec![webhook(form, hosts)?],
        "mail" => vec![Setting::MailsAlerts(switch(form)?)],
        "feed" => vec![set_feed(switch(form)?)],
        "test" => vec![Setting::Test],
        "save" => {
            let mut settings = vec![kinds(form)];
            if form.get("url").is_some() {
                settings.push(webhook(form, hosts)?);
            }
            match form.text("then") {
                "" => {}
                "mail_on" => settings.push(Setting::MailsAlerts(true)),
                "mail_off" => settings.push(Setting::MailsAlerts(false)),
                "feed_on" => settings.push(set_feed(true)),
                "feed_off" => settings.push(set_feed(false)),
                "test" => settings.push(Setting::Test),
                _ => return form.unknown_action(),
            }
            settings
        }
        _ => return form.unknown_action(),
    })
}

fn kinds(form: &Form) -> Setting {
    Setting::Kinds(AlertEvent::KINDS.into_iter().filter(|kind| form.get(kind).is_some()).collect())
}

fn webhook(form: &mut Form, hosts: &Hosts) -> Option<Setting> {
    if form.is_empty("url") {
        return Some(Setting::Webhook(None));
    }
    let url = form.parse("url", |typed| {
        hosts.check(typed).map_err(|fault| {
            Problem::Said(match fault {
                BadWebhook::NotAnAddress => "problem-webhook",
                BadWebhook::NotListed => "problem-webhook-host",
            })
        })
    });
    let format = form.choice("format", &Format::ALL.map(|(key, _)| (key, key)));
    Some(Setting::Webhook(Some((url?.into(), format?.to_owned()))))
}
