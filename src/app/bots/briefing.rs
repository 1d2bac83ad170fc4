//! Reads in bulk what the bots of one tick may see, and hands each its own part.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::Result;
use crate::app::cast::Cast;
use crate::app::engine::Engine;
use crate::bots::{Bot, Target, View};
use crate::rules::dice::Dice;
use crate::rules::standings::Standing;
use crate::rules::war::Theatre;
use crate::rules::war::fair_play::least_target_points;
use crate::rules::war::launch::attack_landings;
use crate::rules::war::quiet::Hours;
use crate::rules::war::scan::Scan;
use crate::rules::{Planet, PlanetNumber, score};
use crate::store;

const SCANS_READ: i64 = 10;
/// A bot reads lines of the target finder at random, from among those that lie near its own rank.
const RANKS_NEARBY: i64 = 50;

pub struct Briefing {
    pub hours: Option<Hours>,
    scans: BTreeMap<PlanetNumber, Vec<Scan>>,
    /// The planets that each bot looks at.
    shortlists: BTreeMap<PlanetNumber, BTreeSet<PlanetNumber>>,
    standings: BTreeMap<PlanetNumber, Standing>,
    galaxies_attacked: BTreeSet<(i64, i64)>,
}

impl Briefing {
    /// Also brings into the theatre the visitors and every planet that they could act on.
    pub fn gather(
        engine: &mut Engine,
        theatre: &mut Theatre,
        visitors: &BTreeMap<PlanetNumber, Bot>,
    ) -> Result<Self> {
        let id = engine.round.id;
        Cast::new(engine.connection, id, theatre).bring(visitors.keys().copied().collect())?;
        let latest = |planet: &Planet| {
            (1..=planet.probes_sent)
                .rev()
                .zip(0..SCANS_READ)
                .map(|(number, _)| (planet.number, number))
                .collect::<Vec<_>>()
        };
        let mut scans: BTreeMap<_, Vec<Scan>> = BTreeMap::new();
        for scan in store::scans::load(
            engine.connection,
            engine.round,
            &theatre.planets().flat_map(latest).collect::<Vec<_>>(),
        )? {
            scans.entry(scan.owner).or_default().push(scan);
        }

        let ranking = store::standings::load(engine.connection, id)?.ranking;
        // Whoever comes less often has a longer look.
        let lines_read = |planet: &Planet| {
            visitors.get(&planet.number).map_or(0, |bot| {
                (2 + 2 * bot.ticks_between_visits(theatre.rules)).min(RANKS_NEARBY)
            })
        };
        let shortlist = |planet: &Planet| {
            let mut list = nearby(planet, lines_read(planet), &ranking, theatre);
            list.extend(scans.get(&planet.number).into_iter().flatten().map(|scan| scan.target));
            list.extend(planet.record.last_attack.map(|(_, attacker)| attacker));
            (planet.number, list)
        };
        let shortlists: BTreeMap<_, _> = theatre.planets().map(shortlist).collect();
        let listed: BTreeSet<_> = shortlists.values().flatten().copied().collect();
        let standings = ranking
            .into_iter()
            .filter(|standing| listed.contains(&standing.planet))
            .map(|standing| (standing.planet, standing))
            .collect();

        let galaxies: BTreeSet<_> = theatre.planets().map(galaxy_of).collect();
        let mut attacked = store::fleets::under_attack(engine.connection, id)?;
        attacked.retain(|(_, cluster, galaxy)| galaxies.contains(&(*cluster, *galaxy)));
        let mut cast = Cast::new(engine.connection, id, theatre);
        cast.bring_with_visitors(attacked.iter().map(|(planet, ..)| *planet).collect())?;
        cast.bring(listed.into_iter().collect())?;
        let galaxies_attacked =
            attacked.into_iter().map(|(_, cluster, galaxy)| (cluster, galaxy)).collect();
        Ok(Self {
            hours: engine.round.hours(engine.rules),
            scans,
            shortlists,
            standings,
            galaxies_attacked,
        })
    }

    pub fn view<'a>(&mut self, number: PlanetNumber, theatre: &Theatre<'a>) -> Option<View<'a>> {
        let (rules, occasion, mut planet) =
            (theatre.rules, theatre.occasion, theatre.get(number)?.clone());
        planet.settle(occasion.moment, rules);
        let target = |number| {
            let (other, standing) = (theatre.get(number)?, self.standings.get(&number)?);
            let lands = *attack_landings(&planet, other, self.hours, occasion, rules)?.end();
            let score = score::from_points(standing.points, rules);
            Some(Target {
                planet: number,
                at: other.coordinates,
                faction: other.faction.clone(),
                score,
                size: standing.size,
                lands,
            })
        };
        Some(View {
            rules,
            now: occasion.moment,
            last_tick: occasion.last_tick,
            watches: if self.galaxies_attacked.contains(&galaxy_of(&planet)) {
                theatre.watch(&planet)
            } else {
                Vec::new()
            },
            targets: self.shortlists.remove(&number)?.into_iter().filter_map(target).collect(),
            scans: self.scans.remove(&number).unwrap_or_default(),
            planet,
        })
    }
}

fn galaxy_of(planet: &Planet) -> (i64, i64) {
    (planet.coordinates.cluster, planet.coordinates.galaxy)
}

fn nearby(
    planet: &Planet,
    lines: i64,
    ranking: &[Standing],
    theatre: &Theatre,
) -> BTreeSet<PlanetNumber> {
    let above = |points| {
        i64::try_from(ranking.partition_point(|standing| standing.points >= points)).unwrap_or(0)
    };
    let own = above(score::points(planet, theatre.rules));
    let legal = above(least_target_points(planet, theatre.rules));
    let ranks = (own - RANKS_NEARBY).max(0)..=(own + RANKS_NEARBY).min(legal - 1).max(0);
    let mut dice = Dice::new(theatre.occasion.seed, theatre.tick(), "bot targets", planet.number.0);
    (0..lines)
        .filter_map(|_| Some(ranking.get(usize::try_from(dice.roll(ranks.clone())).ok()?)?.planet))
        .collect()
}
