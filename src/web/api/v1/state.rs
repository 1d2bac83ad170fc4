//! A planet and all that it can see, in one answer.

use actix_web::web::{Json, Path};
use schemars::JsonSchema;
use serde::Serialize;

use super::alliance::{Diplomacy, Galaxy};
use super::arenas::Table;
use super::endpoint::{Endpoint, get};
use super::fleets::Military;
use super::input::Viewer;
use super::refusal;
use super::reply::Answer;
use super::rounds::Progress;
use super::sites::{Contract, Den};
use super::values::{Asteroids, Counts, Direction, Place, Queue, Stocks, player};
use crate::app::accounts::api_tokens::Scope;
use crate::app::view::{Player, Reader};
use crate::app::{Refusal, RoundId};
use crate::rules::market::MarketOrder as OwnOrder;
use crate::rules::planets::economy::Flow;
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::guide::{self, Step};
use crate::rules::planets::prospecting;
use crate::rules::planets::queue::{self, Outlook};
use crate::rules::planets::stat::Stats;
use crate::rules::rankings::score;
use crate::rules::{self, Planet, Ruleset};
use crate::web::api::read;
use crate::web::http::error::{Error, Result};
use crate::web::http::visit::Visit;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get(
            "/api/v1/rounds/{id}/state",
            "get_state",
            "Your planet, and all that it can see",
            state,
        ),
        get(
            "/api/v1/rounds/{id}/me",
            "get_me",
            "A short form of the state. It needs a token or a session.",
            me,
        ),
    ]
}

#[derive(Serialize, JsonSchema)]
struct State {
    #[serde(flatten)]
    progress: Progress,
    /// The planet's.
    id: i64,
    name: String,
    ruler: String,
    coordinates: Place,
    faction: String,
    /// It includes the next two, which are never lost.
    score: i64,
    experience: i64,
    renown: i64,
    /// At the last tick.
    rank: Option<usize>,
    #[serde(flatten)]
    economy: Economy,
    /// Of the structures and technologies.
    levels: Counts,
    /// Those of all queues, oldest first.
    orders: Vec<Order>,
    /// The next level of each structure and technology, and one of each ship.
    catalogue: Vec<Item>,
    #[serde(flatten)]
    military: Military,
    /// Those that you have yet to clear.
    dens: Vec<Den>,
    market_orders: Vec<MarketOrder>,
    contracts: Vec<Contract>,
    /// The guide's next.
    goal: Option<Goal>,
    galaxy: Galaxy,
    #[serde(flatten)]
    diplomacy: Diplomacy,
    /// In an arena or another player's game.
    table: Option<Table>,
}

#[derive(Serialize, JsonSchema)]
struct Economy {
    /// Those that you can spend now.
    turns: i64,
    turns_spent: i64,
    turns_per_tick: i64,
    max_turns: i64,
    turns_to_next_asteroid: i64,
    energy: i64,
    energy_per_tick: i64,
    max_energy: i64,
    shields_on: bool,
    jammers_on: bool,
    stocks: Stocks,
    /// What the next tick adds, after the foundries and upkeep.
    income: Stocks,
    storage: Stocks,
    asteroids: Asteroids,
    foundry_percent: i64,
    /// The first tick at which ships desert for want of supplies, as things stand.
    desertion: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
struct Order {
    number: i64,
    queue: Queue,
    item: String,
    /// The level that it reaches, or the number of ships.
    level: i64,
    cost: Stocks,
    is_paid: bool,
    /// As things stand. It is `null` if it will not be done in this round.
    done_at: Option<i64>,
}

#[derive(Serialize, JsonSchema)]
struct Item {
    item: String,
    queue: Queue,
    level: i64,
    cost: Stocks,
    ticks: i64,
    /// The code with which an order would be refused. One that cannot be paid yet is not refused, but waits.
    refusal: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct MarketOrder {
    pair: String,
    direction: Direction,
    /// What has yet to be traded.
    amount: i64,
    price: i64,
    last_tick: i64,
}

#[derive(Serialize, JsonSchema)]
struct Goal {
    number: usize,
    key: String,
    reward: Stocks,
    /// Whether you must do something else before `guide` takes its reward.
    needs_choice: bool,
}

#[derive(Serialize, JsonSchema)]
struct Me {
    tick: i64,
    coordinates: Place,
    turns: i64,
    turns_spent: i64,
    stocks: Stocks,
    asteroids: Asteroids,
    energy: i64,
    /// At home and away.
    ships: Counts,
    /// How many attacks are coming, and when the first lands.
    incoming: i64,
    incoming_lands: Option<i64>,
}

async fn state(viewer: Viewer, id: Path<RoundId>) -> Answer<State> {
    let may_invite = viewer.scope != Some(Scope::Read);
    read(&viewer, *id, move |reader, _| State::read(reader, may_invite).map(Json)).await
}

impl State {
    fn read(reader: &mut Reader, may_invite: bool) -> Result<Self> {
        let (view, Player { planet, ruler, .. }) = (reader.view, player(reader)?);
        let (rules, world) = (&*view.rules, view.round.world);
        let (outlook, forecast) = (
            Outlook::of(planet, rules),
            Forecast::of(planet, world.tick(), world.horizon(), rules),
        );
        let order = |(order, offer): &(queue::Order, queue::Offer)| Order {
            number: order.number,
            queue: order.queue.into(),
            item: order.item.clone(),
            level: offer.level,
            cost: offer.cost.into(),
            is_paid: order.work.is_some(),
            done_at: forecast.completions.get(&order.number).copied(),
        };
        let goal = planet.goal(rules).map(|(key, goal)| Goal {
            number: planet.record.goals_done,
            key: key.clone(),
            reward: goal.reward.into(),
            needs_choice: matches!(guide::next_step(planet, &goal.task, rules), Step::Choice),
        });
        Ok(Self {
            progress: Progress::from(&view.round),
            id: planet.number.0,
            name: ruler.planet_name.clone(),
            ruler: ruler.ruler_name.clone(),
            coordinates: planet.coordinates.into(),
            faction: planet.faction.clone(),
            score: score::from_points(score::points(planet, rules), rules),
            experience: score::from_points(planet.record.experience, rules),
            renown: score::from_points(planet.record.renown, rules),
            rank: reader.own_place()?.map(|place| place.rank),
            economy: Economy::read(reader, planet, &forecast)?,
            levels: Counts::of_levels(&planet.levels, rules),
            orders: outlook.orders.iter().map(order).collect(),
            catalogue: catalogue(planet, &outlook, rules),
            military: Military::read(reader, planet)?,
            dens: Den::all(planet, rules),
            market_orders: planet.trade.orders.iter().map(MarketOrder::from).collect(),
            contracts: Contract::all(reader, planet)?,
            goal,
            galaxy: Galaxy::read(reader, planet, may_invite)?,
            diplomacy: Diplomacy::read(reader, planet)?,
            table: Table::of(view, may_invite),
        })
    }
}

impl Economy {
    fn read(reader: &mut Reader, planet: &Planet, forecast: &Forecast) -> Result<Self> {
        let rules = &*reader.view.rules;
        let stats = Stats::of(planet, rules);
        Ok(Self {
            turns: planet.turns.amount,
            turns_spent: planet.turns_spent,
            turns_per_tick: planet.turns.rate,
            max_turns: planet.turns.cap,
            turns_to_next_asteroid: prospecting::turns_to_next_asteroid(
                planet,
                reader.boost()?,
                rules,
            ),
            energy: planet.energy.amount,
            energy_per_tick: planet.energy.rate,
            max_energy: planet.energy.cap,
            shields_on: planet.is_running(Consumer::Shields),
            jammers_on: planet.is_running(Consumer::Jammers),
            stocks: planet.stocks.into(),
            income: Flow::of(planet, &stats, rules).change.into(),
            storage: stats.storage().into(),
            asteroids: planet.asteroids.into(),
            foundry_percent: planet.foundry_percent,
            desertion: forecast.desertion,
        })
    }
}

fn catalogue(planet: &Planet, outlook: &Outlook, rules: &Ruleset) -> Vec<Item> {
    let blueprints = rules.blueprints().map(|(key, _)| (rules::Queue::of(key, rules), key));
    let ships = rules.ships.iter().filter(|(_, ship)| ship.faction == planet.faction);
    let item = |(queue, key): (rules::Queue, &String)| {
        let offer = outlook.offer(queue, key, 1).ok()?;
        Some(Item {
            item: key.clone(),
            queue: queue.into(),
            level: offer.level,
            cost: offer.cost.into(),
            ticks: offer.ticks,
            refusal: offer.obstacle.map(|obstacle| refusal::code(&Refusal::Rule(obstacle)).0),
        })
    };
    blueprints.chain(ships.map(|(key, _)| (rules::Queue::Shipyard, key))).filter_map(item).collect()
}

impl From<&OwnOrder> for MarketOrder {
    fn from(OwnOrder { request, last_tick, .. }: &OwnOrder) -> Self {
        Self {
            pair: request.pair.key(),
            direction: request.direction.into(),
            amount: request.amount,
            price: request.price,
            last_tick: *last_tick,
        }
    }
}

async fn me(visit: Visit, id: Path<RoundId>) -> Answer<Me> {
    visit.account_id().ok_or(Error::Stranger)?;
    read(&visit, *id, |reader, _| {
        let (view, Player { planet, incoming, .. }) = (reader.view, player(reader)?);
        let incoming = incoming.iter().find(|attacks| attacks.target == planet.number);
        Ok(Json(Me {
            tick: view.round.world.tick(),
            coordinates: planet.coordinates.into(),
            turns: planet.turns.amount,
            turns_spent: planet.turns_spent,
            stocks: planet.stocks.into(),
            asteroids: planet.asteroids.into(),
            energy: planet.energy.amount,
            ships: Counts::of_ships(&planet.all_groups().sum(), &view.rules),
            incoming: incoming.map_or(0, |attacks| attacks.fleets),
            incoming_lands: incoming.map(|attacks| attacks.first_lands),
        }))
    })
    .await
}
