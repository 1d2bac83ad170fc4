//! Founds a planet.

use actix_web::web::Path;
use askama::Template;

use super::choices;
use crate::app::accounts::token::Token;
use crate::app::engine::gate::{Intent, JoinRequest, Request};
use crate::app::input::name::Name;
use crate::app::view::Reader;
use crate::app::{AccountId, RoundId};
use crate::rules::groups::galaxy::Placement;
use crate::rules::{Phase, Ruleset};
use crate::web::accounts::register;
use crate::web::form::{Choice, Form, query};
use crate::web::games::invitation;
use crate::web::http::error::{Error, Response, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "rounds/join.html")]
struct Join<'a> {
    t: &'a Text,
    form: &'a Form,
    rules: &'a Ruleset,
    factions: Vec<Choice>,
    takes_friends: bool,
    /// Why the code in the link will not do, if the visitor can join without it.
    warning: Option<String>,
    /// Why the visitor cannot join.
    obstacle: Option<String>,
}

/// Whoever follows a link to here most likely has no account yet.
pub async fn show(visit: Visit, id: Path<RoundId>, mut form: Form) -> Response {
    if let Some(page) = invitation::show(&visit, *id, &form).await? {
        return Ok(page);
    }
    let mut carried = vec![("next", visit.path.as_str())];
    if visit.must_register_first() {
        carried.push(("invitation", form.text("invitation")));
    }
    let register = || Error::Elsewhere(format!("/register?{}", query(&carried)));
    let account = visit.account_id().ok_or_else(register)?;
    let (friend, invitation) = (friend_code(&form), Token::parse(form.text("invitation")));
    let read = move |reader: &mut Reader| {
        let of_friend = friend.map(|code| reader.check_friend_code(&code)).transpose()?;
        let is_vouched_for = of_friend == Some(None);
        let of_invitation = reader.check_invitation(account, invitation.as_ref())?;
        Ok((of_friend.flatten(), of_invitation.filter(|_| !is_vouched_for)))
    };
    let asked = form.clone();
    let (mut page, (of_friend, of_invitation)) =
        InRound::load_with(&visit, *id, &asked, read).await?;
    if page.view.player.is_some() && !form.is_refused() {
        return Ok(redirect(&page.base()));
    }
    // A refused form says all this itself, and keeps what was typed.
    let [of_friend, of_invitation] =
        [of_friend, of_invitation].map(|it| it.filter(|_| !form.is_refused()));
    if of_friend.is_some() {
        form.forget("friend");
    }
    page.continue_with(&form);
    let (t, world, rules) = (&page.t, &page.view.round.world, &page.view.rules);
    let body = Join {
        t,
        form: &form,
        rules,
        factions: choices::factions(t, rules),
        takes_friends: world.placement != Placement::Rivals || !form.is_empty("friend"),
        warning: of_friend.map(|refusal| t.refusal(&refusal)),
        obstacle: match of_invitation {
            _ if world.phase == Phase::Ended && !form.is_refused() => {
                Some(t.get("refusal-while-ended"))
            }
            refusal => refusal.map(|refusal| t.refusal(&refusal)),
        },
    };
    page.respond("join", &body)
}

fn friend_code(form: &Form) -> Option<String> {
    (!form.is_empty("friend")).then(|| form.text("friend").trim().to_owned())
}

/// A stranger can register in the same form.
pub async fn post(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let id = *id;
    let show = async |visit, form| show(visit, id.into(), form).await;
    register::along_with(visit, form, show, async |visit, account, form| {
        join(visit, account.id, id, form).await
    })
    .await
}

async fn join(visit: Visit, account: AccountId, id: RoundId, mut form: Form) -> Response {
    let planet = form.parse("planet", Name::parse);
    let ruler =
        if form.is_empty("ruler") { planet.clone() } else { form.parse("ruler", Name::parse) };
    if let (Some(planet), Some(ruler), Some(team)) = (planet, ruler, form.quantity_or("team", 0)) {
        let intent = Intent::Join(JoinRequest {
            account,
            planet,
            ruler,
            faction: choices::faction(&form),
            invitation: Token::parse(form.text("invitation")),
            friend_code: friend_code(&form),
            team: Some(team).filter(|team| *team != 0),
        });
        let request = Request { intent, context: form.context(account) };
        if let Some(sequence) = form.accept(visit.site.writer.submit(id, request).await)? {
            return Ok(redirect(&format!("/rounds/{id}?done={sequence}")));
        }
    }
    show(visit, id.into(), form).await
}
