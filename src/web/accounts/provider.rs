//! Sends a visitor to a login provider, and takes them back: to log in, to register, or to link their account.

use std::sync::Arc;
use std::time::Duration;

use actix_web::cookie::Cookie;
use actix_web::web::Path;
use actix_web::{HttpRequest, HttpResponse};
use oauth2::{PkceCodeVerifier, RedirectUrl};
use serde::{Deserialize, Serialize};

use super::{logged_in, login, logins, refuse};
use crate::app::accounts::identities::Arrival;
use crate::app::accounts::sessions::STEP_LIFETIME;
use crate::app::accounts::token::{Token, are_equal};
use crate::app::{self, AccountId, App, Refusal};
use crate::runtime;
use crate::runtime::provider::{Attempt, Person, Provider};
use crate::web::form::{Form, local_path, query};
use crate::web::http::cookies::{self, CLAIM};
use crate::web::http::error::{Error, Response, Result, redirect};
use crate::web::http::visit::{Member, Visit};

const COOKIE: &str = "tickworld_login";
const COOKIE_PATH: &str = "/login/from";

/// What the browser keeps while it is away. The state and the PKCE verifier follow from its secret, so only the
/// browser that left can come back.
#[derive(Serialize, Deserialize)]
struct Trip {
    secret: String,
    next: String,
    invitation: String,
    /// The account that is to be linked.
    link: Option<i64>,
}

impl Trip {
    fn read(request: &HttpRequest) -> Option<Self> {
        serde_json::from_slice(&hex::decode(request.cookie(COOKIE)?.value()).ok()?).ok()
    }

    fn keep(&self, response: HttpResponse, visit: &Visit) -> Response {
        let value = hex::encode(serde_json::to_vec(self).map_err(app::Error::internal)?);
        let cookie = Cookie::new(COOKIE, value);
        cookies::set(response, cookie, COOKIE_PATH, STEP_LIFETIME, &visit.site.options)
    }

    fn attempt(&self, provider: &Provider, base_url: &str) -> Option<Attempt> {
        let (secret, key) = (Token::parse(&self.secret)?, provider.key);
        let part = |part| Some(secret.derive(&format!("{key} {part}")).ok()?.reveal().to_owned());
        Some(Attempt {
            state: part("state")?,
            verifier: PkceCodeVerifier::new(part("verifier")? + &part("rest of verifier")?),
            redirect: RedirectUrl::new(format!("{base_url}{COOKIE_PATH}/{key}")).ok()?,
        })
    }
}

fn provider(visit: &Visit, key: &str) -> Result<Arc<Provider>> {
    visit.site.options.providers.iter().find(|it| it.key == key).cloned().ok_or(Error::NotFound)
}

pub async fn leave(
    visit: Visit,
    request: HttpRequest,
    key: Path<String>,
    mut form: Form,
) -> Response {
    let provider = provider(&visit, &key)?;
    let mut link = None;
    if let Some(pass) = form.get("link") {
        let member = Member::of(&request)?;
        if !are_equal(logins::pass(&member)?.reveal(), pass) {
            return Ok(redirect(logins::PATH));
        }
        link = Some(member.account.id.0);
    }
    let trip = Trip {
        secret: Token::generate()?.reveal().to_owned(),
        next: form.destination().to_owned(),
        invitation: form.text("invitation").to_owned(),
        link,
    };
    let attempt = trip.attempt(&provider, &visit.base_url(&request)).ok_or(Error::NotFound)?;
    match provider.clone().login_url(attempt).await {
        Ok(url) => trip.keep(redirect(url.as_str()), &visit),
        Err(error) => {
            refuse(&mut form, failed(&provider, &error))?;
            turn_back(visit, &request, form, Some(&trip)).await
        }
    }
}

pub async fn come_back(
    visit: Visit,
    request: HttpRequest,
    key: Path<String>,
    mut form: Form,
) -> Response {
    let (provider, trip) = (provider(&visit, &key)?, Trip::read(&request));
    let attempt = trip.as_ref().and_then(|it| it.attempt(&provider, &visit.base_url(&request)));
    let attempt = attempt.filter(|attempt| are_equal(&attempt.state, form.text("state")));
    // A link from elsewhere leaves the cookie alone, so that it cannot spoil a login that is under way.
    let Some((trip, attempt)) = trip.zip(attempt) else {
        // As when the page is loaded again.
        if visit.account.is_some() {
            return Ok(redirect("/account"));
        }
        refuse(&mut form, Refusal::LoginExpired)?;
        return turn_back(visit, &request, form, None).await;
    };
    let person = match form.get("code") {
        Some(code) => {
            let person = provider.clone().identify(attempt, code.to_owned()).await;
            person.map_err(|error| failed(&provider, &error))
        }
        None if form.text("error") == "access_denied" => {
            Err(Refusal::ProviderRefused(provider.name.clone()))
        }
        None => {
            let [error, detail] = ["error", "error_description"].map(|field| form.text(field));
            Err(failed(&provider, &anyhow::anyhow!("it answered {error:.100}: {detail:.300}")))
        }
    };
    let done = match (person, trip.link) {
        (Ok(person), None) => Some(log_in(&visit, &provider, &trip, person).await?),
        (Ok(person), Some(account)) => {
            let linked = form.accept(link(&visit, AccountId(account), person).await)?;
            linked.map(|()| redirect(&format!("{}?notice=linked", logins::PATH)))
        }
        (Err(refusal), _) => refuse(&mut form, refusal).map(|()| None)?,
    };
    let answer = match done {
        Some(answer) => answer,
        None => turn_back(visit.clone(), &request, form, Some(&trip)).await?,
    };
    cookies::set(answer, Cookie::named(COOKIE), COOKIE_PATH, Duration::ZERO, &visit.site.options)
}

async fn log_in(visit: &Visit, provider: &Provider, trip: &Trip, person: Person) -> Response {
    let Person { identity, name } = person;
    match visit.site.writer.run(move |app| app.arrive(&identity)).await? {
        Arrival::Known(session) => logged_in(visit, &session, local_path(&trip.next)).await,
        Arrival::New(claim) => {
            let values = [
                ("provider", provider.key),
                ("name", name.as_deref().unwrap_or_default()),
                ("next", &trip.next),
                ("invitation", &trip.invitation),
            ];
            CLAIM.set(
                redirect(&format!("/register?{}", query(&values))),
                &claim,
                &visit.site.options,
            )
        }
    }
}

/// Only for the account that set out, and only if it has just shown that it is its owner.
async fn link(visit: &Visit, account: AccountId, person: Person) -> runtime::Result<()> {
    let session = visit.session.clone().filter(|_| visit.account_id() == Some(account));
    let link = move |app: &App| match session {
        Some(session) if app.is_confirmed(&session)? => {
            app.link_identity(account, &person.identity)
        }
        _ => Err(Refusal::LoginExpired.into()),
    };
    visit.site.writer.run(link).await
}

fn failed(provider: &Provider, error: &anyhow::Error) -> Refusal {
    tracing::warn!(provider.issuer, cause = format!("{error:#}"), "a login provider has failed");
    Refusal::ProviderFailed(provider.name.clone())
}

/// With a refused form, to the page on which the trip began.
async fn turn_back(
    visit: Visit,
    request: &HttpRequest,
    mut form: Form,
    trip: Option<&Trip>,
) -> Response {
    if trip.is_some_and(|trip| trip.link.is_some()) {
        form.path = logins::PATH.into();
        return logins::show(Member::of(request)?, form).await;
    }
    form.suggest("next", trip.map_or("/", |trip| &trip.next));
    login::show(visit, form).await
}
