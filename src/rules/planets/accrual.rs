//! An amount that changes between ticks and is worked out when it is read.

use serde::{Deserialize, Serialize};

use crate::rules::{Moment, saturate};

/// When an accrual's rate is paid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payout {
    /// Evenly, all through the tick.
    Steady,
    /// All at once, at each tick.
    Lump,
}

/// What there was at `settled`, and how it has been changing since.
///
/// Settle with [`Accrual::at`] before any change of amount, rate or cap. Otherwise the new value
/// would count for time that has already passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accrual {
    pub amount: i64,
    /// The fraction of the next unit, in 1/[`Moment::PER_TICK`].
    pub remainder: i64,
    /// Units a tick.
    pub rate: i64,
    pub cap: i64,
    pub settled: Moment,
}

impl Accrual {
    /// This accrual, settled at `now`. An amount above the cap stays, but does not grow.
    pub fn at(self, now: Moment, payout: Payout) -> Self {
        let now = now.max(self.settled);
        let elapsed = match payout {
            Payout::Steady => now.0 - self.settled.0,
            Payout::Lump => (now.tick() - self.settled.tick()) * Moment::PER_TICK,
        };
        let ceiling = fractions(self.cap).max(self.fractions());
        let total = self.fractions() + i128::from(self.rate) * i128::from(elapsed);
        let total = total.clamp(0, ceiling);
        Self {
            amount: saturate(total / fractions(1)),
            remainder: saturate(total % fractions(1)),
            settled: now,
            ..self
        }
    }

    /// The first moment at which the rate has carried the amount to `target`, if it ever does.
    pub fn reaches(self, target: i64, payout: Payout) -> Option<Moment> {
        let distance = fractions(target) - self.fractions();
        let rate = i128::from(self.rate);
        let out_of_range = target < 0 || (rate > 0 && target > self.cap);
        if rate == 0 || distance.signum() != rate.signum() || out_of_range {
            return None;
        }
        let wait = saturate((distance.abs() + rate.abs() - 1) / rate.abs());
        let moment = match payout {
            Payout::Steady => self.settled.0.checked_add(wait)?,
            Payout::Lump => {
                Moment::of_tick(self.settled.tick() + Moment(wait).tick_at_or_after()).0
            }
        };
        Some(Moment(moment))
    }

    fn fractions(self) -> i128 {
        fractions(self.amount) + i128::from(self.remainder)
    }
}

fn fractions(units: i64) -> i128 {
    i128::from(units) * i128::from(Moment::PER_TICK)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Payout::{Lump, Steady};
    use super::*;
    use crate::rules::fixture::seeded;

    const TWO_AND_A_HALF_TICKS: Moment = Moment(9_000_000);

    fn accrual(amount: i64, rate: i64, cap: i64) -> Accrual {
        Accrual { amount, remainder: 0, rate, cap, settled: Moment(0) }
    }

    #[test]
    fn part_of_a_tick_pays_its_part() {
        assert_eq!(accrual(5_000, 120, 9_000).at(TWO_AND_A_HALF_TICKS, Steady).amount, 5_300);
    }

    #[test]
    fn a_new_rate_counts_only_from_its_moment() {
        let mut turns = accrual(0, 120, 9_000).at(Moment::of_tick(1), Steady);
        turns.rate = 150;
        assert_eq!(turns.at(Moment::of_tick(3), Steady).amount, 420);
    }

    #[test]
    fn raising_a_cap_does_not_return_what_it_cut_off() {
        let mut turns = accrual(0, 6, 100).at(Moment::of_tick(500), Steady);
        turns.cap = 200;
        assert_eq!(turns.at(Moment::of_tick(500), Steady).amount, 100);
    }

    #[test]
    fn settling_a_thousand_times_loses_nothing() {
        let start = accrual(0, 6, 300);
        let often = (1..=1_000).fold(start, |turns, i| turns.at(Moment(i * 3_600), Steady));
        assert_eq!(often.amount, 6);
        assert_eq!(start.at(Moment::of_tick(1), Steady).amount, 6);
    }

    #[test]
    fn a_lump_arrives_at_the_tick_and_stops_at_the_cap() {
        let daily = accrual(0, 40, 200);
        assert_eq!(daily.at(Moment::just_before(1), Lump).amount, 0);
        assert_eq!(daily.at(Moment::of_tick(1), Lump).amount, 40);
        assert_eq!(daily.at(Moment::of_tick(7), Lump).amount, 200);
    }

    #[test]
    fn a_drain_reaches_zero_at_an_exact_moment() {
        assert_eq!(accrual(600, -240, 600).reaches(0, Steady), Some(TWO_AND_A_HALF_TICKS));
    }

    #[test]
    fn the_last_step_stops_at_the_cap() {
        assert_eq!(accrual(99, 3, 100).at(Moment::of_tick(1), Steady).amount, 100);
    }

    #[test]
    fn an_amount_above_the_cap_is_kept() {
        assert_eq!(accrual(120, 3, 100).at(Moment::of_tick(9), Steady).amount, 120);
    }

    #[test]
    fn a_target_beyond_the_cap_is_never_reached() {
        assert_eq!(accrual(100, 3, 100).reaches(101, Steady), None);
        assert_eq!(accrual(50, 0, 100).reaches(51, Steady), None);
        assert_eq!(accrual(97, 3, 100).reaches(100, Steady), Some(Moment::of_tick(1)));
    }

    #[test]
    fn a_target_that_lies_behind_is_never_reached() {
        assert_eq!(accrual(50, 3, 100).reaches(40, Steady), None);
        assert_eq!(accrual(50, -3, 100).reaches(60, Steady), None);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn advancing_in_pieces_equals_advancing_at_once(
            (amount, rate, cap) in (0..500_i64, -50..50_i64, 0..500_i64),
            payout in prop_oneof![Just(Steady), Just(Lump)],
            pieces in prop::collection::vec(0..5_000_000_i64, 1..40),
        ) {
            let start = accrual(amount, rate, cap);
            let in_pieces = pieces
                .iter()
                .fold(start, |sum, piece| sum.at(Moment(sum.settled.0 + piece), payout));
            prop_assert_eq!(in_pieces, start.at(Moment(pieces.iter().sum()), payout));
        }

        #[test]
        fn a_target_is_reached_at_the_moment_given_and_no_sooner(
            (rate, target, offset) in (1..50_i64, 60..300_i64, 0..3_600_000_i64),
            payout in prop_oneof![Just(Steady), Just(Lump)],
        ) {
            let start = accrual(0, rate, 300).at(Moment(offset), payout);
            let moment = start.reaches(target, payout).unwrap();
            prop_assert!(start.at(moment, payout).amount >= target);
            prop_assert!(start.at(Moment(moment.0 - 1), payout).amount < target);
        }
    }
}
