//! Which alerts the account wants, and where. Each of the page's forms names what it does in `action`.

use askama::Template;

use crate::app::alerts::webhook::{BadWebhook, Format, Hosts};
use crate::app::alerts::{Contact, Setting};
use crate::rules::alerts::AlertEvent;
use crate::web::form::{Choice, Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;
use crate::web::{Options, links};

#[derive(Template)]
#[template(path = "alerts/settings.html")]
struct Alerts<'a> {
    t: &'a Text,
    form: &'a Form,
    options: &'a Options,
    contact: Contact,
    /// Each kind, and whether it is chosen.
    kinds: [(&'static str, bool); 4],
    formats: [Choice; 3],
    feed: Option<String>,
}

pub async fn show(member: Member, mut form: Form) -> Response {
    let (t, id) = (&member.t, member.account.id);
    let (contact, chosen) = member.site.read(move |app| app.contact(id)).await?;
    form.suggest("url", contact.webhook_url.as_deref().unwrap_or_default());
    form.suggest("format", &contact.webhook_format);
    let page = Alerts {
        t,
        form: &form,
        options: &member.site.options,
        kinds: AlertEvent::KINDS.map(|kind| (kind, chosen.iter().any(|chosen| chosen == kind))),
        formats: Format::ALL.map(|(key, _)| Choice::new(key, t.get(format!("webhook-{key}")))),
        feed: contact
            .feed_token
            .as_ref()
            .map(|token| format!("{}{}", member.base_url, links::feed(token))),
        contact,
    };
    Page::new(&member, t.get("alerts-title")).with_form(&form).respond(&page)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    if let Some(setting) = read(&mut form, &member.site.options.webhook_hosts) {
        let (id, is_test) = (member.account.id, matches!(setting, Setting::Test));
        if is_test {
            crate::web::accounts::check_mail_limits(&member)?;
        }
        let result = member.site.writer.run(move |app| app.set_alerts(id, setting)).await;
        if let Some(done) =
            form.conclude(Some(result), if is_test { "test-sent" } else { "kept" })?
        {
            return Ok(done);
        }
    }
    show(member, form).await
}

fn read(form: &mut Form, hosts: &Hosts) -> Option<Setting> {
    let switch = |form: &mut Form| form.choice("on", &[("true", true), ("false", false)]);
    match form.text("action") {
        "kinds" => Some(Setting::Kinds(
            AlertEvent::KINDS.into_iter().filter(|kind| form.get(kind).is_some()).collect(),
        )),
        "mail" => switch(form).map(Setting::MailsAlerts),
        "feed" => switch(form).map(Setting::Feed),
        "test" => Some(Setting::Test),
        "webhook" if form.is_empty("url") => Some(Setting::Webhook(None)),
        "webhook" => {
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
        _ => form.unknown_action(),
    }
}
