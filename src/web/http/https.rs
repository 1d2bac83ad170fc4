//! What the server adds when it speaks HTTPS itself: it sends plain HTTP on, and tells browsers to stay.

use std::net::{SocketAddr, TcpListener};

use actix_web::body::{EitherBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderValue, LOCATION, STRICT_TRANSPORT_SECURITY};
use actix_web::middleware::Next;
use actix_web::{HttpResponse, web};
use rustls_acme::rustls::ServerConfig;

use super::site::Site;

/// 180 days.
const STAY_ON_HTTPS: HeaderValue = HeaderValue::from_static("max-age=15552000");

pub struct Https {
    pub listener: TcpListener,
    pub config: ServerConfig,
    /// For plain HTTP, which is only redirected.
    pub redirecting: Option<TcpListener>,
}

/// The address of [`Https::redirecting`].
#[derive(Clone, Copy)]
pub struct Redirecting(pub Option<SocketAddr>);

pub async fn insist<B: MessageBody>(
    site: web::Data<Site>,
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<EitherBody<B>>> {
    let (address, is_secure) = (request.app_config().local_addr(), request.app_config().secure());
    let is_redirected = request.app_data().is_some_and(|Redirecting(at)| *at == Some(address));
    if let Some(url) = site.options.public_url.as_ref().filter(|_| is_redirected) {
        // A target such as `*` must not become a part of the host.
        let path = request.uri().path_and_query().map(ToString::to_string);
        let path = path.filter(|path| path.starts_with('/')).unwrap_or_default();
        let moved = HttpResponse::PermanentRedirect()
            .insert_header((LOCATION, format!("{url}{path}")))
            .finish();
        return Ok(request.into_response(moved).map_into_right_body());
    }
    let mut response = next.call(request).await?;
    if is_secure {
        response.headers_mut().insert(STRICT_TRANSPORT_SECURITY, STAY_ON_HTTPS);
    }
    Ok(response.map_into_left_body())
}
