//! A round's logical state, as a hash and as something to compare. It holds no plans, names or
//! wall times, so it is the same on any database and any schedule, and in any release.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::app::rulesets::CheckedRuleset;
use crate::app::{App, Error, Progress, Result, Round, RoundId};
use crate::rules::groups::Alliance;
use crate::rules::rankings::census::Census;
use crate::rules::{Phase, Planet, PlanetNumber, Ruleset, World};
use crate::store::formats::to_canonical_json;
use crate::store::groups::alliances;
use crate::store::{self, Connection, planets};

/// A round, and a snapshot of the database that holds it.
pub struct State<'a> {
    pub connection: &'a mut Connection,
    pub round: &'a Round,
    pub rules: &'a Ruleset,
}

impl App {
    pub fn round_with_digest(&self, id: RoundId) -> Result<(Round, String)> {
        self.database.read(|connection| {
            let round = store::rounds::find(connection, id)?.ok_or(Error::NoSuchRound(id))?;
            let digest = of_round(connection, &round)?;
            Ok((round, digest))
        })
    }
}

fn of_round(connection: &mut Connection, round: &Round) -> Result<String> {
    let rules = CheckedRuleset::load(connection, &round.ruleset_hash)?.rules;
    State { connection, round, rules: &rules }.digest()
}

/// A round's digest, or what cannot be read in it.
pub type Summary = std::result::Result<String, String>;

/// Reads every planet and alliance of every round.
pub(in crate::app) fn of_all_rounds(
    connection: &mut Connection,
    progress: Progress,
) -> Result<Vec<(RoundId, Summary)>> {
    let ids = store::rounds::ids(connection)?;
    let mut digests = Vec::new();
    for (done, id) in (0..).zip(&ids) {
        progress(done, ids.len().try_into().unwrap_or(0));
        let round = store::rounds::find(connection, *id)?.ok_or(Error::NoSuchRound(*id))?;
        match of_round(connection, &round) {
            Err(error) if error.is_damage() => digests.push((*id, Err(error.to_string()))),
            digest => digests.push((*id, Ok(digest?))),
        }
    }
    Ok(digests)
}

impl State<'_> {
    pub fn digest(&mut self) -> Result<String> {
        let mut hash = Sha256::new();
        // Without the counters and the pause that a rewind leaves behind.
        let World { phase, moment, last_tick, planets, placement, victor, .. } = self.round.world;
        let phase = if phase == Phase::Paused { Phase::Running } else { phase };
        hash.update(json!([phase, moment, last_tick, planets, placement, victor]).to_string());
        for numbers in self.numbers()?.chunks(planets::BATCH) {
            for planet in self.planets(numbers)? {
                hash.update(to_canonical_json(&planet)?);
            }
        }
        let alliances =
            self.alliances()?.iter().map(to_canonical_json).collect::<store::Result<Vec<_>>>()?;
        hash.update([b"[", &alliances.join(&b',')[..], b"]"].concat());
        let census = self.census()?;
        if census != Census::default() {
            hash.update(to_canonical_json(&census)?);
        }
        Ok(hex::encode(hash.finalize()))
    }

    /// Names the first field in which this state differs from its replay.
    pub fn first_difference(&mut self, replay: &mut State) -> Result<Option<String>> {
        if let Some(difference) =
            difference("", &json!(self.round.world), &json!(replay.round.world))
        {
            return Ok(Some(format!("the round's {difference}")));
        }
        let (numbers, replayed) = (self.numbers()?, replay.numbers()?);
        for (these, others, place) in
            [(&numbers, &replayed, "replay"), (&replayed, &numbers, "database")]
        {
            if let Some(number) = these.iter().find(|number| others.binary_search(number).is_err())
            {
                return Ok(Some(format!("planet {} is missing from the {place}", number.0)));
            }
        }
        for numbers in numbers.chunks(planets::BATCH) {
            let mut pairs = self.planets(numbers)?.into_iter().zip(replay.planets(numbers)?);
            if let Some((ours, theirs)) = pairs.find(|(ours, theirs)| ours != theirs) {
                let field = difference("", &self.described(&ours), &self.described(&theirs))
                    .unwrap_or_default();
                return Ok(Some(format!(
                    "planet {} at {}: {field}",
                    ours.number.0, ours.coordinates
                )));
            }
        }
        if let Some(field) = difference("", &json!(self.census()?), &json!(replay.census()?)) {
            return Ok(Some(format!("the census's {field}")));
        }
        let [ours, theirs] = [self.alliances()?, replay.alliances()?]
            .map(|all| all.iter().map(|one| (one.number.0.to_string(), json!(one))).collect());
        Ok(difference("", &ours, &theirs).map(|field| format!("alliance {field}")))
    }

    fn census(&mut self) -> Result<Census> {
        Ok(store::rankings::census::load(self.connection, self.round.id)?)
    }

    fn alliances(&mut self) -> Result<Vec<Alliance>> {
        let numbers = alliances::numbers(self.connection, self.round.id)?;
        Ok(alliances::load(self.connection, self.round.id, &numbers)?)
    }

    /// With keys in place of positions, for a person to read.
    fn described(&self, planet: &Planet) -> Value {
        let mut fields = json!(planet);
        fields["levels"] = planet.built(self.rules).map(|(key, level, _)| (key, level)).collect();
        fields["ships"] = self.rules.manifest(&planet.ships).into_iter().collect();
        fields
    }

    fn numbers(&mut self) -> Result<Vec<PlanetNumber>> {
        Ok(planets::numbers(self.connection, self.round.id)?)
    }

    /// Settled at the last written moment, since when a planet was last settled is not state.
    fn planets(&mut self, numbers: &[PlanetNumber]) -> Result<Vec<Planet>> {
        let mut planets = planets::load(self.connection, self.round.id, numbers, self.rules)?;
        for planet in &mut planets {
            planet.settle(self.round.world.moment, self.rules);
        }
        Ok(planets)
    }
}

fn difference(path: &str, stored: &Value, replayed: &Value) -> Option<String> {
    match (stored, replayed) {
        _ if stored == replayed => None,
        (Value::Object(ours), Value::Object(theirs)) => {
            ours.keys().chain(theirs.keys()).find_map(|key| {
                difference(
                    format!("{path}.{key}").trim_start_matches('.'),
                    &stored[key],
                    &replayed[key],
                )
            })
        }
        _ => Some(format!("{path} is {stored} in the database and {replayed} in the replay")),
    }
}
