//! An account's conversations in all its rounds, and whom it has blocked.

use askama::Template;

use crate::app::input::long_text::LongText;
use crate::app::messages::{Addressee, Block, BoardId, Conversation};
use crate::app::{App, Mute, Refusal, RoundId};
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
    blocks: Vec<Block>,
    mute: Option<&'a Mute>,
    /// Those whom the typed name can mean.
    addressees: Vec<Addressee>,
}

pub async fn show(member: Member, form: Form) -> Response {
    show_with(member, form, Vec::new()).await
}

async fn show_with(member: Member, form: Form, addressees: Vec<Addressee>) -> Response {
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
        mute: member.account.mute_at(member.site.app.now()),
        addressees,
    })
}

/// Takes either `round`, `to` and `body`, with `planet` if `to` can mean several, or `block` with the id of one to lift.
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
        let found = member.site.read(move |app| app.find_addressees(round, account, &to)).await;
        let found = form.accept(found.map_err(Into::into))?.unwrap_or_default();
        let is_meant =
            |one: &&Addressee| found.len() == 1 || form.text("planet") == one.planet.0.to_string();
        if let Some(planet) = found.iter().find(is_meant).map(|addressee| addressee.planet) {
            let send =
                move |app: &App| app.post(BoardId::Mail(round, planet), account, &body, &context);
            if form.accept(writer.run(send).await)?.is_some() {
                return Ok(redirect(&format!("/rounds/{round}/mail/{}?notice=sent", planet.0)));
            }
        } else if !found.is_empty() {
            form.refuse("to", Refusal::SeveralAddressees);
        }
        return show_with(member, form, found).await;
    }
    show(member, form).await
}
