//! Every route. A form's page answers GET at the route that it posts to.

use actix_web::middleware::from_fn;
use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};
use super::{account, admin, api, assets, fame, home, practice, round, status};

pub fn configure(config: &mut web::ServiceConfig) {
    let pages = web::scope("")
        .wrap(from_fn(super::guard::receive))
        .app_data(web::PathConfig::default().error_handler(|_, _| Error::NotFound.into()))
        .service(page("/", home::show))
        .service(page("/rounds", home::show))
        .service(page("/status", status::show))
        .service(page("/hall-of-fame", fame::hall))
        .service(page("/players/{id}", fame::player))
        .service(form("/practice", practice::show, practice::post))
        .service(form("/rounds/{id}/tick", round::overview::show, practice::tick))
        .configure(accounts)
        .configure(planet)
        .configure(war)
        .configure(console)
        .service(page("/api/v1/rounds/{id}", api::round))
        .service(page("/api/v1/rounds/{id}/me", api::me))
        .default_service(web::to(async || -> Response { Err(Error::NotFound) }));
    config
        .service(page("/assets/{name}", assets::file))
        .service(page("/robots.txt", assets::robots))
        .service(page("/healthz", status::health))
        .service(pages);
}

fn accounts(config: &mut web::ServiceConfig) {
    use account::{delete, login, logout, password, register, reset};
    config
        .service(form("/register", register::show, register::post))
        .service(form("/setup/{token}", register::show, register::post))
        .service(form("/login", login::show, login::post))
        .service(form("/logout", logout::show, logout::post))
        .service(form("/reset/{token}", reset::show, reset::post))
        .service(page("/account", account::show))
        .service(form("/account/password", password::show, password::post))
        .service(form("/account/delete", delete::show, delete::post));
}

fn planet(config: &mut web::ServiceConfig) {
    use round::{
        changes, energy, expeditions, foundries, join, news, overtime, overview, prospect, queue,
        rankings, results, shipyard,
    };
    config
        .service(page("/rounds/{id}", overview::show))
        .service(form("/rounds/{id}/join", join::show, join::post))
        .service(form("/rounds/{id}/prospect", prospect::show, prospect::post))
        .service(form("/rounds/{id}/overtime", overtime::show, overtime::post))
        .service(form("/rounds/{id}/expeditions", expeditions::show, expeditions::post))
        .service(form("/rounds/{id}/foundries", foundries::show, foundries::post))
        .service(form("/rounds/{id}/energy", energy::show, energy::post))
        .service(form("/rounds/{id}/{queue:construction|research}", queue::show, queue::post))
        .service(form("/rounds/{id}/shipyard", shipyard::show, shipyard::post))
        .service(page("/rounds/{id}/news", news::show))
        .service(page("/rounds/{id}/changes", changes::show))
        .service(page("/rounds/{id}/results", results::show))
        .service(page("/rounds/{id}/rankings", rankings::show));
}

fn war(config: &mut web::ServiceConfig) {
    use round::war::{away, battle, calculator, covert, fleets, map, scans, targets};
    config
        .service(form("/rounds/{id}/fleets", fleets::show, fleets::post))
        .service(page("/rounds/{id}/targets", targets::show))
        .service(form("/rounds/{id}/scans", scans::show, scans::post))
        .service(page("/rounds/{id}/scans/{code}", scans::shared))
        .service(form("/rounds/{id}/covert", covert::show, covert::post))
        .service(form("/rounds/{id}/away", away::show, away::post))
        .service(page("/rounds/{id}/battles/{tick}/{planet}", battle::show))
        .service(page("/rounds/{id}/calculator", calculator::show))
        .service(page("/rounds/{id}/map", map::show));
}

fn console(config: &mut web::ServiceConfig) {
    use admin::{new_round, reset_link, round, rulesets};
    config
        .service(page("/admin", admin::show))
        .service(form("/admin/rounds/new", new_round::show, new_round::post))
        .service(form("/admin/rounds/{id}", round::show, round::post))
        .service(form("/admin/rulesets", rulesets::show, rulesets::post))
        .service(page("/admin/rulesets/{name}.toml", rulesets::download))
        .service(form("/admin/reset-link", reset_link::show, reset_link::post));
}

fn form<Get: FromRequest + 'static, Post: FromRequest + 'static>(
    path: &str,
    show: impl Handler<Get, Output = Response>,
    post: impl Handler<Post, Output = Response>,
) -> Resource {
    page(path, show).route(web::post().to(post))
}

fn page<F, Args>(path: &str, show: F) -> Resource
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    web::resource(path)
        .route(web::route().guard(guard::Any(guard::Get()).or(guard::Head())).to(show))
        .default_service(web::to(async || -> Response { Err(Error::WrongMethod) }))
}

/// The paths of the links that are handed to people.
pub mod links {
    use crate::app::RoundId;
    use crate::app::token::Token;

    pub fn setup(link: &Token) -> String {
        format!("/setup/{}", link.reveal())
    }

    pub fn reset(link: &Token) -> String {
        format!("/reset/{}", link.reveal())
    }

    pub fn invitation(round: RoundId, code: &str) -> String {
        format!("/rounds/{round}/join?invitation={code}")
    }
}
