//! A round's boards and mail, and the banners of groups.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::endpoint::{Endpoint, get, post};
use super::input::{Body, Cursor, PageNumber, Program, Query, Viewer};
use super::refusal::{accepted, bad_text};
use super::reply::{Answer, History, Page};
use super::values::{Time, player};
use crate::app::accounts::api_tokens::Scope;
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::messages::BoardId;
use crate::app::{self, App, Refusal, RoundId, Window};
use crate::rules::PlanetNumber;
use crate::web::api::read;
use crate::web::http::error::{Error, Result};
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    let board = "/api/v1/rounds/{id}/boards/{board}";
    vec![
        get(board, "list_posts", "The posts of a board. Mail takes a token that may play.", posts),
        post(board, "send_post", "Post on a board, or write to a planet", send),
        post(
            "/api/v1/rounds/{id}/boards/{board}/banner",
            "set_banner",
            "Name and describe your `galaxy` or `alliance`",
            banner,
        ),
        get(
            "/api/v1/rounds/{id}/mail",
            "list_conversations",
            "Whom you have mail with, the latest first. It takes a token that may play.",
            mail,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
struct Post {
    id: i64,
    /// `null` for the staff.
    planet: Option<i64>,
    ruler: Option<String>,
    is_program: bool,
    /// As it was written, in Markdown.
    body: String,
    time: Time,
}

#[derive(Serialize, JsonSchema)]
struct Conversation {
    planet: i64,
    ruler: Option<String>,
    last_time: Option<Time>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewPost {
    body: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Banner {
    name: String,
    #[serde(default)]
    about: String,
}

/// It is on the disk.
#[derive(Serialize, JsonSchema)]
struct Saved {}

type Address = Path<(RoundId, String)>;

/// Through the API, the boards are for those who have a planet, whatever their rank. Also gives whether programs may play.
async fn open(visit: &Visit, path: &Address) -> Result<(BoardId, bool)> {
    let board = match (path.0, path.1.as_str()) {
        (id, "forum") => BoardId::Forum(id),
        (id, "galaxy") => BoardId::Galaxy(id),
        (id, "alliance") => BoardId::Alliance(id),
        (id, planet) => {
            let planet = planet.parse().map_err(|_| Error::NotFound)?;
            check_mail(visit).map(|()| BoardId::Mail(id, PlanetNumber(planet)))?
        }
    };
    read(visit, path.0, move |reader, _| {
        player(reader).map(|_| (board, reader.view.round.admits_programs))
    })
    .await
}

/// A token that only reads may be in the hands of an alliance's tool.
fn check_mail(visit: &Visit) -> Result<()> {
    if visit.scope == Some(Scope::Read) { Err(Error::ReadOnly) } else { Ok(()) }
}

async fn posts(
    viewer: Viewer,
    path: Address,
    Query(cursor): Query<Cursor>,
) -> Answer<History<Post>> {
    let ((board, _), account) = (open(&viewer, &path).await?, viewer.account.clone());
    let read = move |app: &App| {
        app.thread(board, account.as_ref(), cursor.from(), Page::<Post>::window(1))
    };
    let posts = viewer.site.read(read).await?.posts.into_iter().map(|post| Post {
        id: post.id,
        planet: post.planet.map(|planet| planet.0),
        ruler: post.name,
        is_program: post.is_program,
        body: post.body,
        time: post.created_at.into(),
    });
    Ok(Json(History::of(posts, |post| post.id)))
}

async fn send(program: Program, path: Address, sent: Body<NewPost>) -> Answer<Saved> {
    let (t, author) = (&program.t, program.account.id);
    let body = LongText::post(&sent.read(t)?.body).map_err(|fault| bad_text(t, "body", fault))?;
    program.site.limits.messages.check(&author)?;
    write(&program, &path, &sent.0, move |app, board, context| {
        app.post(board, author, &body, context)
    })
    .await
}

async fn banner(program: Program, path: Address, sent: Body<Banner>) -> Answer<Saved> {
    let (t, account, Banner { name, about }) =
        (&program.t, program.account.clone(), sent.read(&program.t)?);
    let name = Name::parse(&name).map_err(|fault| bad_text(t, "name", fault))?;
    let about = LongText::remark(&about).map_err(|fault| bad_text(t, "about", fault))?;
    write(&program, &path, &sent.0, move |app, board, context| {
        app.set_profile(&account, board, &name, &about, context)
    })
    .await
}

/// Writing counts as playing.
async fn write(
    program: &Program,
    path: &Address,
    sent: &serde_json::Value,
    work: impl FnOnce(&App, BoardId, &app::WriteContext) -> app::Result<()> + Send + 'static,
) -> Answer<Saved> {
    let (context, (board, admits_programs)) = (program.post(1, sent)?, open(program, path).await?);
    let (id, account) = (path.0, program.account.id);
    let write = move |app: &App| {
        admits_programs.then_some(()).ok_or(Refusal::NoPrograms)?;
        work(app, board, &context)?;
        app.label_as_program(id, account)
    };
    accepted(&program.t, program.site.writer.run(write).await, sent).map(|()| Json(Saved {}))
}

async fn mail(
    viewer: Viewer,
    id: Path<RoundId>,
    PageNumber(page): PageNumber,
) -> Answer<Page<Conversation>> {
    check_mail(&viewer)?;
    read(&viewer, *id, |reader, _| player(reader).map(drop)).await?;
    let account = viewer.id;
    let all = viewer.site.read(move |app| app.conversations(account, Window::ALL)).await?;
    let own = all.into_iter().filter(|(it, _)| it.round == Some(*id)).filter_map(|(it, _)| {
        Some(Conversation {
            planet: it.partner?.0,
            ruler: it.partner_name,
            last_time: it.last_at.map(Time::from),
        })
    });
    Ok(Json(Page::of(page, Page::<Conversation>::window(page).of(own))))
}
