//! What every request for a page goes through: limits, the cross-site check and the session on the
//! way in, and the error page on the way out.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{CACHE_CONTROL, CONTENT_TYPE, HeaderValue};
use actix_web::middleware::{DefaultHeaders, Next};
use actix_web::{HttpMessage, HttpResponse, ResponseError, web};
use askama::Template;
use serde_json::json;

use super::error::{Error, Result};
use super::visit::Visit;
use super::{client, cookies};
use crate::web::Site;
use crate::web::form::Draft;
use crate::web::form::LargeForms;
use crate::web::page::Page;
use crate::web::text::Text;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; \
    script-src 'self'; connect-src 'self'; manifest-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A banned player can still read why, appeal, and take or erase their data.
const OPEN_TO_THE_BANNED: [&str; 6] =
    ["/account", "/account/export", "/account/delete", "/desk", "/login", "/logout"];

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
    let response = match admit(&mut visit, &request).await {
        Ok(()) => {
            request.extensions_mut().insert(visit.clone());
            if visit.is_admin() {
                request.extensions_mut().insert(LargeForms);
            }
            next.call(request).await?.map_into_boxed_body()
        }
        Err(error) => request.error_response(error),
    };
    let Some(error) = response.response().error().and_then(|error| error.as_error::<Error>())
    else {
        return Ok(response);
    };
    if let Error::Internal(cause) = error {
        // The pattern, because the path may hold a secret.
        tracing::error!(route = response.request().match_pattern(), cause, "a request failed");
    }
    let draft = response.request().extensions().get().cloned();
    let explained = explain(error, &visit, draft)?;
    Ok(response.into_response(explained))
}

async fn admit(visit: &mut Visit, request: &ServiceRequest) -> Result<()> {
    let site = visit.site.clone();
    site.limits.requests.check(&visit.network)?;
    // Its link is all the authority that it needs, and mail services post to it from their own sites.
    if request.path().starts_with("/unsubscribe/") {
        return Ok(());
    }
    let changes_something = !request.method().is_safe();
    if changes_something
        && client::is_cross_site(request.headers(), site.options.public_url.as_ref())
    {
        return Err(Error::CrossSite);
    }
    let Some(session) = cookies::SESSION.read(request.request()) else { return Ok(()) };
    let Some((account, unread)) = site.read(move |app| app.visitor(&session)).await? else {
        return Ok(());
    };
    let (id, network, is_banned) = (account.id, visit.network, account.ban_reason.is_some());
    let language = visit.t.language();
    let is_new_language = account.browser_language.as_deref() != Some(language);
    visit.t = visit.t.preferring(&account);
    (visit.account, visit.unread) = (Some(account), unread);
    if is_banned && !OPEN_TO_THE_BANNED.contains(&request.path()) {
        return Err(Error::Banned);
    }
    if changes_something {
        site.limits.posts.check(&id)?;
        if site.limits.sightings.check(&(id, network)).is_ok()
            && let Err(error) = site.writer.run(move |app| app.note_address(id, network)).await
        {
            tracing::debug!(%error, "an address was not noted");
        }
        if is_new_language
            && let Err(error) =
                site.writer.run(move |app| app.note_browser_language(id, language)).await
        {
            tracing::debug!(%error, "a language was not noted");
        }
    }
    Ok(())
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
    let wait = t.duration(error.retry_after().unwrap_or_default());
    let max = if let Error::TooLarge(max) | Error::TooManyFields(max) = error { *max } else { 0 };
    let message = t.say(format!("error-{kind}")).with("wait", wait).with("max", max);
    let message = message.to_string();
    let (content_type, body) = if visit.path.starts_with("/api/") {
        ("application/json", json!({ "error": kind, "message": message }).to_string())
    } else {
        let page = Page::new(visit, t.get(format!("error-{kind}-title"))).keeping(draft);
        ("text/html; charset=utf-8", page.html(&ErrorPage { t, message: &message })?)
    };
    let mut response = response.set_body(BoxBody::new(body));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    Ok(response)
}
