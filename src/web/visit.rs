//! Who is asking. A handler states whom it serves by taking a [`Visit`], a [`Member`] or an [`Admin`].

use std::future::{Ready, ready};
use std::net::{IpAddr, Ipv4Addr};
use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::header::HOST;
use actix_web::{FromRequest, HttpMessage, HttpRequest, web};

use super::error::{Error, Result};
use super::form::query;
use super::text::Text;
use super::{Site, client};
use crate::app::{Account, AccountId, Role};

#[derive(Clone)]
pub struct Visit {
    pub site: web::Data<Site>,
    pub account: Option<Account>,
    pub t: Text,
    /// With its query.
    pub path: String,
    pub network: IpAddr,
}

/// A visitor who is logged in. Anyone else is sent to do so, and then back.
pub struct Member {
    visit: Visit,
    pub account: Account,
}

pub struct Admin {
    member: Member,
    /// What the links that the admin hands out begin with.
    pub base_url: String,
}

impl Visit {
    pub fn of_stranger(site: web::Data<Site>, request: &HttpRequest) -> Self {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let address = client::address(peer, request.headers(), &site.options.trusted_proxies);
        let path = request.uri().path_and_query().map(ToString::to_string).unwrap_or_default();
        Self { site, account: None, t: Text::english(), path, network: client::network(address) }
    }

    pub fn account_id(&self) -> Option<AccountId> {
        self.account.as_ref().map(|account| account.id)
    }

    pub fn is_admin(&self) -> bool {
        self.account.as_ref().is_some_and(|account| account.role == Role::Admin)
    }

    fn of(request: &HttpRequest) -> Result<Self> {
        let visit = request.extensions().get::<Self>().cloned();
        visit.ok_or_else(|| Error::Internal("a page was routed around the guard".into()))
    }
}

impl Member {
    fn of(request: &HttpRequest) -> Result<Self> {
        let visit = Visit::of(request)?;
        match visit.account.clone() {
            Some(account) => Ok(Self { visit, account }),
            None => Err(Error::Elsewhere(format!("/login?{}", query(&[("next", &visit.path)])))),
        }
    }
}

impl Admin {
    fn of(request: &HttpRequest) -> Result<Self> {
        let member = Member::of(request)?;
        if !member.is_admin() {
            return Err(Error::Forbidden);
        }
        // Only the admin sees these links, so their own browser's word for the host will do.
        let host =
            request.headers().get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let public_url = member.site.options.public_url.as_ref();
        let base_url = public_url.map_or_else(|| format!("http://{host}"), ToString::to_string);
        Ok(Self { member, base_url })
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

extracted_by_of!(Visit, Member, Admin);

impl Deref for Member {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl Deref for Admin {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.member
    }
}
