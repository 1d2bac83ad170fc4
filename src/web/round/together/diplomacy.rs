//! The alliance's pacts and wars.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::alliance::Headquarters;
use crate::rules::Ruleset;
use crate::rules::together::{Motion, Rank, Stance};
use crate::web::error::Response;
use crate::web::form::Choice;
use crate::web::form::Form;
use crate::web::round::play;
use crate::web::text::Text;
use crate::web::visit::Member;

#[derive(Template)]
#[template(path = "round/together/diplomacy.html")]
struct Diplomacy<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    own: Headquarters,
    deeds: [Choice; 2],
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, own) = super::headquarters(&member, *id, &form).await?;
    page.respond(
        "diplomacy",
        &Diplomacy {
            t: &page.t,
            form: &form,
            base: page.base(),
            own,
            deeds: deeds(&page.t, &page.scene.rules),
        },
    )
}

fn deeds(t: &Text, rules: &Ruleset) -> [Choice; 2] {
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
    let motion = match form.text("action") {
        "pact" => other.map(Motion::OfferPact),
        "war" => other.map(Motion::DeclareWar),
        "end" => other.map(Motion::EndPact),
        _ => form.unknown_action(),
    };
    play(member, id, form, super::proposal(motion), show).await
}
