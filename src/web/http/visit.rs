//! Who is asking. A handler states whom it serves by taking a [`Visit`], a [`Member`], a [`Staff`] or an
//! [`Admin`].

use std::future::{Ready, ready};
use std::net::{IpAddr, Ipv4Addr};
use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::header::{HOST, HeaderValue, USER_AGENT};
use actix_web::{FromRequest, HttpMessage, HttpRequest, web};

use super::client;
use super::cookies::{NEW_LINK, SESSION};
use super::error::{Error, Result};
use crate::app::accounts::api_tokens::Scope;
use crate::app::accounts::registration::Registration;
use crate::app::accounts::token::Token;
use crate::app::messages::Unread;
use crate::app::{Account, AccountId, AuditEntry, Role, RoundId, WriteContext};
use crate::web::form::{Form, query};
use crate::web::text::{Language, Text};
use crate::web::{PublicUrl, Site};

#[derive(Clone)]
pub struct Visit {
    pub site: web::Data<Site>,
    pub account: Option<Account>,
    /// What its cookie holds, whether or not that logs anyone in.
    pub session: Option<Token>,
    /// If a token has named the account. Only the API takes tokens.
    pub scope: Option<Scope>,
    pub t: Text,
    /// With its query.
    pub path: String,
    pub network: IpAddr,
    pub unread: Unread,
    is_plain_http: bool,
    user_agent: Option<HeaderValue>,
}

/// A visitor who is logged in. Anyone else is sent to do so, and then back.
pub struct Member {
    visit: Visit,
    pub account: Account,
    /// What the links that are shown to this visitor begin with.
    pub base_url: String,
    /// The secret of the link that the last post has made.
    pub new_link: Option<Token>,
}

/// A moderator or an admin.
pub struct Staff(Member);

pub struct Admin(Staff);

impl Visit {
    pub fn of_stranger(site: web::Data<Site>, request: &HttpRequest) -> Self {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let address = client::address(peer, request.headers(), &site.options.trusted_proxies);
        let path = request.uri().path_and_query().map(ToString::to_string).unwrap_or_default();
        let has_https = site.options.public_url.as_ref().is_some_and(PublicUrl::is_https);
        Self {
            is_plain_http: has_https
                && !request.app_config().secure()
                && client::is_plain_http(request.headers()),
            user_agent: request.headers().get(USER_AGENT).cloned(),
            site,
            account: None,
            session: SESSION.read(request),
            scope: None,
            t: Text::new(request.get_header().and_then(Language::asked_for).unwrap_or_default()),
            path,
            network: client::network(address),
            unread: Unread::default(),
        }
    }

    pub fn account_id(&self) -> Option<AccountId> {
        self.account.as_ref().map(|account| account.id)
    }

    /// As "Firefox · Linux".
    pub fn browser(&self) -> Option<String> {
        let agent =
            woothee::parser::Parser::new().parse(self.user_agent.as_ref()?.to_str().ok()?)?;
        let parts =
            [agent.name, agent.os].into_iter().filter(|it| *it != woothee::woothee::VALUE_UNKNOWN);
        Some(parts.collect::<Vec<_>>().join(" · ")).filter(|it| !it.is_empty())
    }

    /// For links that nobody else sees, so that the visitor's own word for the host will do.
    pub fn base_url(&self, request: &HttpRequest) -> String {
        let host =
            request.headers().get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        self.site
            .options
            .public_url
            .as_ref()
            .map_or_else(|| format!("http://{host}"), ToString::to_string)
    }

    /// Where a stranger must go to log in, if their browser would not keep the cookie here.
    pub fn secure_site(&self) -> Option<&PublicUrl> {
        self.site
            .options
            .public_url
            .as_ref()
            .filter(|_| self.is_plain_http && self.account.is_none())
    }

    /// And then back here.
    pub fn sent_to_log_in(&self) -> Error {
        Error::Elsewhere(format!("/login?{}", query(&[("next", &self.path)])))
    }

    /// A stranger, where a form that does something else cannot make an account as well.
    pub fn must_register_first(&self) -> bool {
        let is_free = self.site.options.registration == Registration::Open;
        self.account.is_none() && (!is_free || self.site.branding().requires_terms())
    }

    pub fn is_staff(&self) -> bool {
        self.account.as_ref().is_some_and(Account::is_staff)
    }

    pub fn is_admin(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.role == Role::Admin)
    }

    pub fn of(request: &HttpRequest) -> Result<Self> {
        let visit = request.extensions().get::<Self>().cloned();
        visit.ok_or_else(|| Error::Internal("a page was routed around the guard".into()))
    }
}

impl Member {
    pub fn of(request: &HttpRequest) -> Result<Self> {
        let visit = Visit::of(request)?;
        let account = visit.account.clone().ok_or_else(|| visit.sent_to_log_in())?;
        let base_url = visit.base_url(request);
        Ok(Self { visit, account, base_url, new_link: NEW_LINK.read(request) })
    }

    /// One whom a token has named has none.
    pub fn session(&self) -> Result<Token> {
        self.session.clone().ok_or(Error::Forbidden)
    }

    /// For the link that a form makes. A second click gets the same, so whichever answer is shown is right.
    pub fn secret_for(&self, form: &Form) -> Result<Token> {
        Ok(match self.session.as_ref().zip(form.context(self.account.id).key) {
            Some((session, key)) => session.derive(&key.fingerprint)?,
            None => Token::generate()?,
        })
    }
}

impl Staff {
    fn of(request: &HttpRequest) -> Result<Self> {
        Some(Member::of(request)?)
            .filter(|member| member.is_staff())
            .map(Self)
            .ok_or(Error::Forbidden)
    }

    /// For a change that goes into the audit log.
    pub fn context(
        &self,
        form: &Form,
        action: &str,
        round_id: Option<RoundId>,
        detail: &str,
    ) -> WriteContext {
        let audit_entry = AuditEntry {
            actor: Some(self.account.id),
            action: action.into(),
            round_id,
            subject: None,
            detail: detail.into(),
        };
        WriteContext { audit_entry: Some(audit_entry), ..form.context(self.account.id) }
    }
}

impl Admin {
    fn of(request: &HttpRequest) -> Result<Self> {
        Some(Staff::of(request)?).filter(|staff| staff.is_admin()).map(Self).ok_or(Error::Forbidden)
    }
}

macro_rules! extracted_by_of {
    ($($visitor:ty),*) => {$(
        impl FromRequest for $visitor {
            type Error = Error;
            type Future = Ready<Result<Self>>;

            fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
                ready(Self::of(request))
            }
        }
    )*};
}

pub(in crate::web) use extracted_by_of;

extracted_by_of!(Visit, Member, Staff, Admin);

impl Deref for Member {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl Deref for Staff {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.0
    }
}

impl Deref for Admin {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}
