//! The defence board: who among the player's friends is hit when, and who can still get there.

use std::borrow::Borrow;

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::view::Reader;
use crate::app::view::groups::defence::{Call, DefenceBoard};
use crate::rules::war::sight::{Threat, Watch};
use crate::rules::{Action, PlanetNumber, Refusal};
use crate::web::form::Form;
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::calculator;

#[derive(Template)]
#[template(path = "groups/defence.html")]
struct Defence<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    own: PlanetNumber,
    board: DefenceBoard,
}

impl Defence<'_> {
    fn call(&self, watch: &Watch, threat: &Threat) -> Option<&Call> {
        self.board.calls.get(&(watch.host, threat.tick))
    }

    fn name(&self, planet: impl Borrow<PlanetNumber>) -> String {
        self.board
            .planets
            .get(planet.borrow())
            .map(|row| self.t.planet(&row.profile))
            .unwrap_or_default()
    }

    fn helpers(&self, call: &Call) -> String {
        let helper = |(planet, tick): &(PlanetNumber, _)| {
            self.t
                .say("defence-helper")
                .with("name", self.name(planet))
                .with("tick", tick)
                .to_string()
        };
        let id = if call.helpers.is_empty() { "defence-nobody" } else { "defence-helpers" };
        self.t
            .say(id)
            .with("helpers", self.t.list(call.helpers.iter().map(helper).collect()))
            .to_string()
    }

    fn obstacle(&self, refusal: &Refusal) -> String {
        if *refusal == Refusal::NoShipsGiven {
            self.t.get("defence-no-ships")
        } else {
            self.t.rule(refusal).to_string()
        }
    }
}

pub async fn show(member: Member, id: Path<RoundId>, form: Form) -> Response {
    let (page, board) = InRound::load_with(&member, *id, &form, |reader: &mut Reader| {
        Reader::defence_board(reader)
    })
    .await?;
    page.respond(
        "defence",
        &Defence { t: &page.t, page: &page, form: &form, own: page.planet()?.number, board },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = form
        .coordinates("host")
        .zip(form.quantity("lands"))
        .map(|(target, lands)| Action::Help { target, lands });
    play(member, id, form, action, show).await
}
