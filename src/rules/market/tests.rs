use proptest::prelude::*;

use super::Direction::{Buy, Sell};
use super::*;
use crate::rules::fixture::{Skirmish, aid, any_dealing, ore, place, request, rules, seeded};
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::war::covert::Operation;
use crate::rules::{Action, Event, Moment, Planet, Refusal, WorldSlice};

const BAND: Band = Band { low: 75, reference: 100, high: 125 };

fn auction(orders: &[(Direction, i64, i64)]) -> (i64, Vec<i64>) {
    let request = |&(direction, amount, price): &_| MarketOrderRequest {
        pair: Pair::ALL[0],
        direction,
        amount,
        price,
    };
    auction::hold(&orders.iter().map(request).collect::<Vec<_>>(), BAND)
}

/// The next tick's market alone, so that nothing is mined. Gives how many orders traded.
fn clear(world: &mut Skirmish) -> usize {
    world.now = Moment::of_tick(world.now.tick() + 1);
    let mut filled = 0;
    world.play(|slice| filled = slice.clear_market());
    filled
}

fn crystal(amount: i64) -> Stocks {
    Stocks::only(Stock::Crystal, amount)
}

#[test]
fn one_price_fills_every_better_order_and_shares_the_rest() {
    assert_eq!(auction(&[(Buy, 50, 110), (Sell, 50, 90)]), (100, vec![50, 50]));
    assert_eq!(auction(&[(Buy, 50, 95), (Sell, 50, 80)]), (95, vec![50, 50]));
    assert_eq!(auction(&[(Buy, 50, 95), (Sell, 50, 96)]).1, [0, 0]);
    assert_eq!(
        auction(&[(Buy, 10, 120), (Buy, 30, 110), (Buy, 90, 110), (Sell, 50, 90)]),
        (110, vec![10, 10, 30, 50])
    );
}

#[test]
fn the_house_takes_up_the_rest_at_the_edge_of_the_band() {
    assert_eq!(auction(&[(Buy, 80, 125), (Buy, 5, 124), (Sell, 30, 90)]), (125, vec![80, 0, 30]));
    assert_eq!(auction(&[(Sell, 80, 75), (Buy, 30, 90)]), (75, vec![80, 30]));
    assert_eq!(auction(&[(Sell, 80, 75), (Buy, 80, 125)]), (100, vec![80, 80]));
    assert_eq!(Pair::ALL[3].band(&rules()), Band { low: 300, reference: 400, high: 500 });
}

#[test]
fn a_trade_pays_the_clearing_price_less_the_fee_and_returns_the_spare_escrow() {
    let mut market = Skirmish::new(2);
    market.act(1, &request(Buy, 200, 110)).unwrap();
    market.act(2, &request(Sell, 300, 90)).unwrap();
    assert_eq!(market.planet(1).stocks.ore, 780);
    market.run_to(1);
    // More is offered than wanted, so the price falls to the seller's limit: 180 ore for 200 crystal.
    assert_eq!(
        market.told(1, 1),
        [Event::Traded { gave: ore(180), got: crystal(196), held_back: None }]
    );
    assert_eq!(
        market.told(2, 1),
        [Event::Traded { gave: crystal(200), got: ore(176), held_back: None }]
    );
    assert_eq!([1, 2].map(|planet| market.planet(planet).stocks.ore), [920, 1_276]);
    assert_eq!(market.clearings, [Clearing { pair: Pair::ALL[0], price: 90, volume: 200 }]);
    market.run_to(10);
    assert_eq!(market.planet(2).trade.orders[0].escrow, 100);
    market.run_to(11);
    assert_eq!(
        (market.planet(2).trade.orders.len(), market.planet(2).stocks.crystal),
        (0, 500 - 200 + 11 * 50)
    );
}

#[test]
fn a_refused_order_names_its_cause_and_changes_nothing() {
    let mut market = Skirmish::new(1);
    market.planet_mut(1).stocks = Stocks { ore: 1, crystal: 5_000, ..Stocks::default() };
    let before = market.planet(1).clone();
    let cases = [
        (request(Buy, 7, 100), Refusal::NotEnoughStock { stock: Stock::Ore, have: 1, need: 7 }),
        (request(Sell, 1, 126), Refusal::PriceOutOfBand { min: 75, max: 125 }),
        (Action::CancelMarketOrder { pair: Pair::ALL[0] }, Refusal::NoSuchOrder),
        (request(Buy, 1, 100), Refusal::MarketOrderTooSmall { min: 2 }),
        (request(Sell, 2, 90), Refusal::MarketOrderTooSmall { min: 3 }),
    ];
    for (action, refusal) in cases {
        assert_eq!(market.act(1, &action), Err(refusal));
    }
    assert_eq!(*market.planet(1), before);
    market.act(1, &request(Sell, 2, 100)).unwrap();
    assert_eq!(market.act(1, &request(Buy, 2, 100)), Err(Refusal::MarketOrderOpen));
}

#[test]
fn escrow_counts_as_value_fills_the_store_and_can_be_stolen() {
    let mut market = Skirmish::new(3);
    market.planet_mut(1).stocks = crystal(2_000);
    market.planet_mut(2).stocks = crystal(5_000);
    for planet in [1, 2] {
        market.act(planet, &request(Sell, 2_000, 120)).unwrap();
    }
    assert_eq!(score::value(market.planet(1), &market.rules), 5_000);
    let steal = Action::Covert { operation: Operation::Steal, target: place(1) };
    while market.planet(3).stocks.crystal == 500 {
        market.sequence += 1;
        market.act(3, &steal).unwrap();
    }
    assert_eq!(
        (market.planet(3).stocks.crystal, market.planet(1).trade.orders[0].request.amount),
        (600, 1_900)
    );
    market.run_to(3);
    assert_eq!(market.planet(2).stocks.crystal, 3_000);
}

#[test]
fn an_order_trades_only_what_there_is_room_for() {
    let mut market = Skirmish::new(1);
    market.planet_mut(1).stocks.crystal = 4_850;
    market.act(1, &request(Buy, 400, 125)).unwrap();
    market.run_to(1);
    assert_eq!(
        market.told(1, 1),
        [Event::Traded { gave: ore(125), got: crystal(98), held_back: Some(Hindrance::NoRoom) }]
    );
}

#[test]
fn a_bargain_beyond_the_cap_on_aid_is_filled_less_and_the_rest_of_the_order_stays() {
    for limit in [75, 100] {
        let mut market = Skirmish::new(2);
        market.planet_mut(2).stocks.crystal = 2_000;
        // That leaves 25 of a tenth of its 4,500.
        market.act(2, &aid(1, ore(425))).unwrap();
        market.act(1, &request(Buy, 1_000, limit)).unwrap();
        market.act(2, &request(Sell, 2_000, 75)).unwrap();
        assert_eq!(clear(&mut market), 2);
        // Each crystal gains 0.98 - 0.75, so 108 fit.
        let held_back = Some(Hindrance::AidCap);
        assert_eq!(
            market.told(1, 1),
            [Event::Traded { gave: ore(81), got: crystal(105), held_back }]
        );
        let (planet, order) = (market.planet(1), &market.planet(1).trade.orders[0]);
        assert_eq!(
            (order.request.amount, planet.on_offer(order, 1, &market.rules)),
            (892, (0, held_back))
        );
    }
}

#[test]
fn a_share_that_the_fee_would_eat_is_not_traded() {
    let mut market = Skirmish::new(3);
    market.act(1, &request(Buy, 201, 110)).unwrap();
    market.act(2, &request(Sell, 200, 90)).unwrap();
    market.act(3, &request(Sell, 300, 100)).unwrap();
    assert_eq!(clear(&mut market), 2);
    assert_eq!(
        market.told(1, 1),
        [Event::Traded { gave: ore(200), got: crystal(196), held_back: None }]
    );
    assert_eq!(market.planet(1).trade.orders, []);
    assert_eq!(market.planet(3).trade.orders[0].escrow, 300);
}

#[test]
fn all_of_a_large_store_can_be_sent() {
    let mut rules = rules();
    rules.base.insert(crate::rules::planets::stat::Stat::OreStorage, 100_000_000);
    let mut friends = Skirmish::under(rules, 2);
    friends.planet_mut(1).stocks.ore = 75_000_001;
    friends.planet_mut(2).asteroids.ore = 800_000;
    friends.act(1, &aid(2, ore(75_000_001))).unwrap();
    assert_eq!([1, 2].map(|planet| friends.planet(planet).stocks.ore), [0, 75_001_001]);
}

/// Of all planets and funds.
fn everything(world: &Skirmish) -> Stocks {
    let funds = world.alliances.values().map(|alliance| alliance.fund);
    world
        .planets
        .iter()
        .map(Planet::possessions)
        .chain(funds)
        .fold(Stocks::default(), |sum, stocks| sum + stocks)
}

/// The worth that a planet was given and gained by trade in the last 24 ticks, from its news alone.
fn windfalls(world: &Skirmish, planet: &Planet) -> [i64; 2] {
    let recent = world
        .news
        .iter()
        .filter(|(number, tick, _)| *number == planet.number.0 && world.now.tick() - tick < 24);
    recent.fold([0, 0], |[given, gained], (.., event)| match event {
        Event::AidReceived { stocks, .. } => [given + worth(*stocks, &world.rules), gained],
        Event::Alliance { event } if event.at == planet.coordinates => match event.what {
            crate::rules::groups::AllianceEventKind::PaidOut(stocks) => {
                [given + worth(stocks, &world.rules), gained]
            }
            _ => [given, gained],
        },
        Event::Traded { gave, got, .. } => {
            [given, gained + worth(*got - *gave, &world.rules).max(0)]
        }
        _ => [given, gained],
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Nothing is mined here, so all that changes is what the actions and the market do.
    #[test]
    fn no_dealings_make_stock_or_get_round_a_cap(
        stores in prop::array::uniform4(prop::array::uniform4(prop_oneof![0..2_000_i64, 4_700..=5_000_i64])),
        steps in prop::collection::vec(prop::option::weighted(0.75, (1..=4_i64, any_dealing(4))), 50..250),
    ) {
        let mut world = Skirmish::new(4);
        world.ally(&[1, 2, 3, 4]);
        for (planet, [ore, crystal, supplies, alloy]) in world.planets.iter_mut().zip(stores) {
            planet.stocks = Stocks { ore, crystal, supplies, alloy };
        }
        let mut highest = [0; 4];
        for step in steps {
            let (before, cleared) = (everything(&world), world.clearings.len());
            if let Some((planet, action)) = step {
                let _ = world.act(planet, &action);
                prop_assert_eq!(everything(&world), before);
            } else {
                clear(&mut world);
                prop_assert!(worth(everything(&world), &world.rules) <= worth(before, &world.rules));
                for (.., event) in &world.news {
                    let Event::Traded { gave, got, .. } = event else { continue };
                    prop_assert!(worth(*got, &world.rules) > 0, "{:?} bought nothing", gave);
                }
                let is_inside = |clearing: &Clearing| { let band = clearing.pair.band(&world.rules); band.low < clearing.price && clearing.price < band.high };
                // Only the house turns one stock into another.
                prop_assert!(!world.clearings[cleared..].iter().all(is_inside) || before.covers(everything(&world)));
            }
            for (planet, highest) in world.planets.iter().zip(&mut highest) {
                prop_assert!(planet.stocks.covers(Stocks::default()) && planet.trade.orders.iter().all(|order| order.escrow >= order.request.escrow()));
                prop_assert!(Stats::of(planet, &world.rules).storage().covers(planet.possessions()));
                *highest = score::value(planet, &world.rules).max(*highest);
                // Both together are a tenth of the value.
                let [given, gained] = windfalls(&world, planet);
                prop_assert!(given + gained <= *highest / 10, "{} and {} at {}", given, gained, highest);
            }
            prop_assert!(world.alliances.values().all(|alliance| alliance.fund.covers(Stocks::default())));
        }
    }

    #[test]
    fn an_order_fares_the_same_wherever_it_stands_in_the_book(
        orders in prop::collection::vec((prop::sample::select(&Direction::ALL[..]), 1..500_i64, (0..=10_i64).prop_map(|step| 75 + step * 5)), 1..12),
    ) {
        let (price, fills) = auction(&orders);
        let (other_price, other_fills) = auction(&orders.iter().copied().rev().collect::<Vec<_>>());
        prop_assert_eq!(price, other_price);
        for (((direction, amount, limit), fill), other) in orders.iter().zip(&fills).zip(other_fills.iter().rev()) {
            let margin = if *direction == Buy { limit - price } else { price - limit };
            prop_assert!((fill - other).abs() <= 1 && (0..=*amount).contains(fill));
            let due = if margin > 0 { *amount } else { 0 };
            prop_assert!(margin == 0 || *fill == due);
        }
        let bought: i64 = orders.iter().zip(fills).map(|((direction, ..), fill)| if *direction == Buy { fill } else { -fill }).sum();
        let edge = if bought > 0 { BAND.high } else { BAND.low };
        prop_assert!(bought == 0 || price == edge);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_clearing_that_is_shown_only_the_traders_it_asks_for_comes_to_the_same(
        orders in prop::collection::vec((any::<bool>(), 1..400_i64, 75..=125_i64), 0..9),
        guess in BAND.low..=BAND.high,
    ) {
        let (mut world, pair) = (Skirmish::new(9), Pair::ALL[0]);
        for (planet, (buys, amount, price)) in world.planets.iter_mut().zip(orders) {
            let request = MarketOrderRequest { pair, direction: if buys { Buy } else { Sell }, amount, price };
            let _ = super::place(planet, request, 0, &world.rules);
            planet.stocks.crystal += amount * 12;
        }
        let context = crate::rules::fixture::slice(world.now, &world.rules).context;
        let (mut whole, mut part) = (WorldSlice::new(&world.rules, context), WorldSlice::new(&world.rules, context));
        world.planets.iter().for_each(|planet| whole.admit(planet.clone()));
        let mut prices = BAND.likeliest([Some(guess); 2], None);
        let filled = loop {
            let is_willing = |request: MarketOrderRequest| if request.direction == Buy { request.price >= *prices.start() } else { request.price <= *prices.end() };
            let willing = world.planets.iter().filter(|planet| planet.trade.orders.iter().any(|order| is_willing(order.request)));
            willing.for_each(|planet| part.admit(planet.clone()));
            if let Some(filled) = part.clear(pair, &mut prices) {
                break filled;
            }
        };
        prop_assert_eq!(filled, whole.clear_market());
        prop_assert_eq!(&part.clearings, &whole.clearings);
        prop_assert_eq!(part.take_changed(), whole.take_changed());
    }
}
