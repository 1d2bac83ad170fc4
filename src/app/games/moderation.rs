//! What the staff can do about a game's name and its lobby.

use crate::app::engine::gate::Control;
use crate::app::input::name::Name;
use crate::app::{Account, App, AuditEntry, Error, Refusal, Result, RoundId};
use crate::rules::Phase;
use crate::store::moderation::audit;

impl App {
    /// Gives a game another name, or without one calls its lobby off.
    pub fn moderate_game(&self, staff: &Account, id: RoundId, name: Option<&Name>) -> Result<()> {
        if !staff.is_staff() {
            return Err(Error::Forbidden);
        }
        self.with_round(id, |engine| {
            let creator = engine.table()?.terms.creator;
            let is_in_reach = creator.map_or(Ok(true), |it| staff.judges(engine.connection, it))?;
            if !is_in_reach || engine.round.is_practice() {
                return Err(Error::Forbidden);
            }
            let old = engine.round.about.name.clone();
            let (action, detail) = match name {
                Some(name) => {
                    engine.round.about.name = name.as_str().into();
                    crate::store::rankings::standings::revise(engine.connection, id)?;
                    ("rename", format!("{old} → {}", name.as_str()))
                }
                None if engine.round.world.phase == Phase::Upcoming => {
                    engine.control(&Control::End, self.now()).map(|()| ("end", old))?
                }
                None => return Err(Refusal::GameHasStarted.into()),
            };
            let entry = AuditEntry {
                actor: Some(staff.id),
                action: action.into(),
                round_id: Some(id),
                subject: creator,
                detail,
            };
            Ok(audit::add(engine.connection, &entry, self.now())?)
        })
    }
}
