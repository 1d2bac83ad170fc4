//! The public lists of a round. Each page is made at most once a tick.

use actix_web::HttpRequest;
use actix_web::web::Path;
use schemars::JsonSchema;
use serde::Serialize;

use super::endpoint::{Endpoint, get};
use super::input::PageNumber;
use super::reply::{Cached, PAGE_SIZE};
use super::values::{Place, Stock, is_false};
use crate::app::view::Reader;
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::Row;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::{self, RoundId, Window};
use crate::rules::groups::Group;
use crate::rules::rankings::score;
use crate::rules::{Ruleset, market};
use crate::web::api::published;
use crate::web::http::error::Result;
use crate::web::http::visit::Visit;
use crate::web::text::Text;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        get("/api/v1/rounds/{id}/planets", "list_planets", "Planets by rank", list::<Planet>),
        get(
            "/api/v1/rounds/{id}/galaxies",
            "list_galaxies",
            "Galaxies by rank",
            list::<GalaxyStanding>,
        ),
        get(
            "/api/v1/rounds/{id}/alliances",
            "list_alliances",
            "Alliances by rank",
            list::<AllianceStanding>,
        ),
        get(
            "/api/v1/rounds/{id}/chronicle",
            "list_headlines",
            "Public events, newest first",
            list::<Headline>,
        ),
        get("/api/v1/rounds/{id}/market", "list_prices", "The prices of each pair", list::<Pair>),
    ]
}

/// Up to 100 items, as of a tick.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}List")]
struct List<T> {
    tick: i64,
    page: i64,
    /// `null` on the last.
    next_page: Option<i64>,
    items: Vec<T>,
}

#[derive(Serialize, JsonSchema)]
pub struct Planet {
    id: i64,
    coordinates: Place,
    /// These two are `null` once the account is deleted.
    name: Option<String>,
    ruler: Option<String>,
    faction: String,
    /// A built-in bot plays it.
    is_bot: bool,
    /// A player's program has played it. It is left out otherwise.
    #[serde(default, skip_serializing_if = "is_false")]
    is_program: bool,
    alliance: Option<i64>,
    /// These three are 0 for a planet that was founded since the last tick.
    rank: usize,
    /// Its asteroids.
    size: i64,
    score: i64,
    experience: i64,
}

#[derive(Serialize, JsonSchema)]
struct GalaxyStanding {
    /// As cluster:galaxy.
    id: String,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize, JsonSchema)]
struct AllianceStanding {
    id: i64,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize, JsonSchema)]
struct Standing {
    name: Option<String>,
    rank: usize,
    planets: usize,
    size: i64,
    /// What it is ranked by.
    score: i64,
    total_score: i64,
    experience: i64,
}

#[derive(Serialize, JsonSchema)]
struct Headline {
    tick: i64,
    /// `alliance`, `pact`, `war`, `wonder`, `planet`, `battle`, `site`, `contract` or `calendar`.
    #[serde(rename = "type")]
    kind: &'static str,
    /// In English.
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct Pair {
    goods: Stock,
    money: Stock,
    /// The house's price for buying 100 of the goods.
    low: i64,
    /// Its price for selling them.
    high: i64,
    /// The last 100, newest first.
    trades: Vec<Trade>,
}

#[derive(Serialize, JsonSchema)]
struct Trade {
    tick: i64,
    price: i64,
    volume: i64,
}

trait Listed: Serialize + Sized + 'static {
    /// With whether there is anything `beyond`.
    fn read(reader: &mut Reader, window: Window, beyond: Window) -> app::Result<(Vec<Self>, bool)>;
}

async fn list<T: Listed>(
    visit: Visit,
    request: HttpRequest,
    id: Path<RoundId>,
    PageNumber(page): PageNumber,
) -> Result<Cached<List<T>>> {
    let name = move || format!("{} {page}", std::any::type_name::<T>());
    let make = move |reader: &mut Reader| {
        let window = Window { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
        let (items, has_next) =
            T::read(reader, window, Window { offset: page * PAGE_SIZE, limit: 1 })?;
        // Or anyone could fill the memory with empty pages.
        if page > 1 && items.is_empty() && !has_next {
            return Err(app::Error::NotFound);
        }
        let tick = reader.standings_cache()?.standings.tick;
        let list = List { tick, page, next_page: has_next.then_some(page + 1), items };
        Ok(vec![(name(), serde_json::to_string(&list).map_err(app::Error::internal)?)])
    };
    Ok(Cached::new(&request, published(&visit, *id, name(), make).await?))
}

impl Planet {
    pub fn of(Row { profile, place, .. }: &Row, rules: &Ruleset) -> Self {
        let (rank, size, score) = place.map(|it| (it.rank, it.size, it.score)).unwrap_or_default();
        Self {
            id: profile.planet.0,
            coordinates: profile.coordinates.into(),
            name: profile.planet_name.clone(),
            ruler: profile.ruler_name.clone(),
            faction: profile.faction.clone(),
            is_bot: profile.is_bot,
            is_program: profile.is_program,
            alliance: profile.alliance.map(|alliance| alliance.0),
            rank,
            size,
            score,
            experience: score::from_points(profile.experience, rules),
        }
    }
}

impl Listed for Planet {
    fn read(reader: &mut Reader, window: Window, beyond: Window) -> app::Result<(Vec<Self>, bool)> {
        let has_next =
            beyond.of(reader.standings_cache()?.standings.ranking.iter()).next().is_some();
        let rows = reader.ranked(window)?.into_iter().filter(|row| row.place.is_some());
        Ok((rows.map(|row| Self::of(&row, &reader.view.rules)).collect(), has_next))
    }
}

/// Each with what `item` makes of it.
fn standings<T>(
    reader: &mut Reader,
    kind: GroupKind,
    [window, beyond]: [Window; 2],
    item: impl Fn(Group, Standing) -> Option<T>,
) -> app::Result<(Vec<T>, bool)> {
    let item = |GroupRow { rank, standing: sum, name }| {
        let (planets, size, experience) = (sum.planets, sum.size, sum.experience);
        item(
            sum.group,
            Standing {
                name,
                rank,
                planets,
                size,
                score: sum.counted,
                total_score: sum.score,
                experience,
            },
        )
    };
    let items = reader.ranked_groups(kind, window)?.into_iter().filter_map(item).collect();
    Ok((items, !reader.ranked_groups(kind, beyond)?.is_empty()))
}

impl Listed for GalaxyStanding {
    fn read(reader: &mut Reader, window: Window, beyond: Window) -> app::Result<(Vec<Self>, bool)> {
        standings(reader, GroupKind::Galaxies, [window, beyond], |group, standing| {
            let Group::Galaxy { cluster, galaxy } = group else { return None };
            Some(Self { id: format!("{cluster}:{galaxy}"), standing })
        })
    }
}

impl Listed for AllianceStanding {
    fn read(reader: &mut Reader, window: Window, beyond: Window) -> app::Result<(Vec<Self>, bool)> {
        standings(reader, GroupKind::Alliances, [window, beyond], |group, standing| {
            Some(Self { id: group.alliance()?.0, standing })
        })
    }
}

impl Listed for Headline {
    fn read(reader: &mut Reader, window: Window, beyond: Window) -> app::Result<(Vec<Self>, bool)> {
        let t = Text::english().with_rules(&reader.view.rules);
        let chronicle = reader.chronicle_at_last_tick(window)?;
        let items = chronicle.events.iter().map(|(tick, event)| Self {
            tick: *tick,
            kind: event.heading().unwrap_or_default(),
            text: t.headline(event, &chronicle),
        });
        Ok((items.collect(), !reader.chronicle_at_last_tick(beyond)?.events.is_empty()))
    }
}

impl Listed for Pair {
    fn read(reader: &mut Reader, window: Window, _: Window) -> app::Result<(Vec<Self>, bool)> {
        let pairs = window.of(market::Pair::ALL.into_iter()).map(|pair| {
            let (band, quotes) = (pair.band(&reader.view.rules), reader.quotes(pair)?.into_iter());
            let trades =
                quotes.map(|it| Trade { tick: it.tick, price: it.price, volume: it.volume });
            let (goods, money) = (pair.goods.into(), pair.money.into());
            Ok(Self { goods, money, low: band.low, high: band.high, trades: trades.collect() })
        });
        Ok((pairs.collect::<app::Result<_>>()?, false))
    }
}
