//! Every route. A form's page answers GET at the route that it posts to.

use actix_web::middleware::from_fn;
use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};
use super::{account, admin, api, assets, home, round, status};

pub fn configure(config: &mut web::ServiceConfig) {
    let pages = web::scope("")
        .wrap(from_fn(super::guard::receive))
        .app_data(web::PathConfig::default().error_handler(|_, _| Error::NotFound.into()))
        .service(page("/", home::show))
        .service(page("/rounds", home::show))
        .service(page("/status", status::show))
        .configure(accounts)
        .configure(rounds)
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
        .service(page("/register", register::show).route(web::post().to(register::post)))
        .service(page("/setup/{token}", register::show).route(web::post().to(register::post)))
        .service(page("/login", login::show).route(web::post().to(login::post)))
        .service(page("/logout", logout::show).route(web::post().to(logout::post)))
        .service(page("/reset/{token}", reset::show).route(web::post().to(reset::post)))
        .service(page("/account", account::show))
        .service(page("/account/password", password::show).route(web::post().to(password::post)))
        .service(page("/account/delete", delete::show).route(web::post().to(delete::post)));
}

fn rounds(config: &mut web::ServiceConfig) {
    use round::{
        expeditions, foundries, join, news, overtime, overview, prospect, queue, rankings,
    };
    let queues = "/rounds/{id}/{queue:construction|research}";
    config
        .service(page("/rounds/{id}", overview::show))
        .service(page("/rounds/{id}/join", join::show).route(web::post().to(join::post)))
        .service(
            page("/rounds/{id}/prospect", prospect::show).route(web::post().to(prospect::post)),
        )
        .service(
            page("/rounds/{id}/overtime", overtime::show).route(web::post().to(overtime::post)),
        )
        .service(
            page("/rounds/{id}/expeditions", expeditions::show)
                .route(web::post().to(expeditions::post)),
        )
        .service(
            page("/rounds/{id}/foundries", foundries::show).route(web::post().to(foundries::post)),
        )
        .service(page(queues, queue::show).route(web::post().to(queue::post)))
        .service(page("/rounds/{id}/news", news::show))
        .service(page("/rounds/{id}/rankings", rankings::show));
}

fn console(config: &mut web::ServiceConfig) {
    use admin::{new_round, reset_link, round};
    config
        .service(page("/admin", admin::show))
        .service(page("/admin/rounds/new", new_round::show).route(web::post().to(new_round::post)))
        .service(page("/admin/rounds/{id}", round::show).route(web::post().to(round::post)))
        .service(
            page("/admin/reset-link", reset_link::show).route(web::post().to(reset_link::post)),
        );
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
