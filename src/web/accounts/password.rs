use askama::Template;

use super::{confirm, logged_in};
use crate::app::accounts::password::Password;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/password.html")]
struct ChangePassword<'a> {
    t: &'a Text,
    form: &'a Form,
}

pub async fn show(member: Member, form: Form) -> Response {
    let page = ChangePassword { t: &member.t, form: &form };
    Page::new(&member, member.t.get("password-title")).with_form(&form).respond(&page)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    if let Some(password) = form.parse("password", Password::choose)
        && confirm(&member, &mut form).await?
    {
        let (account, hash) = (member.account.clone(), member.site.hasher.hash(password).await?);
        let changed = member.site.writer.run(move |app| app.change_password(&account, &hash)).await;
        if let Some(session) = form.accept(changed)? {
            return logged_in(&member, &session, "/account?notice=password-changed");
        }
    }
    show(member, form).await
}
