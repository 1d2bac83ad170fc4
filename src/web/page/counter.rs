//! Turns or energy, with what the script needs to count on until the next tick.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::RoundView;
use crate::rules::Moment;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::web::art::real;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "page/counter.html")]
pub struct Counter<'a> {
    t: &'a Text,
    accrual: Accrual,
    exact_amount: f64,
    /// Its change in a second, and for how many seconds that holds.
    pace: Option<(f64, f64)>,
}

impl HtmlSafe for Counter<'_> {}

impl<'a> Counter<'a> {
    pub fn new(t: &'a Text, view: &RoundView, accrual: Accrual, payout: Payout) -> Self {
        let ticks_left = real(Moment::of_tick(view.round.world.tick() + 1).0 - view.moment().0)
            / real(Moment::PER_TICK);
        let pace = view
            .seconds_to_tick()
            .filter(|_| payout == Payout::Steady)
            .map(|seconds| (real(accrual.rate) * ticks_left / seconds, seconds));
        Self {
            t,
            accrual,
            exact_amount: real(accrual.amount) + real(accrual.remainder) / real(Moment::PER_TICK),
            pace,
        }
    }
}

impl RoundView {
    /// While the round's clock runs. A game's moves only with its ticks.
    pub(in crate::web) fn seconds_to_tick(&self) -> Option<f64> {
        Some(self.round.next_tick_at()?.since(self.now).as_secs_f64())
            .filter(|seconds| *seconds > 0.0 && !self.round.is_game())
    }
}
