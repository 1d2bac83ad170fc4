//! The reports and letters that wait for the staff.

use askama::Template;

use crate::app::messages::{BoardKind, PostView};
use crate::app::moderation::cases::{Case, PostContext};
use crate::web::form::{Form, query};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Staff;
use crate::web::messages::board;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "moderation/queue.html")]
struct Queue<'a> {
    t: &'a Text,
    form: &'a Form,
    newcomers: i64,
    cases: Vec<Case>,
    pager: Pager<'a>,
}

impl Queue<'_> {
    fn place(&self, context: &PostContext) -> String {
        let id = match context.board {
            BoardKind::Announcements => "case-announcements",
            BoardKind::Desk(_) => "case-desk",
            BoardKind::Forum(_) => "case-forum",
            BoardKind::Galaxy => "case-galaxy",
            BoardKind::Alliance => "case-alliance",
            BoardKind::Mail => "case-mail",
        };
        let round = context.round.as_ref().map_or("", |round| &round.about.name);
        self.t.say(id).with("round", round).worded()
    }

    /// To the reported post, if its board is open to the staff.
    fn link(case: &Case) -> Option<String> {
        let (context, post) = case.context.as_ref().zip(case.open.report.post)?;
        let path = match context.board {
            BoardKind::Announcements => "/announcements".into(),
            BoardKind::Desk(account) => format!("/desk/{}", account.0),
            BoardKind::Forum(round) => format!("/rounds/{round}/forum"),
            BoardKind::Galaxy | BoardKind::Alliance | BoardKind::Mail => return None,
        };
        let page = context.later_posts / i64::from(board::PAGE_SIZE) + 1;
        Some(format!("{path}?page={page}#post-{post}"))
    }

    fn is_reported(case: &Case, post: &PostView) -> bool {
        case.open.report.post == Some(post.id)
    }
}

pub async fn show(staff: Staff, form: Form) -> Response {
    if let Some(name) = form.get("name").map(str::to_owned) {
        let search = format!("/staff/accounts?{}", query(&[("q", &name)]));
        let account = staff.site.read(move |app| app.account_named(&name)).await?;
        return Ok(redirect(&account.map_or(search, |it| format!("/staff/accounts/{}", it.id.0))));
    }
    let (t, paging) = (&staff.t, Paging::of(&form, 20));
    let account = staff.account.clone();
    let mut cases = staff.site.read(move |app| app.cases(&account, paging.window())).await?;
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
