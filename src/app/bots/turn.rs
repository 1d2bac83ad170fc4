//! The bots' turn, and their replies to a request. Their commands are decided one after another in a single slice, and then saved
//! and journalled in bulk. Replay applies the same commands one at a time.

use std::collections::BTreeMap;

use super::briefing::Briefing;
use crate::app::engine::Engine;
use crate::app::engine::slice_loader::SliceLoader;
use crate::app::{Refusal, Result, Round, contain_panic};
use crate::bots::{self, Bot};
use crate::rules::politics::{Letter, Reason, Topic};
use crate::rules::values::dice::Dice;
use crate::rules::war::quiet::Hours;
use crate::rules::{Action, Command, CommandContext, Moment, Phase, PlanetNumber, WorldSlice};
use crate::store;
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
        let (id, tick) = (self.round.id, self.round.world.tick());
        self.round.timing.bots_played_tick = Some(tick);
        let all = BTreeMap::from_iter(super::load(self.connection, id)?);
        let visits =
            |(planet, bot): &(&PlanetNumber, &Bot)| bot.visits_at(tick, **planet, self.rules);
        let visitors: Vec<_> = all.iter().filter(visits).map(|(planet, _)| *planet).collect();

        // Not on the tick itself, where no player can be: a launch then would land a tick sooner.
        let moment = self.round.world.moment.max(Moment(Moment::of_tick(tick).0 + 1));
        self.catch_up_timers(moment)?;
        let mut slice =
            WorldSlice::new(self.rules, CommandContext { moment, ..self.round.context() });
        let briefing = Briefing::gather(self, &mut slice, &all, &visitors, &[])?;
        let mut entries = Vec::new();
        for planet in visitors {
            let Some(view) = briefing.view(planet, &slice, None) else { continue };
            let [habits, whims] = self.dice_of(planet);
            // A fault in one bot's thinking must not hold up the round.
            let actions = contain_panic(|| Ok(bots::think(all[&planet], &view, habits, whims)));
            if let Err(error) = &actions {
                tracing::error!(round = %id, planet = planet.0, %error, "a bot missed its turn");
            }
            for action in actions.unwrap_or_default() {
                entries.extend(self.play_in(&mut slice, planet, action, briefing.hours)?);
            }
        }
        self.save_turn(slice, &entries, None)?;
        Ok(entries.len())
    }

    /// If a person's action was a request, each bot that was asked does as it says, or writes why not.
    pub(in crate::app) fn let_bots_reply(
        &mut self,
        asker: PlanetNumber,
        action: &Action,
    ) -> Result<()> {
        let &Action::Ask { to, request } = action else { return Ok(()) };
        let (id, mut slice) = (self.round.id, self.slice());
        let planet = store::planets::find(self.connection, id, asker, self.rules)?
            .ok_or(Refusal::NotJoined)?;
        SliceLoader::new(self.connection, id, &mut slice).load_for(&planet, action)?;
        let (all, asked) = (
            BTreeMap::from_iter(super::load(self.connection, id)?),
            slice.bots_asked(&planet, to, request),
        );
        let target = request.target().and_then(|at| Some(slice.at(at)?.number));
        let of_note: Vec<_> = target.into_iter().chain([asker]).collect();
        let briefing = Briefing::gather(self, &mut slice, &all, &asked, &of_note)?;
        let mut entries = Vec::new();
        for (number, bot) in
            asked.into_iter().filter_map(|number| Some((number, *all.get(&number)?)))
        {
            let Some(view) = briefing.view(number, &slice, Some(asker)) else { continue };
            let Some(profile) = view.profiles.get(&asker) else { continue };
            let [habits, whims] = self.dice_of(number);
            let verdict =
                contain_panic(|| Ok(bots::consider(bot, &view, profile, request, habits, whims)))?;
            let mut topic = verdict
                .as_ref()
                .map_or_else(|why| Topic::Denied(request, *why), |_| Topic::Granted(request));
            for action in verdict.unwrap_or_default() {
                let Some(entry) = self.play_in(&mut slice, number, action, briefing.hours)? else {
                    topic = Topic::Denied(request, Reason::NotAllowed);
                    break;
                };
                entries.push(entry);
            }
            let letter = Letter { tone: bot.personality.tone(), topic };
            entries.extend(self.play_in(
                &mut slice,
                number,
                Action::Write { target: planet.coordinates, letter },
                None,
            )?);
        }
        self.save_turn(slice, &entries, Some(asker))
    }

    fn dice_of(&self, bot: PlanetNumber) -> [Dice; 2] {
        let world = &self.round.world;
        [(0, "bot habits"), (world.tick(), "bot whims")]
            .map(|(tick, purpose)| Dice::new(world.seed, tick, purpose, bot.0))
    }

    /// Gives the journal entry, unless the rules refuse the action.
    fn play_in(
        &mut self,
        slice: &mut WorldSlice,
        planet: PlanetNumber,
        mut action: Action,
        hours: Option<Hours>,
    ) -> Result<Option<Entry>> {
        let mut loader = SliceLoader::new(self.connection, self.round.id, slice);
        match &mut action {
            Action::Launch(launch) => launch.hours = hours,
            Action::Alliance { action } => loader.load_for_alliance_action(planet, *action)?,
            Action::Refound => loader.load_with_visitors(vec![planet])?,
            _ => {}
        }
        let command = Command::Play { planet, action: action.clone(), is_bot: true };
        let Some((world, actor)) = self
            .round
            .world
            .after(&command, slice.context.moment)
            .ok()
            .zip(slice.get(planet).cloned())
        else {
            return Ok(None);
        };
        slice.context = world.context(self.round.about.bots);
        Ok(slice.act(actor, &action).ok().map(|()| {
            self.round.world = world;
            Entry { sequence: world.sequence, moment: world.moment, command }
        }))
    }

    fn save_turn(
        &mut self,
        mut slice: WorldSlice,
        entries: &[Entry],
        asker: Option<PlanetNumber>,
    ) -> Result<()> {
        // Nobody would read a bot's news.
        let mut news = std::mem::take(&mut slice.news);
        news.retain(|planet, _| slice.get(*planet).is_some_and(|planet| !planet.is_bot));
        slice.news = news;
        journal::append_all(self.connection, self.round.id, entries)?;
        self.name_new_alliances(&slice.headlines)?;
        self.save_slice(slice, asker)
    }
}
