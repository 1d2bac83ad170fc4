use askama::Template;

use super::confirm;
use crate::web::form::Form;
use crate::web::http::cookies::SESSION;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/delete.html")]
struct DeleteAccount<'a> {
    t: &'a Text,
    form: &'a Form,
    is_admin: bool,
}

pub async fn show(member: Member, form: Form) -> Response {
    let page = DeleteAccount { t: &member.t, form: &form, is_admin: member.is_admin() };
    Page::new(&member, member.t.get("delete-title")).with_form(&form).respond(&page)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    if confirm(&member, &mut form).await? {
        let account = member.account.clone();
        let deleted = member.site.writer.run(move |app| app.delete_account(&account)).await;
        if form.accept(deleted)?.is_some() {
            return SESSION.clear(redirect("/?notice=account-deleted"), &member.site.options);
        }
    }
    show(member, form).await
}
