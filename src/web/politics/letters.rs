//! What bots have written and offered. The buttons of other pages send their requests here.

use actix_web::web::Path;
use askama::Template;

use crate::app::view::Reader;
use crate::app::{Names, RoundId};
use crate::rules::politics::{Offer, Request};
use crate::rules::{Action, Coordinates, PlanetNumber, Tick};
use crate::web::form::{Button, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::page::pager::{self, Pager};
use crate::web::planets::news_list::NewsList;
use crate::web::text::Text;

const PAGE_SIZE: u8 = 20;

#[derive(Template)]
#[template(path = "politics/letters.html")]
struct Letters<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    names: Names,
    truces: Vec<(Coordinates, Tick)>,
    has_allies: bool,
    letters: NewsList<'a>,
    pager: Pager<'a>,
}

impl Letters<'_> {
    fn answer(&self, offer: &Offer, action: &str) -> Button<'_> {
        let button = self.form.command(self.t.get(format!("offer-{action}")), action);
        button.with("bot", offer.from.0).with("lapses", offer.lapses)
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let from = pager::cursor(&form);
    let read = move |reader: &mut Reader| {
        let (view, truces) = (reader.view, reader.truces()?);
        let offers = view.player.iter().flat_map(|player| &player.planet.ties.memory.offers);
        let names = reader
            .names_at(offers.map(|offer| offer.at).chain(truces.iter().map(|(at, _)| *at)))?;
        Ok((
            names,
            truces,
            reader.has_bots_to_ask(Request::Aid)?,
            reader.letters(from, i64::from(PAGE_SIZE) + 1)?,
        ))
    };
    let (page, (names, truces, has_allies, mut letters)) =
        InRound::load_with(&member, *id, &form, read).await?;
    page.player()?;
    let pager = Pager::by_cursor(
        &page.t,
        &form,
        letters.get(usize::from(PAGE_SIZE)).map(|item| item.sequence),
    );
    letters.truncate(PAGE_SIZE.into());
    let letters = NewsList::new(&page, letters).without_links();
    page.respond(
        "letters",
        &Letters {
            t: &page.t,
            page: &page,
            form: &form,
            names,
            truces,
            has_allies,
            letters,
            pager,
        },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = read(&mut form);
    play(member, id, form, action, |member, id, mut form| {
        if form.get("typed").is_none() {
            form.unmark_fields();
        }
        show(member, id, form)
    })
    .await
}

pub fn read(form: &mut Form) -> Option<Action> {
    let request = match form.text("action") {
        answer @ ("accept" | "refuse") => {
            let accepts = answer == "accept";
            let (from, lapses) = form.quantity("bot").zip(form.quantity("lapses"))?;
            return Some(Action::Answer { from: PlanetNumber(from), lapses, accepts });
        }
        "attack" => {
            let (at, lands) = form.coordinates("target").zip(form.quantity("lands"))?;
            Request::Attack { at, lands }
        }
        "defend" => Request::Defend { lands: form.quantity("lands")? },
        "hold" => {
            let (cluster, galaxy) = form.quantity("cluster").zip(form.quantity("site"))?;
            Request::Hold { at: Coordinates { cluster, galaxy, slot: 0 } }
        }
        "aid" => Request::Aid,
        "truce" => Request::Truce,
        "join" => Request::Join,
        _ => return form.unknown_action(),
    };
    let to = if form.get("to").is_some() { Some(form.coordinates("to")?) } else { None };
    Some(Action::Ask { to, request })
}
