//! Every cookie is set here, so that all have the same attributes.

use std::time::Duration;

use actix_web::cookie::{Cookie, SameSite};
use actix_web::{HttpRequest, HttpResponse};

use super::error::{Error, Response};
use crate::app::accounts::sessions::{SESSION_LIFETIME, STEP_LIFETIME};
use crate::app::accounts::token::Token;
use crate::web::{Options, PublicUrl};

pub struct TokenCookie {
    name: &'static str,
    lifetime: Duration,
}

pub const SESSION: TokenCookie =
    TokenCookie { name: "tickworld_session", lifetime: SESSION_LIFETIME };

/// Carries the secret of a new link across the redirect, since the database holds only its hash.
pub const NEW_LINK: TokenCookie =
    TokenCookie { name: "tickworld_link", lifetime: Duration::from_mins(1) };

/// Shows that a provider has vouched for a newcomer, until they have chosen a name.
pub const CLAIM: TokenCookie = TokenCookie { name: "tickworld_claim", lifetime: STEP_LIFETIME };

impl TokenCookie {
    pub fn read(&self, request: &HttpRequest) -> Option<Token> {
        Token::parse(request.cookie(self.name)?.value())
    }

    pub fn set(&self, response: HttpResponse, token: &Token, options: &Options) -> Response {
        set(response, Cookie::new(self.name, token.reveal()), "/", self.lifetime, options)
    }

    pub fn clear(&self, response: HttpResponse, options: &Options) -> Response {
        set(response, Cookie::named(self.name), "/", Duration::ZERO, options)
    }
}

pub fn set<'a>(
    mut response: HttpResponse,
    mut cookie: Cookie<'a>,
    path: &'a str,
    lifetime: Duration,
    options: &Options,
) -> Response {
    cookie.set_path(path);
    cookie.set_http_only(true);
    cookie.set_same_site(SameSite::Lax);
    cookie.set_secure(options.public_url.as_ref().is_some_and(PublicUrl::is_https));
    cookie.set_max_age(lifetime.try_into().ok());
    response.add_cookie(&cookie).map_err(|error| Error::Internal(error.to_string()))?;
    Ok(response)
}
