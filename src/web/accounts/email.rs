//! Sets the account's mail address, and confirms it through the link that is sent there.

use actix_web::web::Path;
use askama::Template;

use super::second_click::SecondClick;
use super::{check_mail, check_mail_limits, confirm, live_link};
use crate::app::accounts::Purpose;
use crate::app::alerts::Contact;
use crate::runtime::notifier::parse_address;
use crate::web::form::{Form, Problem};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/email.html")]
struct Email<'a> {
    t: &'a Text,
    form: &'a Form,
    contact: Contact,
    has_password: bool,
}

#[derive(Template)]
#[template(path = "accounts/confirm.html")]
struct Confirm<'a> {
    t: &'a Text,
    form: &'a Form,
}

pub async fn show(member: Member, mut form: Form) -> Response {
    check_mail(&member)?;
    let (t, id) = (&member.t, member.account.id);
    let (contact, _) = member.site.read(move |app| app.contact(id)).await?;
    form.suggest("email", contact.email.as_deref().unwrap_or_default());
    Page::new(&member, t.get("email-title")).with_form(&form).respond(&Email {
        t,
        form: &form,
        contact,
        has_password: member.account.has_password(),
    })
}

/// An empty address takes the old one away.
pub async fn post(member: Member, mut form: Form) -> Response {
    check_mail(&member)?;
    let email = if form.is_empty("email") {
        Some(None)
    } else {
        form.parse("email", |typed| {
            parse_address(typed).map(Some).ok_or(Problem::Said("problem-email"))
        })
    };
    if let Some(email) = email
        && confirm(&member, &mut form).await?
    {
        let id = member.account.id;
        let (contact, _) = member.site.read(move |app| app.contact(id)).await?;
        if let Some(address) = email.as_ref().filter(|address| !contact.has_confirmed(address)) {
            check_mail_limits(&member)?;
            member.site.limits.confirmations_to.check(&address.to_lowercase())?;
        }
        let account = member.account.clone();
        if let Some(done) = form.conclude(
            Some(member.site.writer.run(move |app| app.set_email(&account, email)).await),
            "kept",
        )? {
            return Ok(done);
        }
    }
    show(member, form).await
}

fn is_confirmation(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::ConfirmEmail(_))
}

/// It takes a click, because mail scanners open every link.
pub async fn show_link(visit: Visit, token: Path<String>, form: Form) -> Response {
    live_link(&visit, &token, is_confirmation).await?;
    Page::new(&visit, visit.t.get("letter-confirm-subject"))
        .respond(&Confirm { t: &visit.t, form: &form })
}

pub async fn post_link(visit: Visit, token: Path<String>, form: Form) -> Response {
    const DONE: &str = "/?notice=email-confirmed";
    let click = SecondClick::of(&form);
    let answer = async {
        let (link, receipt) =
            (live_link(&visit, &token, is_confirmation).await?, click.receipt.clone());
        visit.site.writer.run(move |app| app.confirm_email(&link, &receipt)).await?;
        Ok(redirect(DONE))
    }
    .await;
    click.mend(answer, &visit, DONE).await
}
