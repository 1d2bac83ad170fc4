//! A list of news, with links to the reports and scans that it tells of.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::NewsItem;
use crate::rules::Event;
use crate::rules::groups::AllianceEventKind;
use crate::rules::politics::{Offer, Topic};
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/news_list.html")]
pub struct NewsList<'a> {
    t: &'a Text,
    base: String,
    /// Those that are open.
    offers: Vec<Offer>,
    pub items: Vec<NewsItem>,
}

impl HtmlSafe for NewsList<'_> {}

impl<'a> NewsList<'a> {
    pub fn new(page: &'a InRound, items: Vec<NewsItem>) -> Self {
        Self { t: &page.t, base: page.base(), offers: page.offers(), items }
    }

    /// For the page that offers are answered on.
    pub fn without_links(self) -> Self {
        Self { offers: Vec::new(), ..self }
    }

    /// Its path and its label.
    fn link(&self, item: &NewsItem, event: &Event) -> Option<(String, String)> {
        let (path, label) = match event {
            Event::Battle { host, .. } | Event::Encounter { report: host, .. } => {
                (format!("battles/{}/{}", item.tick, host.0), "news-read-report")
            }
            Event::Scanned { number, .. } => {
                (format!("scans?from={number}#scans"), "news-read-scan")
            }
            Event::Alliance { event } if event.what == AllianceEventKind::Applied => {
                ("alliance".into(), "tab-alliance")
            }
            Event::Letter { from, letter }
                if self
                    .offers
                    .iter()
                    .any(|it| (it.at, Topic::Offer(it.terms)) == (*from, letter.topic)) =>
            {
                ("letters".into(), "offer-answer")
            }
            Event::MovedOut { .. } => ("galaxy".into(), "galaxy-resettle"),
            Event::RulesChanged => ("changes".into(), "changes-read"),
            _ => return None,
        };
        Some((format!("{}/{path}", self.base), self.t.get(label)))
    }
}
