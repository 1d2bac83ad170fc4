//! The auditor. It reads a round from its tables, and holds each change against what the news and the battle
//! reports account for.

use std::collections::{BTreeMap, HashSet};

use crate::app::Round;
use crate::rules::groups::{Alliance, AllianceEventKind, AllianceNumber};
use crate::rules::planets::economy::Flow;
use crate::rules::planets::stat::Stats;
use crate::rules::planets::upkeep;
use crate::rules::values::tally::Tally;
use crate::rules::{Action, Command, Event, Planet, PlanetNumber, Ruleset, Stock, Stocks, Tick};
use crate::store::groups::alliances;
use crate::store::planets::{self, news};
use crate::store::{self, Connection, journal};
use crate::tests::stage::Stage;

/// A round as it is stored.
pub struct Auditor {
    pub round: Round,
    pub rules: std::sync::Arc<Ruleset>,
    pub planets: Vec<Planet>,
    pub alliances: Vec<Alliance>,
}

/// Amounts of all planets or of one fund, by names such as `stocks.ore` and `ships.dart`.
#[derive(Debug, Default, PartialEq)]
struct Sums(BTreeMap<String, i64>);

impl Auditor {
    pub fn read(stage: &Stage, round: Round) -> Self {
        let (id, rules) = (round.id, stage.game(round.id).rules());
        let read = |db: &mut Connection| -> store::Result<_> {
            let (planets, alliances) = (planets::numbers(db, id)?, alliances::numbers(db, id)?);
            Ok((planets::load(db, id, &planets, &rules)?, alliances::load(db, id, &alliances)?))
        };
        let (planets, alliances) = stage.app.database().read(read).unwrap();
        Self { round, rules, planets, alliances }
    }

    /// The journal from the entry after `sequence` on.
    pub fn entries_after(&self, stage: &Stage, mut sequence: i64) -> Vec<journal::Entry> {
        let mut entries = Vec::new();
        while sequence < self.round.world.sequence {
            let read = |db: &mut _| journal::after(db, self.round.id, sequence);
            let more = stage.app.database().read(read).unwrap();
            sequence = more.last().expect("the journal ends early").sequence;
            entries.extend(more);
        }
        entries
    }

    pub fn assert_sound(&self, stage: &Stage) {
        for planet in &self.planets {
            let Planet { stocks, asteroids, turns, energy, levels, trade, .. } = planet;
            let mut amounts = vec![stocks.ore, stocks.crystal, stocks.supplies, stocks.alloy];
            amounts.extend([asteroids.ore, asteroids.crystal, asteroids.supplies]);
            amounts.extend([turns.amount, energy.amount, planet.effort, planet.record.experience]);
            amounts
                .extend(trade.orders.iter().flat_map(|order| [order.escrow, order.request.amount]));
            for tally in planet.all_groups().chain([levels]) {
                amounts.extend((0..16).map(|position| tally.get(position)));
            }
            assert!(amounts.iter().all(|amount| *amount >= 0), "negative: {planet:?}");
        }
        for alliance in &self.alliances {
            assert!(alliance.fund.covers(Stocks::default()), "negative: {alliance:?}");
        }
        let ticks: Vec<_> = (1..=self.round.world.tick()).collect();
        assert_eq!(stage.integers("SELECT tick FROM ledger ORDER BY tick"), ticks, "the ledger");
        assert_eq!(self.planets.len().try_into(), Ok(self.round.world.planets));
    }

    /// That these books follow from those `before`, by `entries`, of which at most one is a tick. Bots file no
    /// news of their own commands, so their turns are left to the replay.
    pub fn assert_balance(&self, before: &Self, entries: &[journal::Entry], stage: &Stage) {
        let mut expected = before.sums();
        for entry in entries {
            match entry.command {
                // What a planet gives up by a new start is told nowhere.
                Command::Rewound { .. }
                | Command::Play { is_bot: true, .. }
                | Command::Play { action: Action::Refound, .. } => return,
                Command::Tick => expected.add_stocks("stocks", before.output()),
                Command::Leave { planet } => {
                    let gone = before.planets.iter().find(|one| one.number == planet).unwrap();
                    expected.add_planet(gone, -1, &before.rules);
                }
                _ => {}
            }
        }
        assert!(self.round.world.moment >= before.round.world.moment, "time has run backwards");
        let audit = |db: &mut Connection| -> store::Result<()> {
            for (tick, event) in self.news_since(db, before)? {
                self.enter(db, &mut expected, tick, &event)?;
            }
            Ok(())
        };
        stage.app.database().read(audit).unwrap();
        // The fund of a dissolved alliance is lost.
        let is_open = |name: &str| {
            self.alliances.iter().any(|one| name.starts_with(&format!("{}.", fund(one.number))))
        };
        expected.0.retain(|name, _| !name.starts_with("fund") || is_open(name));
        assert_eq!(self.sums(), expected, "what is stored, and what the news accounts for");
    }

    fn sums(&self) -> Sums {
        let mut sums = Sums::default();
        self.planets.iter().for_each(|planet| sums.add_planet(planet, 1, &self.rules));
        self.alliances
            .iter()
            .for_each(|alliance| sums.add_stocks(&fund(alliance.number), alliance.fund));
        sums
    }

    /// Of the coming tick, worked out planet by planet and without the plans that the engine follows.
    fn output(&self) -> Stocks {
        self.planets.iter().cloned().fold(Stocks::default(), |sum, mut planet| {
            let stats = Stats::of(&planet, &self.rules);
            upkeep::desert(&mut planet, &stats, &self.rules);
            sum + Flow::of(&planet, &stats, &self.rules).change
        })
    }

    /// What several planets are told of comes once.
    fn news_since(&self, db: &mut Connection, before: &Self) -> store::Result<Vec<(Tick, Event)>> {
        let entries = before.round.world.sequence + 1..=self.round.world.sequence;
        let since = before.round.world.tick();
        let selection =
            news::Selection { entries, since, has_replies: true, with_word: None, count: 1_000 };
        let (mut events, mut told) = (Vec::new(), HashSet::new());
        for PlanetNumber(number) in self.planets.iter().map(|planet| planet.number) {
            for item in news::read(db, &self.round, PlanetNumber(number), &selection)? {
                let is_new = |event: &Event| match event {
                    Event::Alliance { event } => told.insert((item.sequence, format!("{event:?}"))),
                    Event::Battle { host, .. } => host.0 == number,
                    Event::Encounter { report, .. } => {
                        told.insert((item.sequence, format!("{report:?}")))
                    }
                    _ => true,
                };
                events
                    .extend(item.events.into_iter().filter(is_new).map(|event| (item.tick, event)));
            }
        }
        Ok(events)
    }

    /// Aid, tribute, theft and escrow only move stock, so they have no entry.
    fn enter(
        &self,
        db: &mut Connection,
        sums: &mut Sums,
        tick: Tick,
        event: &Event,
    ) -> store::Result<()> {
        let (rules, nothing) = (&self.rules, Stocks::default());
        match event {
            Event::Founded { .. } => sums.add_stocks("stocks", rules.start.stocks),
            Event::Overtime { gained: stocks, .. }
            | Event::Expedition { stocks, .. }
            | Event::DenCleared { reward: stocks, .. }
            | Event::Cancelled { refund: stocks, .. }
            | Event::GoalDone { reward: Some(stocks), .. } => sums.add_stocks("stocks", *stocks),
            Event::Started { paid, .. } => sums.add_stocks("stocks", nothing - *paid),
            Event::Delivered { stock, amount, .. } => {
                sums.add_stocks("stocks", Stocks::only(*stock, -amount));
            }
            Event::Traded { gave, got, .. } => sums.add_stocks("stocks", *got - *gave),
            Event::Completed { item, level } if rules.ships.contains_key(item) => {
                sums.add(format!("ships.{item}"), *level);
            }
            Event::Deserted { ships } | Event::Retreated { lost: ships, .. } => {
                sums.add_ships(&rules.tally(ships).unwrap(), -1, rules);
            }
            Event::Repaired { ships } => sums.add_ships(&rules.tally(ships).unwrap(), 1, rules),
            Event::Corrected { field, from, to }
                if field.starts_with("stocks.") || field.starts_with("ships.") =>
            {
                sums.add(field.clone(), to - from);
            }
            Event::Battle { host, .. } | Event::Encounter { report: host, .. } => {
                let (report, _) =
                    store::war::battles::find(db, self.round.id, tick, *host)?.unwrap();
                let lost: Tally = report.parties.iter().map(|party| &party.lost).sum();
                let prizes: Tally = report.parties.iter().map(|party| &party.prizes).sum();
                assert!(
                    // Neutral ships are no party's.
                    !report.is_raid()
                        || prizes.present().all(|(kind, count)| count <= lost.get(kind)),
                    "{report:?}"
                );
                sums.add_ships(&lost, -1, rules);
                sums.add_ships(&prizes, 1, rules);
                report.parties.iter().for_each(|party| sums.add_stocks("stocks", party.salvage));
            }
            Event::Alliance { event } => {
                let (to_planets, to_fund) = match event.what {
                    AllianceEventKind::Deposited(stocks) => (nothing - stocks, stocks),
                    AllianceEventKind::PaidOut(stocks) => (stocks, nothing - stocks),
                    AllianceEventKind::WonderOrdered { .. } => {
                        (nothing, nothing - rules.wonder.cost)
                    }
                    _ => (nothing, nothing),
                };
                sums.add_stocks("stocks", to_planets);
                sums.add_stocks(&fund(event.alliance), to_fund);
            }
            _ => {}
        }
        Ok(())
    }
}

fn fund(alliance: AllianceNumber) -> String {
    format!("fund {}", alliance.0)
}

impl Sums {
    fn add(&mut self, name: String, amount: i64) {
        *self.0.entry(name).or_default() += amount;
        self.0.retain(|_, sum| *sum != 0);
    }

    fn add_stocks(&mut self, owner: &str, stocks: Stocks) {
        for stock in Stock::ALL {
            self.add(format!("{owner}.{}", stock.key()), stocks[stock]);
        }
    }

    fn add_ships(&mut self, ships: &Tally, sign: i64, rules: &Ruleset) {
        for (key, count) in rules.manifest(ships) {
            self.add(format!("ships.{key}"), sign * count);
        }
    }

    fn add_planet(&mut self, planet: &Planet, sign: i64, rules: &Ruleset) {
        self.add_stocks("stocks", planet.possessions().map(|amount| sign * amount));
        self.add_ships(&planet.all_groups().sum(), sign, rules);
    }
}
