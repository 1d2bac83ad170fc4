use askama::Template;

use super::{is_password_of, logged_in};
use crate::app::{self, Refusal};
use crate::web::form::{Form, query};
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/login.html")]
struct Login<'a> {
    t: &'a Text,
    form: &'a Form,
    register_query: String,
    has_mail: bool,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    let page = Login {
        t: &visit.t,
        form: &form,
        register_query: query(&[("next", form.destination())]),
        has_mail: visit.site.options.has_mail,
    };
    Page::new(&visit, visit.t.get("login-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, mut form: Form) -> Response {
    let name = form.text("name").to_owned();
    let account = visit.site.read(move |app| app.account_named(&name)).await?;
    let is_right = is_password_of(&visit, account.as_ref(), form.text("password")).await?;
    let session = match account.filter(|_| is_right) {
        Some(account) => visit.site.writer.run(move |app| app.log_in(&account)).await,
        None => Err(app::Error::from(Refusal::WrongLogin).into()),
    };
    match form.accept(session)? {
        Some(session) => logged_in(&visit, &session, form.destination()),
        None => show(visit, form).await,
    }
}
