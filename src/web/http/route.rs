//! A path with its handlers. A form's page answers GET at the route that it posts to.

use actix_web::{FromRequest, Handler, Resource, Responder, guard, web};

use super::error::{Error, Response};

pub struct Route {
    #[cfg(test)]
    pub path: &'static str,
    #[cfg(test)]
    pub has_form: bool,
    pub resource: Resource,
}

pub fn form<Get: FromRequest + 'static, Post: FromRequest + 'static>(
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

pub fn page<F, Args>(path: &'static str, show: F) -> Route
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
