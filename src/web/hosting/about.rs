//! The host's own pages, logo and colour.

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};
use askama::Template;

use crate::web::http::error::{Error, Response};
use crate::web::http::site::Site;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::markdown::Document;

/// Not for good, since another server may not have read a new one yet.
const KEEP: &str = "public, max-age=3600";

#[derive(Template)]
#[template(path = "page/about.html")]
struct About<'a> {
    text: Document<'a>,
}

pub async fn show(visit: Visit, page: web::Path<String>) -> Response {
    let branding = visit.site.branding();
    let page = branding.pages().find(|known| *known == *page).ok_or(Error::NotFound)?;
    let about = About { text: Document(branding.get(page).unwrap_or_default()) };
    Page::new(&visit, visit.t.get(format!("about-{page}"))).respond(&about)
}

pub async fn logo(site: web::Data<Site>) -> HttpResponse {
    site.refresh_branding().await;
    match &site.branding().logo {
        Some(logo) => HttpResponse::Ok()
            .content_type(logo.content_type)
            .insert_header((CACHE_CONTROL, KEEP))
            .body(logo.bytes.clone()),
        None => HttpResponse::NotFound().finish(),
    }
}

/// It takes the colour's hue, and sets its lightness for each theme, so that links can always be read.
pub async fn accent(site: web::Data<Site>) -> HttpResponse {
    site.refresh_branding().await;
    let branding = site.branding();
    let Some(colour) = branding.get("accent") else { return HttpResponse::NotFound().finish() };
    let [light, dark] = [("0.45", "0.16"), ("0.8", "0.11")]
        .map(|(lightness, chroma)| format!("oklch(from {colour} {lightness} min(c, {chroma}) h)"));
    HttpResponse::Ok()
        .content_type("text/css; charset=utf-8")
        .insert_header((CACHE_CONTROL, KEEP))
        .body(format!(
            "@supports (color: {light}) {{ :root {{ --accent: light-dark({light}, {dark}); }} }}"
        ))
}
