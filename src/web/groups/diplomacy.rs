//! The alliance's pacts and wars.

use actix_web::web::Path;
use askama::Template;

use super::confirm::propose;
use crate::app::RoundId;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::rules::groups::{AllianceAction, Rank, Stance};
use crate::rules::{Premise, Ruleset};
use crate::web::form::{Choice, Form};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/diplomacy.html")]
struct Diplomacy<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    own: OwnAlliance,
    proposals: [Choice; 2],
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::alliance_view(&member, *id, &form).await?;
    page.respond(
        "diplomacy",
        &Diplomacy {
            t: &page.t,
            form: &form,
            base: page.base(),
            own,
            proposals: proposals(&page.t, &page.view.rules),
        },
    )
}

fn proposals(t: &Text, rules: &Ruleset) -> [Choice; 2] {
    let terms = &rules.alliances;
    let pact = t.say("diplomacy-pact-about").with("ticks", rules.fair_play.parting_ticks);
    let war = t
        .say("diplomacy-war-about")
        .with("notice", terms.war_notice_ticks)
        .with("ticks", terms.war_ticks)
        .with("percent", terms.war_experience_percent);
    [
        Choice::new("pact", t.get("diplomacy-pact")).detail(&pact),
        Choice::new("war", t.get("diplomacy-war")).detail(&war),
    ]
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let other = super::named_alliance(&member, *id, &mut form).await?;
    let action = match form.text("action") {
        "pact" => other.map(AllianceAction::OfferPact),
        "war" => other.map(AllianceAction::DeclareWar),
        "end" => other.map(AllianceAction::EndPact),
        _ => form.unknown_action(),
    };
    propose(member, id, form, action, show).await
}
