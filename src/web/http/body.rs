//! Reads the body of a post, within limits on its size and time.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::CONTENT_TYPE;
use actix_web::rt::time::timeout;
use actix_web::{FromRequest, HttpRequest, web};
use bytes::Bytes;
use futures_util::stream;

use super::error::{Error, Result};

/// The longest message fits, in any script.
pub const MAX_BYTES: usize = 64 * 1_024;
const TIME_FOR_BODY: Duration = Duration::from_secs(10);

pub async fn read(request: &HttpRequest, mut payload: Payload, max: usize) -> Result<Bytes> {
    let stream =
        web::Payload::from_request(request, &mut payload).await.map_err(|_| Error::Incomplete)?;
    let body = timeout(TIME_FOR_BODY, stream.to_bytes_limited(max)).await;
    let body = body.map_err(|_| Error::Incomplete)?.map_err(|_| Error::TooLarge(max))?;
    body.map_err(|_| Error::Incomplete)
}

/// The content of the first field of a `multipart/form-data` body.
pub async fn first_part(request: &HttpRequest, body: Bytes) -> Result<Bytes> {
    let content_type = request.headers().get(CONTENT_TYPE).and_then(|it| it.to_str().ok());
    let boundary = multer::parse_boundary(content_type.unwrap_or_default());
    let body = stream::iter([Ok::<_, Infallible>(body)]);
    let mut parts = multer::Multipart::new(body, boundary.map_err(|_| Error::NotAForm)?);
    let first = parts.next_field().await.ok().flatten().ok_or(Error::NotAForm)?;
    first.bytes().await.map_err(|_| Error::NotAForm)
}
