//! The defence board: who among the player's friends is hit when, and who can still get there.

use std::borrow::Borrow;

use actix_web::web::Path;
use askama::Template;

use crate::app::view::Reader;
use crate::app::view::groups::defence::{Call, DefenceBoard};
use crate::app::{self, Names, RoundId};
use crate::rules::politics::Request;
use crate::rules::war::sight::Watch;
use crate::rules::war::threat::Threat;
use crate::rules::{Action, PlanetNumber, Premise, Refusal};
use crate::web::form::{Field, Form, SHIP_FIELD};
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Member;
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::calculator::{self, Source};
use crate::web::war::ship_fields;

#[derive(Template)]
#[template(path = "groups/defence.html")]
struct Defence<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    own: PlanetNumber,
    board: DefenceBoard,
    names: Names,
    has_bots: bool,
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
                .say(if *tick > self.page.view.round.world.tick() {
                    "defence-helper"
                } else {
                    "defence-helper-now"
                })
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

    fn calculator(&self, watch: &Watch, threat: &Threat) -> String {
        if watch.host == self.own {
            return calculator::link_to_own_defence(self.page, threat);
        }
        calculator::link(
            self.page,
            &threat.engagement,
            Source::FriendsDefence,
            &self.page.view.rules,
        )
    }

    /// Tells the forms for choosing ships apart.
    fn item(watch: &Watch, threat: &Threat) -> String {
        format!("{}-{}", watch.host.0, threat.tick)
    }

    fn ship_fields(&self, item: &str) -> Result<Vec<Field<'_>>> {
        let fields = ship_fields::of(self.t, self.form, self.page.planet()?, &self.page.view.rules);
        Ok(fields.into_iter().map(|field| field.for_item(item, self.form)).collect())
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
    let read = |reader: &mut Reader| {
        let board = reader.defence_board()?;
        let has_bots =
            !board.watches.is_empty() && reader.has_bots_to_ask(Request::Defend { lands: 0 })?;
        Ok((reader.names_in_sight(&board.watches)?, board, has_bots))
    };
    let (page, (names, board, has_bots)) = InRound::load_with(&member, *id, &form, read).await?;
    let own = page.planet()?.number;
    page.respond(
        "defence",
        &Defence { t: &page.t, page: &page, form: &form, own, board, names, has_bots },
    )
}

/// Without any field for a ship, it sends all that can fight and be in time.
pub fn read(form: &mut Form) -> Option<Action> {
    let mut ships = form.counts(SHIP_FIELD);
    if form.get("item").is_some() && ships.take_if(|ships| ships.is_empty()).is_some() {
        form.refuse("host", app::Refusal::Rule(Refusal::NoShipsGiven));
    }
    let fields = form.coordinates("host").zip(form.quantity("lands")).zip(ships);
    fields.map(|((target, lands), ships)| Action::Help { target, lands, ships })
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = read(&mut form);
    play(member, id, form, action, |member, id, mut form| {
        // The form that was sent may be gone from the board.
        form.unmark_fields();
        show(member, id, form)
    })
    .await
}
