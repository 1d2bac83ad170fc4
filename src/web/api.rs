//! The read-only JSON API.

use actix_web::HttpResponse;
use actix_web::web::Path;
use serde_json::json;

use super::error::{Error, Response};
use super::visit::Visit;
use crate::app::RoundId;
use crate::app::view::Player;

pub async fn round(visit: Visit, id: Path<RoundId>) -> Response {
    let round = visit.site.read(move |app| app.round(*id)).await?;
    if !round.is_open_to(visit.account_id()) {
        return Err(Error::NotFound);
    }
    Ok(HttpResponse::Ok().json(round.public_facts()))
}

pub async fn me(visit: Visit, id: Path<RoundId>) -> Response {
    let account = visit.account_id().ok_or(Error::Stranger)?;
    let (scene, ()) = visit.site.read(move |app| app.scene(*id, Some(account), |_| Ok(()))).await?;
    let Player { planet, incoming, .. } = scene.player.ok_or(Error::NoPlanet)?;
    let incoming = incoming.iter().find(|attacks| attacks.target == planet.number);
    let ships: serde_json::Value =
        scene.rules.manifest(&planet.all_groups().sum()).into_iter().collect();
    Ok(HttpResponse::Ok().json(json!({
        "tick": scene.round.world.tick(),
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
