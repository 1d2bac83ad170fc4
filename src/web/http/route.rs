//! A path with its handlers. A form's page answers GET at the route that it posts to.

use std::future::ready;

use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};

/// The routes that begin with one of these share a scope. The router then tries one pattern for all, and compares the rest as text.
pub const SCOPES: [&str; 2] = ["/rounds/{id}", "/api/v1/rounds/{id}"];

pub struct Route {
    pub path: &'static str,
    #[cfg(test)]
    pub has_form: bool,
    /// For the path without its scope.
    pub resource: Resource,
}

impl Route {
    pub fn new(
        path: &'static str,
        get: Option<actix_web::Route>,
        post: Option<actix_web::Route>,
    ) -> Self {
        let methods = [get.as_ref().and(Some("GET, HEAD")), post.as_ref().and(Some("POST"))];
        let methods = methods.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let refuse = move || ready(Response::Err(Error::WrongMethod(methods.clone())));
        let rest = SCOPES.iter().find_map(|scope| path.strip_prefix(scope)).unwrap_or(path);
        let resource = web::resource(rest).default_service(web::to(refuse));
        let get = get.map(|route| route.guard(guard::Any(guard::Get()).or(guard::Head())));
        let post = post.map(|route| route.guard(guard::Post()));
        Self {
            path,
            #[cfg(test)]
            has_form: post.is_some(),
            resource: get.into_iter().chain(post).fold(resource, Resource::route),
        }
    }
}

pub fn form<Get: FromRequest + 'static, Post: FromRequest + 'static>(
    path: &'static str,
    show: impl Handler<Get, Output = Response>,
    post: impl Handler<Post, Output = Response>,
) -> Route {
    Route::new(path, Some(web::to(show)), Some(web::to(post)))
}

pub fn page<F, Args>(path: &'static str, show: F) -> Route
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    Route::new(path, Some(web::to(show)), None)
}
