//! Numbered pages of a list whose length nobody counts.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Window;
use crate::web::form::Form;
use crate::web::text::Text;

#[derive(Clone, Copy)]
pub struct Paging {
    page: u32,
    size: u16,
}

#[derive(Template)]
#[template(path = "page/pager.html")]
pub struct Pager<'a> {
    t: &'a Text,
    previous: Option<String>,
    next: Option<String>,
}

impl HtmlSafe for Pager<'_> {}

impl Paging {
    pub fn of(form: &Form, size: u16) -> Self {
        Self { page: form.text("page").parse().unwrap_or(1).max(1), size }
    }

    /// One row more than is shown, which tells whether there is a next page.
    pub fn window(self) -> Window {
        Window {
            offset: i64::from(self.page - 1) * i64::from(self.size),
            limit: i64::from(self.size) + 1,
        }
    }

    /// Cuts `rows` to the page.
    pub fn pager<'a, T>(self, t: &'a Text, form: &Form, rows: &mut Vec<T>) -> Pager<'a> {
        let link = |page: u32| form.link(&["target"], "page", &page);
        let has_next = rows.len() > usize::from(self.size);
        rows.truncate(self.size.into());
        Pager {
            t,
            previous: (self.page > 1).then(|| link(self.page - 1)),
            next: has_next.then(|| link(self.page.saturating_add(1))),
        }
    }
}
