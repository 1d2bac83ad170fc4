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
use crate::rules::war::battle::{Party, Report};
use crate::rules::{PlanetNumber, Ruleset, Tick};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Member;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "war/battle.html")]
struct Battle<'a> {
    t: &'a Text,
    rules: &'a Ruleset,
    report: &'a Report,
    own: PlanetNumber,
    fight: Fight<'a>,
    calculator: String,
    planets: Vec<Row>,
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
    let battle = Battle {
        t,
        rules,
        report,
        own: page.planet()?.number,
        fight: Fight::new(t, &report.engagement, rules).at(report.at.into()),
        calculator: calculator::link(&page, &report.engagement, Source::Report, rules),
        planets,
    };
    let title =
        t.say("battle-title").with("at", t.place(report.at, &Names::default())).with("tick", tick);
    page.respond_as("", title.to_string(), &battle)
}
