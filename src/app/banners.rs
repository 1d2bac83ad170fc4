//! Names galaxies and alliances. Names are no part of the world, so they can be changed without a command.

use super::engine::Engine;
use super::name::Name;
use super::prose::Prose;
use super::talk::{Venue, check_voice};
use super::{Account, AccountId, App, Banner, Deed, Error, Refusal, Result, RoundId, WallTime};
use crate::rules::Action;
use crate::rules::together::{AllianceNumber, Circle, Motion};
use crate::store::{self, banners};

impl App {
    /// For the commander of the galaxy, or an officer of the alliance, whose board is `venue`.
    pub fn set_banner(
        &self,
        account: &Account,
        venue: Venue,
        name: &Name,
        about: &Prose,
    ) -> Result<()> {
        self.with_round(venue.round().ok_or(Error::NotFound)?, |engine| {
            let board = self.open_board(engine.connection, venue, Some(account))?;
            let circle = board.circle.filter(|_| board.is_warden).ok_or(Error::Forbidden)?;
            check_voice(account, self.now())?;
            engine.round.world.check_not_ended()?;
            // Words that stay as they are stay their author's.
            let kept = banners::find(engine.connection, engine.round.id, circle)?
                .filter(|old| !old.about.is_empty() && old.about == about.as_str());
            engine.raise_banner(
                circle,
                name,
                about.as_str(),
                kept.and_then(|old| old.written_by).or(Some(account.id)),
            )
        })
    }

    /// For the staff. What the circle says about itself goes too.
    pub fn rename_circle(
        &self,
        staff: &Account,
        id: RoundId,
        circle: Circle,
        name: &Name,
    ) -> Result<()> {
        if !staff.is_staff() {
            return Err(Error::Forbidden);
        }
        self.with_round(id, |engine| {
            let old = banners::find(engine.connection, id, circle)?.ok_or(Error::NotFound)?;
            engine.raise_banner(circle, name, "", None)?;
            store::standings::revise(engine.connection, id)?;
            let detail = format!("{circle}: {} → {}", old.name, name.as_str());
            let deed = Deed {
                actor: Some(staff.id),
                action: "rename".into(),
                round_id: Some(id),
                subject: old.written_by,
                detail,
            };
            Ok(store::audit::add(engine.connection, &deed, self.now())?)
        })
    }
}

impl Engine<'_> {
    pub(super) fn found_alliance(
        &mut self,
        account: AccountId,
        name: &Name,
        now: WallTime,
    ) -> Result<()> {
        check_voice(
            &store::accounts::find(self.connection, account)?.ok_or(Refusal::NoSuchAccount)?,
            now,
        )?;
        self.play_as(account, Action::Alliance { motion: Motion::Found }, now)?;
        self.raise_banner(
            Circle::Alliance(AllianceNumber(self.round.world.sequence)),
            name,
            "",
            Some(account),
        )
    }

    fn raise_banner(
        &mut self,
        circle: Circle,
        name: &Name,
        about: &str,
        written_by: Option<AccountId>,
    ) -> Result<()> {
        let banner = Banner { name: name.as_str().to_owned(), about: about.to_owned(), written_by };
        let is_free =
            banners::save(self.connection, self.round.id, circle, &banner, &name.looks())?;
        if is_free { Ok(()) } else { Err(Refusal::CircleNameTaken.into()) }
    }
}
