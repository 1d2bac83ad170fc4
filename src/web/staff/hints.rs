//! Pairs of accounts that may be one person.

use askama::Template;

use crate::app::{App, Pairing};
use crate::web::error::Response;
use crate::web::layout::Page;
use crate::web::text::Text;
use crate::web::visit::Staff;

#[derive(Template)]
#[template(path = "staff/hints.html")]
struct HintsPage<'a> {
    t: &'a Text,
    lists: [(&'static str, Vec<Pairing>); 3],
}

pub async fn show(staff: Staff) -> Response {
    let (t, hints) = (&staff.t, staff.site.read(App::hints).await?);
    let lists = [("addresses", hints.addresses), ("aid", hints.aid), ("battles", hints.battles)];
    Page::new(&staff, t.get("hints-title")).respond(&HintsPage { t, lists })
}
