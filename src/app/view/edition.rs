//! What is made from one tick's standings, each part when it is first asked for and then kept.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};
use std::time::Instant;

use bytes::Bytes;
use sha2::{Digest, Sha256};

use super::Reader;
use super::circles::Circles;
use crate::app::{Error, Result, RoundId};
use crate::rules::PlanetNumber;
use crate::store::standings::{self, Snapshot};

/// The most rounds whose editions stay in memory.
const MOST_CACHED: usize = 16;

/// Each round's latest edition.
#[derive(Default)]
pub(in crate::app) struct Cache(Mutex<HashMap<RoundId, Arc<Edition>>>);

pub struct Edition {
    /// The journal entry that made the snapshot, and the revision of the names since.
    pub(super) version: (i64, i64),
    pub snapshot: Snapshot,
    made: Instant,
    /// By planet number. 0 stands for a planet that has no rank.
    ranks: Vec<u32>,
    circles: OnceLock<Arc<Circles>>,
    ranking_circles: Mutex<()>,
    /// Those of the tick before, for pages to show in the moment that it takes to make the new ones.
    older_circles: Option<Arc<Circles>>,
    documents: Mutex<HashMap<String, Document>>,
}

/// A dump, or a page of the API.
#[derive(Clone)]
pub struct Document {
    pub body: Bytes,
    /// A hash of the body.
    pub tag: String,
}

impl From<String> for Document {
    fn from(body: String) -> Self {
        Self { tag: hex::encode(&Sha256::digest(&body)[..12]), body: body.into() }
    }
}

impl Edition {
    fn new(version: (i64, i64), snapshot: Snapshot, before: Option<&Arc<Self>>) -> Self {
        let before = before.filter(|before| before.snapshot.tick + 1 == snapshot.tick);
        let mut ranks = vec![0; index(PlanetNumber(snapshot.planets_founded)) + 1];
        for (rank, standing) in (1..).zip(&snapshot.ranking) {
            if let Some(slot) = ranks.get_mut(index(standing.planet)) {
                *slot = rank;
            }
        }
        Self {
            version,
            snapshot,
            made: Instant::now(),
            ranks,
            circles: OnceLock::new(),
            ranking_circles: Mutex::default(),
            older_circles: before.and_then(|before| before.circles.get().cloned()),
            documents: Mutex::default(),
        }
    }

    pub(super) fn rank(&self, planet: PlanetNumber) -> Option<usize> {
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
    pub fn edition(&mut self) -> Result<Arc<Edition>> {
        let id = self.scene.round.id;
        let version = standings::version(self.connection, id)?;
        let mut cache = lock(&self.app.editions.0);
        if let Some(edition) = cache.get(&id).filter(|edition| edition.version == version) {
            return Ok(edition.clone());
        }
        let edition =
            Arc::new(Edition::new(version, standings::load(self.connection, id)?, cache.get(&id)));
        // Neither a practice round nor a reader on an older snapshot may push out what is costly to make again.
        let is_older =
            |(sequence, revision): (i64, i64)| (revision, sequence) < (version.1, version.0);
        if !self.scene.round.is_practice()
            && cache.get(&id).is_none_or(|kept| is_older(kept.version))
        {
            cache.insert(id, edition.clone());
            let rounds = cache.iter().filter(|(other, _)| **other != id);
            if let Some((oldest, _)) =
                rounds.min_by_key(|(_, kept)| kept.made).filter(|_| cache.len() > MOST_CACHED)
            {
                let oldest = *oldest;
                cache.remove(&oldest);
            }
        }
        Ok(edition)
    }

    pub fn circles(&mut self) -> Result<Arc<Circles>> {
        let (edition, scene) = (self.edition()?, self.scene);
        if let Some(circles) = edition.circles.get() {
            return Ok(circles.clone());
        }
        let _turn = match (edition.ranking_circles.try_lock(), &edition.older_circles) {
            (Ok(turn), _) => turn,
            (Err(TryLockError::WouldBlock), Some(older)) if !self.is_publishing => {
                return Ok(older.clone());
            }
            (Err(TryLockError::WouldBlock), _) => lock(&edition.ranking_circles),
            (Err(TryLockError::Poisoned(turn)), _) => turn.into_inner(),
        };
        if let Some(circles) = edition.circles.get() {
            return Ok(circles.clone());
        }
        let circles = Circles::rank(
            self.connection,
            scene.round.id,
            &edition.snapshot.ranking,
            &scene.rules,
        )?;
        Ok(edition.circles.get_or_init(|| Arc::new(circles)).clone())
    }

    /// What `make` has made under this name since the last tick, or makes now. It may make others along with
    /// it, which then agree with each other. All must be the same for every visitor, and their number bounded.
    pub fn publish(
        &mut self,
        name: &str,
        make: impl FnOnce(&mut Self) -> Result<Vec<(String, String)>>,
    ) -> Result<Document> {
        let edition = self.edition()?;
        let mut documents = lock(&edition.documents);
        if !documents.contains_key(name) {
            self.is_publishing = true;
            documents.extend(make(self)?.into_iter().map(|(name, body)| (name, body.into())));
        }
        documents.get(name).cloned().ok_or(Error::NotFound)
    }
}
