//! Reads the body of a post, within limits on its size and time.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::rt::time::timeout;
use actix_web::{FromRequest, HttpRequest, web};
use bytes::Bytes;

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
