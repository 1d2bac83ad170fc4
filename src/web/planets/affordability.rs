//! Says of a cost whether the player can afford it, or when.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::view::RoundView;
use crate::rules::planets::accrual::{Accrual, Payout};
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::projection::Projection;
use crate::rules::{Planet, Queue};
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

#[derive(Clone, Copy)]
pub struct Affordability<'a> {
    t: &'a Text,
    view: &'a RoundView,
    pub planet: &'a Planet,
}

/// The planet just before one of its queues has room for more work, if that ever comes.
pub struct NextOrder<'a> {
    pub affordability: Affordability<'a>,
    pub queue: Queue,
    ahead: Option<Projection<'a>>,
}

#[derive(Template)]
#[template(
    source = r#"<p class="afford {% if is_enough %}good{% else %}care{% endif %}">{{ text }}</p>"#,
    ext = "html"
)]
pub struct Outlook {
    pub text: String,
    is_enough: bool,
    /// Whether the round ends before there is enough.
    pub is_never: bool,
}

impl HtmlSafe for Outlook {}

impl InRound<'_> {
    pub fn affordability(&self) -> Result<Affordability<'_>> {
        Ok(Affordability { t: &self.t, view: &self.view, planet: self.planet()? })
    }
}

impl<'a> Affordability<'a> {
    /// For the prices of the orders that could be added to `queue`.
    pub fn of_queue(self, queue: Queue, forecast: &Forecast) -> NextOrder<'a> {
        let (world, rules) = (&self.view.round.world, &self.view.rules);
        let busy_until = forecast.busy_until(self.planet, queue, world.tick());
        let ahead = busy_until
            .filter(|tick| *tick <= world.horizon())
            .map(|tick| Projection::new(self.planet, world.tick(), rules).run_to(tick));
        NextOrder { affordability: self, queue, ahead }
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
        let is_never = !is_enough && later.is_none();
        let text = if is_enough {
            self.t.get("afford-now")
        } else {
            later.unwrap_or_else(|| self.t.get("afford-never"))
        };
        Outlook { text, is_enough, is_never }
    }
}

impl NextOrder<'_> {
    /// When it would start, after all that the queues will spend before it.
    pub fn outlook(&self, item: &str) -> Outlook {
        let Affordability { t, view, planet } = self.affordability;
        let world = &view.round.world;
        let start =
            self.ahead.as_ref().and_then(|ahead| ahead.start_of(self.queue, item, world.horizon()));
        let text = match start {
            _ if planet.vacation.is_binding() => t.get("order-on-vacation"),
            Some(tick) if tick == world.tick() => t.get("afford-now"),
            Some(tick) => {
                t.say("afford-starts").with("when", t.future_tick(tick, &view.round)).worded()
            }
            None => t.get("afford-never-starts"),
        };
        Outlook { text, is_enough: start == Some(world.tick()), is_never: start.is_none() }
    }
}
