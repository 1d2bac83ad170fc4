//! Every route. A form's page answers GET at the route that it posts to.

use actix_web::middleware::from_fn;
use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};
use super::public::{api, dumps};
use super::{account, admin, assets, fame, feed, home, practice, round, staff, status, talk};
use super::{manual, monitor};

struct Route {
    #[cfg(test)]
    path: &'static str,
    #[cfg(test)]
    has_form: bool,
    resource: Resource,
}

pub fn configure(config: &mut web::ServiceConfig) {
    let resources =
        |routes: Vec<Route>| routes.into_iter().map(|route| route.resource).collect::<Vec<_>>();
    let pages = web::scope("")
        .wrap(from_fn(super::guard::receive))
        .app_data(web::PathConfig::default().error_handler(|_, _| Error::NotFound.into()))
        .service(resources(guarded()))
        .default_service(web::to(async || -> Response { Err(Error::NotFound) }));
    config.service(resources(unguarded())).service(pages);
}

/// Each route's pattern, and whether it takes a post.
#[cfg(test)]
pub fn paths() -> Vec<(&'static str, bool)> {
    unguarded().into_iter().chain(guarded()).map(|route| (route.path, route.has_form)).collect()
}

fn unguarded() -> Vec<Route> {
    vec![
        page("/assets/{name}", assets::file),
        page("/robots.txt", assets::robots),
        page("/healthz", monitor::health),
    ]
}

fn guarded() -> Vec<Route> {
    [site, accounts, planet, war, together, world, boards, programs, moderation, console]
        .into_iter()
        .flat_map(|routes| routes())
        .collect()
}

fn site() -> Vec<Route> {
    vec![
        page("/", home::show),
        page("/rounds", home::show),
        page("/status", status::show),
        page("/manual", manual::show),
        page("/metrics", monitor::metrics),
        page("/hall-of-fame", fame::hall),
        page("/players/{id}", fame::player),
        form("/practice", practice::show, practice::post),
        form("/rounds/{id}/tick", round::overview::show, practice::tick),
    ]
}

fn accounts() -> Vec<Route> {
    use account::{
        alerts, delete, email, export, forgot, household, login, logout, password, preferences,
        register, reset,
    };
    vec![
        form("/register", register::show, register::post),
        form("/setup/{token}", register::show, register::post),
        form("/login", login::show, login::post),
        form("/logout", logout::show, logout::post),
        form("/reset/{token}", reset::show, reset::post),
        page("/account", account::show),
        form("/forgot", forgot::show, forgot::post),
        form("/confirm/{token}", email::show_link, email::post_link),
        form("/account/email", email::show, email::post),
        form("/account/alerts", alerts::show, alerts::post),
        form("/account/household", household::show, household::post),
        page("/account/export", export::download),
        form("/account/preferences", preferences::show, preferences::post),
        form("/account/password", password::show, password::post),
        form("/account/delete", delete::show, delete::post),
    ]
}

fn planet() -> Vec<Route> {
    use round::{
        changes, energy, expeditions, foundries, guide, join, news, overtime, overview, prospect,
        queue, rankings, results, shipyard,
    };
    vec![
        page("/rounds/{id}", overview::show),
        form("/rounds/{id}/guide", overview::show, guide::post),
        page("/rounds/{id}/manual", manual::of_round),
        form("/rounds/{id}/join", join::show, join::post),
        form("/rounds/{id}/prospect", prospect::show, prospect::post),
        form("/rounds/{id}/overtime", overtime::show, overtime::post),
        form("/rounds/{id}/expeditions", expeditions::show, expeditions::post),
        form("/rounds/{id}/foundries", foundries::show, foundries::post),
        form("/rounds/{id}/energy", energy::show, energy::post),
        form("/rounds/{id}/{queue:construction|research}", queue::show, queue::post),
        form("/rounds/{id}/shipyard", shipyard::show, shipyard::post),
        page("/rounds/{id}/news", news::show),
        page("/rounds/{id}/changes", changes::show),
        page("/rounds/{id}/results", results::show),
        page("/rounds/{id}/rankings", rankings::show),
    ]
}

fn war() -> Vec<Route> {
    use round::war::{away, battle, calculator, covert, fleets, map, scans, targets};
    vec![
        form("/rounds/{id}/fleets", fleets::show, fleets::post),
        page("/rounds/{id}/targets", targets::show),
        form("/rounds/{id}/scans", scans::show, scans::post),
        page("/rounds/{id}/scans/{code}", scans::shared),
        form("/rounds/{id}/covert", covert::show, covert::post),
        form("/rounds/{id}/away", away::show, away::post),
        page("/rounds/{id}/battles/{tick}/{planet}", battle::show),
        page("/rounds/{id}/calculator", calculator::show),
        page("/rounds/{id}/map", map::show),
    ]
}

fn together() -> Vec<Route> {
    use round::together::{alliance, archive, bookings, defence, diplomacy, fund, galaxy, wonder};
    use round::trade::{aid, market};
    vec![
        form("/rounds/{id}/galaxy", galaxy::show, galaxy::post),
        form("/rounds/{id}/defence", defence::show, defence::post),
        form("/rounds/{id}/alliance", alliance::show, alliance::post),
        form("/rounds/{id}/bookings", bookings::show, bookings::post),
        form("/rounds/{id}/fund", fund::show, fund::post),
        form("/rounds/{id}/diplomacy", diplomacy::show, diplomacy::post),
        form("/rounds/{id}/wonder", wonder::show, wonder::post),
        form("/rounds/{id}/market", market::show, market::post),
        form("/rounds/{id}/aid", aid::show, aid::post),
        page("/rounds/{id}/archive", archive::show),
    ]
}

fn world() -> Vec<Route> {
    use round::world::{chronicle, circle, leagues, planet, timelapse};
    vec![
        form("/rounds/{id}/planets/{planet}", planet::show, planet::post),
        page("/rounds/{id}/{league:galaxies|alliances}", leagues::show),
        form("/rounds/{id}/{league:galaxies|alliances}/{circle}", circle::show, circle::post),
        page("/rounds/{id}/chronicle", chronicle::show),
        page("/rounds/{id}/timelapse", timelapse::show),
    ]
}

/// The part `board` of a path tells one page which board it is.
fn boards() -> Vec<Route> {
    use talk::board::{post, show, show_private};
    vec![
        form("/mail", talk::mail::show, talk::mail::post),
        form("/{board:announcements}", show, post),
        form("/{board:desk}", show_private, post),
        form("/{board:desk}/{account}", show_private, post),
        form("/rounds/{id}/{board:forum}", show, post),
        form("/rounds/{id}/{board:galaxy-board}", show_private, post),
        form("/rounds/{id}/{board:alliance-board}", show_private, post),
        form("/rounds/{id}/{board:mail}/{planet}", show_private, post),
    ]
}

fn programs() -> Vec<Route> {
    vec![
        page("/api/v1/openapi.json", api::description),
        page("/api/v1/rounds", api::rounds),
        page("/api/v1/rounds/{id}", api::round),
        page("/api/v1/rounds/{id}/me", api::me),
        page("/api/v1/rounds/{id}/{list}", api::list),
        page("/rounds/{id}/botfiles/{dump}.txt", dumps::show),
        page("/feeds/{token}.atom", feed::show),
    ]
}

fn moderation() -> Vec<Route> {
    use staff::{account, audit, hints, queue};
    vec![
        form("/staff", queue::show, queue::post),
        form("/staff/accounts/{id}", account::show, account::post),
        page("/staff/rounds/{id}/planets/{planet}", account::of_planet),
        page("/staff/hints", hints::show),
        page("/staff/audit", audit::show),
    ]
}

fn console() -> Vec<Route> {
    use admin::{new_round, repair, reset_link, round, rulesets};
    vec![
        page("/admin", admin::show),
        form("/admin/rounds/new", new_round::show, new_round::post),
        form("/admin/rounds/{id}", round::show, round::post),
        form("/admin/rounds/{id}/repair", repair::show, repair::post),
        form("/admin/rulesets", rulesets::show, rulesets::post),
        page("/admin/rulesets/{name}.toml", rulesets::download),
        form("/admin/reset-link", reset_link::show, reset_link::post),
    ]
}

fn form<Get: FromRequest + 'static, Post: FromRequest + 'static>(
    path: &'static str,
    show: impl Handler<Get, Output = Response>,
    post: impl Handler<Post, Output = Response>,
) -> Route {
    let page = page(path, show);
    Route {
        #[cfg(test)]
        path,
        #[cfg(test)]
        has_form: true,
        resource: page.resource.route(web::post().to(post)),
    }
}

fn page<F, Args>(path: &'static str, show: F) -> Route
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    let resource = web::resource(path)
        .route(web::route().guard(guard::Any(guard::Get()).or(guard::Head())).to(show))
        .default_service(web::to(async || -> Response { Err(Error::WrongMethod) }));
    Route {
        #[cfg(test)]
        path,
        #[cfg(test)]
        has_form: false,
        resource,
    }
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

    pub fn confirm(link: &Token) -> String {
        format!("/confirm/{}", link.reveal())
    }

    pub fn feed(token: &str) -> String {
        format!("/feeds/{token}.atom")
    }

    pub fn friend(round: RoundId, code: &str) -> String {
        format!("/rounds/{round}/join?friend={code}")
    }

    pub fn invitation(round: RoundId, code: &str) -> String {
        format!("/rounds/{round}/join?invitation={code}")
    }
}
