//! Approves accounts, and invites people to register.

use actix_web::HttpResponse;
use askama::Template;

use crate::app::accounts::registration::{Newcomers, Registration};
use crate::app::{AccountId, App};
use crate::web::form::Form;
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Staff;
use crate::web::links;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/newcomers.html")]
struct NewcomersPage<'a> {
    t: &'a Text,
    form: &'a Form,
    mode: Registration,
    newcomers: Newcomers,
    /// The invitation that has just been made.
    link: Option<String>,
}

pub async fn show(staff: Staff, mut form: Form) -> Response {
    let (t, options) = (&staff.t, &staff.site.options);
    let newcomers = staff.site.read(App::newcomers).await?;
    let is_open = |hash: String| newcomers.invitations.iter().any(|it| it.code_hash == hash);
    let code = staff.new_link.as_ref().filter(|code| is_open(code.hash()));
    let link = code.map(|code| format!("{}{}", staff.base_url, links::registration(code)));
    form.suggest("uses", "1");
    let page = NewcomersPage { t, form: &form, mode: options.registration, newcomers, link };
    let response = Page::new(&staff, t.get("newcomers-title")).with_form(&form).respond(&page)?;
    NEW_LINK.clear(response, options)
}

/// Takes an `action` with its `account` or `invitation`, or else the `uses` of a new invitation.
pub async fn post(staff: Staff, mut form: Form) -> Response {
    let done = match form.text("action") {
        "approve" => judge(&staff, &mut form, true).await?,
        "reject" => judge(&staff, &mut form, false).await?,
        "withdraw" => withdraw(&staff, &mut form).await?,
        _ => invite(&staff, &mut form).await?,
    };
    match done {
        Some(done) => Ok(done),
        None => show(staff, form).await,
    }
}

async fn judge(staff: &Staff, form: &mut Form, is_welcome: bool) -> Result<Option<HttpResponse>> {
    let Some(id) = form.quantity("account").map(AccountId) else {
        form.unmark_fields();
        return Ok(None);
    };
    let (actor, context) = (staff.account.id, staff.context(form, "reject", None, ""));
    let judge = move |app: &App| {
        if is_welcome { app.approve(id, Some(actor)) } else { app.turn_away(id, &context) }
    };
    let done = form.conclude(Some(staff.site.writer.run(judge).await), "kept");
    form.unmark_fields();
    done
}

async fn withdraw(staff: &Staff, form: &mut Form) -> Result<Option<HttpResponse>> {
    let hash = form.text("invitation").to_owned();
    let context = staff.context(form, "withdraw-to-register", None, "");
    let withdraw = move |app: &App| app.withdraw_account_invitation(&hash, &context);
    form.conclude(Some(staff.site.writer.run(withdraw).await), "kept")
}

async fn invite(staff: &Staff, form: &mut Form) -> Result<Option<HttpResponse>> {
    let Some(uses) = form.quantity("uses") else { return Ok(None) };
    let code = staff.secret_for(form)?;
    let (own, context) =
        (code.clone(), staff.context(form, "invite-to-register", None, &uses.to_string()));
    let result =
        staff.site.writer.run(move |app| app.invite_to_register(&own, uses, &context)).await;
    let done = form.conclude(Some(result), "kept")?;
    done.map(|done| NEW_LINK.set(done, &code, &staff.site.options)).transpose()
}
