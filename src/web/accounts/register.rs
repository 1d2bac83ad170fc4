//! Creates an account. Reached through the set-up link, it creates the admin's.

use std::sync::Arc;

use actix_web::HttpRequest;
use askama::Template;

use super::preferences::zone_named;
use super::second_click::SecondClick;
use super::{live_link, logged_in, note_browser, refuse};
use crate::app::accounts::Purpose;
use crate::app::accounts::password::Password;
use crate::app::accounts::receipt::Receipt;
use crate::app::accounts::registration::{Admission, Registration};
use crate::app::accounts::token::Token;
use crate::app::input::name::Name;
use crate::app::{self, Account, App, Preferences};
use crate::runtime::provider::Provider;
use crate::web::form::{Form, query};
use crate::web::http::cookies::{CLAIM, SESSION};
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/register.html")]
struct Register<'a> {
    t: &'a Text,
    form: &'a Form,
    is_setup: bool,
    mode: Registration,
    requires_terms: bool,
    login_query: String,
    providers: &'a [Arc<Provider>],
    provider_query: String,
    /// The one that has sent the newcomer here.
    vouching: Option<&'a Arc<Provider>>,
}

pub async fn show(visit: Visit, request: HttpRequest, form: Form) -> Response {
    let is_setup = setup_link(&visit, &request).await?.is_some();
    let title = visit.t.get(if is_setup { "setup-title" } else { "register-title" });
    let login_query = query(&[("next", form.destination())]);
    let mode = if is_setup { Registration::Open } else { visit.site.options.registration };
    let requires_terms = !is_setup && visit.site.branding().requires_terms();
    let providers = &visit.site.options.providers;
    let page = Register {
        t: &visit.t,
        form: &form,
        is_setup,
        mode,
        requires_terms,
        login_query,
        providers,
        provider_query: query(&[
            ("next", form.destination()),
            ("invitation", form.text("invitation")),
        ]),
        vouching: providers.iter().find(|it| !is_setup && it.key == form.text("provider")),
    };
    Page::new(&visit, title).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, request: HttpRequest, form: Form) -> Response {
    let (click, destination) = (SecondClick::of(&form), destination(&request, &form).to_owned());
    let answer = register(visit.clone(), request, form, click.receipt.clone()).await;
    click.mend(answer, &visit, &destination).await
}

fn destination<'a>(request: &HttpRequest, form: &'a Form) -> &'a str {
    if request.match_info().get("token").is_some() { "/admin" } else { form.destination() }
}

async fn register(
    visit: Visit,
    request: HttpRequest,
    mut form: Form,
    receipt: Receipt,
) -> Response {
    let admission = match setup_link(&visit, &request).await? {
        Some(link) => Ok(Admission::BySetupLink(link)),
        None if visit.site.branding().requires_terms() && form.text("terms") != "on" => {
            Err(app::Refusal::TermsNotAccepted)
        }
        None => visit.site.options.registration.admit(invitation(&form)),
    };
    let is_vouched = !form.is_empty("provider");
    let session = match (admission, CLAIM.read(&request)) {
        (Err(refusal), _) => refuse(&mut form, refusal).map(|()| None),
        (Ok(admission), _) if !is_vouched => {
            sign_up(&visit, &mut form, "name", admission, receipt).await
        }
        (Ok(admission), Some(claim)) => sign_up_vouched(&visit, &mut form, admission, claim).await,
        (Ok(_), None) => refuse(&mut form, app::Refusal::LoginExpired).map(|()| None),
    };
    let Some(session) = session? else { return show(visit, request, form).await };
    let answer = logged_in(&visit, &session, destination(&request, &form)).await?;
    if is_vouched { CLAIM.clear(answer, &visit.site.options) } else { Ok(answer) }
}

/// People paste the code, or the whole link that ends with it.
fn invitation(form: &Form) -> Option<Token> {
    form.text("invitation").trim().rsplit('=').next().and_then(Token::parse)
}

/// Takes a form that a stranger sends with an `account` and a `password` of their choice, as if they had registered
/// first. If they cannot, `show` gets the form back.
pub async fn along_with(
    mut visit: Visit,
    mut form: Form,
    show: impl AsyncFnOnce(Visit, Form) -> Response,
    post: impl AsyncFnOnce(Visit, Account, Form) -> Response,
) -> Response {
    if let Some(account) = visit.account.clone() {
        return post(visit, account, form).await;
    }
    if form.get("password").is_none() {
        return Err(visit.sent_to_log_in());
    }
    if visit.must_register_first() {
        return Err(Error::NoAccount);
    }
    let click = SecondClick::of(&form);
    let receipt = click.receipt.clone();
    let session = match sign_up(&visit, &mut form, "account", Admission::Free, receipt).await? {
        None => click.session(&visit).await?.inspect(|_| form.forget_problems()),
        session => session,
    };
    let Some(session) = session else { return show(visit, form).await };
    note_browser(&visit, &session).await?;
    let own = session.clone();
    let account =
        visit.site.read(move |app| app.account_of_session(&own)).await?.ok_or(Error::Forbidden)?;
    let site = visit.site.clone();
    visit.account = Some(account.clone());
    form.forget("password");
    SESSION.set(post(visit, account, form).await?, &session, &site.options)
}

/// Gives the new account's session. Its name is in the form's `field`.
async fn sign_up(
    visit: &Visit,
    form: &mut Form,
    field: &str,
    admission: Admission,
    receipt: Receipt,
) -> Result<Option<Token>> {
    let (name, password) =
        (form.parse(field, Name::parse), form.parse("password", Password::choose));
    let Some((name, password)) = name.zip(password) else { return Ok(None) };
    visit.site.limits.registrations.check(&visit.network)?;
    let hash = visit.site.hasher.hash(password).await?;
    create(visit, form, move |app| app.register(&name, &hash, &admission, &receipt)).await
}

/// The same for someone whom a provider has vouched for, and who needs no password.
async fn sign_up_vouched(
    visit: &Visit,
    form: &mut Form,
    admission: Admission,
    claim: Token,
) -> Result<Option<Token>> {
    let Some(name) = form.parse("name", Name::parse) else { return Ok(None) };
    visit.site.limits.registrations.check(&visit.network)?;
    create(visit, form, move |app| app.register_identity(&name, &claim, &admission)).await
}

/// Gives the new account the form's time zone, which the script has filled in if it runs.
async fn create(
    visit: &Visit,
    form: &mut Form,
    register: impl FnOnce(&App) -> app::Result<Token> + Send + 'static,
) -> Result<Option<Token>> {
    let preferences = Preferences { language: None, zone: zone_named(form.text("timezone")).ok() };
    let register = move |app: &App| {
        let session = register(app)?;
        if preferences.zone.is_some()
            && let Some(account) = app.account_of_session(&session)?
        {
            app.set_preferences(account.id, &preferences)?;
        }
        Ok(session)
    };
    form.accept(visit.site.writer.run(register).await)
}

async fn setup_link(visit: &Visit, request: &HttpRequest) -> Result<Option<Token>> {
    match request.match_info().get("token") {
        Some(text) => {
            live_link(visit, text, |purpose| purpose == Purpose::CreateAdmin).await.map(Some)
        }
        None => Ok(None),
    }
}
