//! Tells the staff that another account is played from the same home.

use askama::Template;

use crate::app::{ADDRESSES_KEPT_FOR, AccountId, Housemate};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "accounts/household.html")]
struct Household<'a> {
    t: &'a Text,
    form: &'a Form,
    housemates: Vec<Housemate>,
}

pub async fn show(member: Member, form: Form) -> Response {
    let (t, id) = (&member.t, member.account.id);
    let housemates = member.site.read(move |app| app.household(id)).await?;
    Page::new(&member, t.get("household-title")).with_form(&form).respond(&Household {
        t,
        form: &form,
        housemates,
    })
}

/// Takes either a `name`, or `delete` with the id of an account.
pub async fn post(member: Member, mut form: Form) -> Response {
    let (id, writer, name) = (member.account.id, &member.site.writer, form.text("name").to_owned());
    let result = match form.get("delete").is_some().then(|| form.quantity("delete")) {
        Some(Some(other)) => {
            Some(writer.run(move |app| app.retract_housemate(id, AccountId(other))).await)
        }
        Some(None) => None,
        None => Some(writer.run(move |app| app.declare_housemate(id, &name)).await),
    };
    match form.conclude(result, "kept")? {
        Some(done) => Ok(done),
        None => show(member, form).await,
    }
}
