use std::sync::Arc;

use askama::Template;

use super::{is_password_of, logged_in};
use crate::app::input::name::name_skeleton;
use crate::app::{self, Account, App, Refusal};
use crate::runtime::provider::Provider;
use crate::web::form::{Form, query};
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/login.html")]
struct Login<'a> {
    t: &'a Text,
    form: &'a Form,
    can_register: bool,
    register_query: String,
    has_mail: bool,
    providers: &'a [Arc<Provider>],
}

pub async fn show(visit: Visit, form: Form) -> Response {
    let page = Login {
        t: &visit.t,
        form: &form,
        can_register: !visit.site.options.registration.is_closed(),
        register_query: query(&[("next", form.destination())]),
        has_mail: visit.site.options.has_mail,
        providers: &visit.site.options.providers,
    };
    Page::new(&visit, visit.t.get("login-title")).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, mut form: Form) -> Response {
    let session = match owner(&visit, form.text("name"), form.text("password")).await? {
        Some(account) => {
            let knows_name = name_skeleton(form.text("name")) == name_skeleton(&account.name);
            let log_in = move |app: &App| {
                let session = app.log_in(&account)?;
                if account.is_renamed && knows_name {
                    app.acknowledge_name(account.id)?;
                }
                Ok(session)
            };
            visit.site.writer.run(log_in).await
        }
        None => Err(app::Error::from(Refusal::WrongLogin).into()),
    };
    match form.accept(session)? {
        Some(session) => logged_in(&visit, &session, form.destination()).await,
        None => show(visit, form).await,
    }
}

async fn owner(visit: &Visit, name: &str, password: &str) -> Result<Option<Account>> {
    let name = name.to_owned();
    let accounts = visit.site.read(move |app| app.accounts_known_as(&name)).await?;
    if accounts.is_empty() {
        // A wrong name costs as much as a wrong password.
        is_password_of(visit, None, password).await?;
    }
    for account in accounts {
        if is_password_of(visit, Some(&account), password).await? {
            return Ok(Some(account));
        }
    }
    Ok(None)
}
