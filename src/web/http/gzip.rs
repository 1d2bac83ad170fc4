//! Compresses pages on the spot.
//!
//! actix-web would hand each to the threads that read the database, and keep a third of a megabyte for it
//! while it waits there. That is right only for long bodies, which are left to it.

use std::io::Write;

use actix_web::HttpMessage;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{AcceptEncoding, CONTENT_ENCODING, Encoding, HeaderValue, VARY};
use actix_web::middleware::Next;
use flate2::Compression;
use flate2::write::GzEncoder;

const SIZES: std::ops::Range<u64> = 1 << 10..256 << 10;

pub async fn compress(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let response = next.call(request).await?;
    let wants_gzip = || {
        let asked: Option<AcceptEncoding> = response.request().get_header();
        asked.and_then(|asked| asked.negotiate([Encoding::gzip(), Encoding::identity()].iter()))
            == Some(Encoding::gzip())
    };
    if !matches!(response.response().body().size(), BodySize::Sized(size) if SIZES.contains(&size))
        || !wants_gzip()
    {
        return Ok(response);
    }
    Ok(response.map_body(|head, body| {
        let plain = match body.try_into_bytes() {
            Ok(plain) => plain,
            Err(stream) => return stream,
        };
        let mut encoder = GzEncoder::new(Vec::with_capacity(plain.len() / 3), Compression::fast());
        let Ok(packed) = encoder.write_all(&plain).and_then(|()| encoder.finish()) else {
            return plain.boxed();
        };
        head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        head.headers.append(VARY, HeaderValue::from_static("accept-encoding"));
        packed.boxed()
    }))
}
