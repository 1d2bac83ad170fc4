//! A seeded simulation of all that can happen to a round, with an audit after every step.
//!
//! `SIMULATION_SEEDS` says how many seeds to run, and `SIMULATION_SEED` the first.

mod aim;
mod auditor;
mod coverage;
mod run;
mod steps;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use self::coverage::Coverage;
use self::run::Run;
use self::steps::{Faults, Order, PLAYERS, Step};
use super::stage::scratch;
use crate::rules::fixture::{launch, order, request};
use crate::rules::groups::{AllianceAction, AllianceNumber};
use crate::rules::market::Direction;
use crate::rules::war::mission::Mission;
use crate::rules::{Action, PlanetNumber, Stocks};
use crate::store::Scratch;
use crate::store::database::faults::Failure;

const STEPS_PER_SEED: usize = 500;
const QUICK_SEEDS: u64 = 8;
/// Its fault falls between a tick and the bots' turn, with a timer due.
const RARE_SEED: u64 = 535;

fn opening() -> Step {
    let arm =
        |place| Order::Correct(place, "ships.dart+20\nships.pod+30\nships.hook+9\nships.net+9");
    Step::Batch((0..PLAYERS).map(Order::Join).chain((1..=6).map(arm)).collect())
}

/// What seldom comes about by chance: an alliance with members and a fund, or people whom the bots want as allies.
fn prelude(seed: u64) -> Vec<Step> {
    use AllianceAction::{Admit, Apply, Deposit, Expel, Found};
    let [apply, admit] = [Apply(AllianceNumber(0)), Admit(PlanetNumber(0))];
    let deposit = Deposit(Stocks { ore: 200, crystal: 100, ..Stocks::default() });
    let motions = [
        (0, Found),
        (1, apply),
        (0, admit),
        (2, apply),
        (0, admit),
        (0, deposit),
        (0, Expel(PlanetNumber(2))),
    ];
    let orders: Vec<_> = match seed % 4 {
        0 | 1 => {
            motions.map(|(seat, action)| Order::Play(seat, Action::Alliance { action })).into()
        }
        2 => (7..=11).map(|place| Order::Correct(place, "asteroids.ore+60")).collect(),
        _ => Vec::new(),
    };
    orders.into_iter().map(|order| Step::Batch(vec![order])).collect()
}

/// Gives the digest.
fn undergo(seed: u64, scratch: Scratch, has_faults: bool) -> (String, Coverage) {
    let (mut run, mut steps) = (Run::start(seed, scratch), steps::of_seed(seed));
    run.is_audited = has_faults;
    let take = |run: &mut Run, (step, faults): (Step, Faults)| {
        let faults = if has_faults { faults } else { Vec::new() };
        let taken = catch_unwind(AssertUnwindSafe(|| run.take(&step, faults.clone())));
        assert!(
            taken.is_ok(),
            "after {} steps: {step:?} with {faults:?}",
            run.coverage.count("steps")
        );
    };
    take(&mut run, (opening(), Vec::new()));
    for step in prelude(seed) {
        take(&mut run, (step, Vec::new()));
    }
    for step in steps.by_ref().take(STEPS_PER_SEED - 12) {
        take(&mut run, step);
        if run.is_over() {
            break;
        }
    }
    for step in [(Step::Batch(vec![Order::End]), Vec::new())].into_iter().chain(steps.take(10)) {
        take(&mut run, step);
    }
    (run.finish(), run.coverage)
}

fn setting<T: std::str::FromStr<Err: std::fmt::Debug>>(name: &str, otherwise: T) -> T {
    std::env::var(name).map_or(otherwise, |value| value.parse().expect(name))
}

/// Runs a seed with its faults on the database under test, and without them on SQLite.
fn compare(seed: u64) -> Coverage {
    let (digest, coverage) = undergo(seed, scratch(), true);
    assert_eq!(digest, undergo(seed, Scratch::temporary().unwrap(), false).0);
    coverage
}

#[test]
fn a_failed_turn_of_the_bots_still_comes_before_the_timers() {
    assert!(compare(RARE_SEED).count("faults") > 0);
}

#[test]
fn nothing_is_lost_or_doubled_and_neither_faults_nor_the_database_change_the_digest() {
    let (first, count) =
        (setting("SIMULATION_SEED", 0_u64), setting("SIMULATION_SEEDS", QUICK_SEEDS));
    let (seeds, total) = (Mutex::new(first..first + count), Mutex::new(Coverage::default()));
    let next_seed = || seeds.lock().unwrap().next();
    let work = || {
        while let Some(seed) = next_seed() {
            let coverage = catch_unwind(|| compare(seed));
            let Ok(coverage) = coverage else {
                *seeds.lock().unwrap() = 0..0;
                panic!("it fails with SIMULATION_SEED={seed} SIMULATION_SEEDS=1");
            };
            total.lock().unwrap().merge(&coverage);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
    let total = total.into_inner().unwrap();
    println!("{total}");
    if first == 0 && count >= QUICK_SEEDS {
        assert_eq!(total.gaps(), [""; 0], "never both accepted and refused");
        assert!(
            ["battles", "clearings", "faults", "rewinds"].iter().all(|what| total.count(what) > 0)
        );
    }
}

#[test]
fn a_command_and_a_tick_with_a_battle_and_a_trade_survive_a_fault_at_each_statement() {
    let digests = [None, Some(Failure::Panic), Some(Failure::Error)].map(|failure| {
        let at_each = || {
            failure
                .iter()
                .flat_map(|failure| (0..200).rev().map(|position| (position, *failure)))
                .collect()
        };
        let play = |seat, action| Step::Batch(vec![Order::Play(seat, action)]);
        let mut run = Run::start(0, scratch());
        run.take(&opening(), Vec::new());
        run.take(
            &play(0, Action::Launch(launch(Mission::Attack, 3, "20 dart, 30 pod"))),
            at_each(),
        );
        for tick in 1..=13 {
            for seat in 0..PLAYERS {
                run.take(&play(seat, order("mine")), Vec::new());
            }
            if tick == 13 {
                run.take(&play(1, request(Direction::Sell, 10, 75)), Vec::new());
            }
            run.take(&Step::Wait(3_600_000), if tick == 13 { at_each() } else { Vec::new() });
        }
        let digest = run.finish();
        assert_eq!(["battles", "clearings"].map(|what| run.coverage.count(what)), [1, 1]);
        assert_eq!(run.coverage.count("faults") > 40, failure.is_some());
        digest
    });
    assert_eq!([&digests[1], &digests[2]], [&digests[0]; 2]);
}
