//! Writes down how a round has ended, in the transaction that ends it.

use std::collections::BTreeMap;

use super::Engine;
use crate::app::Result;
use crate::rules::rankings::award::Award;
use crate::rules::rankings::score;
use crate::rules::rankings::standings::Standing;
use crate::rules::{Planet, PlanetNumber};
use crate::store::planets;
use crate::store::rankings::results::{self, AwardWinner};

impl Engine<'_> {
    /// A round that is called off before its first tick has no results, nor has a frozen planet. Whoever has left a
    /// game comes last, and gets no award.
    pub(super) fn record_results(&mut self, ranking: &[Standing]) -> Result<()> {
        let (id, rules) = (self.round.id, self.rules);
        if self.round.world.tick() == 0 {
            return Ok(());
        }
        self.rate_game(ranking)?;
        let (forfeited, mut ranking) = (self.forfeited()?, Vec::from_iter(ranking));
        ranking.sort_by_key(|standing| forfeited.contains(&standing.planet));
        let place = |(rank, standing): (i64, &Standing)| {
            (standing.planet, rank, score::from_points(standing.points, rules), standing.size)
        };
        let places: Vec<_> = (1..).zip(ranking).map(place).collect();
        let mut leaders: BTreeMap<Award, AwardWinner> = BTreeMap::new();
        for batch in places.chunks(planets::BATCH) {
            let numbers: Vec<_> = batch.iter().map(|(planet, ..)| *planet).collect();
            let loaded: BTreeMap<_, _> =
                planets::load_each(self.connection, id, &numbers, rules)?.into_iter().collect();
            let readable = |number: &PlanetNumber| loaded.get(number)?.as_ref().ok();
            let mut batch = batch.to_vec();
            batch.retain(|(number, ..)| !readable(number).is_some_and(Planet::is_frozen));
            results::add(self.connection, id, &batch)?;
            batch.retain(|(number, ..)| !forfeited.contains(number));
            for planet in batch.iter().filter_map(|(number, ..)| readable(number)) {
                for award in Award::ALL {
                    let merit = award.merit(planet, rules);
                    if merit > leaders.get(&award).map_or(0, |leader| leader.merit) {
                        leaders.insert(award, AwardWinner { award, planet: planet.number, merit });
                    }
                }
            }
        }
        Ok(leaders
            .into_values()
            .try_for_each(|winner| results::add_winner(self.connection, id, winner))?)
    }
}
