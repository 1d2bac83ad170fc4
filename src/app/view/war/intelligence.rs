//! Scans and battle reports, each for those who may read it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::app::accounts::token;
use crate::app::engine::slice_loader::SliceLoader;
use crate::app::view::Reader;
use crate::app::view::news::Selection;
use crate::app::view::rankings::Row;
use crate::app::{NewsItem, Result, Round, Window};
use crate::rules::rulesets::ScanKind;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Report};
use crate::rules::war::launch::next_landing;
use crate::rules::war::scan::{Findings, Scan};
use crate::rules::war::sight::{Leg, Sighting};
use crate::rules::{Coordinates, Event, Phase, Planet, PlanetNumber, Ruleset, Tick};
use crate::store;

const NEWS_SEARCHED: i64 = 30;
const SCANS_SEARCHED: i64 = 20;

pub type Landings = BTreeMap<PlanetNumber, Tick>;

/// Something from the past, with the ruleset that held then.
pub struct Record<T> {
    pub content: T,
    pub rules: Arc<Ruleset>,
}

/// What a player knows of another planet.
pub struct Dossier {
    pub row: Row,
    /// The latest of each kind, their own or their alliance's, that were made under the present rules.
    pub scans: Vec<Record<Scan>>,
}

impl Dossier {
    pub fn latest(&self, kind: ScanKind) -> Option<&Scan> {
        self.scans.iter().map(|record| &record.content).find(|scan| scan.kind == kind)
    }

    /// What a new fleet would meet, by the latest scan of ships and one of movements from the same tick.
    pub fn raid(
        &self,
        ships: Tally,
        own: &Planet,
        lands: Tick,
        rules: &Ruleset,
    ) -> Option<Engagement> {
        let scan = self.latest(ScanKind::Ships)?;
        let movements = self.latest(ScanKind::Movements).filter(|it| it.tick == scan.tick);
        scan.raid_with(ships, movements, own, lands, rules)
    }
}

impl Round {
    /// Whoever has this can read the scan. It is made from the salt, so sharing a scan writes nothing. The salt
    /// is published when the round ends, and the code then proves nothing.
    pub fn scan_code(&self, owner: PlanetNumber, number: i64) -> String {
        let name = format!("{}-{number}", owner.0);
        // After a rewind, the same number stands for another scan.
        let proof =
            Sha256::digest(format!("scan:{name}:{}:{}", self.timing.epoch, self.about.seed_salt));
        format!("{name}-{}", hex::encode(&proof[..12]))
    }
}

impl Reader<'_> {
    /// The visitor's own scans, from `number` backwards.
    pub fn scans(&mut self, number: i64, count: i64) -> Result<Vec<Record<Scan>>> {
        let Some(player) = &self.view.player else { return Ok(Vec::new()) };
        let scans = store::war::scans::up_to(
            self.connection,
            self.view.round.id,
            player.planet.number,
            number,
            count,
        )?;
        scans.into_iter().map(|scan| self.record(scan)).collect()
    }

    pub fn dossier(&mut self, at: Coordinates) -> Result<Option<Dossier>> {
        let id = self.view.round.id;
        let there = store::planets::in_area(self.connection, id, at.into())?;
        let Some((own, row)) = self.own_planet().zip(self.rows(&there)?.pop()) else {
            return Ok(None);
        };
        let target = row.profile.planet;
        let mut found =
            store::war::scans::of_target(self.connection, id, own.number, target, SCANS_SEARCHED)?;
        if let Some(alliance) = own.ties.alliance {
            let window = Window { offset: 0, limit: SCANS_SEARCHED };
            found.extend(store::war::scans::of_alliance(
                self.connection,
                id,
                alliance,
                Some(target),
                window,
            )?);
        }
        found.retain(|(_, hash)| *hash == self.view.round.ruleset_hash);
        found.sort_by_key(|(scan, _)| (scan.kind != ScanKind::Ships, scan.kind.key(), -scan.tick));
        found.dedup_by_key(|(scan, _)| scan.kind);
        Ok(Some(Dossier {
            row,
            scans: found.into_iter().map(|scan| self.record(scan)).collect::<Result<_>>()?,
        }))
    }

    /// The fleets that the visitor's latest scans of movements show on their way to a site, each with its scan's age.
    pub fn seen_bound_for(&mut self, site: Coordinates) -> Result<Vec<(Sighting, Tick)>> {
        let (tick, mut scanned, mut seen) =
            (self.view.round.world.tick(), BTreeSet::new(), Vec::new());
        for Record { content: scan, .. } in self.scans(i64::MAX, SCANS_SEARCHED)? {
            if let Findings::Movements { fleets } = scan.findings
                && scanned.insert(scan.target)
            {
                let is_coming = |fleet: &Sighting| {
                    fleet.to == site && matches!(fleet.leg, Leg::Lands(lands) if lands > tick)
                };
                seen.extend(
                    fleets.into_iter().filter(is_coming).map(|fleet| (fleet, tick - scan.tick)),
                );
            }
        }
        Ok(seen)
    }

    /// When the visitor would next fight at each planet that `scans` show the ships of.
    pub fn landings(&mut self, scans: &[Record<Scan>]) -> Result<Landings> {
        let (view, mut slice) = (self.view, self.slice());
        let Some(own) = self.own_planet() else { return Ok(Landings::new()) };
        let of_ships =
            scans.iter().map(|record| &record.content).filter(|scan| scan.kind == ScanKind::Ships);
        SliceLoader::new(self.connection, view.round.id, &mut slice)
            .load(of_ships.map(|scan| scan.target).collect())?;
        let (hours, now) = (view.round.hours(&view.rules), view.moment());
        Ok(slice
            .planets()
            .map(|target| (target.number, next_landing(own, target, hours, now, &view.rules)))
            .collect())
    }

    /// News of the visitor's probes that were jammed or lost within the window of fair play.
    pub fn failed_probes(&mut self) -> Result<Vec<NewsItem>> {
        let since = self.view.round.world.tick() - self.view.rules.fair_play.window_ticks;
        let selection = Selection {
            entries: 0..=i64::MAX,
            since,
            has_replies: false,
            with_word: None,
            count: NEWS_SEARCHED,
        };
        self.selected_news(&selection, |event| {
            matches!(event, Event::ProbeJammed { .. } | Event::ProbeLost { .. })
        })
    }

    /// The scans of the visitor's alliance, newest first: all, or those of the planet that is at `target`.
    pub fn shared_scans(
        &mut self,
        target: Option<Coordinates>,
        window: Window,
    ) -> Result<Vec<Record<Scan>>> {
        let (id, alliance) = (self.view.round.id, self.own_alliance()?.number);
        let there =
            target.map(|at| store::planets::in_area(self.connection, id, at.into())).transpose()?;
        if there.as_ref().is_some_and(Vec::is_empty) {
            return Ok(Vec::new());
        }
        let scans = store::war::scans::of_alliance(
            self.connection,
            id,
            alliance,
            there.map(|planets| planets[0]),
            window,
        )?;
        scans.into_iter().map(|scan| self.record(scan)).collect()
    }

    pub fn scan(&mut self, code: &str) -> Result<Option<Record<Scan>>> {
        let round = &self.view.round;
        let mut numbers = code.split('-').map(|part| part.parse().ok());
        let named = numbers.next().flatten().map(PlanetNumber).zip(numbers.next().flatten());
        let is_right =
            |(owner, number): &_| token::are_equal(&round.scan_code(*owner, *number), code);
        let Some((owner, number)) = named.filter(is_right) else { return Ok(None) };
        let found = store::war::scans::up_to(self.connection, round.id, owner, number, 1)?.pop();
        let own = self.own_planet();
        let is_theirs = |scan: &Scan| {
            own.is_some_and(|own| {
                own.number == scan.owner
                    || (scan.alliance.is_some() && scan.alliance == own.ties.alliance)
            })
        };
        let is_readable = |scan: &Scan| round.world.phase != Phase::Ended || is_theirs(scan);
        found
            .filter(|(scan, _)| scan.number == number && is_readable(scan))
            .map(|scan| self.record(scan))
            .transpose()
    }

    /// Only for those who took part.
    pub fn battle(&mut self, tick: Tick, host: PlanetNumber) -> Result<Option<Record<Report>>> {
        let own = self.view.player.as_ref().map(|player| player.planet.number);
        let found = store::war::battles::find(self.connection, self.view.round.id, tick, host)?;
        let own = found
            .filter(|(report, _)| report.parties.iter().any(|party| Some(party.planet) == own));
        own.map(|report| self.record(report)).transpose()
    }

    fn record<T>(&mut self, (content, hash): (T, String)) -> Result<Record<T>> {
        Ok(Record { content, rules: self.app.ruleset(self.connection, &hash)? })
    }
}
