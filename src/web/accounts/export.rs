//! Downloads all that is stored about the account.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;

use crate::web::http::error::Response;
use crate::web::http::visit::Member;

pub async fn download(member: Member) -> Response {
    member.site.limits.exports.check(&member.account.id)?;
    let account = member.account.clone();
    let json = member.site.read(move |app| Ok(format!("{:#}\n", app.export(&account)?))).await?;
    Ok(HttpResponse::Ok()
        .content_type("application/json")
        .insert_header(ContentDisposition::attachment("tickworld-account.json"))
        .body(json))
}
