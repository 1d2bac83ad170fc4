//! Downloads all that is stored about the account.

use std::io::{self, BufWriter, Read, Seek};

use actix_web::http::header::ContentDisposition;
use actix_web::{HttpResponse, web};
use futures_util::stream;

use crate::app;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;

const CHUNK_BYTES: u16 = 32 << 10;

/// It goes through a file without a name, so that a slow download holds neither memory nor the database.
pub async fn download(member: Member) -> Response {
    member.site.limits.exports.check(&member.account.id)?;
    let account = member.account.clone();
    let write = move |app: &app::App| {
        let mut file = BufWriter::new(tempfile::tempfile().map_err(app::Error::internal)?);
        app.export(&account, &mut file)?;
        file.rewind().map_err(app::Error::internal)?;
        Ok(file.into_parts().0)
    };
    let chunks = stream::try_unfold(member.site.read(write).await?, async |file| {
        let read = move || {
            let mut chunk = Vec::with_capacity(CHUNK_BYTES.into());
            let length = (&file).take(CHUNK_BYTES.into()).read_to_end(&mut chunk)?;
            io::Result::Ok((length > 0).then(|| (web::Bytes::from(chunk), file)))
        };
        web::block(read).await.map_err(io::Error::other)?
    });
    Ok(HttpResponse::Ok()
        .content_type("application/json")
        .insert_header(ContentDisposition::attachment("tickworld-account.json"))
        .streaming(chunks))
}
