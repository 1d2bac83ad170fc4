//! The admin's console.

mod branding;
mod confirm;
mod dashboard;
mod edit_round;
mod new_round;
mod opening;
mod preview;
mod repair;
mod reset_link;
mod round;
mod rulesets;
mod schedule;

use askama::Template;

use super::form::Form;
use super::http::error::Response;
use super::http::route::{Route, form, page};
use super::http::visit::Admin;
use super::page::Page;
use super::page::pager::{Pager, Paging, ROUNDS_PER_PAGE};
use super::text::Text;
use crate::app::alerts::MailOutage;
use crate::app::view::ticks::{Audience, Status};
use crate::app::{App, WallTime};

pub fn routes() -> Vec<Route> {
    vec![
        page("/admin", show),
        page("/admin/dashboard", dashboard::show),
        form("/admin/rounds/new", new_round::show, new_round::post),
        form("/admin/rounds/{id}", round::show, round::post),
        form("/admin/rounds/{id}/repair", repair::show, repair::post),
        form("/admin/rulesets", rulesets::show, rulesets::post),
        page("/admin/rulesets/{name}.toml", rulesets::download),
        form("/admin/site", branding::show, branding::post),
        form("/admin/reset-link", reset_link::show, reset_link::post),
    ]
}

#[derive(Template)]
#[template(path = "admin/index.html")]
struct Console<'a> {
    t: &'a Text,
    now: WallTime,
    statuses: Vec<Status>,
    pager: Pager<'a>,
    mail_outage: Option<MailOutage>,
}

pub async fn show(admin: Admin, form: Form) -> Response {
    let paging = Paging::of(&form, ROUNDS_PER_PAGE);
    let mut statuses =
        admin.site.read(move |app| app.statuses(Audience::Admins, paging.window())).await?;
    let pager = paging.pager(&admin.t, &form, &mut statuses);
    let mail_outage = admin.site.read(App::mail_outage).await?;
    let mail_outage = mail_outage.filter(|_| admin.site.options.has_mail);
    let console = Console { t: &admin.t, now: admin.site.app.now(), statuses, pager, mail_outage };
    Page::new(&admin, admin.t.get("admin-title")).with_form(&form).respond(&console)
}
