//! Reads in bulk what the bots of one tick may see, and hands each its own part.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::app::Result;
use crate::app::engine::Engine;
use crate::app::engine::slice_loader::SliceLoader;
use crate::bots::{Ally, Bot, KnownAlliance, Profile, View};
use crate::rules::groups::{Alliance, AllianceNumber, Group, Stance, aid};
use crate::rules::rankings::score;
use crate::rules::rankings::standings::Standing;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Garrison;
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::war::fair_play::min_target_points;
use crate::rules::war::launch::attack_landings;
use crate::rules::war::quiet::Hours;
use crate::rules::war::scan::Scan;
use crate::rules::war::sight::Traffic;
use crate::rules::{CommandContext, Planet, PlanetNumber, WorldSlice};
use crate::store;

/// Of its own, and of each person among its allies.
const SCANS_READ: i64 = 10;
const SCANS_READ_OF_ALLIED_BOT: i64 = 3;
/// A bot reads lines of the target finder at random, from among those that lie near its own rank.
const RANKS_NEARBY: i64 = 50;

pub struct Briefing<'a> {
    pub hours: Option<Hours>,
    bots: &'a BTreeMap<PlanetNumber, Bot>,
    /// Newest first.
    scans: BTreeMap<PlanetNumber, Vec<Scan>>,
    /// The planets that each visitor looks at.
    shortlists: BTreeMap<PlanetNumber, BTreeSet<PlanetNumber>>,
    standings: FxHashMap<PlanetNumber, Standing>,
    groups_attacked: BTreeSet<Group>,
    garrisons: BTreeMap<Site, Garrison>,
}

impl<'a> Briefing<'a> {
    /// Also brings into the slice the visitors, and every planet and alliance that they could act on. All of them
    /// look at the planets `of_note`.
    pub fn gather(
        engine: &mut Engine,
        slice: &mut WorldSlice,
        bots: &'a BTreeMap<PlanetNumber, Bot>,
        visitors: &[PlanetNumber],
        of_note: &[PlanetNumber],
    ) -> Result<Self> {
        let id = engine.round.id;
        let ranking = store::rankings::standings::load(engine.connection, id)?.ranking;
        let mut of_note =
            [of_note, &store::groups::alliances::hosts(engine.connection, id)?].concat();
        let mut attacked = store::war::fleets::under_attack(engine.connection, id)?;
        let mut loader = SliceLoader::new(engine.connection, id, slice);
        loader.load_census()?;
        loader.load(visitors.to_vec())?;
        loader.load_alliances_of(visitors)?;
        of_note.extend([slice.census.runaway, slice.census.front_runner].into_iter().flatten());

        let groups: BTreeSet<_> =
            visitors.iter().filter_map(|it| slice.get(*it)).flat_map(Planet::groups).collect();
        attacked.retain(|(_, group)| groups.contains(group));
        let mut briefing = Self {
            hours: engine.round.hours(engine.rules),
            bots,
            scans: read_scans(engine, slice, visitors)?,
            shortlists: BTreeMap::new(),
            standings: ranking.iter().map(|standing| (standing.planet, *standing)).collect(),
            groups_attacked: attacked.iter().map(|(_, group)| *group).collect(),
            garrisons: BTreeMap::new(),
        };
        let mut clusters = BTreeSet::new();
        for planet in visitors.iter().filter_map(|number| slice.get(*number)) {
            let mut list = briefing.shortlist(planet, &ranking, slice);
            list.extend(&of_note);
            briefing.shortlists.insert(planet.number, list);
            clusters.insert(planet.coordinates.cluster);
        }
        let listed: Vec<_> = briefing.shortlists.values().flatten().copied().collect();
        let mut loader = SliceLoader::new(engine.connection, id, slice);
        loader.load_for_sites(clusters)?;
        loader.load_with_visitors(attacked.iter().map(|(planet, ..)| *planet).collect())?;
        loader.load(listed.clone())?;
        loader.load_leaders_of(&listed)?;
        briefing.garrisons = slice.garrisons();
        Ok(briefing)
    }

    /// An `asker` among its allies has told it of their fleets. The first view that needs the `traffic` fills it in.
    pub fn view<'v>(
        &'v self,
        number: PlanetNumber,
        slice: &'v WorldSlice,
        traffic: &OnceLock<Traffic>,
        asker: Option<PlanetNumber>,
    ) -> Option<View<'v>> {
        let (rules, context, mut planet) = (slice.rules, slice.context, slice.get(number)?.clone());
        planet.settle(context.moment, rules);
        let alliance = planet.ties.alliance.and_then(|own| slice.alliance(own));
        let is_attacked = planet.groups().any(|group| self.groups_attacked.contains(&group));
        let watches = if is_attacked {
            slice.watch_in(traffic.get_or_init(|| slice.traffic()), &planet)
        } else {
            Vec::new()
        };
        let listed =
            self.shortlists.get(&number)?.iter().copied().chain(watches.iter().map(|it| it.host));
        let listed = listed.chain(alliance.into_iter().flat_map(Alliance::concerned));
        let mut listed: BTreeSet<_> = listed.collect();

        let theirs = listed.iter().filter_map(|other| slice.get(*other)?.ties.alliance);
        let treaties = alliance.into_iter().flat_map(|own| &own.treaties).map(|treaty| treaty.with);
        let known = |number| Some((number, self.known(slice.alliance(number)?)?));
        let alliances: BTreeMap<AllianceNumber, _> =
            theirs.chain(treaties).chain(planet.ties.applied_to).filter_map(known).collect();
        listed.extend(alliances.values().map(|alliance| alliance.leader));
        listed.remove(&number);

        let members =
            || alliance.into_iter().flat_map(Alliance::planets).filter(|it| *it != number);
        let shared = members().filter_map(|ally| self.scans.get(&ally)).flatten();
        let shared = shared.filter(|scan| scan.alliance == planet.ties.alliance);
        let mut scans: Vec<_> =
            self.scans.get(&number).into_iter().flatten().chain(shared).collect();
        scans.sort_by_key(|scan| -scan.tick);
        let allies = members()
            .filter_map(|ally| slice.get(ally))
            .filter(|it| it.is_bot || Some(it.number) == asker);
        let ally = |ally: &'v Planet| Ally {
            at_home: ally.is_bot.then_some(&ally.ships),
            fleets: &ally.fleets,
            deeds: &ally.ties.memory.deeds,
        };
        let cluster = planet.coordinates.cluster;
        let with_garrison = |site| (site, self.garrisons.get(&site).cloned().unwrap_or_default());
        let profile = |other| Some((other, self.profile(slice.get(other)?, &planet, slice)));
        Some(View {
            rules,
            context: CommandContext { seed: Seed(0), sequence: 0, ..context },
            census: slice.census.clone(),
            boost: slice.boost(&planet),
            sites: Site::all_in(cluster, context, rules).into_iter().map(with_garrison).collect(),
            contracts: slice.open_contracts(cluster),
            watches,
            hours: self.hours,
            profiles: listed.into_iter().filter_map(profile).collect(),
            scans,
            alliance,
            allies: allies.map(ally).collect(),
            alliances,
            planet,
        })
    }

    fn shortlist(
        &self,
        planet: &Planet,
        ranking: &[Standing],
        slice: &WorldSlice,
    ) -> BTreeSet<PlanetNumber> {
        // Whoever comes less often has a longer look.
        let gap =
            self.bots.get(&planet.number).map_or(0, |bot| bot.ticks_between_visits(slice.rules));
        let mut list = nearby(planet, (2 + 2 * gap).min(RANKS_NEARBY), ranking, slice);
        let alliance = planet.ties.alliance.and_then(|own| slice.alliance(own));
        let scouts = alliance.into_iter().flat_map(Alliance::planets).chain([planet.number]);
        let scans = scouts.filter_map(|scout| self.scans.get(&scout)).flatten();
        let is_fresh =
            |scan: &&Scan| slice.tick() - scan.tick <= gap.max(slice.rules.fair_play.window_ticks);
        list.extend(scans.filter(is_fresh).map(|scan| scan.target));
        list.extend(planet.record.last_attack.map(|(_, attacker)| attacker));
        let remembered = planet
            .ties
            .memory
            .deeds
            .iter()
            .filter(|deed| deed.freshness(slice.tick(), slice.rules) > 0);
        list.extend(remembered.map(|deed| deed.by));
        let wars = planet
            .ties
            .treaties
            .iter()
            .filter(|it| matches!(it.stance, Stance::War { .. }) && it.holds_at(slice.tick()));
        list.extend(wars.filter_map(|war| slice.alliance(war.with)).flat_map(Alliance::planets));
        list
    }

    fn profile<'v>(&self, other: &'v Planet, viewer: &Planet, slice: &WorldSlice) -> Profile<'v> {
        let (points, size) =
            self.standings.get(&other.number).map_or((0, 0), |it| (it.points, it.size));
        let mut profile = Profile::of(other, points, size);
        profile.lands = attack_landings(viewer, other, self.hours, slice.context, slice.rules)
            .map(|it| *it.end());
        if other.is_friend_of(viewer)
            && self.standings.get(&viewer.number).is_some_and(|own| own.points > points)
        {
            profile.takes_aid = aid::most_of_each(other, slice.tick(), slice.rules);
        }
        profile
    }

    fn known(&self, alliance: &Alliance) -> Option<KnownAlliance> {
        let standings = alliance.planets().filter_map(|member| self.standings.get(&member));
        Some(KnownAlliance {
            number: alliance.number,
            leader: alliance.leader()?,
            members: alliance.members.len(),
            bots: alliance.concerned().filter(|planet| self.bots.contains_key(planet)).count(),
            points: standings.map(|standing| standing.points).fold(0, i64::saturating_add),
            host: alliance.host,
        })
    }
}

/// Those of the visitors and of their allies.
fn read_scans(
    engine: &mut Engine,
    slice: &WorldSlice,
    visitors: &[PlanetNumber],
) -> Result<BTreeMap<PlanetNumber, Vec<Scan>>> {
    let latest = |planet: &Planet| {
        let is_allied_bot = planet.is_bot && visitors.binary_search(&planet.number).is_err();
        let count = if is_allied_bot { SCANS_READ_OF_ALLIED_BOT } else { SCANS_READ };
        let (owner, numbers) = (planet.number, (1..=planet.probes_sent).rev().zip(0..count));
        numbers.map(move |(number, _)| (owner, number))
    };
    let keys: Vec<_> = slice.planets().flat_map(latest).collect();
    let mut scans: BTreeMap<_, Vec<Scan>> = BTreeMap::new();
    for scan in store::war::scans::load(engine.connection, engine.round, &keys)? {
        scans.entry(scan.owner).or_default().push(scan);
    }
    Ok(scans)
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
