//! The pages, their forms and the JSON API. A handler parses, calls one use case and renders.

pub mod letters;
pub mod simulation;
pub mod text;

mod account;
mod admin;
mod art;
mod assets;
mod client;
mod cookies;
mod error;
mod fame;
mod feed;
mod form;
mod guard;
mod gzip;
mod home;
mod layout;
mod limits;
mod manual;
mod markdown;
mod monitor;
mod pager;
mod plot;
mod practice;
mod public;
mod round;
mod routes;
mod site;
mod staff;
mod status;
mod talk;
mod visit;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpServer, web};

pub use self::client::PublicUrl;
pub use self::routes::links;
#[cfg(test)]
pub use self::routes::paths;
pub use self::site::{Options, Site};
use crate::app::READERS;

/// Further ones wait in the system's queue. It bounds the memory that a flood can take, and leaves the database
/// some of the 1,024 files that a process may usually have open.
const MOST_CONNECTIONS: usize = 896;
#[cfg(target_os = "linux")]
const TIME_TO_READ: std::time::Duration = std::time::Duration::from_secs(20);

/// Serves until the process is told to stop, then lets running requests finish.
pub fn serve(site: Site, listener: TcpListener) -> std::io::Result<Server> {
    let site = web::Data::new(site);
    let app = move || {
        actix_web::App::new()
            .app_data(site.clone())
            .wrap(from_fn(gzip::compress))
            .wrap(guard::security_headers())
            .wrap(Compress::default())
            .wrap(from_fn(monitor::time))
            .configure(routes::configure)
    };
    // More threads for reading than connections would only queue for the pool. With two, a slow read blocks nobody.
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = (usize::from(READERS) / workers).max(2);
    // actix-web has no time-out for a client that stops reading. Each connection inherits this one.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&listener).set_tcp_user_timeout(Some(TIME_TO_READ))?;
    let server = HttpServer::new(app)
        .worker_max_blocking_threads(threads)
        .max_connections(MOST_CONNECTIONS / workers)
        .shutdown_timeout(10);
    Ok(server.listen(listener)?.run())
}
