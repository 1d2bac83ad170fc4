//! The battle for a site. Each alliance is one side, and each planet without one is a side of its own. The two
//! weakest challengers fight first, the winner meets the next, and the last one left meets the holders.

use std::collections::BTreeMap;

use super::holding::Bonus;
use super::{Site, SiteKind};
use crate::rules::engine::event::TurnBackReason;
use crate::rules::rankings::score;
use crate::rules::values::share::apportion;
use crate::rules::war::FleetId;
use crate::rules::war::battle::Side;
use crate::rules::war::fleet::{Flight, State};
use crate::rules::war::vacation::Vacation;
use crate::rules::{Event, Headline, PlanetNumber, Story, Tick, WorldSlice};

impl WorldSlice<'_> {
    /// The sites that have a battle at this tick, each with the fleets that are there.
    pub fn contested_sites(&self) -> BTreeMap<Site, Vec<(PlanetNumber, i64)>> {
        let mut sites = BTreeMap::<_, (bool, Vec<_>)>::new();
        for planet in self.planets() {
            for (site, fleet) in planet.fleets.iter().filter_map(|it| Some((it.site()?, it))) {
                let (is_due, there) = sites.entry(site).or_default();
                let has_come = fleet.due().is_some_and(|due| due <= self.tick());
                *is_due |= has_come;
                there.extend(
                    (has_come || fleet.pay().is_some()).then_some((planet.number, fleet.slot)),
                );
            }
        }
        sites
            .into_iter()
            .filter(|(_, (is_due, _))| *is_due)
            .map(|(at, (_, ids))| (at, ids))
            .collect()
    }

    pub(in crate::rules) fn contest_sites(&mut self) {
        let (tick, rules) = (self.tick(), self.rules);
        for (site, fleets) in self.contested_sites() {
            // An admin may have changed the rules, or put the ages off by extending the round.
            if rules.sites.battle_ticks > 0 && tick >= site.opens_at(self.context.last_tick, rules)
            {
                self.contest(site, &fleets);
            } else {
                self.dismiss(&fleets, Some(TurnBackReason::SiteClosed));
            }
        }
    }

    fn contest(&mut self, site: Site, fleets: &[FleetId]) {
        let (tick, rules, at) = (self.tick(), self.rules, site.coordinates(self.rules));
        let holders: Vec<_> = fleets.iter().filter(|id| self.is_holding(**id)).collect();
        let former = self.strongest(holders.iter().copied());
        let mut sides = self.sides(fleets).into_iter();
        let mut winners = sides.next().unwrap_or_default();
        for mut other in sides {
            if self.duel(at, [&winners, &other]) == Side::Defenders {
                std::mem::swap(&mut winners, &mut other);
            }
            self.dismiss(&other, None);
        }

        let has_changed_hands = !winners.iter().any(|id| holders.contains(&id));
        // Or a planet that nobody plays would be paid for ever, and a vacation could never begin.
        let stays = |id: &FleetId| {
            self.get(id.0).is_some_and(|it| it.vacation == Vacation::No && !it.is_idle(tick, rules))
        };
        let (staying, leaving): (Vec<_>, Vec<_>) = winners.into_iter().partition(stays);
        self.dismiss(&leaving, Some(TurnBackReason::GuardOver));
        let garrison = self.merge(&staying);
        let until = site.battle_from(tick + 1, self.context.last_tick, rules);
        self.install(site, &garrison, until);
        self.grant_bonus(site, &garrison, until);
        if let Some(by) = self.strongest(&garrison).filter(|_| has_changed_hands) {
            self.headlines.push(Headline::Story(Story::SiteTaken { at, by, from: former }));
        }
    }

    fn dismiss(&mut self, fleets: &[FleetId], why: Option<TurnBackReason>) {
        for id in fleets {
            self.send_home(*id, why);
        }
    }

    /// In the order in which they enter the battle.
    fn sides(&self, fleets: &[FleetId]) -> Vec<Vec<FleetId>> {
        let mut sides = BTreeMap::<_, Vec<_>>::new();
        for id in fleets {
            let alliance = self.get(id.0).and_then(|owner| owner.ties.alliance);
            sides.entry(alliance.ok_or(id.0)).or_default().push(*id);
        }
        let mut sides: Vec<_> = sides.into_values().collect();
        sides.sort_by_cached_key(|side| {
            let strength = side.iter().map(|id| self.strength(*id)).fold(0, i64::saturating_add);
            (side.iter().any(|id| self.is_holding(*id)), strength)
        });
        sides
    }

    fn is_holding(&self, id: FleetId) -> bool {
        self.fleet(id).is_some_and(|(_, fleet)| fleet.pay().is_some())
    }

    fn strength(&self, id: FleetId) -> i64 {
        let fighting = self.fleet(id).map(|(_, fleet)| self.rules.fighting(&fleet.ships));
        score::of_ships(&fighting.unwrap_or_default(), self.rules)
    }

    fn strongest<'i>(&self, fleets: impl IntoIterator<Item = &'i FleetId>) -> Option<PlanetNumber> {
        fleets.into_iter().max_by_key(|id| self.strength(**id)).map(|(owner, _)| *owner)
    }

    /// Leaves each planet one fleet there, if any of its ships are left.
    fn merge(&mut self, fleets: &[FleetId]) -> Vec<FleetId> {
        let mut merged = Vec::new();
        for own in fleets.chunk_by(|one, other| one.0 == other.0) {
            let Some(planet) = self.change(own[0].0) else { continue };
            let is_there = |slot| own.contains(&(own[0].0, slot));
            let there: Vec<_> = planet.fleets.extract_if(.., |it| is_there(it.slot)).collect();
            if let Some(mut fleet) = there.first().cloned() {
                fleet.ships = there.iter().map(|fleet| &fleet.ships).sum();
                merged.push((planet.number, fleet.slot));
                planet.fleets.push(fleet);
                planet.fleets.sort_by_key(|fleet| fleet.slot);
            }
        }
        merged
    }

    /// Allies share the pay by the strength that each has there.
    fn install(&mut self, site: Site, garrison: &[FleetId], until: Tick) {
        let strengths: Vec<_> = garrison.iter().map(|id| self.strength(*id)).collect();
        let shares = apportion(site.pay(&self.census, self.context, self.rules), &strengths);
        for (id, pay) in garrison.iter().copied().zip(shares) {
            if let Some(flight) = self.fleet(id).and_then(|(_, fleet)| fleet.flight) {
                self.set_flight(id, Flight { state: State::Holding { until, pay }, ..flight });
                self.tell(id.0, [Event::SiteHeld { slot: id.1, at: flight.to, pay, until }]);
            }
        }
    }

    /// To the holders and their friends, in the two galaxies beside it.
    fn grant_bonus(&mut self, site: Site, garrison: &[FleetId], until: Tick) {
        let (now, rules) = (self.context.moment, self.rules);
        let (SiteKind::Stronghold(_), Some(galaxies)) = (site.kind, site.neighbours(rules)) else {
            return;
        };
        let holders: Vec<_> = garrison.iter().filter_map(|id| self.get(id.0)).collect();
        let nearby = galaxies.into_iter().flat_map(|galaxy| self.in_galaxy(site.cluster, galaxy));
        let friends = nearby.filter(|planet| {
            !planet.is_on_vacation() && holders.iter().any(|holder| holder.is_friend_of(planet))
        });
        let from = site.coordinates(rules);
        for number in friends.map(|planet| planet.number).collect::<Vec<_>>() {
            if let Some(planet) = self.change(number) {
                planet.bonuses.retain(|bonus| bonus.from != from);
                planet.bonuses.push(Bonus { from, until });
                planet.update_rates(now, rules);
            }
        }
    }
}
