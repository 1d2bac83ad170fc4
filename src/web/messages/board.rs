//! One page for every board and conversation. Its route says which.

use actix_web::HttpRequest;
use askama::Template;

use crate::app::input::long_text::LongText;
use crate::app::messages::{BoardId, PostView, Reaction, Thread, Unread};
use crate::app::{AccountId, App, Mute, RoundId, Window};
use crate::rules::PlanetNumber;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::Page;
use crate::web::page::in_round::InRound;
use crate::web::page::markdown::Markdown;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

pub const PAGE_SIZE: u16 = 20;

#[derive(Template)]
#[template(path = "messages/board.html")]
struct BoardPage<'a> {
    t: &'a Text,
    form: &'a Form,
    board_id: BoardId,
    lead: String,
    reader: Option<AccountId>,
    mute: Option<&'a Mute>,
    thread: Thread,
    /// The post that the reader is about to report, which is then the only one shown.
    reported: Option<i64>,
    pager: Pager<'a>,
}

impl BoardPage<'_> {
    fn is_own(&self, post: &PostView) -> bool {
        self.reader == Some(post.author)
    }

    fn can_remove(&self, post: &PostView) -> bool {
        !self.board_id.is_conversation() && (self.is_own(post) || self.thread.board.can_moderate)
    }
}

/// With the name by which the menu and the messages know it.
fn board_id(visit: &Visit, request: &HttpRequest) -> Result<(BoardId, &'static str)> {
    let path = request.match_info();
    let number =
        |name| path.get(name).and_then(|number| number.parse().ok()).ok_or(Error::NotFound);
    let round = || number("id").map(RoundId);
    Ok(match path.query("board") {
        "announcements" => (BoardId::Announcements, "announcements"),
        "desk" if path.get("account").is_some() => {
            (BoardId::Desk(AccountId(number("account")?)), "desk")
        }
        "desk" => (BoardId::Desk(visit.account_id().ok_or(Error::Forbidden)?), "desk"),
        "forum" => (BoardId::Forum(round()?), "forum"),
        "galaxy-board" => (BoardId::Galaxy(round()?), "galaxy-board"),
        "alliance-board" => (BoardId::Alliance(round()?), "alliance-board"),
        _ => (BoardId::Mail(round()?, PlanetNumber(number("planet")?)), "mail"),
    })
}

pub async fn show_private(member: Member, request: HttpRequest, form: Form) -> Response {
    show((*member).clone(), request, form).await
}

/// Reading the newest page marks the board as read. That is no part of the game.
pub async fn show(mut visit: Visit, request: HttpRequest, form: Form) -> Response {
    let ((board_id, name), paging) = (board_id(&visit, &request)?, Paging::of(&form, PAGE_SIZE));
    let (reported, account) = (form.text("report").parse().ok(), visit.account.clone());
    let window = if reported.is_some() { Window { offset: 0, limit: 1 } } else { paging.window() };
    let mut thread = visit
        .site
        .read(move |app| {
            app.thread(board_id, account.as_ref(), reported.unwrap_or(i64::MAX), window)
        })
        .await?;
    thread.posts.retain(|post| reported.is_none_or(|id| id == post.id));
    if reported.is_none() {
        visit.unread = mark_read(&visit, board_id, &thread).await;
    }

    let in_round = match board_id.round() {
        Some(id) => Some(InRound::load(&visit, id, &form).await?),
        None => None,
    };
    let t = in_round.as_ref().map_or(&visit.t, |page| &page.t);
    let title = match (&thread.board.partner, board_id.round()) {
        (Some((partner, _)), _) => t.say("mail-with").with("name", partner).to_string(),
        (None, Some(_)) if !board_id.is_conversation() => t.get(format!("tab-{name}")),
        (None, _) => t.get(format!("{name}-title")),
    };
    let pager = paging.pager(t, &form, &mut thread.posts);
    let page = BoardPage {
        t,
        form: &form,
        board_id,
        lead: t.get(format!("{name}-lead")),
        reader: visit.account_id(),
        mute: visit.account.as_ref().and_then(|account| account.mute_at(visit.site.app.now())),
        thread,
        reported,
        pager,
    };
    match &in_round {
        Some(in_round) => in_round.respond_as(name, title, &page),
        None => Page::new(&visit, title).with_form(&form).respond(&page),
    }
}

/// Up to the newest post of `thread`. Gives what the visitor has left to read elsewhere.
pub async fn mark_read(visit: &Visit, board_id: BoardId, thread: &Thread) -> Unread {
    let newest = thread.posts.first().map(|post| post.id).filter(|id| *id > thread.read_up_to);
    let Some((account, post)) = visit.account.clone().zip(newest) else { return visit.unread };
    let mark = move |app: &App| {
        app.mark_read(board_id, &account, post).and_then(|()| app.unread(&account))
    };
    // A busy writer must not cost anyone the page.
    visit.site.writer.run(mark).await.unwrap_or(visit.unread)
}

/// Takes either a `body`, or an `action` on a post.
pub async fn post(member: Member, request: HttpRequest, mut form: Form) -> Response {
    let (board_id, _) = board_id(&member, &request)?;
    let (account, writer, context) =
        (member.account.clone(), &member.site.writer, form.context(member.account.id));
    let (mut result, notice) =
        (None, form.get("action").map_or("sent".into(), |action| format!("post-{action}")));
    if form.get("action").is_some() {
        if let Some((id, reaction)) = reaction(&mut form) {
            result = Some(
                writer.run(move |app| app.react(board_id, &account, id, &reaction, &context)).await,
            );
        }
    } else if let Some(body) = form.parse("body", LongText::post)
        && member.may_write(&mut form)
    {
        result = Some(writer.run(move |app| app.post(board_id, account.id, &body, &context)).await);
    }
    match form.conclude(result, &notice)? {
        Some(done) => Ok(done),
        None => show_private(member, request, form).await,
    }
}

fn reaction(form: &mut Form) -> Option<(i64, Reaction)> {
    match form.text("action") {
        "remove" => Some((form.quantity("post")?, Reaction::Remove)),
        "block" => Some((form.quantity("post")?, Reaction::Block)),
        "report" => Some((
            form.quantity("report")?,
            Reaction::Report(form.parse("reason", LongText::reason)?),
        )),
        _ => form.unknown_action(),
    }
}

impl Member {
    /// The limit on messages. It is a refusal of the form and no error page, so that the text is kept.
    pub(in crate::web) fn may_write(&self, form: &mut Form) -> bool {
        let verdict = self.site.limits.messages.check(&self.account.id);
        verdict
            .map_err(|error| form.throttle("body", error.retry_after().unwrap_or_default()))
            .is_ok()
    }
}
