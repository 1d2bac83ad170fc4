//! The pages, their forms and the JSON API. A handler parses, calls one use case and renders.

pub mod alerts;
pub mod links;
pub mod menu;
pub mod simulation;
pub mod text;
pub mod theme;

mod accounts;
mod admin;
mod api;
mod art;
mod form;
mod games;
mod groups;
mod hosting;
mod http;
mod manual;
mod map;
mod market;
mod messages;
mod moderation;
mod page;
mod planets;
mod politics;
mod rankings;
mod rounds;
mod routes;
mod sites;
mod ticks;
mod war;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpServer, web};

pub use self::api::RoundSummary;
#[cfg(test)]
pub use self::api::refusal_code;
pub use self::http::client::PublicUrl;
pub use self::http::https::Https;
use self::http::https::{self, Redirecting};
pub use self::http::site::{Options, Site};
#[cfg(test)]
pub use self::routes::paths;
use crate::app::READERS;

/// Beside those of programs that wait for a tick. Further ones wait in the system's queue. It bounds the memory that a flood can take, and leaves the database
/// some of the 1,024 files that a process may usually have open.
const MAX_CONNECTIONS: usize = 896;
#[cfg(target_os = "linux")]
const TIME_TO_READ: std::time::Duration = std::time::Duration::from_secs(20);

/// Serves until the process is told to stop, then lets running requests finish.
pub fn serve(site: Site, listener: TcpListener, secure: Option<Https>) -> std::io::Result<Server> {
    let connections = MAX_CONNECTIONS + site.waiting_room.places;
    let site = web::Data::new(site);
    let plain = secure.as_ref().and_then(|it| it.redirecting.as_ref());
    let redirecting = Redirecting(plain.map(TcpListener::local_addr).transpose()?);
    let app = move || {
        actix_web::App::new()
            .app_data(site.clone())
            .app_data(redirecting)
            .wrap(from_fn(https::insist))
            .wrap(http::guard::security_headers())
            .wrap(Compress::default())
            .wrap(from_fn(hosting::monitor::time))
            .configure(routes::configure)
    };
    // More threads for reading than connections would only queue for the pool. With two, a slow read blocks nobody.
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = (usize::from(READERS) / workers).max(2);
    let mut server = HttpServer::new(app)
        .worker_max_blocking_threads(threads)
        .max_connections(connections / workers)
        .shutdown_timeout(10)
        .listen(impatient(listener)?)?;
    if let Some(Https { listener, config, redirecting }) = secure {
        server = server.listen_rustls_0_23(impatient(listener)?, config)?;
        if let Some(listener) = redirecting {
            server = server.listen(impatient(listener)?)?;
        }
    }
    Ok(server.run())
}

/// actix-web has no time-out for a client that stops reading. Each connection inherits this one.
fn impatient(listener: TcpListener) -> std::io::Result<TcpListener> {
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(TIME_TO_READ))?;
    Ok(listener)
}
