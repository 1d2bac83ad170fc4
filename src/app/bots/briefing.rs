//! Reads in bulk what the bots of one tick may see, and hands each its own part.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::Result;
use crate::app::engine::Engine;
use crate::app::engine::slice_loader::SliceLoader;
use crate::bots::{Bot, OpenAlliance, Target, View};
use crate::rules::groups::{Alliance, Group};
use crate::rules::rankings::score;
use crate::rules::rankings::standings::Standing;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Garrison;
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::war::fair_play::min_target_points;
use crate::rules::war::launch::attack_landings;
use crate::rules::war::quiet::Hours;
use crate::rules::war::scan::Scan;
use crate::rules::{CommandContext, Planet, PlanetNumber, WorldSlice};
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
    groups_attacked: BTreeSet<Group>,
    garrisons: BTreeMap<Site, Garrison>,
    /// The alliance that each bot leads, with the bots among its applicants.
    led: BTreeMap<PlanetNumber, (Alliance, Vec<PlanetNumber>)>,
}

impl Briefing {
    /// Also brings into the slice the visitors and every planet that they could act on.
    pub fn gather(
        engine: &mut Engine,
        slice: &mut WorldSlice,
        visitors: &BTreeMap<PlanetNumber, Bot>,
    ) -> Result<Self> {
        let id = engine.round.id;
        SliceLoader::new(engine.connection, id, slice).load(visitors.keys().copied().collect())?;
        let latest = |planet: &Planet| {
            (1..=planet.probes_sent)
                .rev()
                .zip(0..SCANS_READ)
                .map(|(number, _)| (planet.number, number))
                .collect::<Vec<_>>()
        };
        let mut scans: BTreeMap<_, Vec<Scan>> = BTreeMap::new();
        for scan in store::war::scans::load(
            engine.connection,
            engine.round,
            &slice.planets().flat_map(latest).collect::<Vec<_>>(),
        )? {
            scans.entry(scan.owner).or_default().push(scan);
        }

        let ranking = store::rankings::standings::load(engine.connection, id)?.ranking;
        let hosts = store::groups::alliances::hosts(engine.connection, id)?;
        // Whoever comes less often has a longer look.
        let lines_read = |planet: &Planet| {
            visitors
                .get(&planet.number)
                .map_or(0, |bot| (2 + 2 * bot.ticks_between_visits(slice.rules)).min(RANKS_NEARBY))
        };
        let shortlist = |planet: &Planet| {
            let mut list = nearby(planet, lines_read(planet), &ranking, slice);
            list.extend(scans.get(&planet.number).into_iter().flatten().map(|scan| scan.target));
            list.extend(planet.record.last_attack.map(|(_, attacker)| attacker));
            list.extend(&hosts);
            (planet.number, list)
        };
        let shortlists: BTreeMap<_, _> = slice.planets().map(shortlist).collect();
        let listed: BTreeSet<_> = shortlists.values().flatten().copied().collect();
        let standings = ranking
            .into_iter()
            .filter(|standing| listed.contains(&standing.planet))
            .map(|standing| (standing.planet, standing))
            .collect();

        let groups: BTreeSet<_> = slice.planets().flat_map(Planet::groups).collect();
        let mut attacked = store::war::fleets::under_attack(engine.connection, id)?;
        attacked.retain(|(_, group)| groups.contains(group));
        let clusters: BTreeSet<_> =
            slice.planets().map(|planet| planet.coordinates.cluster).collect();
        let mut loader = SliceLoader::new(engine.connection, id, slice);
        loader.load_census()?;
        loader.load_for_sites(clusters)?;
        loader.load_with_visitors(attacked.iter().map(|(planet, ..)| *planet).collect())?;
        loader.load(listed.into_iter().collect())?;
        let groups_attacked = attacked.into_iter().map(|(_, group)| group).collect();
        Ok(Self {
            hours: engine.round.hours(engine.rules),
            scans,
            shortlists,
            standings,
            groups_attacked,
            garrisons: slice.garrisons(),
            led: BTreeMap::new(),
        })
    }

    /// Notes the alliances that bots lead, and returns them as the public list shows them.
    pub fn meet_alliances(
        &mut self,
        engine: &mut Engine,
        bots: &BTreeMap<PlanetNumber, Bot>,
    ) -> Result<Vec<OpenAlliance>> {
        let numbers = store::groups::alliances::with_bots(engine.connection, engine.round.id)?;
        let mut open_alliances = Vec::new();
        for alliance in
            store::groups::alliances::load(engine.connection, engine.round.id, &numbers)?
        {
            if let Some(leader) = alliance.leader().filter(|leader| bots.contains_key(leader)) {
                open_alliances.push(OpenAlliance {
                    number: alliance.number,
                    members: alliance.members.len(),
                });
                let applicants = alliance
                    .applicants
                    .iter()
                    .copied()
                    .filter(|planet| bots.contains_key(planet))
                    .collect();
                self.led.insert(leader, (alliance, applicants));
            }
        }
        open_alliances.sort_by_key(|open_alliance| open_alliance.number);
        Ok(open_alliances)
    }

    pub fn view<'a>(
        &mut self,
        number: PlanetNumber,
        slice: &WorldSlice<'a>,
        open_alliances: &'a [OpenAlliance],
    ) -> Option<View<'a>> {
        let (rules, context, mut planet) = (slice.rules, slice.context, slice.get(number)?.clone());
        planet.settle(context.moment, rules);
        let target = |number| {
            let (other, standing) = (slice.get(number)?, self.standings.get(&number)?);
            let lands = *attack_landings(&planet, other, self.hours, context, rules)?.end();
            let score = score::from_points(standing.points, rules);
            Some(Target {
                planet: number,
                at: other.coordinates,
                faction: other.faction.clone(),
                score,
                size: standing.size,
                lands,
                hosts_wonder: other.wonder.is_some(),
            })
        };
        let cluster = planet.coordinates.cluster;
        let with_garrison = |site| (site, self.garrisons.get(&site).cloned().unwrap_or_default());
        Some(View {
            rules,
            context: CommandContext { seed: Seed(0), sequence: 0, ..context },
            census: slice.census.clone(),
            boost: slice.boost(&planet),
            sites: Site::all_in(cluster, context, rules).into_iter().map(with_garrison).collect(),
            contracts: slice.open_contracts(cluster),
            led: self.led.remove(&number),
            open_alliances,
            watches: if planet.groups().any(|group| self.groups_attacked.contains(&group)) {
                slice.watch(&planet)
            } else {
                Vec::new()
            },
            targets: self.shortlists.remove(&number)?.into_iter().filter_map(target).collect(),
            scans: self.scans.remove(&number).unwrap_or_default(),
            planet,
        })
    }
}

fn nearby(
    planet: &Planet,
    lines: i64,
    ranking: &[Standing],
    slice: &WorldSlice,
) -> BTreeSet<PlanetNumber> {
    let above = |points| {
        i64::try_from(ranking.partition_point(|standing| standing.points >= points)).unwrap_or(0)
    };
    let own = above(score::points(planet, slice.rules));
    let legal = above(min_target_points(planet, slice.rules));
    let ranks = (own - RANKS_NEARBY).max(0)..=(own + RANKS_NEARBY).min(legal - 1).max(0);
    let mut dice = Dice::new(slice.context.seed, slice.tick(), "bot targets", planet.number.0);
    (0..lines)
        .filter_map(|_| Some(ranking.get(usize::try_from(dice.roll(ranks.clone())).ok()?)?.planet))
        .collect()
}
