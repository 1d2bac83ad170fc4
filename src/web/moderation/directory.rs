//! The list of accounts, and the search in it.

use askama::Template;

use crate::app::Role;
use crate::app::moderation::directory::{DirectoryEntry, Filter};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Staff;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/directory.html")]
struct Directory<'a> {
    t: &'a Text,
    form: &'a Form,
    shown: Filter,
    entries: Vec<DirectoryEntry>,
    pager: Pager<'a>,
}

pub async fn show(staff: Staff, form: Form) -> Response {
    let (t, paging, typed) = (&staff.t, Paging::of(&form, 50), form.text("q").to_owned());
    let shown = Filter::ALL.into_iter().find(|filter| filter.key() == form.text("show"));
    let shown = shown.unwrap_or(Filter::All);
    let mut entries =
        staff.site.read(move |app| app.find_accounts(&typed, shown, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut entries);
    let page = Directory { t, form: &form, shown, entries, pager };
    Page::new(&staff, t.get("directory-title")).respond(&page)
}
