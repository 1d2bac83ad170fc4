//! Every way in which a request can end without its page.

use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::http::header::{ALLOW, LOCATION, RETRY_AFTER, WWW_AUTHENTICATE};
use actix_web::{HttpResponse, ResponseError};

use super::failure::Failure;
use crate::{app, runtime};

pub type Result<T> = std::result::Result<T, Error>;
pub type Response = Result<HttpResponse>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The visitor must first log in or join.
    #[error("see {0}")]
    Elsewhere(String),
    #[error("not logged in")]
    Stranger,
    #[error("no token, or one that is not known")]
    BadToken,
    #[error("a token that may only read")]
    ReadOnly,
    /// These two are the API's, and are worded already.
    #[error("input that cannot be read")]
    Unreadable(Box<Failure>),
    #[error("a refusal")]
    Refused(Box<Failure>),
    #[error("not for this account")]
    Forbidden,
    #[error("a banned account")]
    Banned,
    #[error("an account that waits for approval")]
    Unapproved,
    #[error("a stranger who has to register first")]
    NoAccount,
    #[error("a post from another site")]
    CrossSite,
    #[error("not found")]
    NotFound,
    #[error("no planet in this round")]
    NoPlanet,
    #[error("a spent link")]
    LinkSpent,
    /// With those that it has.
    #[error("a method that the route does not have")]
    WrongMethod(String),
    #[error("a body that did not arrive")]
    Incomplete,
    #[error("a body that is too large")]
    TooLarge(usize),
    #[error("a form with too many fields")]
    TooManyFields(usize),
    #[error("a body that is no form")]
    NotAForm,
    #[error("a page that is no number")]
    BadPage,
    #[error("too many requests")]
    RateLimited(Duration),
    #[error("a full queue")]
    Busy,
    #[error("a database that cannot be used")]
    Outage,
    #[error("{0}")]
    Internal(String),
}

impl Error {
    /// The status, and the word by which messages and the API name this error.
    pub fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Elsewhere(_) => (StatusCode::SEE_OTHER, "elsewhere"),
            Self::Stranger => (StatusCode::UNAUTHORIZED, "stranger"),
            Self::BadToken => (StatusCode::UNAUTHORIZED, "bad-token"),
            Self::ReadOnly => (StatusCode::FORBIDDEN, "read-only"),
            Self::Unreadable(_) => (StatusCode::BAD_REQUEST, "bad-input"),
            Self::Refused(_) => (StatusCode::UNPROCESSABLE_ENTITY, "refused"),
            Self::Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
            Self::Banned => (StatusCode::FORBIDDEN, "banned"),
            Self::Unapproved => (StatusCode::FORBIDDEN, "unapproved"),
            Self::NoAccount => (StatusCode::FORBIDDEN, "no-account"),
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross-site"),
            Self::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Self::NoPlanet => (StatusCode::NOT_FOUND, "no-planet"),
            Self::LinkSpent => (StatusCode::NOT_FOUND, "link-spent"),
            Self::WrongMethod(_) => (StatusCode::METHOD_NOT_ALLOWED, "wrong-method"),
            Self::Incomplete => (StatusCode::REQUEST_TIMEOUT, "incomplete"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooManyFields(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-many-fields"),
            Self::NotAForm => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "not-a-form"),
            Self::BadPage => (StatusCode::BAD_REQUEST, "bad-page"),
            Self::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, "rate-limited"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::Outage => (StatusCode::SERVICE_UNAVAILABLE, "outage"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    /// In whole seconds, rounded up.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::RateLimited(wait) => Some(Duration::from_secs(wait.as_secs() + 1)),
            Self::Busy | Self::Outage => Some(Duration::from_secs(2)),
            _ => None,
        }
    }
}

/// Only the status and headers. [`super::guard`] adds the page, since it knows who is asking.
impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        self.kind().0
    }

    fn error_response(&self) -> HttpResponse {
        if let Self::Elsewhere(path) = self {
            return redirect(path);
        }
        let mut response = HttpResponse::build(self.status_code());
        if let Some(wait) = self.retry_after() {
            response.insert_header((RETRY_AFTER, wait.as_secs()));
        }
        if let Self::WrongMethod(methods) = self {
            response.insert_header((ALLOW, methods.as_str()));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((WWW_AUTHENTICATE, "Bearer"));
        }
        response.finish()
    }
}

pub fn redirect(path: &str) -> HttpResponse {
    HttpResponse::SeeOther().insert_header((LOCATION, path)).finish()
}

impl From<app::Error> for Error {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::NoSuchRound(_) | app::Error::NotFound => Self::NotFound,
            app::Error::Forbidden => Self::Forbidden,
            error if error.is_outage() => {
                tracing::error!(%error, "a request was turned away");
                Self::Outage
            }
            app::Error::Refused(app::Refusal::LinkSpent) => Self::LinkSpent,
            other => Self::Internal(other.to_string()),
        }
    }
}

impl From<runtime::Error> for Error {
    fn from(error: runtime::Error) -> Self {
        match error {
            runtime::Error::Busy => Self::Busy,
            runtime::Error::App(error) => error.into(),
        }
    }
}

impl From<askama::Error> for Error {
    fn from(error: askama::Error) -> Self {
        Self::Internal(error.to_string())
    }
}
