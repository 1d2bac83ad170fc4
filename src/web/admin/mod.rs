//! The admin's console.

pub mod new_round;
pub mod repair;
pub mod reset_link;
pub mod round;
pub mod rulesets;

mod schedule;

use askama::Template;

use super::error::Response;
use super::layout::Page;
use super::text::Text;
use super::visit::Admin;
use crate::app::view::status::Status;
use crate::app::{App, WallTime};

#[derive(Template)]
#[template(path = "admin/index.html")]
struct Console<'a> {
    t: &'a Text,
    now: WallTime,
    statuses: Vec<Status>,
}

pub async fn show(admin: Admin) -> Response {
    let statuses = admin.site.read(App::statuses).await?;
    let console = Console { t: &admin.t, now: admin.site.app.now(), statuses };
    Page::new(&admin, admin.t.get("admin-title")).respond(&console)
}
