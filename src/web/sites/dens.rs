//! The dens that the player has yet to clear. With `den`, the form to raid one, and how that would end.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::rulesets::Den;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::{Action, Event, Refusal, Ruleset};
use crate::web::art::Picture;
use crate::web::form::{Field, Form, SHIP_FIELD};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::fight::{Fight, Place};
use crate::web::war::ship_fields;

#[derive(Template)]
#[template(path = "sites/dens.html")]
struct Dens<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    rules: &'a Ruleset,
    dens: Vec<(&'a String, &'a Den)>,
    /// At home.
    fighters: Tally,
    chosen: Option<&'a Den>,
    ships: Vec<Field<'a>>,
    rehearsal: Option<Result<Event, Refusal>>,
    engagement: Option<Engagement>,
}

impl Dens<'_> {
    /// With all fighting ships that are at home.
    fn outlook(&self, den: &Den) -> (&'static str, String) {
        match den.beaten_by(&self.fighters, self.rules) {
            Some(outcome) => {
                let lost = self.t.ships(&outcome.lost(Side::Attackers));
                ("good", self.t.say("dens-would-win").with("lost", lost).worded())
            }
            None => ("care", self.t.get("dens-would-lose")),
        }
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let asked = form.clone();
    let read = move |reader: &mut Reader| {
        let (mut form, view) = (asked, reader.view);
        let Some(player) = view.player.as_ref().filter(|_| !form.is_empty("den")) else {
            return Ok((form, None, None));
        };
        ship_fields::suggest(&mut form, &view.rules.fighting(&player.planet.ships), &view.rules);
        let action = if form.is_refused() { read(&mut form.clone()) } else { read(&mut form) };
        let rehearsal = action.as_ref().and_then(|action| view.rehearse(action));
        Ok((form, action, rehearsal))
    };
    let (mut page, (form, action, rehearsal)) =
        InRound::load_with(&member, *id, &form, read).await?;
    page.continue_with(&form);
    let (t, planet, rules) = (&page.t, page.planet()?, &page.view.rules);
    let dens: Vec<_> = planet.dens_left(rules).collect();
    let chosen = dens.iter().find(|(key, _)| *key == form.text("den")).map(|(_, den)| *den);
    let engagement = match (chosen, action) {
        (Some(den), Some(Action::RaidDen { ships, .. })) => {
            ship_fields::at_hand(&ships, planet, rules)
                .filter(|ships| !ships.is_empty())
                .map(|ships| den.met_by(&ships, rules))
        }
        _ => None,
    };
    let (fighters, ships) =
        (rules.fighting(&planet.ships), ship_fields::of(t, &form, planet, rules));
    let body = Dens {
        t,
        page: &page,
        form: &form,
        rules,
        dens,
        fighters,
        chosen,
        ships,
        rehearsal,
        engagement,
    };
    page.respond("dens", &body)
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = read(&mut form);
    play(member, id, form, action, show).await
}

pub fn read(form: &mut Form) -> Option<Action> {
    Some(Action::RaidDen { ships: form.counts(SHIP_FIELD)?, den: form.text("den").to_owned() })
}
