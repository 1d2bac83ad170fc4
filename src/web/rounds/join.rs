//! Founds a planet.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::accounts::token::Token;
use crate::app::engine::gate::{Intent, JoinRequest, Request};
use crate::app::input::name::Name;
use crate::rules::groups::galaxy::Placement;
use crate::rules::rulesets::Faction;
use crate::rules::{Phase, Ruleset};
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Member;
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
    /// Why the visitor cannot join.
    obstacle: Option<String>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let account = member.account.id;
    let (page, needs_invitation) =
        InRound::load_with(&member, *id, &form, move |reader| reader.needs_invitation(account))
            .await?;
    let (t, round) = (&page.t, &page.view.round);
    if page.view.player.is_some() && !form.is_refused() {
        return Ok(redirect(&format!("/rounds/{}", round.id)));
    }
    let obstacle = if round.world.phase == Phase::Ended {
        Some("refusal-while-ended")
    } else {
        (needs_invitation && form.text("invitation").is_empty())
            .then_some("refusal-invitation-needed")
    };
    let factions = factions(t, &page.view.rules);
    let obstacle = obstacle.filter(|_| !form.is_refused()).map(|id| t.get(id));
    page.respond(
        "join",
        &Join {
            t,
            form: &form,
            rules: &page.view.rules,
            factions,
            takes_friends: round.world.placement != Placement::Rivals || !form.is_empty("friend"),
            obstacle,
        },
    )
}

pub fn factions(t: &Text, rules: &Ruleset) -> Vec<Choice> {
    let choice = |(key, faction): (&String, &Faction)| {
        let effects = t.effects(&faction.adds, &faction.percent);
        let choice = Choice::new(key, t.faction(key)).detail(&t.word(&faction.about));
        t.faction_rules(faction.rules)
            .chain([effects])
            .fold(choice, |choice, line| choice.detail(&line))
    };
    rules.factions.iter().map(choice).collect()
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let planet = form.parse("planet", Name::parse);
    let ruler =
        if form.is_empty("ruler") { planet.clone() } else { form.parse("ruler", Name::parse) };
    if let Some((planet, ruler)) = planet.zip(ruler) {
        let account = member.account.id;
        let faction = form.get("faction").filter(|key| !key.is_empty()).map(str::to_owned);
        let invitation = Token::parse(form.text("invitation"));
        let friend_code = (!form.is_empty("friend")).then(|| form.text("friend").trim().to_owned());
        let intent =
            Intent::Join(JoinRequest { account, planet, ruler, faction, invitation, friend_code });
        let joined = member
            .site
            .writer
            .submit(*id, Request { intent, context: form.context(account) })
            .await;
        if let Some(sequence) = form.accept(joined)? {
            return Ok(redirect(&format!("/rounds/{}?done={sequence}", *id)));
        }
    }
    show(member, id, form).await
}
