//! The public events of the host's rounds, for the community's webhook. They are read from the rounds and
//! their chronicles, so no tick does anything for them, and a replay tells nothing again.

use std::time::Duration;

use crate::app::view::RoundView;
use crate::app::view::groups::public::Chronicle;
use crate::app::view::rankings::hall_of_fame::Results;
use crate::app::{App, Error, Result, Round, RoundId, WallTime, Window};
use crate::rules::chronicle::Story;
use crate::rules::{Headline, Phase};
use crate::store;
use crate::store::alerts::bulletins::{self, Told};

/// Longer than a try can take, and how long a failed one waits at least.
const PAUSE: Duration = Duration::from_mins(1);
/// A round that is found running is news only if it is younger than this.
const NEW_FOR: Duration = Duration::from_hours(1);
const HEADLINES_READ: i64 = 500;
const HEADLINES_TOLD: usize = 10;
const PODIUM: i64 = 3;

/// What has happened in a round since the community last heard of it.
pub struct Bulletin {
    pub view: RoundView,
    pub has_opened: bool,
    pub has_started: bool,
    pub chronicle: Chronicle,
    /// If it has ended.
    pub results: Option<Results>,
    since: Told,
}

impl Bulletin {
    fn is_empty(&self) -> bool {
        !self.has_opened
            && !self.has_started
            && self.results.is_none()
            && self.chronicle.events.is_empty()
    }
}

fn all_of(round: &Round) -> Told {
    Told { phase: Some(round.world.phase), sequence: round.world.sequence }
}

/// Wars, sites, wonders and the ages, of which the finale is the last.
fn is_for_community(headline: &Headline) -> bool {
    matches!(headline.heading(), Some("war" | "site" | "wonder"))
        || matches!(headline, Headline::Story(Story::AgeBegan { .. }))
}

impl App {
    pub fn rounds_to_report(&self) -> Result<Vec<RoundId>> {
        Ok(self.database.read_piecemeal(bulletins::open_rounds)?)
    }

    /// If there is news. No other server takes it until [`Self::report_bulletin`], or until the try must be over.
    pub fn claim_bulletin(&self, id: RoundId) -> Result<Option<Bulletin>> {
        let (now, round) = (self.now(), self.round(id)?);
        let known = self.database.read_piecemeal(|connection| bulletins::find(connection, id))?;
        let is_news =
            round.world.phase == Phase::Upcoming || now < round.about.created_at + NEW_FOR;
        let since = match known {
            Some((told, due_at)) if now < due_at || told == all_of(&round) => return Ok(None),
            Some((told, _)) => told,
            None if is_news => Told::default(),
            None => all_of(&round),
        };
        let bulletin = self.bulletin(id, since)?;
        let (told, due_at) = if bulletin.is_empty() {
            (all_of(&bulletin.view.round), now)
        } else {
            (since, now + PAUSE)
        };
        let is_ours = self.replace_told(id, |found| found == known, told, due_at)?;
        Ok(Some(bulletin).filter(|bulletin| is_ours && !bulletin.is_empty()))
    }

    /// With a `wait`, it is tried again after that, together with what has happened by then.
    pub fn report_bulletin(&self, bulletin: &Bulletin, wait: Option<Duration>) -> Result<()> {
        let (round, now) = (&bulletin.view.round, self.now());
        let (told, due_at) = match wait {
            Some(wait) => (bulletin.since, now + wait.clamp(PAUSE, 60 * PAUSE)),
            None => (all_of(round), now),
        };
        self.replace_told(round.id, |_| true, told, due_at).map(drop)
    }

    fn bulletin(&self, id: RoundId, since: Told) -> Result<Bulletin> {
        let (view, (mut chronicle, results)) = self.view(id, None, |reader| {
            let world = &reader.view.round.world;
            let has_ended = world.phase == Phase::Ended && since.phase != Some(Phase::Ended);
            let latest = Window { offset: 0, limit: HEADLINES_READ };
            let chronicle = reader.chronicle_among(since.sequence + 1..=world.sequence, latest)?;
            Ok((chronicle, has_ended.then(|| reader.results(PODIUM)).transpose()?))
        })?;
        chronicle.events.retain(|(_, headline)| is_for_community(headline));
        chronicle.events.truncate(HEADLINES_TOLD);
        let Round { world, about, .. } = &view.round;
        let was_upcoming = since.phase.is_none_or(|phase| phase == Phase::Upcoming);
        Ok(Bulletin {
            has_opened: since.phase.is_none()
                && world.phase == Phase::Upcoming
                && !about.invite_only,
            has_started: was_upcoming && !matches!(world.phase, Phase::Upcoming | Phase::Ended),
            view,
            chronicle,
            results,
            since,
        })
    }

    /// Returns whether the row was as expected.
    fn replace_told(
        &self,
        id: RoundId,
        is_expected: impl FnOnce(Option<(Told, WallTime)>) -> bool,
        told: Told,
        due_at: WallTime,
    ) -> Result<bool> {
        self.database.write(|connection| {
            store::rounds::lock(connection, id)?.ok_or(Error::NoSuchRound(id))?;
            let is_expected = is_expected(bulletins::find(connection, id)?);
            if is_expected {
                bulletins::save(connection, id, told, due_at)?;
            }
            Ok(is_expected)
        })
    }
}
