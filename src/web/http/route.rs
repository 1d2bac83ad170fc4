//! A path with its handlers. A form's page answers GET at the route that it posts to.

use std::future::ready;

use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};

/// The routes that begin with this share a scope. The router then tries one pattern for all, and compares the rest as text.
pub const IN_ROUND: &str = "/rounds/{id}";

pub struct Route {
    pub path: &'static str,
    #[cfg(test)]
    pub has_form: bool,
    /// For the path without [`IN_ROUND`].
    pub resource: Resource,
}

pub fn form<Get: FromRequest + 'static, Post: FromRequest + 'static>(
    path: &'static str,
    show: impl Handler<Get, Output = Response>,
    post: impl Handler<Post, Output = Response>,
) -> Route {
    Route {
        path,
        #[cfg(test)]
        has_form: true,
        resource: resource(path, show, "GET, HEAD, POST").route(web::post().to(post)),
    }
}

pub fn page<F, Args>(path: &'static str, show: F) -> Route
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    Route {
        path,
        #[cfg(test)]
        has_form: false,
        resource: resource(path, show, "GET, HEAD"),
    }
}

fn resource<F, Args>(path: &str, show: F, methods: &'static str) -> Resource
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    web::resource(path.strip_prefix(IN_ROUND).unwrap_or(path))
        .route(web::route().guard(guard::Any(guard::Get()).or(guard::Head())).to(show))
        .default_service(web::to(move || ready(Response::Err(Error::WrongMethod(methods)))))
}
