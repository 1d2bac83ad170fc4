//! What the staff have done. Nobody can change it.

use askama::Template;

use crate::app::moderation::AuditLogRow;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Staff;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/audit.html")]
struct Audit<'a> {
    t: &'a Text,
    entries: Vec<AuditLogRow>,
    pager: Pager<'a>,
}

pub async fn show(staff: Staff, form: Form) -> Response {
    let (t, paging) = (&staff.t, Paging::of(&form, 50));
    let account = staff.account.clone();
    let mut entries = staff.site.read(move |app| app.audit_log(&account, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut entries);
    Page::new(&staff, t.get("audit-title")).respond(&Audit { t, entries, pager })
}
