use actix_web::web::Path;
use askama::Template;

use super::news_list::NewsList;
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

const PAGE_SIZE: u8 = 40;

#[derive(Template)]
#[template(path = "planets/news.html")]
struct News<'a> {
    t: &'a Text,
    form: &'a Form,
    news: NewsList<'a>,
    /// Where the next page begins.
    older: Option<i64>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let from = form.text("from").parse().unwrap_or(i64::MAX);
    let read = move |reader: &mut Reader| reader.news(from, i64::from(PAGE_SIZE) + 1);
    let (page, mut news) = InRound::load_with(&member, *id, &form, read).await?;
    page.player()?;
    let older = news.get(usize::from(PAGE_SIZE)).map(|item| item.sequence);
    news.truncate(PAGE_SIZE.into());
    page.respond("news", &News { t: &page.t, form: &form, news: NewsList::new(&page, news), older })
}
