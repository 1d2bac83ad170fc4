//! The second step of logging in, for an account with two-factor login.

use askama::Template;

use super::refuse;
use crate::app::Refusal;
use crate::web::form::{Form, query};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/login_code.html")]
struct LoginCode<'a> {
    t: &'a Text,
    form: &'a Form,
    login_query: String,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    if visit.account.is_some() {
        return Ok(redirect(form.destination()));
    }
    let login_query = query(&[("next", form.destination())]);
    let page = LoginCode { t: &visit.t, form: &form, login_query };
    Page::new(&visit, visit.t.get("login-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, mut form: Form) -> Response {
    let Some(session) = visit.session.clone() else {
        refuse(&mut form, Refusal::LoginExpired)?;
        return show(visit, form).await;
    };
    let typed = form.text("otp").to_owned();
    let finished = visit.site.writer.run(move |app| app.finish_login(&session, &typed)).await;
    match form.accept(finished)? {
        Some(()) => Ok(redirect(form.destination())),
        None => show(visit, form).await,
    }
}
