//! Puts the subjects' routes together.

use actix_web::middleware::from_fn;
use actix_web::web;

use super::hosting::{self, about, monitor};
use super::http::error::{Error, Response};
use super::http::route::{Route, SCOPES, page};
use super::http::{assets, guard};
use super::{
    accounts, admin, alerts, api, games, groups, manual, map, market, messages, moderation,
    planets, politics, rankings, rounds, sites, ticks, war,
};

pub fn configure(config: &mut web::ServiceConfig) {
    let resources =
        |routes: Vec<Route>| routes.into_iter().map(|route| route.resource).collect::<Vec<_>>();
    let not_found = || web::to(async || -> Response { Err(Error::NotFound) });
    let mut pages = web::scope("")
        .wrap(from_fn(guard::receive))
        .wrap(from_fn(api::cors::allow))
        .app_data(web::PathConfig::default().error_handler(|_, _| Error::NotFound.into()))
        .default_service(not_found());
    let mut routes = guarded();
    for scope in SCOPES {
        let own = routes.extract_if(.., |route| route.path.starts_with(scope)).collect();
        pages =
            pages.service(web::scope(scope).service(resources(own)).default_service(not_found()));
    }
    config.service(resources(unguarded())).service(pages.service(resources(routes)));
}

/// Each route's pattern, and whether it takes a post.
#[cfg(test)]
pub fn paths() -> Vec<(&'static str, bool)> {
    unguarded().into_iter().chain(guarded()).map(|route| (route.path, route.has_form)).collect()
}

fn unguarded() -> Vec<Route> {
    vec![
        page("/assets/{name}", assets::file),
        page("/themes/{theme}/{name}", assets::of_theme),
        page("/manifest.webmanifest", assets::manifest),
        page("/logo", about::logo),
        page("/accent.css", about::accent),
        page("/robots.txt", assets::robots),
        page("/healthz", monitor::health),
    ]
}

fn guarded() -> Vec<Route> {
    let subjects = [
        accounts::routes,
        admin::routes,
        alerts::routes,
        api::routes,
        games::routes,
        groups::routes,
        hosting::routes,
        manual::routes,
        map::routes,
        market::routes,
        messages::routes,
        moderation::routes,
        planets::routes,
        politics::routes,
        rankings::routes,
        rounds::routes,
        sites::routes,
        ticks::routes,
        war::routes,
    ];
    subjects.into_iter().flat_map(|routes| routes()).collect()
}
