//! The files that are compiled in.

use std::sync::LazyLock;

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};
use sha2::{Digest, Sha256};

pub const STYLE: &str = include_str!("../../../assets/style.css");

/// Name, type and content.
const FILES: [(&str, &str, &str); 3] = [
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("live.js", "text/javascript; charset=utf-8", include_str!("../../../assets/live.js")),
    ("icon.svg", "image/svg+xml", include_str!("../../../assets/icon.svg")),
];

/// Changes whenever a file does, so browsers may keep each version for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = FILES.iter().fold(Sha256::new(), |hash, (_, _, content)| hash.chain_update(content));
    hex::encode(&hash.finalize()[..6])
});

pub fn url(name: &str) -> String {
    format!("/assets/{name}?v={}", *VERSION)
}

pub async fn file(name: web::Path<String>) -> HttpResponse {
    match FILES.iter().find(|(known, ..)| *known == *name) {
        Some((_, content_type, content)) => HttpResponse::Ok()
            .content_type(*content_type)
            .insert_header((CACHE_CONTROL, "public, max-age=31536000, immutable"))
            .body(*content),
        None => HttpResponse::NotFound().finish(),
    }
}

pub async fn robots() -> &'static str {
    include_str!("../../../assets/robots.txt")
}
