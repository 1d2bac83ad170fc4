//! For operators: the health check, the metrics, and the timing of every request.

use std::time::{Duration, Instant};

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use actix_web::{HttpRequest, HttpResponse, web};
use tokio::time::timeout;

use crate::app::App;
use crate::app::accounts::token;
use crate::web::Site;
use crate::web::http::client;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;

/// Within what a load balancer waits for.
const ANSWER_WITHIN: Duration = Duration::from_secs(5);

pub async fn health(site: web::Data<Site>) -> HttpResponse {
    let database = match timeout(ANSWER_WITHIN, site.read(App::check_database)).await {
        Ok(Ok(takes_writes)) => (!takes_writes).then_some("the database is read-only"),
        failed => {
            let error = failed.ok().and_then(Result::err).map(tracing::field::display);
            tracing::error!(error, "the health check failed");
            Some("the database does not answer")
        }
    };
    let (mut response, text) = match database.or(site.writer.problem()) {
        Some(problem) => (HttpResponse::ServiceUnavailable(), problem),
        None => (HttpResponse::Ok(), "ok"),
    };
    response.content_type("text/plain").body(format!("{text}\n"))
}

/// For an admin, or for whoever has the token.
pub async fn metrics(visit: Visit, request: HttpRequest) -> Response {
    let sent = client::bearer(request.headers());
    let has_token = visit
        .site
        .options
        .metrics_token
        .as_deref()
        .zip(sent)
        .is_some_and(|(secret, sent)| token::are_equal(secret, sent));
    if !has_token && !visit.is_admin() {
        return Err(Error::Forbidden);
    }
    // A browser would download the other type.
    let kind = if has_token {
        "application/openmetrics-text; version=1.0.0; charset=utf-8"
    } else {
        "text/plain; charset=utf-8"
    };
    Ok(HttpResponse::Ok().content_type(kind).body(visit.site.app.metrics.text()))
}

/// It names the route's pattern and never the path, which may hold a secret.
pub async fn time(
    site: web::Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    let response = next.call(request).await?;
    let (request, status, duration) =
        (response.request(), response.status().as_u16(), started.elapsed());
    let (route, is_post) =
        (request.match_pattern().unwrap_or_default(), request.method() == Method::POST);
    tracing::debug!(route, is_post, status, ?duration, "answered");
    site.app.metrics.note_request(route, is_post, status, duration);
    Ok(response)
}
