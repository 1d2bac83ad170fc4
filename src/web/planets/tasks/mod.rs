//! What threatens a planet or stands idle on it, each with its remedy. The remedies are posted to the overview.

mod fleets;
mod offers;
mod queues;
mod threats;
mod turns;

use askama::Template;
use askama::filters::HtmlSafe;

use self::turns::TurnUse;
use super::{orders, shipyard};
use crate::app::view::Reader;
use crate::app::view::groups::alliance::OwnAlliance;
use crate::app::view::groups::defence::DefenceBoard;
use crate::app::view::rankings::Place;
use crate::app::{self, Names};
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::prospecting::Boost;
use crate::rules::planets::queue::Outlook;
use crate::rules::politics::Request;
use crate::rules::{Action, Phase, Planet};
use crate::web::form::{Button, Form};
use crate::web::groups::defence;
use crate::web::http::error::Result;
use crate::web::page::in_round::InRound;
use crate::web::politics::letters;
use crate::web::sites::dens;
use crate::web::text::Text;

/// What the tasks need beyond the player's own planet. Most of it is read only if it matters now.
#[derive(Default)]
pub struct Facts {
    board: DefenceBoard,
    has_bots: bool,
    names: Names,
    /// If something waits for its answer.
    alliance: Option<OwnAlliance>,
    is_ruined: bool,
    boost: Boost,
    last_use: Option<TurnUse>,
}

#[derive(Template)]
#[template(path = "planets/tasks/task.html")]
pub struct Task<'a> {
    t: &'a Text,
    /// Names its icon and its class.
    subject: &'static str,
    title: String,
    lines: Vec<String>,
    buttons: Vec<Button<'a>>,
    /// Each as its path and its label.
    links: Vec<(String, String)>,
    /// The markup of a form that is more than a button.
    form: Option<String>,
}

/// Makes the tasks of a page.
struct Desk<'a, 'f> {
    page: &'a InRound<'a>,
    t: &'a Text,
    planet: &'a Planet,
    facts: &'f Facts,
    forecast: &'f Forecast,
    outlook: Outlook<'a>,
}

impl HtmlSafe for Task<'_> {}

impl Facts {
    pub fn read(reader: &mut Reader, place: Option<Place>) -> app::Result<Self> {
        let (view, world) = (reader.view, &reader.view.round.world);
        let Some(player) = view.player.as_ref().filter(|_| world.phase != Phase::Ended) else {
            return Ok(Self::default());
        };
        let planet = &player.planet;
        let is_attacked = player.incoming.iter().any(|attack| attack.target == planet.number);
        let could_help =
            !player.incoming.is_empty() && !view.rules.fighting(&planet.ships).is_empty();
        let board = if is_attacked || could_help {
            reader.defence_board()?
        } else {
            DefenceBoard::default()
        };
        let own_watch = board.watches.iter().filter(|watch| watch.host == planet.number);
        let senders = own_watch.flat_map(|watch| &watch.fleets).map(|fleet| fleet.from);
        let offers = planet.ties.memory.open_offers(world.tick()).map(|offer| offer.at);
        // Only a planet in the lower half can be ruined.
        let is_low = place.is_some_and(|place| {
            i64::try_from(2 * place.rank).is_ok_and(|twice| twice > world.planets)
        });
        Ok(Self {
            names: reader.names_at(senders.chain(offers))?,
            board,
            has_bots: is_attacked && reader.has_bots_to_ask(Request::Defend { lands: 0 })?,
            alliance: reader.petitioned_alliance()?,
            is_ruined: is_low
                && view.rules.recovery.ruin_percent > 0
                && matches!(reader.refounded()?, Some(Ok(_))),
            boost: reader.boost()?,
            last_use: reader.last_use_of_turns()?.as_ref().and_then(TurnUse::of),
        })
    }
}

/// Most urgent first.
pub fn all<'a>(page: &'a InRound, facts: &Facts, forecast: &Forecast) -> Result<Vec<Task<'a>>> {
    let planet = page.planet()?;
    let desk = Desk {
        page,
        t: &page.t,
        planet,
        facts,
        forecast,
        outlook: Outlook::of(planet, &page.view.rules),
    };
    let mut tasks = desk.threats();
    if page.view.round.world.phase != Phase::Running || planet.vacation.is_binding() {
        for task in &mut tasks {
            task.buttons.clear();
        }
        return Ok(tasks);
    }
    tasks.extend(desk.offers());
    tasks.extend(desk.turns()?);
    tasks.extend(desk.queues()?);
    tasks.extend(desk.shipyard()?);
    tasks.extend(desk.idle_fleet());
    tasks.extend(desk.surplus());
    Ok(tasks)
}

pub fn read(form: &mut Form) -> Option<Action> {
    match form.text("action") {
        "help" => defence::read(form),
        "shields" => Some(Action::Switch { consumer: Consumer::Shields, on: true }),
        "accept" | "refuse" | "defend" => letters::read(form),
        "turns" => turns::read(form),
        "order" => orders::read_levels(form),
        "ships" => shipyard::read(form),
        "den" => dens::read(form),
        _ => offers::read(form),
    }
}

impl<'a> Desk<'a, '_> {
    fn button(&self, label: impl std::fmt::Display, action: &str) -> Button<'a> {
        self.page.form.command(label, action).to(self.page.base()).at("tasks")
    }

    fn is_attacked(&self) -> bool {
        let mut watches = self.facts.board.watches.iter();
        watches.any(|watch| watch.host == self.planet.number && !watch.threats.is_empty())
    }

    fn link(&self, page: &str, label: &str) -> (String, String) {
        (format!("{}/{page}", self.page.base()), self.t.get(label))
    }
}

impl<'a> Task<'a> {
    fn new(t: &'a Text, subject: &'static str, title: impl std::fmt::Display) -> Self {
        let (lines, buttons, links) = Default::default();
        Self { t, subject, title: title.to_string(), lines, buttons, links, form: None }
    }

    pub fn is_threat(&self) -> bool {
        self.subject == "defence"
    }
}
