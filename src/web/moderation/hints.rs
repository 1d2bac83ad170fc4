//! Pairs of accounts that may be one person.

use askama::Template;

use crate::app::{AccountPair, App};
use crate::web::http::error::Response;
use crate::web::http::visit::Staff;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/hints.html")]
struct HintsPage<'a> {
    t: &'a Text,
    lists: [(&'static str, Vec<AccountPair>); 3],
}

pub async fn show(staff: Staff) -> Response {
    let (t, hints) = (&staff.t, staff.site.read(App::hints).await?);
    let lists = [("addresses", hints.addresses), ("aid", hints.aid), ("battles", hints.battles)];
    Page::new(&staff, t.get("hints-title")).respond(&HintsPage { t, lists })
}
