//! Mails a link for a new password. The answer is the same whether or not a mail goes out.

use askama::Template;

use crate::web::form::Form;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/forgot.html")]
struct Forgot<'a> {
    t: &'a Text,
    form: &'a Form,
}

pub async fn show(visit: Visit, form: Form) -> Response {
    super::check_mail(&visit)?;
    Page::new(&visit, visit.t.get("forgot-title"))
        .with_form(&form)
        .respond(&Forgot { t: &visit.t, form: &form })
}

pub async fn post(visit: Visit, form: Form) -> Response {
    super::check_mail(&visit)?;
    let (site, name) = (&visit.site, form.text("name").to_owned());
    site.limits.letters_from.check(&visit.network)?;
    for account in site.read(move |app| app.accounts_known_as(&name)).await? {
        if site.limits.resets_for.check(&account.id).is_ok() {
            site.writer.run(move |app| app.mail_reset_link(account.id)).await?;
        }
    }
    Ok(redirect("/login?notice=reset-mailed"))
}
