//! Rounds that repeat. When one ends, the next opens for joining, and none starts before the one
//! that it follows has ended.

use std::time::Duration;

use super::{NewRound, Opening};
use crate::app::bots::Lineup;
use crate::app::engine::Engine;
use crate::app::input::name::{MAX_TITLE_CHARACTERS, Name};
use crate::app::rulesets::CheckedRuleset;
use crate::app::ticks::cron::Schedule;
use crate::app::{App, Error, Refusal, Result, Round, RoundId, WallTime, WriteContext};
use crate::rules::Phase;
use crate::store;

/// How late a start may be taken up.
const GRACE: Duration = Duration::from_mins(1);

impl App {
    /// Makes a round repeat, or with `None` stop doing so. The schedule is read in the round's zone.
    pub fn set_repeats(
        &self,
        id: RoundId,
        cron: Option<&str>,
        context: &WriteContext,
    ) -> Result<()> {
        self.with_round(id, |Engine { connection, round, .. }| {
            if round.is_game() {
                return Err(Error::NoSuchRound(id));
            }
            round.world.check_not_ended()?;
            if let Some(next) = store::rounds::successor(connection, id)?.filter(|_| cron.is_some())
            {
                return Err(Refusal::SeriesHasMovedOn { next: next.about.name }.into());
            }
            let schedule =
                cron.map(|cron| Schedule::parse(cron, &round.timing.zone)).transpose()?;
            round.timing.repeats = schedule.map(|schedule| schedule.cron().to_owned());
            context.log(connection, self.now())
        })
    }

    /// Opens the successor of a round that has ended, once. One that is called off before its first
    /// tick ends its series, unless it is rewound.
    pub(in crate::app) fn open_successor(&self, engine: &mut Engine) -> Result<()> {
        let round = &mut *engine.round;
        let was_played = round.has_results();
        let Some(cron) = round.timing.repeats.take_if(|_| was_played) else { return Ok(()) };
        // An extension is for one round only, so the length is that of the first snapshot.
        let snapshots = store::journal::snapshots::lasting(engine.connection, round.id)?;
        let ticks = snapshots.first().map_or(round.world, |first| first.world).last_tick;
        let repeats = Schedule::stored(&cron, &round.timing.zone)?;
        // A round that ends on the stroke of the next start does not miss it.
        let ended_at = round.timing.anchor_at.max(self.now() - GRACE);
        let new = NewRound {
            name: round.next_name()?,
            schedule: round.schedule()?,
            opening: Opening::At(repeats.next_after(ended_at - Duration::from_millis(1))?),
            ticks,
            catch_up: round.timing.catch_up,
            ruleset: CheckedRuleset::load(engine.connection, &round.ruleset_hash)?,
            seed: None,
            invite_only: round.about.invite_only,
            admits_programs: round.admits_programs,
            bots: round.about.bots,
            lineup: Lineup::of_round(engine.connection, round.id)?,
            placement: round.world.placement,
            repeats: Some(repeats),
            owner: None,
            follows: Some(round.id),
            game: None,
        };
        self.open_round(engine.connection, &new).map(drop)
    }
}

impl Round {
    pub(in crate::app) fn next_name(&self) -> Result<Name> {
        Name::parse_title(&next_name(&self.about.name)).map_err(Error::own_name)
    }
}

impl Engine<'_> {
    /// Puts off a start that is due, if the round before has been rewound and has yet to end again.
    /// Returns whether it has.
    pub(in crate::app) fn wait_for_predecessor(&mut self, now: WallTime) -> Result<bool> {
        let Some(id) = self.round.about.follows else { return Ok(false) };
        let before = store::rounds::find(self.connection, id)?;
        if before.is_none_or(|before| before.world.phase == Phase::Ended) {
            return Ok(false);
        }
        let timing = &mut self.round.timing;
        let starts =
            Schedule::stored(timing.repeats.as_ref().unwrap_or(&timing.cron), &timing.zone)?;
        timing.due_at = Some(starts.next_after(now)?);
        Ok(true)
    }
}

/// Counts up the number that a name ends in, or gives it a 2.
fn next_name(name: &str) -> String {
    let numbered =
        name.rsplit_once(' ').and_then(|(stem, number)| Some((stem, number.parse::<u32>().ok()?)));
    let (stem, number) = numbered.unwrap_or((name, 1));
    let suffix = format!(" {}", u64::from(number) + 1);
    stem.chars().take(MAX_TITLE_CHARACTERS - suffix.len()).chain(suffix.chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_count_up_and_stay_short_enough() {
        assert_eq!(["Cup", "Cup 9", "2027"].map(next_name), ["Cup 2", "Cup 10", "2027 2"]);
        assert_eq!(next_name(&"é".repeat(60)), format!("{} 2", "é".repeat(58)));
    }
}
