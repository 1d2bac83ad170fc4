//! Finds one pair's price, and who trades how much at it. When an order came makes no difference.

use super::{Band, Direction, MarketOrderRequest};
use crate::rules::values::share::apportion;

/// The price, and the amount that each request trades. What the two sides differ by is the house's part.
///
/// The price is the one nearest to the reference at which every order with a better limit is filled.
/// Those whose limit is the price share the rest, in proportion to their amounts.
pub fn hold(requests: &[MarketOrderRequest], band: Band) -> (i64, Vec<i64>) {
    let total = |direction, counts: &dyn Fn(i64) -> bool| {
        let counted = requests
            .iter()
            .filter(|request| request.direction == direction && counts(request.price));
        counted.fold(0, |sum: i64, request| sum.saturating_add(request.amount))
    };
    // The amounts that must trade at a price, and those that may, the house's included.
    let eager = |direction, price| total(direction, &|limit| is_better(direction, limit, price));
    let willing = |direction, price| match direction {
        Direction::Buy if price == band.low => i64::MAX,
        Direction::Sell if price == band.high => i64::MAX,
        _ => total(direction, &|limit| limit == price || is_better(direction, limit, price)),
    };
    let prices: Vec<_> = (band.low..=band.high).collect();
    let lowest = prices
        .partition_point(|price| eager(Direction::Buy, *price) > willing(Direction::Sell, *price));
    let beyond = prices
        .partition_point(|price| eager(Direction::Sell, *price) <= willing(Direction::Buy, *price));
    let price = prices[lowest..beyond]
        .iter()
        .copied()
        .min_by_key(|price| (price - band.reference).abs())
        .unwrap_or(band.reference);

    let volume = willing(Direction::Buy, price).min(willing(Direction::Sell, price));
    let mut fills: Vec<_> =
        requests
            .iter()
            .map(|request| {
                if is_better(request.direction, request.price, price) { request.amount } else { 0 }
            })
            .collect();
    for direction in Direction::ALL {
        let at_the_margin = |request: &MarketOrderRequest| {
            if (request.direction, request.price) == (direction, price) {
                request.amount
            } else {
                0
            }
        };
        let rest =
            (volume - eager(direction, price)).min(total(direction, &|limit| limit == price));
        for (fill, share) in fills
            .iter_mut()
            .zip(apportion(rest, &requests.iter().map(at_the_margin).collect::<Vec<_>>()))
        {
            *fill += share;
        }
    }
    (price, fills)
}

pub fn accepts(request: MarketOrderRequest, price: i64) -> bool {
    request.price == price || is_better(request.direction, request.price, price)
}

fn is_better(direction: Direction, limit: i64, price: i64) -> bool {
    if direction == Direction::Buy { limit > price } else { limit < price }
}
