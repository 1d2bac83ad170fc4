//! One frame of an ended round's history. It costs the same however large the round is.

use super::Profile;
use crate::app::view::Reader;
use crate::app::view::groups::public::Chronicle;
use crate::app::{AllianceNames, Result};
use crate::rules::groups::AllianceNumber;
use crate::rules::{Coordinates, Phase, PlanetNumber, Tick};
use crate::store::Window;
use crate::store::groups::profiles;
use crate::store::planets::{self, rulers};
use crate::store::rankings::history::{self, Leaders, Sample};

const MAX_HEADLINES: u8 = 8;

pub struct Frame {
    pub tick: Tick,
    /// The sampled ticks to go to from here.
    pub first: Tick,
    pub previous: Option<Tick>,
    pub next: Option<Tick>,
    pub last: Tick,
    pub cluster: i64,
    pub last_cluster: i64,
    /// The highest score in any frame.
    pub peak: i64,
    /// Of all that lay in the cluster when the round ended, so that every frame has the same layout and colours.
    pub places: Vec<(Coordinates, Option<AllianceNumber>)>,
    /// Those that lay in the cluster when the round ended and had been founded by this tick.
    pub planets: Vec<(Profile, Sample)>,
    /// That those planets ended the round in.
    pub alliances: AllianceNames,
    pub leaders: Vec<Leader>,
    /// The latest headlines since the frame before.
    pub chronicle: Chronicle,
    pub has_more_headlines: bool,
}

pub struct Leader {
    pub rank: i64,
    pub score: i64,
    /// `None` if it did not lead in the frame before.
    pub rank_before: Option<i64>,
    /// `None` for a planet that left before the end.
    pub profile: Option<Profile>,
}

impl Reader<'_> {
    /// The frame nearest to `tick`, in the nearest cluster or else the visitor's own. A round has
    /// none until it has ended.
    pub fn frame(&mut self, tick: Tick, cluster: Option<i64>) -> Result<Option<Frame>> {
        if self.view.round.world.phase != Phase::Ended {
            return Ok(None);
        }
        let samples = history::leaders(self.connection, self.view.round.id)?;
        let nearest = samples.iter().enumerate().min_by_key(|(_, (at, _))| at.abs_diff(tick));
        let Some((index, (tick, leaders))) = nearest else { return Ok(None) };
        let (tick, before) = (*tick, samples[..index].last());
        let next = samples.get(index + 1).map(|(at, _)| *at);

        let (last_cluster, _) = self.last_galaxy()?;
        let own = self.own_planet().map(|planet| planet.coordinates.cluster);
        let cluster = cluster.or(own).unwrap_or(1).clamp(1, last_cluster);

        // A round that is ended by hand may go on for a while after its last sample.
        let until = if next.is_some() { leaders.sequence } else { i64::MAX };
        let since = before.map_or(0, |(_, earlier)| earlier.sequence + 1);
        let (chronicle, has_more_headlines) = self.headlines_between(since, until)?;

        let best_scores = samples.iter().filter_map(|(_, sample)| sample.scores.first());
        let (id, galaxies) = (self.view.round.id, self.view.rules.galaxies.per_cluster);
        let numbers = planets::in_galaxies(self.connection, id, cluster, 1..=galaxies)?;
        let mut scores = history::around(self.connection, id, tick, &numbers)?;
        let mut all = rulers::profiles(self.connection, id, &numbers)?;
        all.sort_by_key(|profile| profile.coordinates);
        Ok(Some(Frame {
            alliances: profiles::alliance_names(
                self.connection,
                id,
                all.iter().filter_map(|it| it.alliance),
            )?,
            places: all.iter().map(|it| (it.coordinates, it.alliance)).collect(),
            tick,
            first: samples.first().map_or(tick, |(at, _)| *at),
            previous: before.map(|(at, _)| *at),
            next,
            last: samples.last().map_or(tick, |(at, _)| *at),
            cluster,
            last_cluster,
            peak: best_scores.map(|(_, score)| *score).max().unwrap_or_default(),
            planets: all
                .into_iter()
                .filter_map(|it| scores.remove(&it.planet).map(|sample| (it, sample)))
                .collect(),
            leaders: self.compare_leaders(leaders, before.map(|(_, earlier)| earlier))?,
            chronicle,
            has_more_headlines,
        }))
    }

    fn compare_leaders(&mut self, now: &Leaders, before: Option<&Leaders>) -> Result<Vec<Leader>> {
        let numbers: Vec<_> = now.scores.iter().map(|(planet, _)| *planet).collect();
        let profiles = rulers::profiles(self.connection, self.view.round.id, &numbers)?;
        let leader = |(rank, (planet, score)): (i64, &(PlanetNumber, i64))| Leader {
            rank,
            score: *score,
            rank_before: before.and_then(|earlier| rank_among(earlier, *planet)),
            profile: profiles.iter().find(|profile| profile.planet == *planet).cloned(),
        };
        Ok((1..).zip(&now.scores).map(leader).collect())
    }

    /// The latest of some journal entries' headlines, and whether they have more.
    fn headlines_between(&mut self, since: i64, until: i64) -> Result<(Chronicle, bool)> {
        let window = Window { offset: 0, limit: i64::from(MAX_HEADLINES) + 1 };
        let mut chronicle = self.chronicle_among(since..=until, window)?;
        let has_more = chronicle.events.len() > usize::from(MAX_HEADLINES);
        chronicle.events.truncate(usize::from(MAX_HEADLINES));
        Ok((chronicle, has_more))
    }
}

fn rank_among(leaders: &Leaders, planet: PlanetNumber) -> Option<i64> {
    (1..).zip(&leaders.scores).find(|(_, (leader, _))| *leader == planet).map(|(rank, _)| rank)
}
