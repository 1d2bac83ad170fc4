//! The settings of the providers through which players can log in.

use std::sync::Arc;

use anyhow::{Context, ensure};
use url::{Host, Url};

use super::Layers;
use crate::runtime::notifier::Authorities;
use crate::runtime::provider::{Client, DISCOVERY_PATH, Provider};

impl Layers {
    pub(super) fn providers(
        &self,
        authorities: &Authorities,
    ) -> anyhow::Result<Vec<Arc<Provider>>> {
        let (issuer, client) = (self.get("oidc_issuer", issuer)?, self.client("oidc")?);
        ensure!(issuer.is_some() || client.is_none(), "oidc_client_id needs an oidc_issuer");
        let mut providers = Vec::new();
        if let Some(issuer) = issuer {
            let client = client.context("oidc_issuer needs an oidc_client_id")?;
            let name = self.optional("oidc_name")?.or(issuer.host_str().map(str::to_owned));
            let name = name.unwrap_or_default();
            providers.push(Provider::open_id(name, issuer.as_str(), client, authorities));
        }
        if let Some(client) = self.client("discord")? {
            ensure!(client.secret.is_some(), "discord_client_id needs a discord_client_secret");
            providers.push(Provider::discord("https://discord.com", client, authorities)?);
        }
        Ok(providers.into_iter().map(Arc::new).collect())
    }

    fn client(&self, provider: &str) -> anyhow::Result<Option<Client>> {
        let [id_key, secret_key] = ["id", "secret"].map(|part| format!("{provider}_client_{part}"));
        let (id, secret) = (self.optional(&id_key)?, self.optional(&secret_key)?);
        ensure!(id.is_some() || secret.is_none(), "{secret_key} needs a {id_key}");
        Ok(id.map(|id| Client { id, secret }))
    }
}

/// Providers also show the address of their discovery document, and people paste that.
fn issuer(text: &str) -> Result<Option<Url>, String> {
    let is_safe = |url: &Url| match (url.scheme(), url.host()) {
        ("https", _) | ("http", Some(Host::Domain("localhost"))) => true,
        ("http", Some(Host::Ipv4(address))) => address.is_loopback(),
        ("http", Some(Host::Ipv6(address))) => address.is_loopback(),
        _ => false,
    };
    let url = Url::parse(text.trim_end_matches(DISCOVERY_PATH)).ok().filter(is_safe);
    if url.is_none() && !text.is_empty() {
        return Err(format!("`{text}` is not an address that begins with https://"));
    }
    Ok(url)
}
