//! Issues a link with which a player sets a new password.

use askama::Template;

use crate::app::accounts::LINK_LIFETIME;
use crate::web::form::Form;
use crate::web::http::cookies::NEW_LINK;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Admin;
use crate::web::links;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "admin/reset_link.html")]
struct ResetLink<'a> {
    t: &'a Text,
    form: &'a Form,
    link: Option<String>,
    lifetime: String,
}

pub async fn show(admin: Admin, form: Form) -> Response {
    let link =
        admin.new_link.as_ref().map(|link| format!("{}{}", admin.base_url, links::reset(link)));
    let page =
        ResetLink { t: &admin.t, form: &form, link, lifetime: admin.t.duration(LINK_LIFETIME) };
    let response =
        Page::new(&admin, admin.t.get("reset-link-title")).with_form(&form).respond(&page)?;
    NEW_LINK.clear(response, &admin.site.options)
}

pub async fn post(admin: Admin, mut form: Form) -> Response {
    let (name, actor) = (form.text("name").to_owned(), admin.account.id);
    let issued = admin.site.writer.run(move |app| app.issue_reset_link(&name, Some(actor))).await;
    match form.accept(issued)? {
        Some(link) => NEW_LINK.set(redirect(&form.path), &link, &admin.site.options),
        None => show(admin, form).await,
    }
}
