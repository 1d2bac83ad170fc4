//! Samples the standings, ever more sparsely, so that a round of any length keeps a bounded number.

use super::Engine;
use crate::app::Result;
use crate::app::view::rankings::groups::GroupRankings;
use crate::rules::rankings::score;
use crate::rules::rankings::standings::Standing;
use crate::rules::{Phase, Tick};
use crate::store::rankings::history::{self, Leaders, Sample, Subject};

/// For each planet, galaxy and alliance, beside that of the round's end.
const MAX_SAMPLES: Tick = 64;
/// The planets that the time-lapse lists.
const LEADERS: usize = 10;

/// The ticks between samples. It doubles whenever there would be too many.
fn interval(tick: Tick) -> Tick {
    (tick / MAX_SAMPLES + 1).cast_unsigned().next_power_of_two().cast_signed()
}

impl Engine<'_> {
    pub(super) fn sample_history(&mut self, ranking: &[Standing]) -> Result<()> {
        let (id, tick, rules) = (self.round.id, self.round.world.tick(), self.rules);
        if tick % interval(tick) != 0 && self.round.world.phase != Phase::Ended {
            return Ok(());
        }
        if tick > 0 && interval(tick) > interval(tick - 1) {
            history::thin_out(self.connection, id, interval(tick))?;
        }
        let planets = (1..).zip(ranking).map(|(rank, standing)| {
            (
                Subject::Planet(standing.planet),
                Sample {
                    rank,
                    score: score::from_points(standing.points, rules),
                    size: standing.size,
                },
            )
        });
        let GroupRankings { galaxies, alliances, .. } =
            GroupRankings::rank(self.connection, id, ranking, rules)?;
        let groups = (1..).zip(galaxies).chain((1..).zip(alliances)).map(|(rank, standing)| {
            (
                Subject::Group(standing.group),
                Sample { rank, score: standing.counted, size: standing.size },
            )
        });
        let scores = ranking
            .iter()
            .take(LEADERS)
            .map(|standing| (standing.planet, score::from_points(standing.points, rules)))
            .collect();
        let leaders = Leaders { sequence: self.round.world.sequence, scores };
        Ok(history::add(self.connection, id, tick, planets.chain(groups), &leaders)?)
    }
}
