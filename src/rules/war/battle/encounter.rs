//! Battles that are no raids: at dens and sites, and against pirates. Nobody dodges them or turns back.

use super::{Engagement, Outcome, Party, Report, Side};
use crate::rules::alerts::AlertEvent;
use crate::rules::rulesets::EventEffect;
use crate::rules::values::tally::Tally;
use crate::rules::war::movement::FleetId;
use crate::rules::{Coordinates, Event, Headline, PlanetNumber, Story, WorldSlice, scale};

/// More than any journal entry has.
const REPORTS_PER_ENTRY: i64 = 1 << 20;

impl WorldSlice<'_> {
    /// Fights out a battle between the fleets of two sides. Returns the winner.
    pub(in crate::rules) fn duel(&mut self, at: Coordinates, sides: [&[FleetId]; 2]) -> Side {
        let mut parties = Vec::new();
        for (side, ids) in Side::ALL.into_iter().zip(sides) {
            let fleets = ids.iter().filter_map(|id| self.fleet(*id));
            parties.extend(fleets.map(|(owner, fleet)| {
                Party::new(owner, Some(fleet.slot), side, fleet.ships.clone())
            }));
        }
        let mut report = self.report_of(at, Engagement::default(), parties);
        let values: Vec<_> =
            report.parties.iter().map(|party| self.value_of(party.planet)).collect();
        let outcome = report.engagement.fight(self.rules);
        self.share_ships(&mut report.parties, &outcome);
        self.share_experience(&mut report, &values, &outcome, 0);
        self.chronicle_if_great(&report, &outcome);
        let winner = outcome.stronger(self.rules);
        self.note_transfers_at_site(&report, winner);
        self.remember_battle(&report, winner);
        self.file(report, &outcome, winner);
        winner
    }

    /// The planets that pirates raid at this tick.
    pub fn pirates_targets(&self) -> &[PlanetNumber] {
        if self.pirates().is_some() { &self.census.leaders } else { &[] }
    }

    fn pirates(&self) -> Option<(&[String], i64)> {
        let event = self.calendar().event_at(self.tick())?;
        match &event.kind.effect {
            EventEffect::Pirates { ships, percent } if event.begins == self.tick() => {
                Some((ships, *percent))
            }
            _ => None,
        }
    }

    pub(in crate::rules::war) fn send_pirates(&mut self) {
        let Some((ships, percent)) = self.pirates() else { return };
        let force = |host: &PlanetNumber| {
            (*host, self.rules.force(ships, scale(self.value_of(*host), percent, 100)))
        };
        for (host, pirates) in self.pirates_targets().iter().map(force).collect::<Vec<_>>() {
            self.meet_pirates(host, pirates);
        }
    }

    fn meet_pirates(&mut self, number: PlanetNumber, pirates: Tally) {
        let (tick, rules) = (self.tick(), self.rules);
        let host = self.get(number);
        let Some(host) = host.filter(|it| !it.is_on_vacation() && !it.is_protected(tick, rules))
        else {
            return;
        };
        // They take as much as a planet of the host's own size could.
        let mut engagement = Engagement::at(host, &[(host, pirates.clone())], tick, rules);
        engagement.ships[Side::Attackers] = pirates;
        let waiting = host.fleets.iter().filter(|fleet| fleet.is_at_home());
        let groups = std::iter::once((None, &host.ships))
            .chain(waiting.map(|fleet| (Some(fleet.slot), &fleet.ships)));
        let parties =
            groups.map(|(slot, ships)| Party::new(host, slot, Side::Defenders, ships.clone()));
        let mut report = self.report_of(host.coordinates, engagement, parties.collect());
        let (outcome, key) = (report.engagement.fight(rules), report.host);

        report.host = number;
        self.share_ships(&mut report.parties, &outcome);
        self.plunder(&mut report, &outcome);
        self.share_salvage(&mut report.parties, &outcome);
        self.repair(&report, &outcome);
        let story = Story::Pirates { planet: number, asteroids: outcome.asteroids };
        self.headlines.push(Headline::Story(story));
        self.file(Report { host: key, ..report }, &outcome, outcome.winner_of_raid(rules));
    }

    /// `engagement` holds the neutral ships, if there are any.
    pub(in crate::rules) fn report_of(
        &self,
        at: Coordinates,
        mut engagement: Engagement,
        parties: Vec<Party>,
    ) -> Report {
        for party in &parties {
            engagement.ships[party.side] += &party.ships;
        }
        // The bots' commands share a slice, and must get the numbers that a replay gives them.
        let first = self.context.sequence * REPORTS_PER_ENTRY;
        let last = self.battles.iter().rfind(|report| !report.is_raid());
        let number = last.map_or(first, |last| first.max(1 - last.host.0));
        Report {
            host: PlanetNumber(-number),
            at,
            tick: self.tick(),
            was_dodged: false,
            engagement,
            razed: Vec::new(),
            parties,
        }
    }

    fn file(&mut self, report: Report, outcome: &Outcome, winner: Side) {
        for planet in report.planets() {
            let (tick, host, at, side) =
                (report.tick, report.host, report.at, report.side_of(planet));
            self.tell(planet, [report.news_of_encounter(planet, outcome, winner)]);
            self.alarm(planet, AlertEvent::Battle { tick, host, at, side });
        }
        self.battles.push(report);
    }

    pub(super) fn chronicle_if_great(&mut self, report: &Report, outcome: &Outcome) {
        let (rules, par) = (self.rules, self.census.par);
        let lost: i64 = Side::ALL.map(|side| outcome.value_lost(side, rules)).iter().sum();
        if par > 0
            && lost > scale(par, rules.chronicle.battle_percent, 100)
            && let [Some(attacker), Some(defender)] =
                Side::ALL.map(|side| report.strongest(side, rules))
        {
            self.headlines.push(Headline::Story(Story::GreatBattle {
                at: report.at,
                attacker: attacker.planet,
                defender: defender.planet,
                ships: Side::ALL.map(|side| outcome.lost(side).total()).iter().sum(),
            }));
        }
    }
}

impl Report {
    pub(in crate::rules) fn news_of_encounter(
        &self,
        planet: PlanetNumber,
        outcome: &Outcome,
        winner: Side,
    ) -> Event {
        let (own, side) =
            (self.parties.iter().filter(|it| it.planet == planet), self.side_of(planet));
        Event::Encounter {
            report: self.host,
            at: self.at,
            has_won: side == winner,
            ships_lost: own.map(|party| party.lost.total()).sum(),
            enemy_lost: outcome.lost(side.other()).total(),
            asteroids_lost: outcome.asteroids,
        }
    }
}
