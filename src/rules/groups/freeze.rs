//! A frozen planet is out of the game until it is thawed, as the planets of a banned account are. It is on a
//! vacation that began at once and has no end, and it counts for nothing in rankings and votes.

use super::{Alliance, AllianceEvent, AllianceEventKind, Rank};
use crate::rules::war::launch;
use crate::rules::war::vacation::{self, Vacation};
use crate::rules::{Planet, PlanetNumber, Refusal, Tick, WorldSlice};

impl Planet {
    pub fn is_frozen(&self) -> bool {
        matches!(self.vacation, Vacation::Frozen { .. })
    }
}

impl WorldSlice<'_> {
    /// Recalls its fleets, drops its probes, market orders and bids, and stops its wonder's clock.
    /// Needs the planet, and its alliance with the members.
    pub fn freeze(&mut self, number: PlanetNumber) -> Result<(), Refusal> {
        let (now, tick, rules) = (self.context.moment, self.tick(), self.rules);
        let planet = self
            .change(number)
            .filter(|planet| !planet.is_frozen())
            .ok_or(Refusal::NoSuchPlanet)?;
        let on_mission = planet.fleets.iter().filter(|fleet| {
            fleet.approach().is_some() || (fleet.is_at_home() && fleet.flight.is_some())
        });
        for slot in on_mission.map(|fleet| fleet.slot).collect::<Vec<_>>() {
            launch::recall(planet, slot, tick, rules)?;
        }
        planet.probes.clear();
        planet.close_orders(|_| true);
        planet.withdraw_bids(|_| true);
        let (work, wins_at) = planet
            .wonder
            .as_mut()
            .map_or((None, None), |wonder| (wonder.work.take(), wonder.wins_at.take()));
        let since = if let Vacation::Away { since, .. } = planet.vacation { since } else { tick };
        let was_away = planet.vacation != Vacation::No;
        planet.vacation = Vacation::Frozen { since, was_away, work, wins_at };
        planet.update_rates(now, rules);
        self.tell_alliance(number, AllianceEventKind::Frozen);
        Ok(())
    }

    /// It goes on where it stopped, or with the vacation that it had asked for. Needs what freezing does.
    pub fn thaw(&mut self, number: PlanetNumber) -> Result<(), Refusal> {
        let (context, tick, rules) = (self.context, self.tick(), self.rules);
        let planet = self.change(number).ok_or(Refusal::NoSuchPlanet)?;
        let Vacation::Frozen { since, was_away, work, wins_at } = planet.vacation else {
            return Err(Refusal::NoSuchPlanet);
        };
        if let Some(wonder) = &mut planet.wonder {
            let later = |due: Tick| due + tick - since;
            (wonder.work, wonder.wins_at) = (work.map(later), wins_at.map(later));
        }
        let until = vacation::closes_at(context.last_tick, rules);
        planet.vacation = Vacation::Away { since, until };
        if !was_away || until <= tick {
            vacation::end(planet, context.moment, rules);
        }
        self.tell_alliance(number, AllianceEventKind::Thawed);
        Ok(())
    }

    fn tell_alliance(&mut self, number: PlanetNumber, what: AllianceEventKind) {
        let Some((at, own)) =
            self.get(number).map(|planet| (planet.coordinates, planet.ties.alliance))
        else {
            return;
        };
        if let Some(alliance) = own.and_then(|own| self.copy_of(own).ok()) {
            self.announce(AllianceEvent::new(alliance.number, at, what), alliance.planets());
            self.apply_to_members(alliance);
        }
    }

    /// Frozen members hold no rank while there is another, who can then expel them or give up their wonder.
    /// The lead passes on as if they had left.
    pub(super) fn demote_frozen(&mut self, alliance: &mut Alliance) {
        let is_frozen = |planet| self.get(planet).is_some_and(Planet::is_frozen);
        let leader = alliance.leader();
        let (frozen, others): (Vec<_>, Vec<_>) =
            alliance.members.iter_mut().partition(|member| is_frozen(member.planet));
        let Some(highest) = others.into_iter().rev().max_by_key(|member| member.rank) else {
            return;
        };
        for member in frozen {
            member.rank = Rank::Member;
        }
        highest.rank = Rank::Leader;
        let heir = Some(highest.planet).filter(|heir| Some(*heir) != leader);
        if let Some(at) = heir.and_then(|heir| Some(self.get(heir)?.coordinates)) {
            let what = AllianceEventKind::Appointed(Rank::Leader);
            self.announce(AllianceEvent::new(alliance.number, at, what), alliance.planets());
        }
    }
}
