//! Rounds that repeat. When one ends, the next opens for joining, so no two ever overlap.

use std::time::Duration;

use super::{NewRound, Opening};
use crate::app::bots::Lineup;
use crate::app::engine::Engine;
use crate::app::input::name::{MAX_TITLE_CHARACTERS, Name};
use crate::app::rulesets::CheckedRuleset;
use crate::app::ticks::cron::Schedule;
use crate::app::{App, Error, Result, RoundId, WriteContext};
use crate::rules::Phase;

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
            if round.is_practice() {
                return Err(Error::NoSuchRound(id));
            }
            round.world.check_not_ended()?;
            let schedule =
                cron.map(|cron| Schedule::parse(cron, &round.timing.zone)).transpose()?;
            round.timing.repeats = schedule.map(|schedule| schedule.cron().to_owned());
            context.log(connection, self.now())
        })
    }

    /// Opens the successor of a round that has ended, once. One that is called off before its first
    /// tick ends its series.
    pub(in crate::app) fn open_successor(&self, engine: &mut Engine) -> Result<()> {
        let round = &mut *engine.round;
        let has_ended = round.world.phase == Phase::Ended;
        let Some(cron) =
            round.timing.repeats.take_if(|_| has_ended).filter(|_| round.world.tick() > 0)
        else {
            return Ok(());
        };
        let repeats = Schedule::parse(&cron, &round.timing.zone)?;
        // A round that ends on the stroke of the next start does not miss it.
        let ended_at = round.timing.anchor_at.max(self.now() - GRACE);
        let new = NewRound {
            name: Name::parse_title(&next_name(&round.about.name)).map_err(Error::own_name)?,
            schedule: round.schedule()?,
            opening: Opening::At(repeats.next_after(ended_at - Duration::from_millis(1))?),
            ticks: round.world.last_tick,
            catch_up: round.timing.catch_up,
            ruleset: CheckedRuleset::load(engine.connection, &round.ruleset_hash)?,
            seed: None,
            invite_only: round.about.invite_only,
            bots: round.about.bots,
            lineup: Lineup::Mixed,
            placement: round.world.placement,
            repeats: Some(repeats),
            owner: None,
            follows: Some(round.id),
        };
        self.open_round(engine.connection, &new).map(drop)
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
