//! Offers a ruined player a new start, and compares it with what they would give up.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::rankings::score;
use crate::rules::{Action, Planet, Refusal, Ruleset};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Member;
use crate::web::page::confirm::Confirmation;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/refound.html")]
struct Refound<'a> {
    t: &'a Text,
    form: &'a Form,
    rules: &'a Ruleset,
    comparison: Result<[String; 3], Refusal>,
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, new) =
        InRound::load_with(&member, *id, &form, |reader: &mut Reader| reader.refounded()).await?;
    let (t, old, rules) = (&page.t, page.planet()?, &page.view.rules);
    let comparison = new.ok_or(Error::NoPlanet)?.map(|new| compare(t, old, &new, rules));
    page.respond("refound", &Refound { t, form: &form, rules, comparison })
}

pub async fn post(member: Member, id: Path<RoundId>, form: Form) -> Response {
    if form.asks_first() {
        let (page, new) =
            InRound::load_with(&member, *id, &form, |reader: &mut Reader| reader.refounded())
                .await?;
        if let Some(Ok(new)) = new {
            let (t, rules) = (&page.t, &page.view.rules);
            let question =
                Confirmation::new(t, &form, t.get("refound-question"), t.get("tab-refound"));
            return page.ask("refound", &question.with(compare(t, page.planet()?, &new, rules)));
        }
    }
    play(member, id, form, Some(Action::Refound), show).await
}

fn compare(t: &Text, old: &Planet, new: &Planet, rules: &Ruleset) -> [String; 3] {
    let line = |id, planet: &Planet| {
        t.say(id)
            .with("score", t.score_of(score::points(planet, rules)))
            .with("asteroids", planet.asteroids.total())
            .with("levels", planet.levels.total())
            .with("ships", t.ships(&planet.all_groups().sum()))
            .with("stocks", t.stocks(planet.possessions()))
            .worded()
    };
    let protection = t.say("refound-protection").with("tick", new.record.protected_until);
    [line("refound-old", old), line("refound-new", new), protection.worded()]
}
