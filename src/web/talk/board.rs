//! One page for every board and conversation. Its route says which.

use actix_web::HttpRequest;
use askama::Template;

use crate::app::prose::Prose;
use crate::app::talk::{Reaction, Shown, Thread, Venue};
use crate::app::{AccountId, App, RoundId, Window};
use crate::rules::PlanetNumber;
use crate::web::error::{Error, Response, Result};
use crate::web::form::Form;
use crate::web::layout::Page;
use crate::web::markdown::Markdown;
use crate::web::pager::{Pager, Paging};
use crate::web::round::InRound;
use crate::web::text::Text;
use crate::web::visit::{Member, Visit};

const PAGE_SIZE: u16 = 20;

#[derive(Template)]
#[template(path = "talk/board.html")]
struct BoardPage<'a> {
    t: &'a Text,
    form: &'a Form,
    venue: Venue,
    lead: String,
    reader: Option<AccountId>,
    thread: Thread,
    /// The post that the reader is about to report, which is then the only one shown.
    reported: Option<i64>,
    pager: Pager<'a>,
}

impl BoardPage<'_> {
    fn is_own(&self, post: &Shown) -> bool {
        self.reader == Some(post.author)
    }

    fn can_remove(&self, post: &Shown) -> bool {
        !self.venue.is_conversation() && (self.is_own(post) || self.thread.board.is_warden)
    }
}

/// With the name by which the menu and the messages know it.
fn venue(visit: &Visit, request: &HttpRequest) -> Result<(Venue, &'static str)> {
    let path = request.match_info();
    let number =
        |name| path.get(name).and_then(|number| number.parse().ok()).ok_or(Error::NotFound);
    let round = || number("id").map(RoundId);
    Ok(match path.query("board") {
        "announcements" => (Venue::Announcements, "announcements"),
        "desk" if path.get("account").is_some() => {
            (Venue::Desk(AccountId(number("account")?)), "desk")
        }
        "desk" => (Venue::Desk(visit.account_id().ok_or(Error::Forbidden)?), "desk"),
        "forum" => (Venue::Forum(round()?), "forum"),
        "galaxy-board" => (Venue::Galaxy(round()?), "galaxy-board"),
        "alliance-board" => (Venue::Alliance(round()?), "alliance-board"),
        _ => (Venue::Mail(round()?, PlanetNumber(number("planet")?)), "mail"),
    })
}

pub async fn show_private(member: Member, request: HttpRequest, form: Form) -> Response {
    show((*member).clone(), request, form).await
}

/// Reading the newest page marks the board as read. That is no part of the game.
pub async fn show(mut visit: Visit, request: HttpRequest, form: Form) -> Response {
    let ((venue, name), paging) = (venue(&visit, &request)?, Paging::of(&form, PAGE_SIZE));
    let (reported, account) = (form.text("report").parse().ok(), visit.account.clone());
    let window = if reported.is_some() { Window { offset: 0, limit: 1 } } else { paging.window() };
    let mut thread = visit
        .site
        .read(move |app| app.thread(venue, account.as_ref(), reported.unwrap_or(i64::MAX), window))
        .await?;
    thread.posts.retain(|post| reported.is_none_or(|id| id == post.id));
    let newest = thread
        .posts
        .first()
        .map(|post| post.id)
        .filter(|id| *id > thread.read_up_to && reported.is_none());
    if let Some((account, post)) = visit.account.clone().zip(newest) {
        let mark = move |app: &App| {
            app.mark_read(venue, &account, post).and_then(|()| app.unread(&account))
        };
        // A busy writer must not cost anyone the page.
        visit.unread = visit.site.writer.run(mark).await.unwrap_or(visit.unread);
    }

    let t = &visit.t;
    let title = match (&thread.board.partner, venue.round()) {
        (Some((partner, _)), _) => t.say("mail-with").with("name", partner).to_string(),
        (None, Some(_)) if !venue.is_conversation() => t.get(format!("tab-{name}")),
        (None, _) => t.get(format!("{name}-title")),
    };
    let pager = paging.pager(t, &form, &mut thread.posts);
    let page = BoardPage {
        t,
        form: &form,
        venue,
        lead: t.get(format!("{name}-lead")),
        reader: visit.account_id(),
        thread,
        reported,
        pager,
    };
    match venue.round() {
        Some(id) => InRound::load(&visit, id, &form).await?.respond_as(name, title, &page),
        None => Page::new(&visit, title).with_form(&form).respond(&page),
    }
}

/// Takes either a `body`, or an `action` on a post.
pub async fn post(member: Member, request: HttpRequest, mut form: Form) -> Response {
    let (venue, _) = venue(&member, &request)?;
    let (account, writer, stamp) =
        (member.account.clone(), &member.site.writer, form.stamp(member.account.id));
    let (mut result, notice) =
        (None, form.get("action").map_or("sent".into(), |action| format!("post-{action}")));
    if form.get("action").is_some() {
        if let Some((id, reaction)) = reaction(&mut form) {
            result = Some(writer.run(move |app| app.react(venue, &account, id, &reaction)).await);
        }
    } else if let Some(body) = form.parse("body", Prose::post)
        && member.may_write(&mut form)
    {
        result = Some(writer.run(move |app| app.post(venue, account.id, &body, &stamp)).await);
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
        "report" => {
            Some((form.quantity("report")?, Reaction::Report(form.parse("reason", Prose::reason)?)))
        }
        _ => form.unknown_action(),
    }
}

impl Member {
    /// The limit on messages. It is a refusal of the form and no error page, so that the text is kept.
    pub(super) fn may_write(&self, form: &mut Form) -> bool {
        let verdict = self.site.limits.messages.check(&self.account.id);
        verdict
            .map_err(|error| form.throttle("body", error.retry_after().unwrap_or_default()))
            .is_ok()
    }
}
