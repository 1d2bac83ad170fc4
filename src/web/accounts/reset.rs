//! Sets a new password through a link from the admin.

use actix_web::web::Path;
use askama::Template;

use super::password::CHANGED;
use super::second_click::SecondClick;
use super::{live_link, logged_in};
use crate::app::accounts::Purpose;
use crate::app::accounts::password::Password;
use crate::app::accounts::receipt::Receipt;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/reset.html")]
struct Reset<'a> {
    t: &'a Text,
    form: &'a Form,
}

fn is_reset(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::ResetPassword(_))
}

pub async fn show(visit: Visit, token: Path<String>, form: Form) -> Response {
    live_link(&visit, &token, is_reset).await?;
    let page = Reset { t: &visit.t, form: &form };
    Page::new(&visit, visit.t.get("reset-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, token: Path<String>, form: Form) -> Response {
    let click = SecondClick::of(&form);
    let answer = reset(visit.clone(), token, form, click.receipt.clone()).await;
    click.mend(answer, &visit, CHANGED).await
}

async fn reset(visit: Visit, token: Path<String>, mut form: Form, receipt: Receipt) -> Response {
    let link = live_link(&visit, &token, is_reset).await?;
    let Some(password) = form.parse("password", Password::choose) else {
        return show(visit, token, form).await;
    };
    let hash = visit.site.hasher.hash(password).await?;
    let session =
        visit.site.writer.run(move |app| app.reset_password(&link, &hash, &receipt)).await?;
    logged_in(&visit, &session, CHANGED).await
}
