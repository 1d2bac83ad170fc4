//! How the ticks are going, for players and for monitors.

use actix_web::{HttpResponse, web};
use askama::Template;

use super::Site;
use super::error::Response;
use super::layout::Page;
use super::text::Text;
use super::visit::Visit;
use crate::app::view::status::Status;
use crate::app::{App, WallTime};

#[derive(Template)]
#[template(path = "status.html")]
struct StatusPage<'a> {
    t: &'a Text,
    now: WallTime,
    is_admin: bool,
    statuses: Vec<Status>,
}

pub async fn show(visit: Visit) -> Response {
    let statuses = visit.site.read(App::statuses).await?;
    let page =
        StatusPage { t: &visit.t, now: visit.site.app.now(), is_admin: visit.is_admin(), statuses };
    Page::new(&visit, visit.t.get("status-title")).respond(&page)
}

pub async fn health(site: web::Data<Site>) -> HttpResponse {
    match site.read(App::check_database).await {
        Ok(()) => HttpResponse::Ok().content_type("text/plain").body("ok\n"),
        Err(error) => {
            tracing::error!(%error, "the health check failed");
            HttpResponse::ServiceUnavailable()
                .content_type("text/plain")
                .body("the database does not answer\n")
        }
    }
}
