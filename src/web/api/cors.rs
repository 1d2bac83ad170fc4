//! Lets a page on any site read the API and the dumps. Browsers allow that only without cookies, so such a page
//! sees what a stranger sees, unless it has been given a token.

use actix_web::HttpResponse;
use actix_web::body::{EitherBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;

pub async fn allow<Body: MessageBody>(
    request: ServiceRequest,
    next: Next<Body>,
) -> actix_web::Result<ServiceResponse<EitherBody<Body>>> {
    if !request.path().starts_with("/api/") && !request.path().contains("/botfiles/") {
        return Ok(next.call(request).await?.map_into_left_body());
    }
    // A browser asks first before it sends a header such as If-None-Match.
    let mut response = if request.method() == Method::OPTIONS {
        let mut answer = HttpResponse::NoContent();
        answer
            .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST"))
            .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "*, Authorization"))
            .insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"));
        request.into_response(answer).map_into_right_body()
    } else {
        next.call(request).await?.map_into_left_body()
    };
    for (name, value) in [
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (
            header::ACCESS_CONTROL_EXPOSE_HEADERS,
            "ETag, Retry-After, RateLimit-Limit, RateLimit-Remaining, RateLimit-Reset",
        ),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}
