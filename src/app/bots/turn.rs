//! The bots' turn, and their replies to a request. Their commands are decided one after another in a single slice, and then saved
//! and journalled in bulk.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::briefing::Briefing;
use super::waves;
use crate::app::engine::Engine;
use crate::app::engine::slice_loader::SliceLoader;
use crate::app::{App, Refusal, Result, Round, RoundId, contain_panic};
use crate::bots::{self, Bot};
use crate::rules::politics::{Letter, Reason, Topic};
use crate::rules::values::dice::Dice;
use crate::rules::war::quiet::Hours;
use crate::rules::{
    Action, Command, CommandContext, Phase, Planet, PlanetNumber, World, WorldChanges, WorldSlice,
};
use crate::store;
use crate::store::journal::{self, Entry};

/// Of each bot. That is more than it reads, for the people among its allies.
const SCANS_KEPT: i64 = 20;

/// What the bots have decided after a tick.
pub struct Turn {
    /// It holds only for the round as it was.
    before: Round,
    after: World,
    entries: Vec<Entry>,
    changes: WorldChanges,
}

impl Round {
    pub fn owes_bots(&self) -> bool {
        // In a game, one may be standing in for a player.
        (self.about.bots > 0 || self.is_game())
            && matches!(self.world.phase, Phase::Running | Phase::Paused)
            && self.timing.bots_played_tick != Some(self.world.tick())
    }
}

impl App {
    /// Decides the turn that a round owes its bots. It only reads, so other rounds go on meanwhile.
    pub fn decide_turn(&self, id: RoundId) -> Result<Option<Turn>> {
        self.database.read(|connection| {
            let mut round = store::rounds::find(connection, id)?.filter(Round::owes_bots);
            let Some(round) = &mut round else { return Ok(None) };
            let rules = &self.ruleset(connection, &round.ruleset_hash)?;
            Engine { connection, round, rules }.decide_turn().map(Some)
        })
    }

    /// Plays a turn that was decided beforehand. If there is none, or the round has changed since, the bots decide now.
    pub fn play_turn(&self, id: RoundId, turn: Option<Turn>) -> Result<()> {
        self.with_round(id, |engine| engine.run_bots_by(turn).map(drop))
    }
}

impl Engine<'_> {
    /// Plays the bots that look in at the last tick, unless they have. Returns how many commands they gave.
    pub(in crate::app) fn run_bots(&mut self) -> Result<usize> {
        self.run_bots_by(None)
    }

    fn run_bots_by(&mut self, turn: Option<Turn>) -> Result<usize> {
        if !self.round.owes_bots() {
            return Ok(0);
        }
        self.catch_up_timers(self.round.first_moment())?;
        let turn = match turn.filter(|turn| turn.before == *self.round) {
            Some(turn) => turn,
            None => self.decide_turn()?,
        };
        self.round.world = turn.after;
        self.round.timing.bots_played_tick = Some(turn.after.tick());
        self.save_turn(&turn.changes, &turn.entries, None)?;
        Ok(turn.entries.len())
    }

    fn decide_turn(&mut self) -> Result<Turn> {
        let (before, moment) = (self.round.clone(), self.round.first_moment());
        let (id, tick) = (self.round.id, self.round.world.tick());
        let all = BTreeMap::from_iter(super::load(self.connection, id)?);
        let visits =
            |(planet, bot): &(&PlanetNumber, &Bot)| bot.visits_at(tick, **planet, self.rules);
        let visitors: Vec<_> = all.iter().filter(visits).map(|(planet, _)| *planet).collect();

        let mut slice =
            WorldSlice::new(self.rules, CommandContext { moment, ..self.round.context() });
        let briefing = Briefing::gather(self, &mut slice, &all, &visitors, &[])?;
        let mut entries = Vec::new();
        for wave in waves::of(visitors.iter().filter_map(|it| slice.get(*it)), before.about.bots) {
            let traffic = OnceLock::new();
            let plans = waves::map(&wave, |planet| {
                let [habits, whims] = dice_of(planet, &before.world);
                // A fault in one bot's thinking must not hold up the round.
                let actions = contain_panic(|| {
                    let view = briefing.view(planet, &slice, &traffic, None);
                    Ok(view.map(|view| bots::think(all[&planet], &view, habits, whims)))
                });
                let missed = |error: &_| tracing::error!(round = %id, planet = planet.0, %error, "a bot missed its turn");
                actions.inspect_err(missed).ok().flatten().unwrap_or_default()
            });
            for (planet, actions) in wave.into_iter().zip(plans) {
                for action in actions {
                    entries.extend(self.play_in(&mut slice, planet, action, briefing.hours)?);
                }
            }
        }
        Ok(Turn { before, after: self.round.world, entries, changes: for_people(slice) })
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
            let Some(view) = briefing.view(number, &slice, &OnceLock::new(), Some(asker)) else {
                continue;
            };
            let Some(profile) = view.profiles.get(&asker) else { continue };
            let [habits, whims] = dice_of(number, &self.round.world);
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
        self.save_turn(&for_people(slice), &entries, Some(asker))
    }

    /// Applies commands that bots once gave at one moment, and saves them in bulk. If one is refused, those before it hold.
    pub(in crate::app) fn replay_bots(&mut self, entries: &[Entry]) -> Result<()> {
        let (id, mut slice) = (self.round.id, self.slice());
        let plays = || {
            entries.iter().filter_map(|entry| match &entry.command {
                Command::Play { planet, action, .. } => Some((entry, *planet, action)),
                _ => None,
            })
        };
        let mut loader = SliceLoader::new(self.connection, id, &mut slice);
        loader.load(plays().map(|(_, planet, _)| planet).collect())?;
        loader.check_complete()?;
        let result = plays().try_for_each(|(entry, planet, action)| {
            let world = self.round.world.after(&entry.command, entry.moment)?;
            let actor = slice.get(planet).cloned().ok_or(Refusal::NotJoined)?;
            slice.context = world.context(self.round.about.bots);
            SliceLoader::new(self.connection, id, &mut slice).load_for(&actor, action)?;
            slice.act(actor, action)?;
            self.round.world = world;
            Ok(())
        });
        self.save_changes(&for_people(slice), None).and(result)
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

    /// Nobody reads a bot's news, apart from the battles that a scan shows, or its older scans.
    fn discard_papers(&mut self, planets: &[Planet]) -> Result<()> {
        let bots = || planets.iter().filter(|planet| planet.is_bot);
        let numbers: Vec<_> = bots().map(|bot| bot.number).collect();
        store::planets::news::keep_only_battles(self.connection, self.round, &numbers)?;
        let scouts = bots().filter(|bot| bot.probes_sent > SCANS_KEPT);
        let old: Vec<_> = scouts.map(|bot| (bot.number, bot.probes_sent - SCANS_KEPT)).collect();
        Ok(store::war::scans::erase_up_to(self.connection, self.round.id, &old)?)
    }

    fn save_turn(
        &mut self,
        changes: &WorldChanges,
        entries: &[Entry],
        asker: Option<PlanetNumber>,
    ) -> Result<()> {
        journal::append_turn(self.connection, self.round.id, entries)?;
        self.discard_papers(&changes.planets)?;
        self.name_new_alliances(&changes.headlines)?;
        self.save_changes(changes, asker)
    }
}

fn dice_of(bot: PlanetNumber, world: &World) -> [Dice; 2] {
    [(0, "bot habits"), (world.tick(), "bot whims")]
        .map(|(tick, purpose)| Dice::new(world.seed, tick, purpose, bot.0))
}

/// Leaves out the news of bots.
fn for_people(mut slice: WorldSlice) -> WorldChanges {
    let mut news = std::mem::take(&mut slice.news);
    news.retain(|planet, _| slice.get(*planet).is_some_and(|planet| !planet.is_bot));
    slice.news = news;
    slice.into_changes()
}
