//! The links between the pages of a list, and which page a request asks for.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Window;
use crate::web::form::Form;
use crate::web::text::Text;

pub const ROUNDS_PER_PAGE: u16 = 24;

/// The parameters that say which list is shown. Every link keeps them.
const FILTERS: [&str; 3] = ["q", "show", "target"];

#[derive(Template)]
#[template(path = "page/pager.html")]
pub struct Pager<'a> {
    t: &'a Text,
    first: Option<String>,
    previous: Option<String>,
    /// The page and the number of pages, if that is known.
    position: Option<(usize, usize)>,
    next: Option<String>,
    last: Option<String>,
    /// The messages that name the links to the first, the previous and the next page.
    labels: [&'static str; 3],
    /// Where on its page a link leads, as "#scans".
    anchor: &'static str,
    /// A further link, and the message that names it.
    shortcut: Option<(String, &'static str)>,
}

impl HtmlSafe for Pager<'_> {}

impl<'a> Pager<'a> {
    /// For `?page=`, from 1.
    pub fn numbered(t: &'a Text, form: &Form, page: usize, pages: usize) -> Self {
        let link = |page: usize| form.link(&FILTERS, "page", &page);
        Self {
            t,
            first: (page > 1).then(|| link(1)),
            previous: (page > 1).then(|| link(page - 1)),
            position: (pages > 1).then_some((page, pages)),
            next: (page < pages).then(|| link(page + 1)),
            last: (page < pages).then(|| link(pages)),
            labels: ["page-first", "page-previous", "page-next"],
            anchor: "",
            shortcut: None,
        }
    }

    /// For `?from=`, in a list that has its newest row first. The next page begins at `older`.
    pub fn by_cursor(t: &'a Text, form: &Form, older: Option<i64>) -> Self {
        Self {
            first: form.get("from").map(|_| form.path.clone()),
            next: older.map(|older| form.link(&[], "from", &older)),
            labels: ["news-newest", "page-previous", "news-older"],
            ..Self::numbered(t, form, 1, 1)
        }
    }

    pub fn labelled(self, previous: &'static str, next: &'static str) -> Self {
        Self { labels: [self.labels[0], previous, next], ..self }
    }

    pub fn anchored(self, anchor: &'static str) -> Self {
        Self { anchor, ..self }
    }

    pub fn with_shortcut(self, link: Option<String>, label: &'static str) -> Self {
        Self { shortcut: link.map(|link| (link, label)), ..self }
    }

    fn is_empty(&self) -> bool {
        self.first.is_none() && self.next.is_none() && self.shortcut.is_none()
    }
}

/// The row that a list by cursor begins at.
pub fn cursor(form: &Form) -> i64 {
    form.text("from").parse().unwrap_or(i64::MAX)
}

/// The page that is asked for, of a list whose length nobody counts.
#[derive(Clone, Copy)]
pub struct Paging {
    page: u32,
    size: u16,
}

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
        let page = usize::try_from(self.page).unwrap_or(usize::MAX);
        let known_pages = page.saturating_add(usize::from(rows.len() > usize::from(self.size)));
        rows.truncate(self.size.into());
        Pager { position: None, last: None, ..Pager::numbered(t, form, page, known_pages) }
    }
}
