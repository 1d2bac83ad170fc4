//! The files that are compiled in.

use std::sync::LazyLock;

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::site::Site;

pub const STYLE: &str = include_str!("../../../assets/style.css");

/// As in the style sheet.
pub const SKY_COLOUR: &str = "#0a1024";

/// Name, type and content.
const FILES: [(&str, &str, &[u8]); 4] = [
    ("style.css", "text/css; charset=utf-8", STYLE.as_bytes()),
    ("live.js", "text/javascript; charset=utf-8", include_bytes!("../../../assets/live.js")),
    ("icon.svg", "image/svg+xml", include_bytes!("../../../assets/icon.svg")),
    // iOS takes no SVG for its home screen.
    ("icon.png", "image/png", include_bytes!("../../../assets/icon.png")),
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

/// With this, a phone installs the game like an app.
pub async fn manifest(site: web::Data<Site>) -> HttpResponse {
    let manifest = json!({
        "name": site.name(),
        "start_url": "/",
        "display": "standalone",
        "background_color": SKY_COLOUR,
        "theme_color": SKY_COLOUR,
        "icons": [{ "src": url("icon.svg"), "type": "image/svg+xml", "sizes": "any" }],
    });
    HttpResponse::Ok()
        .content_type("application/manifest+json")
        .insert_header((CACHE_CONTROL, "public, max-age=86400"))
        .body(manifest.to_string())
}

pub async fn robots() -> &'static str {
    include_str!("../../../assets/robots.txt")
}
