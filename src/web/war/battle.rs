//! The report of a battle, for those who were in it.

use std::collections::BTreeSet;

use actix_web::web::Path;
use askama::Template;

use super::calculator::{self, Source};
use super::fight::Fight;
use crate::app::view::Reader;
use crate::app::view::rankings::{Profile, Row};
use crate::app::view::war::intelligence::Record;
use crate::app::{Names, RoundId};
use crate::rules::rankings::score;
use crate::rules::war::battle::{Party, Report, Side};
use crate::rules::{Phase, PlanetNumber, Ruleset, Tick};
use crate::web::art::Picture;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/battle.html")]
struct Battle<'a> {
    t: &'a Text,
    base: String,
    rules: &'a Ruleset,
    report: &'a Report,
    own: PlanetNumber,
    own_side: Side,
    goes_on: bool,
    fight: Fight<'a>,
    calculator: String,
    planets: &'a [Row],
}

impl Battle<'_> {
    /// What a party has gained. Salvage is cut to the room in its stores, so only its owner sees that.
    fn gains(&self, party: &Party) -> String {
        let t = self.t;
        let experience = score::from_points(party.experience, self.rules);
        let mut gains = t.asteroid_counts(party.asteroids);
        gains.extend(
            self.rules.manifest(&party.prizes).iter().map(|(key, count)| t.item_at(key, count)),
        );
        if party.planet == self.own {
            gains.extend(t.amounts(party.salvage));
        }
        gains.extend(
            (experience > 0)
                .then(|| t.say("battle-experience").with("count", experience).to_string()),
        );
        t.list(gains)
    }

    /// With the coordinates that it had then.
    fn name(&self, party: &Party) -> String {
        let row = self.planets.iter().find(|row| row.profile.planet == party.planet);
        let profile = row.map(|row| Profile { coordinates: party.home, ..row.profile.clone() });
        profile.map_or(party.home.to_string(), |profile| self.t.planet(&profile))
    }

    /// The planets of a side, each once.
    fn planets_of(&self, side: Side) -> Vec<&Row> {
        let took_part = |row: &&Row| {
            self.report
                .parties
                .iter()
                .any(|party| (party.planet, party.side) == (row.profile.planet, side))
        };
        self.planets.iter().filter(took_part).collect()
    }

    fn razed(&self) -> String {
        self.t.list(self.report.razed.iter().map(|key| self.t.item(key)).collect())
    }
}

pub async fn show(
    member: Member,
    path: Path<(RoundId, Tick, PlanetNumber)>,
    form: Form,
) -> Response {
    let (id, tick, host) = *path;
    let read = move |reader: &mut Reader| {
        let record = reader.battle(tick, host)?;
        let parties = record.iter().flat_map(|record| &record.content.parties);
        let planets: BTreeSet<_> = parties.map(|party| party.planet).collect();
        Ok((reader.rows(&Vec::from_iter(planets))?, record))
    };
    let (page, (planets, record)) = InRound::load_with(&member, id, &form, read).await?;
    let Record { content: report, rules } = &record.ok_or(Error::NotFound)?;
    let t = &page.t.with_rules(rules);
    let own = page.planet()?.number;
    let own_party =
        report.parties.iter().find(|party| party.planet == own).ok_or(Error::NotFound)?;
    let faction = |side| {
        let leader =
            if side == own_party.side { own_party } else { report.strongest(side, rules)? };
        planets
            .iter()
            .find(|row| row.profile.planet == leader.planet)
            .map(|row| row.profile.faction.as_str())
    };
    let battle = Battle {
        t,
        base: page.base(),
        rules,
        report,
        own,
        own_side: own_party.side,
        goes_on: page.view.round.world.phase != Phase::Ended,
        fight: Fight::new(t, &report.engagement, rules)
            .at(report.at.into())
            .seen_from(own_party.side)
            .between(faction),
        calculator: calculator::link(&page, &report.engagement, Source::Report, rules),
        planets: &planets,
    };
    let title =
        t.say("battle-title").with("at", t.place(report.at, &Names::default())).with("tick", tick);
    page.respond_as("fleets", title.to_string(), &battle)
}
