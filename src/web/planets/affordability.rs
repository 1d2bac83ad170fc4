//! Says of a cost whether the player can afford it, or when.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::RoundView;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::rules::planets::forecast;
use crate::rules::{Planet, Stocks};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Clone, Copy)]
pub struct Affordability<'a> {
    t: &'a Text,
    view: &'a RoundView,
    pub planet: &'a Planet,
}

#[derive(Template)]
#[template(
    source = r#"<p class="afford {% if is_enough %}good{% else %}care{% endif %}">{{ text }}</p>"#,
    ext = "html"
)]
pub struct Outlook {
    pub text: String,
    is_enough: bool,
}

impl HtmlSafe for Outlook {}

impl InRound<'_> {
    pub fn affordability(&self) -> Result<Affordability<'_>> {
        Ok(Affordability { t: &self.t, view: &self.view, planet: self.planet()? })
    }
}

impl Affordability<'_> {
    pub fn stocks(self, cost: Stocks) -> Outlook {
        let round = &self.view.round;
        let tick = forecast::ticks_to_afford(self.planet, cost, &self.view.rules)
            .map(|wait| round.world.tick() + wait);
        self.outlook(
            self.planet.stocks.covers(cost),
            tick.filter(|tick| *tick <= round.world.horizon()).map(|tick| self.at(tick)),
        )
    }

    pub fn turns(self, cost: i64) -> Outlook {
        self.accrued(self.planet.turns, cost, self.view.rules.turns.payout)
    }

    pub fn energy(self, cost: i64) -> Outlook {
        self.accrued(self.planet.energy, cost, Payout::Steady)
    }

    fn accrued(self, accrual: Accrual, cost: i64, payout: Payout) -> Outlook {
        let moment = accrual.reaches(cost, payout).filter(|moment| {
            accrual.amount < cost && moment.tick() < self.view.round.world.horizon()
        });
        let later = moment.map(|moment| match self.view.round.time_of(moment) {
            Some(time) => self
                .t
                .say("afford-in")
                .with("wait", self.t.duration(time.since(self.view.now)))
                .to_string(),
            None => self.at(moment.tick_at_or_after()),
        });
        self.outlook(accrual.amount >= cost, later)
    }

    fn at(self, tick: i64) -> String {
        self.t.say("afford-at").with("when", self.t.future_tick(tick, &self.view.round)).to_string()
    }

    fn outlook(self, is_enough: bool, later: Option<String>) -> Outlook {
        let text = if is_enough {
            self.t.get("afford-now")
        } else {
            later.unwrap_or_else(|| self.t.get("afford-never"))
        };
        Outlook { text, is_enough }
    }
}
