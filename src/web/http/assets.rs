//! The files that are compiled in, and those of the themes.

use std::sync::LazyLock;

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::site::Site;
use crate::web::theme::Theme;

pub const STYLE: &str = include_str!("../../../assets/style.css");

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

/// The theme's, if it has one.
pub fn icon(theme: &Theme, name: &str) -> String {
    theme.url(name).unwrap_or_else(|| url(name))
}

pub async fn file(name: web::Path<String>) -> HttpResponse {
    respond(&name, Some)
}

pub async fn of_theme(path: web::Path<(String, String)>) -> HttpResponse {
    let (theme, name) = &*path;
    respond(name, |_| Theme::named(theme)?.asset(name))
}

/// `choose` is given the program's own file of that name.
fn respond(
    name: &str,
    choose: impl FnOnce(&'static [u8]) -> Option<&'static [u8]>,
) -> HttpResponse {
    let own = FILES.iter().find(|(known, ..)| *known == name);
    match own.and_then(|(_, content_type, content)| Some((*content_type, choose(content)?))) {
        Some((content_type, content)) => HttpResponse::Ok()
            .content_type(content_type)
            .insert_header((CACHE_CONTROL, "public, max-age=31536000, immutable"))
            .body(content),
        None => HttpResponse::NotFound().finish(),
    }
}

/// With this, a phone installs the game like an app.
pub async fn manifest(site: web::Data<Site>) -> HttpResponse {
    site.refresh_branding().await;
    let theme = Theme::of_server();
    let (src, content_type) = match &site.branding().logo {
        Some(logo) => (format!("/logo?v={}", logo.version), logo.content_type),
        None => (icon(theme, "icon.svg"), "image/svg+xml"),
    };
    let manifest = json!({
        "name": site.name(),
        "start_url": "/",
        "display": "standalone",
        "background_color": theme.drawings.scene.colour,
        "theme_color": theme.drawings.scene.colour,
        "icons": [{ "src": src, "type": content_type, "sizes": "any" }],
    });
    HttpResponse::Ok()
        .content_type("application/manifest+json")
        .insert_header((CACHE_CONTROL, "public, max-age=86400"))
        .body(manifest.to_string())
}

pub async fn robots() -> &'static str {
    include_str!("../../../assets/robots.txt")
}
