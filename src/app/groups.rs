//! Names galaxies and alliances. Names are no part of the world, so they can be changed without a command.

use super::engine::Engine;
use super::input::long_text::LongText;
use super::input::name::Name;
use super::messages::{BoardId, check_not_muted};
use super::{
    Account, AccountId, App, AuditEntry, Error, GroupProfile, Refusal, Result, RoundId, WallTime,
    WriteContext,
};
use crate::rules::Action;
use crate::rules::groups::{AllianceAction, AllianceNumber, Group};
use crate::store;
use crate::store::groups::{former_profiles, profiles};

impl App {
    /// For the commander of the galaxy, or an officer of the alliance, whose board is `board_id`.
    pub fn set_profile(
        &self,
        account: &Account,
        board_id: BoardId,
        name: &Name,
        about: &LongText,
        context: &WriteContext,
    ) -> Result<()> {
        self.with_round(board_id.round().ok_or(Error::NotFound)?, |engine| {
            let board = self.open_board(engine.connection, board_id, Some(account))?;
            board.check_premise(context)?;
            let group = board.group.filter(|_| board.can_moderate).ok_or(Error::Forbidden)?;
            check_not_muted(account, self.now())?;
            engine.round.world.check_not_ended()?;
            let old =
                profiles::find(engine.connection, engine.round.id, group)?.unwrap_or_default();
            former_profiles::keep(engine.connection, engine.round, group, &old)?;
            // Words that stay as they are stay their author's.
            let kept = Some(old).filter(|old| !old.about.is_empty() && old.about == about.as_str());
            engine.save_profile(
                group,
                name,
                about.as_str(),
                kept.and_then(|old| old.written_by).or(Some(account.id)),
            )
        })
    }

    /// For the staff. What the group says about itself goes too, and no rewind brings either back.
    pub fn rename_group(
        &self,
        staff: &Account,
        id: RoundId,
        group: Group,
        name: &Name,
    ) -> Result<()> {
        if !staff.is_staff() {
            return Err(Error::Forbidden);
        }
        self.with_round(id, |engine| {
            let old = profiles::find(engine.connection, id, group)?.ok_or(Error::NotFound)?;
            engine.save_profile(group, name, "", None)?;
            former_profiles::forget(engine.connection, id, group)?;
            store::rankings::standings::revise(engine.connection, id)?;
            let detail = match group {
                Group::Galaxy { cluster, galaxy } => {
                    format!("{cluster}:{galaxy} {} → {}", old.name, name.as_str())
                }
                Group::Alliance(_) => format!("{} → {}", old.name, name.as_str()),
            };
            let audit_entry = AuditEntry {
                actor: Some(staff.id),
                action: "rename".into(),
                round_id: Some(id),
                subject: old.written_by,
                detail,
            };
            Ok(store::moderation::audit::add(engine.connection, &audit_entry, self.now())?)
        })
    }
}

impl Engine<'_> {
    pub(in crate::app) fn found_alliance(
        &mut self,
        account: AccountId,
        name: &Name,
        now: WallTime,
    ) -> Result<()> {
        check_not_muted(
            &store::accounts::find(self.connection, account)?.ok_or(Refusal::NoSuchAccount)?,
            now,
        )?;
        self.play_as(account, Action::Alliance { action: AllianceAction::Found }, None, now)?;
        self.save_profile(
            Group::Alliance(AllianceNumber(self.round.world.sequence)),
            name,
            "",
            Some(account),
        )
    }

    /// Undoes what players have changed since a journal entry, in the groups that are left. If the staff have
    /// given a group's former name to another, it keeps its present one.
    pub(super) fn restore_profiles(&mut self, sequence: i64) -> Result<()> {
        let id = self.round.id;
        // All are taken out first, since two groups may have swapped their names.
        let mut changed = Vec::new();
        for (key, former) in former_profiles::take_since(self.connection, id, sequence)? {
            let present = profiles::take(self.connection, id, &key)?;
            changed.extend(
                present.filter(|_| !former.name.is_empty()).map(|present| (key, former, present)),
            );
        }
        let mut save = |key: &str, profile: &GroupProfile| -> Result<bool> {
            let skeletons = Name::parse(&profile.name).map_err(Error::own_name)?.skeletons();
            Ok(profiles::save(self.connection, id, key, profile, &skeletons)?)
        };
        for (key, former, present) in changed {
            if !save(&key, &former)? {
                save(&key, &present)?;
            }
        }
        Ok(())
    }

    fn save_profile(
        &mut self,
        group: Group,
        name: &Name,
        about: &str,
        written_by: Option<AccountId>,
    ) -> Result<()> {
        let profile =
            GroupProfile { name: name.as_str().to_owned(), about: about.to_owned(), written_by };
        let is_free =
            profiles::save(self.connection, self.round.id, group, &profile, &name.skeletons())?;
        if is_free { Ok(()) } else { Err(Refusal::GroupNameTaken.into()) }
    }
}
