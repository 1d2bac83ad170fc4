//! A login provider: Discord, or any that speaks `OpenID` Connect. Both take the authorization code flow with PKCE.
//!
//! Who has logged in is asked of the provider directly, with the access token that it has just given to this
//! server. So no ID token has to be trusted, and no signature checked.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, ensure};
use oauth2::basic::BasicClient;
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, HttpRequest,
    HttpResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope, TokenResponse, TokenUrl,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, oneshot};
use url::Url;

use super::notifier::Authorities;
use crate::app::accounts::identities::Identity;

const TIMEOUT: Duration = Duration::from_secs(10);
const CALLS_AT_ONCE: usize = 16;
const MAX_ANSWER_BYTES: u64 = 256 * 1_024;
pub const DISCOVERY_PATH: &str = "/.well-known/openid-configuration";

pub struct Provider {
    /// In its routes.
    pub key: &'static str,
    pub name: String,
    /// Without a slash at its end.
    pub issuer: String,
    client: Client,
    endpoints: OnceLock<Endpoints>,
    agent: ureq::Agent,
    calls: Arc<Semaphore>,
}

/// This server, as the provider knows it.
pub struct Client {
    pub id: String,
    pub secret: Option<String>,
}

/// As in the provider's discovery document.
#[derive(Deserialize)]
struct Endpoints {
    issuer: String,
    authorization_endpoint: AuthUrl,
    token_endpoint: TokenUrl,
    userinfo_endpoint: Url,
    #[serde(default)]
    token_endpoint_auth_methods_supported: Vec<String>,
}

/// One login. The provider is told the `state`, and at first only a hash of the `verifier`.
pub struct Attempt {
    pub state: String,
    pub verifier: PkceCodeVerifier,
    pub redirect: RedirectUrl,
}

pub struct Person {
    pub identity: Identity,
    /// What the provider calls them.
    pub name: Option<String>,
}

impl Provider {
    /// It is first asked for its endpoints when someone logs in.
    pub fn open_id(name: String, issuer: &str, client: Client, authorities: &Authorities) -> Self {
        Self {
            key: "oidc",
            name,
            issuer: issuer.trim_end_matches('/').to_owned(),
            client,
            endpoints: OnceLock::new(),
            agent: authorities.agent(TIMEOUT),
            calls: Arc::new(Semaphore::new(CALLS_AT_ONCE)),
        }
    }

    /// `origin` is `https://discord.com`, except in tests.
    pub fn discord(
        origin: &str,
        client: Client,
        authorities: &Authorities,
    ) -> anyhow::Result<Self> {
        let endpoints = Endpoints {
            issuer: origin.into(),
            authorization_endpoint: AuthUrl::new(format!("{origin}/oauth2/authorize"))?,
            token_endpoint: TokenUrl::new(format!("{origin}/api/oauth2/token"))?,
            userinfo_endpoint: format!("{origin}/api/v10/users/@me").parse()?,
            token_endpoint_auth_methods_supported: Vec::new(),
        };
        let provider = Self::open_id("Discord".into(), origin, client, authorities);
        Ok(Self { key: "discord", endpoints: endpoints.into(), ..provider })
    }

    /// Where the browser goes to log in.
    pub async fn login_url(self: Arc<Self>, attempt: Attempt) -> anyhow::Result<Url> {
        self.call(move |provider| {
            let scopes = if provider.is_discord() { "identify" } else { "openid profile" };
            let (url, _) = provider
                .oauth_client(attempt.redirect)
                .set_auth_uri(provider.endpoints()?.authorization_endpoint.clone())
                .authorize_url(|| CsrfToken::new(attempt.state))
                .add_scope(Scope::new(scopes.into()))
                .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&attempt.verifier))
                .url();
            Ok(url)
        })
        .await
    }

    /// Who has come back with this `code`.
    pub async fn identify(
        self: Arc<Self>,
        attempt: Attempt,
        code: String,
    ) -> anyhow::Result<Person> {
        self.call(|provider| {
            let endpoints = provider.endpoints()?;
            let token = provider
                .oauth_client(attempt.redirect)
                .set_token_uri(endpoints.token_endpoint.clone())
                .set_auth_type(endpoints.auth_type())
                .exchange_code(AuthorizationCode::new(code))
                .set_pkce_verifier(attempt.verifier)
                .request(&|request| provider.run(request))?;
            let bearer = format!("Bearer {}", token.access_token().secret());
            let request = ureq::http::Request::get(endpoints.userinfo_endpoint.as_str());
            let user: serde_json::Value = provider.json(request.header("authorization", bearer))?;
            let [id, name] = if provider.is_discord() {
                ["id", "username"]
            } else {
                ["sub", "preferred_username"]
            };
            let text = |field| Some(user[field].as_str().filter(|it| !it.is_empty())?.to_owned());
            let subject = text(id).with_context(|| format!("its answer has no `{id}`"))?;
            Ok(Person {
                identity: Identity { issuer: provider.issuer.clone(), subject },
                name: text(name),
            })
        })
        .await
    }

    fn is_discord(&self) -> bool {
        self.key == "discord"
    }

    fn oauth_client(&self, redirect: RedirectUrl) -> BasicClient {
        let client =
            BasicClient::new(ClientId::new(self.client.id.clone())).set_redirect_uri(redirect);
        match &self.client.secret {
            Some(secret) => client.set_client_secret(ClientSecret::new(secret.clone())),
            None => client,
        }
    }

    fn endpoints(&self) -> anyhow::Result<&Endpoints> {
        if let Some(known) = self.endpoints.get() {
            return Ok(known);
        }
        let address = format!("{}{DISCOVERY_PATH}", self.issuer);
        let found: Endpoints = self.json(ureq::http::Request::get(&address)).context(address)?;
        ensure!(
            found.issuer.trim_end_matches('/') == self.issuer,
            "it calls itself {}, but oidc_issuer is {}",
            found.issuer,
            self.issuer
        );
        Ok(self.endpoints.get_or_init(|| found))
    }

    fn json<T: DeserializeOwned>(
        &self,
        request: ureq::http::request::Builder,
    ) -> anyhow::Result<T> {
        let response = self.run(request.body(Vec::new())?)?;
        ensure!(response.status().is_success(), "it answered {}", response.status());
        Ok(serde_json::from_slice(response.body())?)
    }

    fn run(&self, request: HttpRequest) -> Result<HttpResponse, ureq::Error> {
        let (head, body) = request.into_parts();
        let response = if body.is_empty() {
            self.agent.run(ureq::http::Request::from_parts(head, ()))
        } else {
            self.agent.run(HttpRequest::from_parts(head, body))
        };
        let (head, mut body) = response?.into_parts();
        Ok(HttpResponse::from_parts(
            head,
            body.with_config().limit(MAX_ANSWER_BYTES).read_to_vec()?,
        ))
    }

    /// On a thread of its own, so that a provider which hangs holds up no page.
    async fn call<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let place =
            self.calls.clone().try_acquire_owned().context("too many logins wait for it")?;
        let (answer, answered) = oneshot::channel();
        std::thread::Builder::new().spawn(move || drop((answer.send(work(&self)), place)))?;
        answered.await?
    }
}

impl Endpoints {
    /// How the client's secret is sent. The header is the default.
    fn auth_type(&self) -> AuthType {
        let takes =
            |method| self.token_endpoint_auth_methods_supported.iter().any(|it| it == method);
        if takes("client_secret_post") && !takes("client_secret_basic") {
            AuthType::RequestBody
        } else {
            AuthType::BasicAuth
        }
    }
}
