//! What others have done to a bot and for it. It remembers only what its news would have told a player.

use serde::{Deserialize, Serialize};

use crate::rules::groups::{AllianceEventKind, AllianceNumber};
use crate::rules::rankings::score;
use crate::rules::war::battle::{Party, Report, Side, Sides};
use crate::rules::{Planet, PlanetNumber, Ruleset, Tick, WorldSlice, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub kind: DeedKind,
    pub by: PlanetNumber,
    /// These two are from the last time.
    pub alliance: Option<AllianceNumber>,
    pub tick: Tick,
    pub times: i64,
}

/// Each is named from the side of the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeedKind {
    Raided,
    /// By an agent who was found out.
    Infiltrated,
    /// Attacked during a truce.
    Betrayed,
    /// Beaten at a site.
    Ousted,
    /// Its own attack has failed, or turned back.
    Repulsed,
    /// Its own attack has won.
    Won,
    /// These two are the same whichever side has done it.
    War,
    PactEnded,
    /// Its offer was refused.
    Snubbed,
    /// It has granted a request.
    Obliged,
    Helped,
    Given,
    FoughtBeside,
    /// The two have agreed to be in one alliance.
    Promised,
}

impl Deed {
    /// How much of it is left at `tick`, in percent.
    pub fn freshness(&self, tick: Tick, rules: &Ruleset) -> i64 {
        let lasts = rules.politics.memory_ticks;
        scale((self.tick + lasts - tick).max(0), 100, lasts.max(1))
    }
}

impl Planet {
    fn remembers(&self, rules: &Ruleset) -> bool {
        self.is_bot && rules.politics.is_on()
    }

    pub(in crate::rules) fn remember(
        &mut self,
        kind: DeedKind,
        by: &Self,
        tick: Tick,
        rules: &Ruleset,
    ) {
        self.note(Deed { kind, by: by.number, alliance: by.ties.alliance, tick, times: 1 }, rules);
    }

    /// A token gift or a token ship earns no thanks.
    pub(in crate::rules) fn remember_favour(
        &mut self,
        kind: DeedKind,
        points: i64,
        by: &Self,
        tick: Tick,
        rules: &Ruleset,
    ) {
        if self.is_worth_thanks(points, rules) {
            self.remember(kind, by, tick, rules);
        }
    }

    /// Or a bot that was turned away would keep applying.
    pub(in crate::rules) fn forget_promises(&mut self) {
        self.ties.memory.deeds.retain(|deed| deed.kind != DeedKind::Promised);
    }

    fn is_worth_thanks(&self, points: i64, rules: &Ruleset) -> bool {
        self.remembers(rules)
            && points >= scale(score::value(self, rules), rules.politics.favour_permille, 1_000)
    }

    fn note(&mut self, mut deed: Deed, rules: &Ruleset) {
        if !self.remembers(rules) || deed.by == self.number {
            return;
        }
        let deeds = &mut self.ties.memory.deeds;
        deeds.retain(|old| old.freshness(deed.tick, rules) > 0);
        if let Some(old) =
            deeds.extract_if(.., |old| (old.kind, old.by) == (deed.kind, deed.by)).next()
        {
            deed.times = old.times + i64::from(old.tick < deed.tick);
        }
        deeds.push(deed);
        deeds.drain(..deeds.len().saturating_sub(rules.politics.most_deeds));
    }
}

impl WorldSlice<'_> {
    pub(in crate::rules) fn remember(
        &mut self,
        bot: PlanetNumber,
        kind: DeedKind,
        by: PlanetNumber,
    ) {
        let (tick, rules) = (self.tick(), self.rules);
        let alliance = self.get(by).and_then(|doer| doer.ties.alliance);
        if let Some(bot) = self.change_memory(bot) {
            bot.note(Deed { kind, by, alliance, tick, times: 1 }, rules);
        }
    }

    /// For a raid, or a battle at a site.
    pub(in crate::rules) fn remember_battle(&mut self, report: &Report, winner: Side) {
        let rules = self.rules;
        if !rules.politics.is_on() {
            return;
        }
        let strongest = Sides(Side::ALL.map(|side| report.strongest(side, rules)));
        for party in &report.parties {
            let (fellow, enemy) = (strongest[party.side], strongest[party.side.other()]);
            match (report.is_raid(), party.side) {
                (true, Side::Attackers) => self.remember_raid(party.planet, report.host, winner),
                (true, Side::Defenders) => self.remember_help(report.host, DeedKind::Helped, party),
                (false, _) => {
                    if let Some(enemy) = enemy.filter(|_| party.side != winner) {
                        self.remember(party.planet, DeedKind::Ousted, enemy.planet);
                    }
                }
            }
            if let Some(fellow) =
                fellow.filter(|_| !report.is_raid() || party.side == Side::Attackers)
            {
                self.remember_help(party.planet, DeedKind::FoughtBeside, fellow);
                self.remember_help(fellow.planet, DeedKind::FoughtBeside, party);
            }
            let enemies = rules.fighting(&report.engagement.ships[party.side.other()]);
            if !enemies.is_empty()
                && let Some(bot) = self.change_memory(party.planet)
            {
                bot.ties.memory.enemy_ships = rules.manifest(&enemies);
            }
        }
    }

    /// The members of the other alliance remember a war or the end of a pact, and so does the one who acts.
    pub(in crate::rules) fn remember_treaty(
        &mut self,
        actor: &mut Planet,
        what: AllianceEventKind,
    ) {
        let (kind, other) = match what {
            AllianceEventKind::WarDeclared { on, .. } => (DeedKind::War, on),
            AllianceEventKind::PactEnded { with, .. } => (DeedKind::PactEnded, with),
            _ => return,
        };
        let Some(other) = self.alliance(other).cloned() else { return };
        for member in other.planets() {
            self.remember(member, kind, actor.number);
        }
        if let Some(leader) = other.leader().and_then(|leader| self.get(leader)) {
            actor.remember(kind, leader, self.tick(), self.rules);
        }
    }

    fn remember_raid(&mut self, attacker: PlanetNumber, host: PlanetNumber, winner: Side) {
        let truce = self.get(attacker).and_then(|it| it.ties.memory.truce_until(host, self.tick()));
        if truce.is_some() && self.get(host).is_some_and(|host| host.wonder.is_none()) {
            self.remember(host, DeedKind::Betrayed, attacker);
            for (own, other) in [(attacker, host), (host, attacker)] {
                if let Some(planet) = self.change(own) {
                    planet.ties.memory.end_truce(other);
                }
            }
        }
        self.remember(host, DeedKind::Raided, attacker);
        let kind = if winner == Side::Attackers { DeedKind::Won } else { DeedKind::Repulsed };
        self.remember(attacker, kind, host);
    }

    fn remember_help(&mut self, bot: PlanetNumber, kind: DeedKind, helper: &Party) {
        let points = score::of_ships(&helper.ships, self.rules);
        if bot != helper.planet
            && self.get(bot).is_some_and(|bot| bot.is_worth_thanks(points, self.rules))
        {
            self.remember(bot, kind, helper.planet);
        }
    }

    fn change_memory(&mut self, bot: PlanetNumber) -> Option<&mut Planet> {
        self.get(bot).filter(|planet| planet.remembers(self.rules))?;
        self.change(bot)
    }
}
