//! The read-only JSON API. `assets/openapi.json` describes it.

use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{published, serve};
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::Row;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::view::{Player, Reader};
use crate::app::{self, RoundId, Window};
use crate::rules::Ruleset;
use crate::rules::groups::Group;
use crate::rules::market::Pair;
use crate::rules::rankings::score;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::Visit;
use crate::web::text::Text;

const JSON: &str = "application/json";
const PAGE_SIZE: i64 = 100;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Planets,
    Galaxies,
    Alliances,
    Chronicle,
    Market,
}

pub async fn description(request: HttpRequest) -> HttpResponse {
    serve(&request, JSON, include_str!("../../../assets/openapi.json").to_owned().into())
}

pub async fn rounds(visit: Visit, request: HttpRequest, form: Form) -> Response {
    let (page, listings) = (page_number(&form)?, visit.site.read(|app| app.listings(None)).await?);
    let items: Vec<_> =
        window(page).of(listings.iter()).map(|listing| listing.round.public_facts()).collect();
    let has_next = listings.len() > usize::try_from(page * PAGE_SIZE).unwrap_or(usize::MAX);
    Ok(serve(
        &request,
        JSON,
        json!({ "page": page, "next_page": has_next.then_some(page + 1), "items": items })
            .to_string()
            .into(),
    ))
}

/// Made for each request, since a round's phase and clock change between ticks.
pub async fn round(visit: Visit, request: HttpRequest, id: Path<RoundId>) -> Response {
    let visitor = visit.account_id();
    let round = visit.site.read(move |app| app.round_open_to(*id, visitor)).await?;
    Ok(serve(&request, JSON, round.public_facts().to_string().into()))
}

pub async fn list(
    visit: Visit,
    request: HttpRequest,
    path: Path<(RoundId, List)>,
    form: Form,
) -> Response {
    let ((id, list), page) = (*path, page_number(&form)?);
    let make = move |reader: &mut Reader| {
        let (items, has_next) = items(reader, list, window(page))?;
        // Or anyone could fill the memory with empty pages.
        if page > 1 && items.is_empty() && !has_next {
            return Err(app::Error::NotFound);
        }
        let (tick, next) = (reader.standings_cache()?.standings.tick, has_next.then_some(page + 1));
        let body = json!({ "tick": tick, "page": page, "next_page": next, "items": items });
        Ok(vec![(format!("{list:?} {page}"), body.to_string())])
    };
    Ok(serve(&request, JSON, published(&visit, id, format!("{list:?} {page}"), make).await?))
}

fn page_number(form: &Form) -> Result<i64, Error> {
    let page = form
        .get("page")
        .map_or(Some(1), |typed| typed.parse::<u32>().ok().filter(|page| *page > 0));
    page.map(i64::from).ok_or(Error::BadPage)
}

fn window(page: i64) -> Window {
    Window { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }
}

/// With whether there are more.
fn items(reader: &mut Reader, list: List, window: Window) -> app::Result<(Vec<Value>, bool)> {
    let (rules, beyond) =
        (reader.view.rules.clone(), Window { offset: window.offset + window.limit, limit: 1 });
    let mut groups = |group_kind| {
        Ok((
            reader.ranked_groups(group_kind, window)?.iter().map(group).collect(),
            !reader.ranked_groups(group_kind, beyond)?.is_empty(),
        ))
    };
    match list {
        List::Galaxies => groups(GroupKind::Galaxies),
        List::Alliances => groups(GroupKind::Alliances),
        List::Planets => {
            let has_next =
                beyond.of(reader.standings_cache()?.standings.ranking.iter()).next().is_some();
            Ok((
                reader.ranked(window)?.iter().filter_map(|row| planet(row, &rules)).collect(),
                has_next,
            ))
        }
        List::Chronicle => {
            let (t, chronicle) =
                (Text::english().with_rules(&rules), reader.chronicle_at_last_tick(window)?);
            let entries = chronicle.events.iter().map(|(tick, event)| {
                let text = t.headline(event, &chronicle);
                json!({ "tick": tick, "type": event.heading(), "text": text })
            });
            Ok((entries.collect(), !reader.chronicle_at_last_tick(beyond)?.events.is_empty()))
        }
        List::Market => {
            let mut pairs = Vec::new();
            for pair in window.of(Pair::ALL.into_iter()) {
                let (band, quotes) = (pair.band(&rules), reader.quotes(pair)?);
                pairs.push(json!({
                    "goods": pair.goods,
                    "money": pair.money,
                    "low": band.low,
                    "high": band.high,
                    "trades": quotes,
                }));
            }
            Ok((pairs, false))
        }
    }
}

fn planet(Row { profile, place, .. }: &Row, rules: &Ruleset) -> Option<Value> {
    let (place, experience) = ((*place)?, score::from_points(profile.experience, rules));
    Some(json!({
        "id": profile.planet,
        "coordinates": profile.coordinates.to_string(),
        "name": profile.planet_name,
        "ruler": profile.ruler_name,
        "faction": profile.faction,
        "is_bot": profile.is_bot,
        "alliance": profile.alliance,
        "rank": place.rank,
        "size": place.size,
        "score": place.score,
        "experience": experience,
    }))
}

fn group(GroupRow { rank, standing, name }: &GroupRow) -> Value {
    let id = match standing.group {
        Group::Galaxy { cluster, galaxy } => json!(format!("{cluster}:{galaxy}")),
        Group::Alliance(number) => json!(number),
    };
    json!({
        "id": id,
        "name": name,
        "rank": rank,
        "planets": standing.planets,
        "size": standing.size,
        "score": standing.counted,
        "total_score": standing.score,
        "experience": standing.experience,
    })
}

pub async fn me(visit: Visit, id: Path<RoundId>) -> Response {
    let account = visit.account_id().ok_or(Error::Stranger)?;
    let (view, ()) = visit.site.read(move |app| app.view(*id, Some(account), |_| Ok(()))).await?;
    let Player { planet, incoming, .. } = view.player.ok_or(Error::NoPlanet)?;
    let incoming = incoming.iter().find(|attacks| attacks.target == planet.number);
    let ships: serde_json::Value =
        view.rules.manifest(&planet.all_groups().sum()).into_iter().collect();
    Ok(HttpResponse::Ok().json(json!({
        "tick": view.round.world.tick(),
        "coordinates": planet.coordinates.to_string(),
        "turns": planet.turns.amount,
        "turns_spent": planet.turns_spent,
        "stocks": planet.stocks,
        "asteroids": planet.asteroids,
        "energy": planet.energy.amount,
        "ships": ships,
        "incoming": incoming.map_or(0, |attacks| attacks.fleets),
        "incoming_lands": incoming.map(|attacks| attacks.first_lands),
    })))
}
