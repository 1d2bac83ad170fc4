//! What a rewind would undo, for the admin to read first.

use super::rewind::check_reach;
use crate::app::{App, Result, Round, RoundId};
use crate::rules::planets::correction::Correction;
use crate::rules::{Command, Phase, Tick};
use crate::store::planets::rulers;
use crate::store::{self, Connection, journal};

pub struct Losses {
    pub round: Round,
    /// These two leave the bots out.
    pub commands: i64,
    pub planets: i64,
    /// Each with the tick after which it was made, oldest first.
    pub interventions: Vec<(Tick, Intervention)>,
    /// The next round of its series.
    pub successor: Option<Round>,
}

/// What an admin has done to a round's world.
pub enum Intervention {
    /// To the ruleset of this name.
    RulesChanged(String),
    /// Of the planet of this name, if it is still there.
    Corrected(Option<String>, Vec<Correction>),
    Extended(Tick),
}

impl App {
    pub fn losses_of_rewind(&self, id: RoundId, tick: Tick) -> Result<Losses> {
        self.database.read(|connection| {
            let (round, _) = check_reach(connection, id, tick)?;
            let successor = store::rounds::successor(connection, id)?;
            let mut losses =
                Losses { round, commands: 0, planets: 0, interventions: Vec::new(), successor };
            let record = store::ticks::ledger::find(connection, id, tick)?;
            // The ledger has no tick 0. What was done in the lobby stays.
            let mut phase = if record.is_some() { Phase::Running } else { Phase::Upcoming };
            let mut sequence = record.map_or(0, |record| record.sequence);
            while let entries @ [_, ..] = &journal::after(connection, id, sequence)?[..] {
                for entry in entries {
                    sequence = entry.sequence;
                    if phase == Phase::Running {
                        self.count_loss(connection, &mut losses, entry)?;
                    } else if entry.command == Command::Start {
                        phase = Phase::Running;
                    }
                }
            }
            Ok(losses)
        })
    }

    fn count_loss(
        &self,
        connection: &mut Connection,
        losses: &mut Losses,
        entry: &journal::Entry,
    ) -> Result<()> {
        let mut note = |what| losses.interventions.push((entry.moment.tick(), what));
        match &entry.command {
            Command::Play { is_bot: false, .. } => losses.commands += 1,
            Command::Join { is_bot: false, .. } => losses.planets += 1,
            Command::Extend { ticks } => note(Intervention::Extended(*ticks)),
            Command::ChangeRules { ruleset } => {
                note(Intervention::RulesChanged(self.ruleset(connection, ruleset)?.name.clone()));
            }
            Command::Correct { planet, corrections } => {
                let ruler = rulers::of_planet(connection, losses.round.id, *planet)?;
                let name = ruler.map(|(ruler, _)| ruler.planet_name);
                note(Intervention::Corrected(name, corrections.clone()));
            }
            _ => {}
        }
        Ok(())
    }
}
