//! A game's terms, and who sits where.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::games::table::{Presence, Seat, Table};
use crate::app::view::rankings::Row;
use crate::app::view::{Reader, RoundView};
use crate::app::{self, Round};
use crate::rules::{Phase, Ruleset};
use crate::web::art::Picture;
use crate::web::form::Form;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "games/seating.html")]
pub struct Seating<'a> {
    t: &'a Text,
    round: &'a Round,
    rules: &'a Ruleset,
    table: &'a Table,
    rows: &'a [Row],
    /// For the organiser of a lobby, who can remove the others.
    organiser_form: Option<&'a Form>,
}

impl HtmlSafe for Seating<'_> {}

/// The planets of the people in it.
pub fn read(reader: &mut Reader) -> app::Result<Vec<Row>> {
    let seats = reader.view.table.iter().flat_map(|table| &table.seats);
    reader.rows(&seats.map(|seat| seat.planet).collect::<Vec<_>>())
}

impl<'a> Seating<'a> {
    pub fn new(
        t: &'a Text,
        view: &'a RoundView,
        table: &'a Table,
        rows: &'a [Row],
        organiser_form: Option<&'a Form>,
    ) -> Self {
        Self { t, round: &view.round, rules: &view.rules, table, rows, organiser_form }
    }

    /// By side.
    fn players(&self) -> Vec<(&Seat, &Row)> {
        let with_row = |seat: &'a Seat| {
            Some((seat, self.rows.iter().find(|row| row.profile.planet == seat.planet)?))
        };
        let mut players: Vec<_> = self.table.seats.iter().filter_map(with_row).collect();
        players.sort_by_key(|(seat, _)| seat.side);
        players
    }

    fn is_organiser(&self, seat: &Seat) -> bool {
        self.table.organiser().is_some_and(|organiser| seat.account == Some(organiser))
    }

    /// The id of a message.
    fn state(&self, seat: &Seat) -> Option<&'static str> {
        match (seat.presence, self.round.world.phase) {
            (Presence::Away | Presence::Absent, _) => Some("seat-away"),
            (Presence::Conceded | Presence::Removed, _) => Some("seat-conceded"),
            (Presence::Playing, Phase::Upcoming) => {
                self.is_organiser(seat).then_some("seat-organiser")
            }
            _ if seat.is_banned || self.round.world.phase == Phase::Ended => None,
            _ if seat.is_ready_for(self.round.world.tick() + 1) => Some("seat-ready"),
            _ => Some("seat-thinking"),
        }
    }
}
