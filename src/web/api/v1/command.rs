//! The commands that a program can send, and what each asks of the gate.

use schemars::JsonSchema;
use serde::Deserialize;

use super::refusal::bad_text;
use super::values::{
    AsteroidKind, Consumer, Count, Direction, Motion, Operation, PairName, Rank, ScanKind,
    ShipList, StockList, Target,
};
use crate::app::AccountId;
use crate::app::accounts::token::Token;
use crate::app::engine::gate::{Intent, JoinRequest};
use crate::app::games::step::{LobbyStep, Step};
use crate::app::input::name::Name;
use crate::rules::groups::{AllianceAction, AllianceNumber};
use crate::rules::market::MarketOrderRequest;
use crate::rules::politics::Request;
use crate::rules::sites::holding::Commitment;
use crate::rules::war::mission::Mission;
use crate::rules::war::{self, StandingOrders};
use crate::rules::{self, Action, Coordinates, PlanetNumber, Queue};
use crate::web::http::error::Result;
use crate::web::text::Text;

/// `type` says which it is.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
// serde would lose the path to a faulty field of a tagged enum, so `play::read` takes the tag out first.
#[schemars(tag = "type")]
pub enum Command {
    /// Founds your planet. `invitation` is the code at the end of an invitation's or a private game's link.
    Join {
        planet: String,
        ruler: Option<String>,
        faction: Option<String>,
        invitation: Option<String>,
        friend: Option<String>,
        team: Option<Count>,
    },
    /// Spends turns on finding asteroids: without `kind`, of the kind that you have fewest of.
    Prospect {
        turns: Count,
        kind: Option<AsteroidKind>,
    },
    /// Spends turns on more of a stock at once.
    Overtime {
        turns: Count,
        kind: AsteroidKind,
    },
    /// Spends turns on a find of chance.
    Expedition {},
    /// How hard the foundries turn ore into alloy.
    SetFoundries {
        percent: Count,
    },
    /// Orders the next level of a structure. With `level`, all up to that, after what it requires, each in its own queue.
    Build {
        item: String,
        level: Option<Count<1>>,
    },
    /// The same for a technology.
    Research {
        item: String,
        level: Option<Count<1>>,
    },
    OrderShips {
        item: String,
        count: Count,
    },
    CancelOrder {
        order: Count,
    },
    Switch {
        consumer: Consumer,
        on: bool,
    },
    /// Takes the reward of the guide's goal, and first does what that asks if it can.
    Guide {
        goal: Count,
        #[serde(default)]
        skip: bool,
    },
    /// Begins anew after a ruin.
    Refound {},

    /// Sends a fleet to a planet.
    Launch(Launch),
    /// Keeps ships ready to help friends by standing order.
    Reserve {
        ships: ShipList,
    },
    Recall {
        slot: Count,
    },
    /// Defends a friend at the tick `lands`: without `ships`, with all that can be in time.
    Help {
        target: Target,
        lands: Count,
        #[serde(default)]
        ships: ShipList,
    },
    /// Sends a probe: without `kind`, for a scan of ships.
    Scan {
        target: Target,
        kind: Option<ScanKind>,
    },
    Covert {
        target: Target,
        operation: Operation,
    },
    /// Without `turn_back_percent`, your attacks go in whatever they would lose.
    SetStandingOrders {
        turn_back_percent: Option<Count>,
        dodge: bool,
    },
    /// `start` is an hour in the round's time zone.
    SetQuietHours {
        start: Count,
    },
    StartVacation {},
    EndVacation {},
    RaidDen {
        den: String,
        ships: ShipList,
    },
    /// Sends a fleet to the `battle` at a site of your cluster.
    Commit {
        site: Count,
        battle: Count,
        ships: ShipList,
    },

    /// Places a market order. `price` is for 100 of the goods.
    Trade {
        pair: PairName,
        direction: Direction,
        amount: Count,
        price: Count,
    },
    CancelTrade {
        pair: PairName,
    },
    /// Bids on the contract that `closes` at this tick. An amount of 0 withdraws your bid.
    Bid {
        closes: Count,
        amount: Count,
    },
    Aid {
        target: Target,
        stocks: StockList,
    },

    /// For the commander of your galaxy.
    Vote {
        target: Target,
    },
    /// Comes back from the outskirts.
    Resettle {},
    FoundAlliance {
        name: String,
    },
    Apply {
        alliance: Count,
    },
    WithdrawApplication {},
    Admit {
        planet: Count,
    },
    Decline {
        planet: Count,
    },
    Expel {
        planet: Count,
    },
    Appoint {
        planet: Count,
        rank: Rank,
    },
    QuitAlliance {},
    Deposit {
        stocks: StockList,
    },
    PayOut {
        planet: Count,
        stocks: StockList,
    },
    /// Also accepts the other side's offer.
    OfferPact {
        alliance: Count,
    },
    /// Also withdraws or declines an offer.
    EndPact {
        alliance: Count,
    },
    DeclareWar {
        alliance: Count,
    },
    Book {
        target: Target,
        lands: Count,
    },
    Unbook {
        planet: Count,
        lands: Count,
    },
    BuildWonder {},
    AbandonWonder {},

    /// Answers one of the state's `offers`.
    Answer {
        bot: Count,
        lapses: Count,
        accept: bool,
    },
    /// This and the other requests go to the built-in bot at `to`, or else to those among your friends.
    AskAttack {
        to: Option<Target>,
        target: Target,
        lands: Count,
    },
    AskDefence {
        to: Option<Target>,
        lands: Count,
    },
    AskHold {
        to: Option<Target>,
        cluster: Count,
        site: Count,
    },
    AskAid {
        to: Option<Target>,
    },
    AskTruce {
        to: Option<Target>,
    },
    AskJoin {
        to: Option<Target>,
    },

    /// In an arena, the tick comes as soon as every seat is ready.
    Ready {},
    NotReady {},
    /// Votes to pause or end an arena. Without `motion`, it takes your vote back.
    Propose {
        motion: Option<Motion>,
    },
    /// Leaves your planet to a built-in bot for now.
    HandOver {},
    TakeBack {},
    Concede {},
    /// These three are for the lobby.
    Leave {},
    Remove {
        planet: Count,
    },
    Start {
        #[serde(default)]
        fill_seats: bool,
    },
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Launch {
    target: Target,
    #[serde(default)]
    ships: ShipList,
    /// Without it, an attack.
    mission: Option<LaunchMission>,
    /// Without it, the fleet leaves at once.
    at_tick: Option<Count>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum LaunchMission {
    Attack,
    Feint,
    Defend,
}

impl From<Launch> for war::launch::Launch {
    fn from(Launch { target, ships, mission, at_tick }: Launch) -> Self {
        let mission = match mission {
            None | Some(LaunchMission::Attack) => Mission::Attack,
            Some(LaunchMission::Feint) => Mission::Feint,
            Some(LaunchMission::Defend) => Mission::Defend,
        };
        let at_tick = at_tick.map(|tick| tick.0);
        Self { mission, target: target.0, ships: ships.into(), at_tick, hours: None }
    }
}

impl Command {
    #[expect(clippy::too_many_lines, reason = "one arm for each command")]
    pub fn intent(self, account: AccountId, t: &Text) -> Result<Intent> {
        use AllianceAction as A;
        let play = |action| Intent::Play { account, action };
        let ally = |action| play(Action::Alliance { action });
        let ask =
            |to: Option<Target>, request| play(Action::Ask { to: to.map(|it| it.0), request });
        let step = |step| Intent::Step { account, step };
        let order = |queue, item, level: Option<Count<1>>| match level {
            Some(level) => play(Action::OrderUpTo { levels: vec![(item, level.0)] }),
            None => play(Action::Order { queue, item }),
        };
        let name = |field, text: &str| Name::parse(text).map_err(|fault| bad_text(t, field, fault));
        Ok(match self {
            Self::Join { planet, ruler, faction, invitation, friend, team } => {
                Intent::Join(JoinRequest {
                    account,
                    planet: name("planet", &planet)?,
                    ruler: name("ruler", ruler.as_ref().unwrap_or(&planet))?,
                    faction,
                    invitation: invitation.and_then(|code| Token::parse(code.trim())),
                    friend_code: friend,
                    team: team.map(|team| team.0),
                })
            }
            Self::Prospect { turns, kind } => {
                play(Action::Prospect { turns: turns.0, kind: kind.map(Into::into) })
            }
            Self::Overtime { turns, kind } => {
                play(Action::Overtime { turns: turns.0, kind: kind.into() })
            }
            Self::Expedition {} => play(Action::Expedition),
            Self::SetFoundries { percent } => play(Action::SetFoundries { percent: percent.0 }),
            Self::Build { item, level } => order(Queue::Construction, item, level),
            Self::Research { item, level } => order(Queue::Research, item, level),
            Self::OrderShips { item, count } => play(Action::OrderShips { item, count: count.0 }),
            Self::CancelOrder { order } => play(Action::Cancel { order: order.0 }),
            Self::Switch { consumer, on } => play(Action::Switch { consumer: consumer.into(), on }),
            Self::Guide { goal, skip } => {
                play(Action::Guide { goal: goal.0.try_into().unwrap_or(usize::MAX), skips: skip })
            }
            Self::Refound {} => play(Action::Refound),

            Self::Launch(launch) => play(Action::Launch(launch.into())),
            Self::Reserve { ships } => play(Action::Reserve { ships: ships.into() }),
            Self::Recall { slot } => play(Action::Recall { slot: slot.0 }),
            Self::Help { target, lands, ships } => {
                play(Action::Help { target: target.0, lands: lands.0, ships: ships.into() })
            }
            Self::Scan { target, kind } => {
                let kind = kind.map_or(rules::rulesets::ScanKind::Ships, Into::into);
                play(Action::Probe { kind, target: target.0 })
            }
            Self::Covert { target, operation } => {
                play(Action::Covert { operation: operation.into(), target: target.0 })
            }
            Self::SetStandingOrders { turn_back_percent, dodge } => {
                let turn_back_percent = turn_back_percent.map(|percent| percent.0);
                play(Action::SetStandingOrders(StandingOrders { turn_back_percent, dodges: dodge }))
            }
            Self::SetQuietHours { start } => play(Action::SetQuietHours { start: start.0 }),
            Self::StartVacation {} => play(Action::AskVacation),
            Self::EndVacation {} => play(Action::EndVacation),
            Self::RaidDen { den, ships } => play(Action::RaidDen { den, ships: ships.into() }),
            Self::Commit { site, battle, ships } => play(Action::Commit(Commitment {
                site: site.0,
                battle: battle.0,
                ships: ships.into(),
            })),

            Self::Trade { pair, direction, amount, price } => {
                let (pair, direction) = (pair.into(), direction.into());
                let request =
                    MarketOrderRequest { pair, direction, amount: amount.0, price: price.0 };
                play(Action::PlaceMarketOrder(request))
            }
            Self::CancelTrade { pair } => play(Action::CancelMarketOrder { pair: pair.into() }),
            Self::Bid { closes, amount } => {
                play(Action::Bid { closes: closes.0, amount: amount.0 })
            }
            Self::Aid { target, stocks } => {
                play(Action::Aid { target: target.0, stocks: stocks.into() })
            }

            Self::Vote { target } => play(Action::Vote { target: target.0 }),
            Self::Resettle {} => play(Action::Resettle { to: None }),
            Self::FoundAlliance { name: text } => {
                Intent::FoundAlliance { account, name: name("name", &text)? }
            }
            Self::Apply { alliance } => ally(A::Apply(AllianceNumber(alliance.0))),
            Self::WithdrawApplication {} => ally(A::Withdraw),
            Self::Admit { planet } => ally(A::Admit(PlanetNumber(planet.0))),
            Self::Decline { planet } => ally(A::Decline(PlanetNumber(planet.0))),
            Self::Expel { planet } => ally(A::Expel(PlanetNumber(planet.0))),
            Self::Appoint { planet, rank } => ally(A::Appoint(PlanetNumber(planet.0), rank.into())),
            Self::QuitAlliance {} => ally(A::Quit),
            Self::Deposit { stocks } => ally(A::Deposit(stocks.into())),
            Self::PayOut { planet, stocks } => {
                ally(A::PayOut(PlanetNumber(planet.0), stocks.into()))
            }
            Self::OfferPact { alliance } => ally(A::OfferPact(AllianceNumber(alliance.0))),
            Self::EndPact { alliance } => ally(A::EndPact(AllianceNumber(alliance.0))),
            Self::DeclareWar { alliance } => ally(A::DeclareWar(AllianceNumber(alliance.0))),
            Self::Book { target, lands } => ally(A::Book(target.0, lands.0)),
            Self::Unbook { planet, lands } => ally(A::Unbook(PlanetNumber(planet.0), lands.0)),
            Self::BuildWonder {} => ally(A::BuildWonder),
            Self::AbandonWonder {} => ally(A::AbandonWonder),

            Self::Answer { bot, lapses, accept } => play(Action::Answer {
                from: PlanetNumber(bot.0),
                lapses: lapses.0,
                accepts: accept,
            }),
            Self::AskAttack { to, target, lands } => {
                ask(to, Request::Attack { at: target.0, lands: lands.0 })
            }
            Self::AskDefence { to, lands } => ask(to, Request::Defend { lands: lands.0 }),
            Self::AskHold { to, cluster, site } => {
                let at = Coordinates { cluster: cluster.0, galaxy: site.0, slot: 0 };
                ask(to, Request::Hold { at })
            }
            Self::AskAid { to } => ask(to, Request::Aid),
            Self::AskTruce { to } => ask(to, Request::Truce),
            Self::AskJoin { to } => ask(to, Request::Join),

            Self::Ready {} => step(Step::Ready(None)),
            Self::NotReady {} => step(Step::NotReady),
            Self::Propose { motion } => step(Step::Vote(motion.map(Into::into))),
            Self::HandOver {} => step(Step::HandOver),
            Self::TakeBack {} => step(Step::TakeBack),
            Self::Concede {} => step(Step::Concede),
            Self::Leave {} => step(Step::Lobby(LobbyStep::Leave)),
            Self::Remove { planet } => step(Step::Lobby(LobbyStep::Remove(PlanetNumber(planet.0)))),
            Self::Start { fill_seats } => {
                step(Step::Lobby(LobbyStep::Start { fills_seats: fill_seats }))
            }
        })
    }
}
