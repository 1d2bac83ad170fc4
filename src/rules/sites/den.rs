//! Dens: neutral fleets that each planet can beat once. The battle is fought at once, and the ships are then away
//! for as long as the flight there and back takes.

use super::holding::check_may_leave;
use super::{Site, SiteKind};
use crate::rules::rankings::score;
use crate::rules::rulesets::Den;
use crate::rules::values::tally::{Manifest, Tally};
use crate::rules::war::battle::{Engagement, Outcome, Party, Side, Sides};
use crate::rules::war::fleet::{Flight, State};
use crate::rules::war::launch;
use crate::rules::war::mission::Mission;
use crate::rules::war::travel::Course;
use crate::rules::{Event, Planet, Refusal, Ruleset, WorldSlice, scale};

impl Den {
    pub fn garrison(&self, rules: &Ruleset) -> Tally {
        rules.force(&self.ships, self.strength * rules.score.points_per_score)
    }

    pub fn met_by(&self, ships: &Tally, rules: &Ruleset) -> Engagement {
        Engagement { ships: Sides([ships.clone(), self.garrison(rules)]), ..Engagement::default() }
    }

    /// The battle, if these ships win it.
    pub fn beaten_by(&self, ships: &Tally, rules: &Ruleset) -> Option<Outcome> {
        let engagement = self.met_by(ships, rules);
        Some(engagement.fight(rules)).filter(|outcome| is_beaten(&engagement, outcome, rules))
    }
}

/// It is not enough to outnumber a den: the ships must also be of kinds that can hit it.
pub fn is_beaten(engagement: &Engagement, outcome: &Outcome, rules: &Ruleset) -> bool {
    let [before, left] = [&engagement.ships, &outcome.able]
        .map(|ships| score::of_ships(&ships[Side::Defenders], rules));
    outcome.stronger(rules) == Side::Attackers
        && before - left >= scale(before, rules.sites.den_percent, 100)
}

impl Planet {
    /// With their keys, in the order of the ruleset.
    pub fn dens_left<'r>(&self, rules: &'r Ruleset) -> impl Iterator<Item = (&'r String, &'r Den)> {
        rules.dens.iter().filter(|(key, _)| !self.record.dens.contains(key))
    }
}

impl WorldSlice<'_> {
    /// A raid that would fail is refused. Otherwise capturers could help themselves again and again.
    pub(in crate::rules) fn raid_den(
        &mut self,
        planet: &mut Planet,
        key: &str,
        ships: &Manifest,
    ) -> Result<Event, Refusal> {
        let (tick, rules) = (self.tick(), self.rules);
        let (position, _, den) = rules.dens.get_full(key).ok_or(Refusal::NoSuchSite)?;
        if planet.record.dens.iter().any(|cleared| cleared == key) {
            return Err(Refusal::DenCleared);
        }
        check_may_leave(planet)?;
        let site = Site { cluster: planet.coordinates.cluster, kind: SiteKind::Den(position) };
        let (ships, to) = (rules.tally(ships)?, site.coordinates(rules));
        let course = Course::of(&ships, Mission::Site, planet.coordinates, to, rules);
        let away = course.ticks() + planet.ticks_to_return(course.ticks(), rules);
        let home = self.context.moment.tick_at_or_after() + away;
        let flight = Flight {
            mission: Mission::Site,
            target: site.target(rules),
            to,
            launched: tick - 1,
            lands: tick,
            turn_back_percent: None,
            state: State::Returning { turned: tick, home },
        };
        let slot = launch::form(planet, ships.clone(), Some(flight), rules)?;
        planet.spend_turns(rules.fleets.launch_turns)?;
        let outcome = den.beaten_by(&ships, rules).ok_or(Refusal::DenTooStrong)?;

        let mut party = Party::new(planet, Some(slot), Side::Attackers, ships);
        party.lost = outcome.lost(Side::Attackers);
        party.prizes = outcome.captured[Side::Defenders].clone();
        if let Some(fleet) = planet.fleet_mut(slot) {
            fleet.ships -= &party.lost;
            fleet.ships += &party.prizes;
        }
        let renown = den.renown * rules.score.points_per_score;
        planet.record.add_renown(renown);
        planet.record.dens.push(key.to_owned());
        // As a reward of the guide does, it comes whole, even beyond what the stores hold.
        planet.stocks = planet.stocks + den.reward;

        let report = self.report_of(to, den.met_by(&Tally::default(), rules), vec![party]);
        self.tell(
            planet.number,
            [report.news_of_encounter(planet.number, &outcome, Side::Attackers)],
        );
        self.battles.push(report);
        Ok(Event::DenCleared { slot, reward: den.reward, renown, home })
    }
}
