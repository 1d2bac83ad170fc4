//! What every request for a page goes through: limits, the cross-site check and the session on the
//! way in, and the error page on the way out.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{CACHE_CONTROL, CONTENT_TYPE, HeaderValue};
use actix_web::middleware::{DefaultHeaders, Next};
use actix_web::{HttpMessage, HttpResponse, ResponseError, web};
use askama::Template;

use super::error::{Error, Result};
use super::failure::Failure;
use super::limits::Allowance;
use super::visit::Visit;
use super::{client, standing};
use crate::app::accounts::token::Token;
use crate::app::{self, AccountId, App, RoundId};
use crate::web::Site;
use crate::web::form::Draft;
use crate::web::form::LargeForms;
use crate::web::page::Page;
use crate::web::text::Text;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; \
    script-src 'self'; connect-src 'self'; manifest-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn security_headers() -> DefaultHeaders {
    DefaultHeaders::new()
        .add(("Content-Security-Policy", CONTENT_SECURITY_POLICY))
        .add(("X-Content-Type-Options", "nosniff"))
        // Links carry secrets. `no-referrer` would also blank the Origin of our own forms.
        .add(("Referrer-Policy", "same-origin"))
        .add((CACHE_CONTROL, "no-store"))
}

pub async fn receive(
    site: web::Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let mut visit = Visit::of_stranger(site, request.request());
    let mut response = match admit(&mut visit, &request).await {
        Ok(()) => {
            request.extensions_mut().insert(visit.clone());
            if visit.is_admin() {
                request.extensions_mut().insert(LargeForms);
            }
            next.call(request).await?.map_into_boxed_body()
        }
        Err(error) => request.error_response(error),
    };
    let allowance: Option<Allowance> = response.request().extensions().get().copied();
    let allowance = allowance.filter(|_| is_for_api(&visit));
    allowance.inspect(|allowance| allowance.write(response.headers_mut()));
    let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>())
    else {
        return Ok(response);
    };
    if let Error::Internal(cause) = error {
        // The pattern, because the path may hold a secret.
        tracing::error!(route = response.request().match_pattern(), cause, "a request failed");
    }
    if matches!(error, Error::Forbidden | Error::NotFound | Error::NoPlanet) {
        take_on_theme(&mut visit).await;
    }
    let draft = response.request().extensions().get().cloned();
    let mut explained = explain(error, &visit, draft)?;
    allowance.inspect(|allowance| allowance.write(explained.headers_mut()));
    Ok(response.into_response(explained))
}

async fn admit(visit: &mut Visit, request: &ServiceRequest) -> Result<()> {
    let site = visit.site.clone();
    site.limits.requests.charge(&visit.network, 1, request.request())?;
    if !is_for_api(visit) {
        site.refresh_branding().await;
    }
    // Its link is all the authority that it needs, and mail services post to it from their own sites.
    if request.path().starts_with("/unsubscribe/") {
        return Ok(());
    }
    let changes_something = !request.method().is_safe();
    if is_for_api(visit) {
        if let Some(token) = client::bearer(request.headers()).filter(|it| Token::is_bearer(it)) {
            return admit_program(visit, token.to_owned(), changes_something).await;
        }
        // No cookie counts here, so no other site can post in a player's name.
        if changes_something {
            return Ok(());
        }
    }
    if changes_something
        && client::is_cross_site(request.headers(), site.options.public_url.as_ref())
    {
        return Err(Error::CrossSite);
    }
    let Some(session) = visit.session.clone() else { return Ok(()) };
    let Some((account, unread)) = site.read(move |app| app.visitor(&session)).await? else {
        return Ok(());
    };
    let id = account.id;
    let language = visit.t.language();
    let is_new_language = account.browser_language.as_deref() != Some(language);
    visit.t = visit.t.preferring(&account);
    (visit.account, visit.unread) = (Some(account), unread);
    standing::check(visit, request.path(), changes_something)?;
    if !is_for_api(visit) && site.app.is_arriving(id) {
        note(&site, move |app| app.note_active_day(id)).await;
    }
    if changes_something {
        site.limits.posts.check(&id)?;
        note_address(visit, id).await;
        if is_new_language {
            note(&site, move |app| app.note_browser_language(id, language)).await;
        }
    }
    Ok(())
}

/// Its commands count as posts once they have been read.
async fn admit_program(visit: &mut Visit, token: String, changes_something: bool) -> Result<()> {
    let site = visit.site.clone();
    let (account, token) =
        site.read(move |app| app.bearer(&token)).await?.ok_or(Error::BadToken)?;
    visit.t = visit.t.preferring(&account);
    if account.ban_reason.is_some() {
        return Err(Error::Banned);
    }
    if standing::lacks_two_factor(&account, &site.options) {
        return Err(Error::Forbidden);
    }
    if token.is_use_news(site.app.now()) {
        note(&site, move |app| app.note_token_use(token.id)).await;
    }
    if changes_something {
        note_address(visit, account.id).await;
    }
    (visit.account, visit.scope) = (Some(account), Some(token.scope));
    Ok(())
}

async fn note_address(visit: &Visit, account: AccountId) {
    let network = visit.network;
    if visit.site.limits.sightings.check(&(account, network)).is_ok() {
        note(&visit.site, move |app| app.note_address(account, network)).await;
    }
}

/// For what is not worth failing a request over.
async fn note(site: &Site, write: impl FnOnce(&App) -> app::Result<()> + Send + 'static) {
    if let Err(error) = site.writer.run(write).await {
        tracing::debug!(%error, "something about a visitor was not noted");
    }
}

fn is_for_api(visit: &Visit) -> bool {
    visit.path.starts_with("/api/")
}

/// That of the round in the path, if the visitor may know of it.
async fn take_on_theme(visit: &mut Visit) {
    let rest = visit.path.strip_prefix("/rounds/").and_then(|it| it.split(['/', '?']).next());
    let Some(id) = rest.and_then(|id| id.parse().ok()).map(RoundId) else { return };
    let account = visit.account_id();
    let rules = move |app: &App| app.round_open_to(id, account).and_then(|_| app.rules(id));
    if let Ok(rules) = visit.site.read(rules).await {
        visit.t = visit.t.with_rules(&rules);
    }
}

#[derive(Template)]
#[template(path = "page/error.html")]
struct ErrorPage<'a> {
    t: &'a Text,
    message: &'a str,
}

fn explain(error: &Error, visit: &Visit, draft: Option<Draft>) -> Result<HttpResponse> {
    let response = error.error_response();
    if let Error::Elsewhere(_) = error {
        return Ok(response);
    }
    let (t, (_, kind)) = (&visit.t, error.kind());
    let failure = if let Error::Unreadable(failure) | Error::Refused(failure) = error {
        (**failure).clone()
    } else {
        let wait = t.duration(error.retry_after().unwrap_or_default());
        let max =
            if let Error::TooLarge(max) | Error::TooManyFields(max) = error { *max } else { 0 };
        let message = t.say(format!("error-{kind}")).with("wait", wait).with("max", max).worded();
        Failure { error: kind.into(), message, ..Failure::default() }
    };
    let (content_type, body) = if is_for_api(visit) {
        ("application/json", serde_json::to_string(&failure).map_err(app::Error::internal)?)
    } else {
        let page = Page::new(visit, t.get(format!("error-{kind}-title"))).keeping(draft);
        ("text/html; charset=utf-8", page.html(&ErrorPage { t, message: &failure.message })?)
    };
    let mut response = response.set_body(BoxBody::new(body));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    Ok(response)
}
