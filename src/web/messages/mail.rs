//! An account's conversations in all its rounds, and whom it has blocked.

use askama::Template;

use crate::app::input::long_text::LongText;
use crate::app::messages::{BoardId, Conversation};
use crate::app::{App, RoundId};
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

/// The newest. In older rounds, a conversation begins from a planet's page.
const MAX_ROUNDS: usize = 6;

#[derive(Template)]
#[template(path = "messages/mail.html")]
struct Mail<'a> {
    t: &'a Text,
    form: &'a Form,
    conversations: Vec<(Conversation, i64)>,
    pager: Pager<'a>,
    /// Those in which the account has a planet to write from.
    rounds: Vec<Choice>,
    blocks: Vec<(i64, String)>,
}

pub async fn show(member: Member, form: Form) -> Response {
    let (t, id, paging) = (&member.t, member.account.id, Paging::of(&form, 30));
    let read = move |app: &App| {
        Ok((app.conversations(id, paging.window())?, app.listings(Some(id))?, app.blocks(id)?))
    };
    let (mut conversations, mut listings, blocks) = member.site.read(read).await?;
    listings.retain(|listing| listing.planet_name.is_some() && !listing.round.is_practice());
    let rounds = listings
        .into_iter()
        .map(|listing| Choice::new(&listing.round.id.to_string(), listing.round.about.name))
        .take(MAX_ROUNDS)
        .collect();
    let pager = paging.pager(t, &form, &mut conversations);
    Page::new(&member, t.get("mail-title")).with_form(&form).respond(&Mail {
        t,
        form: &form,
        conversations,
        pager,
        rounds,
        blocks,
    })
}

/// Takes either `round`, `to` and `body`, or `block` with the id of one to lift.
pub async fn post(member: Member, mut form: Form) -> Response {
    let (account, writer, context) =
        (member.account.id, &member.site.writer, form.context(member.account.id));
    if form.get("block").is_some() {
        if let Some(id) = form.quantity("block") {
            writer.run(move |app| app.lift_block(account, id)).await?;
            return Ok(redirect(&form.path));
        }
    } else if let Some((round, body)) =
        form.quantity("round").map(RoundId).zip(form.parse("body", LongText::post))
        && member.may_write(&mut form)
    {
        let to = form.text("to").to_owned();
        let send = move |app: &App| {
            let planet = app.find_addressee(round, account, &to)?;
            app.post(BoardId::Mail(round, planet), account, &body, &context).map(|()| planet)
        };
        if let Some(planet) = form.accept(writer.run(send).await)? {
            return Ok(redirect(&format!("/rounds/{round}/mail/{}?notice=sent", planet.0)));
        }
    }
    show(member, form).await
}
