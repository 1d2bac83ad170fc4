use askama::Template;

use super::second_click::SecondClick;
use super::{confirm, logged_in};
use crate::app::accounts::password::Password;
use crate::app::accounts::receipt::Receipt;
use crate::web::form::Form;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::Page;
use crate::web::text::Text;

pub(super) const CHANGED: &str = "/account?notice=password-changed";

#[derive(Template)]
#[template(path = "accounts/password.html")]
struct ChangePassword<'a> {
    t: &'a Text,
    form: &'a Form,
    has_password: bool,
}

pub async fn show(member: Member, form: Form) -> Response {
    let page =
        ChangePassword { t: &member.t, form: &form, has_password: member.account.has_password() };
    Page::new(&member, member.t.get("password-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, member: Result<Member>, form: Form) -> Response {
    let click = SecondClick::of(&form);
    let answer = async { change(member?, form, click.receipt.clone()).await }.await;
    click.mend(answer, &visit, CHANGED).await
}

async fn change(member: Member, mut form: Form, receipt: Receipt) -> Response {
    if let Some(password) = form.parse("password", Password::choose)
        && confirm(&member, &mut form).await?
    {
        let (account, hash) = (member.account.clone(), member.site.hasher.hash(password).await?);
        let changed =
            member.site.writer.run(move |app| app.change_password(&account, &hash, &receipt)).await;
        if let Some(session) = form.accept(changed)? {
            return logged_in(&member, &session, CHANGED).await;
        }
    }
    show(member, form).await
}
