//! The reports and letters that wait for the staff, and the search for an account.

use askama::Template;

use crate::app::Refusal;
use crate::app::moderation::OpenReport;
use crate::web::form::Form;
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Staff;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/queue.html")]
struct Queue<'a> {
    t: &'a Text,
    form: &'a Form,
    newcomers: i64,
    cases: Vec<OpenReport>,
    pager: Pager<'a>,
}

pub async fn show(staff: Staff, mut form: Form) -> Response {
    if let Some(name) = form.get("name").map(str::to_owned) {
        match staff.site.read(move |app| app.account_named(&name)).await? {
            Some(account) => return Ok(redirect(&format!("/staff/accounts/{}", account.id.0))),
            None => form.refuse("name", Refusal::NoSuchAccount),
        }
    }
    let (t, paging) = (&staff.t, Paging::of(&form, 20));
    let account = staff.account.clone();
    let mut cases = staff.site.read(move |app| app.reports(&account, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut cases);
    Page::new(&staff, t.get("staff-title")).with_form(&form).respond(&Queue {
        t,
        form: &form,
        newcomers: staff.unread.newcomers,
        cases,
        pager,
    })
}

pub async fn post(staff: Staff, mut form: Form) -> Response {
    if let Some((id, removes_post)) =
        form.quantity("report").zip(form.choice("action", &[("close", false), ("remove", true)]))
    {
        let account = staff.account.clone();
        let result =
            staff.site.writer.run(move |app| app.close_report(&account, id, removes_post)).await;
        if let Some(done) = form.conclude(Some(result), "closed")? {
            return Ok(done);
        }
    }
    show(staff, form).await
}
