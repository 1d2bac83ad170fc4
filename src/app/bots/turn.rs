//! The bots' turn. Their commands are decided one after another in a single slice, and then saved
//! and journalled in bulk. Replay applies the same commands one at a time.

use std::collections::BTreeMap;

use super::briefing::Briefing;
use crate::app::engine::Engine;
use crate::app::engine::slice_loader::SliceLoader;
use crate::app::{Result, Round, contain_panic};
use crate::bots;
use crate::rules::values::dice::Dice;
use crate::rules::{Action, Command, CommandContext, Moment, Phase, PlanetNumber, WorldSlice};
use crate::store::journal::{self, Entry};

impl Round {
    pub(in crate::app) fn owes_bots(&self) -> bool {
        self.about.bots > 0
            && matches!(self.world.phase, Phase::Running | Phase::Paused)
            && self.timing.bots_played_tick != Some(self.world.tick())
    }
}

impl Engine<'_> {
    /// Plays the bots that look in at the last tick, unless they have. Returns how many commands they gave.
    pub(in crate::app) fn run_bots(&mut self) -> Result<usize> {
        if !self.round.owes_bots() {
            return Ok(0);
        }
        let (id, tick, seed) = (self.round.id, self.round.world.tick(), self.round.world.seed);
        self.round.timing.bots_played_tick = Some(tick);
        let all = BTreeMap::from_iter(super::load(self.connection, id)?);
        let mut visitors = all.clone();
        visitors.retain(|planet, bot| bot.visits_at(tick, *planet, self.rules));

        // Not on the tick itself, where no player can be: a launch then would land a tick sooner.
        let moment = self.round.world.moment.max(Moment(Moment::of_tick(tick).0 + 1));
        self.catch_up_timers(moment)?;
        let mut slice =
            WorldSlice::new(self.rules, CommandContext { moment, ..self.round.context() });
        let mut briefing = Briefing::gather(self, &mut slice, &visitors)?;
        let open_alliances = briefing.meet_alliances(self, &all)?;
        let mut entries = Vec::new();
        for (planet, bot) in &visitors {
            let Some(view) = briefing.view(*planet, &slice, &open_alliances) else { continue };
            let (habits, whims) = (
                Dice::new(seed, 0, "bot habits", planet.0),
                Dice::new(seed, tick, "bot whims", planet.0),
            );
            // A fault in one bot's thinking must not hold up the round.
            let actions = contain_panic(|| Ok(bots::think(*bot, &view, habits, whims)));
            if let Err(error) = &actions {
                tracing::error!(round = %id, planet = planet.0, %error, "a bot missed its turn");
            }
            for mut action in actions.unwrap_or_default() {
                if let Action::Launch(launch) = &mut action {
                    launch.hours = briefing.hours;
                }
                if let Action::Alliance { action } = action {
                    SliceLoader::new(self.connection, id, &mut slice)
                        .load_for_alliance_action(*planet, action)?;
                }
                if action == Action::Refound {
                    SliceLoader::new(self.connection, id, &mut slice)
                        .load_with_visitors(vec![*planet])?;
                }
                entries.extend(self.play_in(&mut slice, *planet, &action));
            }
            // Nobody would read it.
            slice.news.remove(planet);
        }
        journal::append_all(self.connection, id, &entries)?;
        self.name_new_alliances(&slice.headlines)?;
        self.save_slice(slice, None)?;
        Ok(entries.len())
    }

    /// Gives the journal entry, unless the rules refuse the action.
    fn play_in(
        &mut self,
        slice: &mut WorldSlice,
        planet: PlanetNumber,
        action: &Action,
    ) -> Option<Entry> {
        let command = Command::Play { planet, action: action.clone(), is_bot: true };
        let world = self.round.world.after(&command, slice.context.moment).ok()?;
        slice.context = world.context(self.round.about.bots);
        slice.act(slice.get(planet)?.clone(), action).ok()?;
        self.round.world = world;
        Some(Entry { sequence: world.sequence, moment: world.moment, command })
    }
}
