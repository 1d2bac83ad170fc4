use actix_web::web::Path;
use askama::Template;

use super::news_list::NewsList;
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::page::pager::{self, Pager};

const PAGE_SIZE: u8 = 40;

#[derive(Template)]
#[template(path = "planets/news.html")]
struct News<'a> {
    news: NewsList<'a>,
    pager: Pager<'a>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let from = pager::cursor(&form);
    let read = move |reader: &mut Reader| reader.news(from, i64::from(PAGE_SIZE) + 1);
    let (page, mut news) = InRound::load_with(&member, *id, &form, read).await?;
    page.player()?;
    let older = news.get(usize::from(PAGE_SIZE)).map(|item| item.sequence);
    news.truncate(PAGE_SIZE.into());
    let pager = Pager::by_cursor(&page.t, &form, older);
    page.respond("news", &News { news: NewsList::new(&page, news), pager })
}
