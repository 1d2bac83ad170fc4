//! Sets a new password through a link from the admin.

use actix_web::web::Path;
use askama::Template;

use super::logged_in;
use super::password::CHANGED;
use super::second_click::SecondClick;
use crate::app::App;
use crate::app::accounts::password::Password;
use crate::app::accounts::receipt::Receipt;
use crate::app::accounts::token::Token;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/reset.html")]
struct Reset<'a> {
    t: &'a Text,
    form: &'a Form,
    takes_code: bool,
}

/// With whether its account has two-factor login.
async fn live_link(visit: &Visit, text: &str) -> Result<(Token, bool)> {
    let link = Token::parse(text).ok_or(Error::LinkSpent)?;
    let asked = link.clone();
    Ok((link, visit.site.read(move |app| app.owner_of_reset_link(&asked)).await?.has_two_factor))
}

pub async fn show(visit: Visit, token: Path<String>, form: Form) -> Response {
    let (_, takes_code) = live_link(&visit, &token).await?;
    let page = Reset { t: &visit.t, form: &form, takes_code };
    Page::new(&visit, visit.t.get("reset-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, token: Path<String>, form: Form) -> Response {
    let click = SecondClick::of(&form);
    let answer = reset(visit.clone(), token, form, click.receipt.clone()).await;
    click.mend(answer, &visit, CHANGED).await
}

async fn reset(visit: Visit, token: Path<String>, mut form: Form, receipt: Receipt) -> Response {
    let (link, _) = live_link(&visit, &token).await?;
    let Some(password) = form.parse("password", Password::choose) else {
        return show(visit, token, form).await;
    };
    let hash = visit.site.hasher.hash(password).await?;
    let code = form.text("otp").to_owned();
    let reset = move |app: &App| app.reset_password(&link, &code, &hash, &receipt);
    match form.accept(visit.site.writer.run(reset).await)? {
        Some(session) => logged_in(&visit, &session, CHANGED).await,
        None => show(visit, token, form).await,
    }
}
