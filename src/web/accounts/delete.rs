use askama::Template;

use super::confirm;
use super::second_click::SecondClick;
use crate::app::accounts::receipt::Receipt;
use crate::web::form::Form;
use crate::web::http::cookies::SESSION;
use crate::web::http::error::{Response, Result, redirect};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::Page;
use crate::web::text::Text;

const DONE: &str = "/?notice=account-deleted";

#[derive(Template)]
#[template(path = "accounts/delete.html")]
struct DeleteAccount<'a> {
    t: &'a Text,
    form: &'a Form,
    has_password: bool,
    is_admin: bool,
}

pub async fn show(member: Member, form: Form) -> Response {
    let page = DeleteAccount {
        t: &member.t,
        form: &form,
        has_password: member.account.has_password(),
        is_admin: member.is_admin(),
    };
    Page::new(&member, member.t.get("delete-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, member: Result<Member>, form: Form) -> Response {
    let click = SecondClick::of(&form);
    let answer = async { delete(member?, form, click.receipt.clone()).await }.await;
    click.mend(answer, &visit, DONE).await
}

async fn delete(member: Member, mut form: Form, receipt: Receipt) -> Response {
    if confirm(&member, &mut form).await? {
        let account = member.account.clone();
        let deleted =
            member.site.writer.run(move |app| app.delete_account(&account, &receipt)).await;
        if form.accept(deleted)?.is_some() {
            return SESSION.clear(redirect(DONE), &member.site.options);
        }
    }
    show(member, form).await
}
