//! What is made from one tick's standings, each part when it is first asked for and then kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};
use std::time::Instant;

use bytes::Bytes;
use sha2::{Digest, Sha256};

use super::groups::GroupRankings;
use crate::app::view::Reader;
use crate::app::{Error, Result, RoundId, WallTime};
use crate::rules::PlanetNumber;
use crate::store::rankings::standings::{self, StoredStandings};

/// The most rounds whose caches stay in memory.
const MAX_CACHED: usize = 16;

/// Each round's latest cache.
#[derive(Default)]
pub(in crate::app) struct Cache(Mutex<HashMap<RoundId, Arc<StandingsCache>>>);

pub struct StandingsCache {
    /// The journal entry that made the snapshot, and the revision of the names since.
    pub(in crate::app) version: (i64, i64),
    pub standings: StoredStandings,
    made: Instant,
    /// In whole seconds, and always later than that of the cache before.
    modified: WallTime,
    /// By planet number. 0 stands for a planet that has no rank.
    ranks: Vec<u32>,
    groups: OnceLock<Arc<GroupRankings>>,
    ranking_groups: Mutex<()>,
    /// Those of the tick before, for pages to show in the moment that it takes to make the new ones.
    older_groups: Option<Arc<GroupRankings>>,
    documents: Mutex<HashMap<String, Document>>,
}

/// A dump, or a page of the API.
#[derive(Clone)]
pub struct Document {
    pub body: Bytes,
    /// A hash of the body.
    pub tag: String,
    pub modified: Option<WallTime>,
}

impl From<String> for Document {
    fn from(body: String) -> Self {
        Self { tag: hex::encode(&Sha256::digest(&body)[..12]), body: body.into(), modified: None }
    }
}

impl StandingsCache {
    fn new(
        version: (i64, i64),
        standings: StoredStandings,
        before: Option<&Arc<Self>>,
        now: WallTime,
    ) -> Self {
        let earliest = before.map_or(0, |before| before.modified.0 + 1_000);
        let modified = WallTime((now.0 - now.0 % 1_000).max(earliest));
        let before = before.filter(|before| before.standings.tick + 1 == standings.tick);
        let mut ranks = vec![0; index(PlanetNumber(standings.planets_founded)) + 1];
        for (rank, standing) in (1..).zip(&standings.ranking) {
            if let Some(slot) = ranks.get_mut(index(standing.planet)) {
                *slot = rank;
            }
        }
        Self {
            version,
            standings,
            made: Instant::now(),
            modified,
            ranks,
            groups: OnceLock::new(),
            ranking_groups: Mutex::default(),
            older_groups: before.and_then(|before| before.groups.get().cloned()),
            documents: Mutex::default(),
        }
    }

    pub(in crate::app) fn rank(&self, planet: PlanetNumber) -> Option<usize> {
        usize::try_from(*self.ranks.get(index(planet))?).ok().filter(|rank| *rank > 0)
    }
}

fn index(planet: PlanetNumber) -> usize {
    usize::try_from(planet.0).unwrap_or_default()
}

/// Each lock is held while its content is made, so that the rush after a tick makes it once.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Reader<'_> {
    pub fn standings_cache(&mut self) -> Result<Arc<StandingsCache>> {
        let id = self.view.round.id;
        let version = standings::version(self.connection, id)?;
        let mut cache = lock(&self.app.standings_caches.0);
        if let Some(standings_cache) =
            cache.get(&id).filter(|standings_cache| standings_cache.version == version)
        {
            return Ok(standings_cache.clone());
        }
        let standings_cache = Arc::new(StandingsCache::new(
            version,
            standings::load(self.connection, id)?,
            cache.get(&id),
            self.view.now,
        ));
        // Neither a practice round nor a reader on an older snapshot may push out what is costly to make again.
        let is_older =
            |(sequence, revision): (i64, i64)| (revision, sequence) < (version.1, version.0);
        if !self.view.round.is_practice()
            && cache.get(&id).is_none_or(|kept| is_older(kept.version))
        {
            cache.insert(id, standings_cache.clone());
            let rounds = cache.iter().filter(|(other, _)| **other != id);
            if let Some((oldest, _)) =
                rounds.min_by_key(|(_, kept)| kept.made).filter(|_| cache.len() > MAX_CACHED)
            {
                let oldest = *oldest;
                cache.remove(&oldest);
            }
        }
        Ok(standings_cache)
    }

    pub fn groups(&mut self) -> Result<Arc<GroupRankings>> {
        let (standings_cache, view) = (self.standings_cache()?, self.view);
        if let Some(groups) = standings_cache.groups.get() {
            return Ok(groups.clone());
        }
        let _turn = match (standings_cache.ranking_groups.try_lock(), &standings_cache.older_groups)
        {
            (Ok(turn), _) => turn,
            (Err(TryLockError::WouldBlock), Some(older)) if !self.is_publishing => {
                return Ok(older.clone());
            }
            (Err(TryLockError::WouldBlock), _) => lock(&standings_cache.ranking_groups),
            (Err(TryLockError::Poisoned(turn)), _) => turn.into_inner(),
        };
        if let Some(groups) = standings_cache.groups.get() {
            return Ok(groups.clone());
        }
        let groups = GroupRankings::rank(
            self.connection,
            view.round.id,
            &standings_cache.standings.ranking,
            &view.rules,
        )?;
        Ok(standings_cache.groups.get_or_init(|| Arc::new(groups)).clone())
    }

    /// What `make` has made under this name since the last tick, or makes now. It may make others along with
    /// it, which then agree with each other. All must be the same for every visitor, and their number bounded.
    pub fn publish(
        &mut self,
        name: &str,
        make: impl FnOnce(&mut Self) -> Result<Vec<(String, String)>>,
    ) -> Result<Document> {
        let standings_cache = self.standings_cache()?;
        let mut documents = lock(&standings_cache.documents);
        if !documents.contains_key(name) {
            self.is_publishing = true;
            documents.extend(make(self)?.into_iter().map(|(name, body)| (name, body.into())));
        }
        let document = documents.get(name).cloned().ok_or(Error::NotFound)?;
        // No cache of a practice round is kept, so two of its ticks could have the same second.
        let modified = (!self.view.round.is_practice()).then_some(standings_cache.modified);
        Ok(Document { modified, ..document })
    }
}
