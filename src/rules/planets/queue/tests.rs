use super::*;
use crate::rules::fixture::{act, order, planet, research, rules};
use crate::rules::{Action, Moment, Stock};

fn run(planet: &mut Planet, ticks: std::ops::RangeInclusive<Tick>, rules: &Ruleset) {
    for tick in ticks {
        planet.step(tick, rules);
    }
}

#[test]
fn orders_run_one_after_another_and_are_paid_as_they_start() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &order("mine"), &rules).unwrap();
    act(&mut planet, &order("mine"), &rules).unwrap();
    assert_eq!(planet.stocks.ore, 600);

    // Level 1 takes 2 ticks. Level 2 costs 600 and takes 3, during which the mine adds 20 a tick.
    run(&mut planet, 1..=2, &rules);
    assert_eq!((planet.level("mine", &rules), planet.stocks.ore), (1, 200));
    run(&mut planet, 3..=4, &rules);
    assert_eq!(planet.level("mine", &rules), 1);
    run(&mut planet, 5..=5, &rules);
    assert_eq!((planet.level("mine", &rules), planet.stocks.ore), (2, 560));
}

#[test]
fn an_unaffordable_order_waits_and_takes_nothing() {
    let rules = rules();
    let mut planet = planet(&rules);
    planet.stocks.ore = 1;
    act(&mut planet, &order("mine"), &rules).unwrap();
    assert_eq!((planet.stocks.ore, planet.orders[0].work), (1, None));

    run(&mut planet, 1..=4, &rules);
    assert_eq!(planet.stocks.ore, 1);
    assert_eq!(planet.orders[0].work.map(|work| work.done_at), Some(6));
}

#[test]
fn a_structure_and_a_technology_that_complete_on_one_tick_each_count_once() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &order("mine"), &rules).unwrap();
    act(&mut planet, &research("drills"), &rules).unwrap();
    run(&mut planet, 1..=9, &rules);
    assert_eq!((planet.level("mine", &rules), planet.level("drills", &rules)), (1, 1));
}

#[test]
fn a_completed_structure_changes_the_turn_rate_from_its_tick_on() {
    let rules = rules();
    let mut planet = planet(&rules);
    planet.set_level("drills", 1, &rules);
    act(&mut planet, &order("tower"), &rules).unwrap();
    run(&mut planet, 1..=3, &rules);
    planet.settle(Moment::of_tick(3), &rules);
    // 6 a tick for 1 tick, then 8 for 2.
    assert_eq!(planet.turns.amount, 60 + 6 + 16);
}

#[test]
fn a_queue_holds_only_so_many_orders() {
    let rules = rules();
    let mut planet = planet(&rules);
    for item in ["mine", "mine", "foundry", "foundry", "vault"] {
        act(&mut planet, &order(item), &rules).unwrap();
    }
    assert_eq!(act(&mut planet, &order("vault"), &rules), Err(Refusal::QueueFull { length: 5 }));
    act(&mut planet, &research("drills"), &rules).unwrap();
}

#[test]
fn an_order_may_rely_on_an_older_one_and_waits_for_it() {
    let rules = rules();
    let mut planet = planet(&rules);
    let refusal = act(&mut planet, &order("tower"), &rules);
    assert_eq!(refusal, Err(Refusal::Requires { item: "drills".into() }));

    act(&mut planet, &research("drills"), &rules).unwrap();
    act(&mut planet, &order("tower"), &rules).unwrap();
    run(&mut planet, 1..=2, &rules);
    assert_eq!(planet.level("tower", &rules), 0);
    run(&mut planet, 3..=3, &rules);
    assert_eq!(planet.level("tower", &rules), 1);
}

#[test]
fn an_order_that_another_relies_on_cannot_be_cancelled() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &research("drills"), &rules).unwrap();
    act(&mut planet, &order("tower"), &rules).unwrap();
    let refusal = act(&mut planet, &Action::Cancel { order: 1 }, &rules);
    assert_eq!(refusal, Err(Refusal::NeededByOrder { item: "tower".into() }));
    act(&mut planet, &Action::Cancel { order: 2 }, &rules).unwrap();
    act(&mut planet, &Action::Cancel { order: 1 }, &rules).unwrap();
    assert_eq!(act(&mut planet, &Action::Cancel { order: 1 }, &rules), Err(Refusal::NoSuchOrder));
}

#[test]
fn choosing_one_technology_rules_out_its_rival() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &research("haste"), &rules).unwrap();
    let refusal = act(&mut planet, &research("thrift"), &rules);
    assert_eq!(refusal, Err(Refusal::RuledOutBy { item: "haste".into() }));
    let again = act(&mut planet, &research("haste"), &rules);
    assert_eq!(again, Err(Refusal::NothingLeftToOrder { item: "haste".into() }));
}

#[test]
fn a_price_that_no_store_can_hold_is_refused_until_storage_is_ordered() {
    let rules = rules();
    let mut planet = planet(&rules);
    let too_small = Refusal::StoreTooSmall { stock: Stock::Ore, holds: 5_000, need: 6_000 };
    assert_eq!(act(&mut planet, &research("thrift"), &rules), Err(too_small));
    act(&mut planet, &order("vault"), &rules).unwrap();
    act(&mut planet, &research("thrift"), &rules).unwrap();
}

#[test]
fn ordering_and_cancelling_never_gains() {
    let rules = rules();
    let mut planet = planet(&rules);
    for (number, ore_left) in (1..).zip([900, 800, 700, 600, 500, 400, 300, 300, 300]) {
        act(&mut planet, &order("mine"), &rules).unwrap();
        act(&mut planet, &Action::Cancel { order: number }, &rules).unwrap();
        assert_eq!(planet.stocks.ore, ore_left);
    }
}

#[test]
fn a_queue_is_no_extra_storage() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &order("mine"), &rules).unwrap();
    planet.stocks.ore = 4_900;
    act(&mut planet, &Action::Cancel { order: 1 }, &rules).unwrap();
    assert_eq!(planet.stocks.ore, 5_000);
}

fn up_to(levels: &[(&str, i64)]) -> Action {
    Action::OrderUpTo {
        levels: levels.iter().map(|(item, level)| ((*item).into(), *level)).collect(),
    }
}

#[test]
fn levels_are_ordered_after_what_they_require_and_only_once() {
    let rules = rules();
    let mut planet = planet(&rules);
    act(&mut planet, &up_to(&[("tower", 2), ("mine", 1)]), &rules).unwrap();
    let ordered: Vec<_> =
        planet.orders.iter().map(|order| (order.queue, order.item.as_str())).collect();
    let building = |item| (Queue::Construction, item);
    assert_eq!(
        ordered,
        [(Queue::Research, "drills"), building("tower"), building("tower"), building("mine")]
    );
    assert_eq!(
        act(&mut planet, &up_to(&[("tower", 2)]), &rules),
        Err(Refusal::Outdated("level".into()))
    );
}

#[test]
fn levels_that_do_not_all_fit_are_all_refused() {
    let rules = rules();
    let mut planet = planet(&rules);
    let cases = [
        (up_to(&[("mine", 3), ("foundry", 3)]), Refusal::QueueFull { length: 5 }),
        (up_to(&[("tower", i64::MAX)]), Refusal::NothingLeftToOrder { item: "tower".into() }),
        (up_to(&[("mine", 1), ("dart", 1)]), Refusal::UnknownItem),
        (up_to(&[]), Refusal::UnknownItem),
    ];
    for (action, refusal) in cases {
        assert_eq!(act(&mut planet, &action, &rules), Err(refusal));
        assert_eq!(planet.orders, []);
    }
}
