//! What happens in a fault simulation, made from its seed alone.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use crate::rules::fixture::{any_action, any_dealing, any_politics, any_venture, any_war_action};
use crate::rules::groups::AllianceAction;
use crate::rules::{Action, PlanetNumber, Tick};
use crate::store::database::faults::Failure;

pub const PLAYERS: usize = 6;
const PLACES: i64 = 6;
const HOUR: i64 = 3_600_000;

/// What goes through the gate. A player is named by their seat.
#[derive(Clone, Debug)]
pub enum Order {
    Join(usize),
    Play(usize, Action),
    Correct(i64, &'static str),
    Pause,
    Resume,
    Reschedule(&'static str, &'static str),
    Extend(Tick),
    End,
}

#[derive(Clone, Debug)]
pub enum Step {
    Batch(Vec<Order>),
    /// The last batch again with the same keys, as after an answer that was lost.
    Repeat,
    /// In milliseconds, with the server up.
    Wait(i64),
    /// Of the wall clock. The server has yet to wake.
    Jump(i64),
    /// The process ends, and another starts this much later.
    Outage(i64),
    TickByHand,
    /// To this ore income, turn rate and shipyard speed.
    ChangeRules([i64; 3]),
    /// By so many ticks.
    Rewind(Tick),
    /// The player deletes their account, and registers another.
    Leave(usize),
}

/// Each spoils one try at a step: the statement at this position fails.
pub type Faults = Vec<(usize, Failure)>;

/// The other seeds play as a ruleset of format 1 does.
pub fn has_sites(seed: u64) -> bool {
    seed.is_multiple_of(2)
}

/// Never ends.
pub fn of_seed(seed: u64) -> impl Iterator<Item = (Step, Faults)> {
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
    let mut runner = TestRunner::new_with_rng(ProptestConfig::default(), rng);
    let fault =
        (prop_oneof![0..15_usize, 0..70_usize], select(&[Failure::Panic, Failure::Error][..]));
    let faults = prop_oneof![6 => Just(Vec::new()), 1 => prop::collection::vec(fault, 1..3)];
    let venture = (0..PLAYERS, any_venture())
        .prop_map(|(seat, action)| Step::Batch(vec![Order::Play(seat, action)]));
    let step = if has_sites(seed) {
        prop_oneof![6 => any_step(), 1 => venture].boxed()
    } else {
        any_step().boxed()
    };
    let strategy = (step, faults);
    std::iter::repeat_with(move || strategy.new_tree(&mut runner).unwrap().current())
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        200 => any_order().prop_map(|order| Step::Batch(vec![order])),
        200 => prop::collection::vec(any_order(), 2..6).prop_map(Step::Batch),
        30 => Just(Step::Repeat),
        100 => prop_oneof![0..2 * HOUR, 0..HOUR / 60, Just(HOUR)].prop_map(Step::Wait),
        10 => prop_oneof![-3 * HOUR..3 * HOUR, -30 * HOUR..30 * HOUR].prop_map(Step::Jump),
        4 => (0..20 * HOUR).prop_map(Step::Outage),
        15 => Just(Step::TickByHand),
        4 => (select(&[80, 150][..]), 3..9_i64, 50..200_i64).prop_map(|values| Step::ChangeRules(values.into())),
        2 => (-1..12_i64).prop_map(Step::Rewind),
        1 => (0..PLAYERS).prop_map(Step::Leave),
    ]
}

fn any_order() -> impl Strategy<Value = Order> {
    let corrections = &[
        "ships.dart+9\nships.pod+20\nships.hook+9",
        "ships.net+9\nships.ghost+9\nships.ram+4",
        "stocks.ore+900\nstocks.crystal+500",
        "stocks.alloy+200\nturns=200",
        "stocks.supplies=0",
        "ships.dart-5",
        "levels.mine=2",
    ][..];
    let schedules = &["0 * * * *", "0 * * * *", "*/30 * * * *", "30 0-20 * * *"][..];
    let zones = &["UTC", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Kolkata"][..];
    prop_oneof![
        300 => (0..PLAYERS, any_play()).prop_map(|(seat, action)| Order::Play(seat, action)),
        10 => (0..PLAYERS).prop_map(Order::Join),
        20 => (1..=PLACES + 1, select(corrections)).prop_map(|(place, text)| Order::Correct(place, text)),
        1 => Just(Order::Pause),
        16 => Just(Order::Resume),
        2 => (select(schedules), select(zones)).prop_map(|(cron, zone)| Order::Reschedule(cron, zone)),
        1 => (0..9_i64).prop_map(Order::Extend),
    ]
}

/// Their ticks count from the present one.
fn any_play() -> impl Strategy<Value = Action> {
    let unbook = Action::Alliance { action: AllianceAction::Unbook(PlanetNumber(1), 0) };
    prop_oneof![
        5 => any_action(),
        10 => any_war_action(PLACES),
        6 => any_dealing(PLACES),
        12 => any_politics(PLACES),
        2 => select(vec![AllianceAction::BuildWonder, AllianceAction::AbandonWonder]).prop_map(|action| Action::Alliance { action }),
        1 => (-1..26_i64).prop_map(|start| Action::SetQuietHours { start }),
        1 => (0..3_usize, any::<bool>()).prop_map(|(goal, skips)| Action::Guide { goal, skips }),
        2 => select(vec![Action::Resettle { to: None }, Action::EndVacation, unbook]),
    ]
}
