//! The settings with which the server speaks HTTPS itself.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use url::{Host, Url};

use super::{Layers, address};
use crate::app::Location;
use crate::cli::certificates::{Acme, Files, Source};
use crate::runtime::notifier::Authorities;
use crate::web::PublicUrl;

pub struct HttpsSettings {
    pub listen: SocketAddr,
    pub redirect: Option<SocketAddr>,
    pub certificate: Source,
}

impl Layers {
    /// A domain implies one.
    pub(super) fn public_url(&self) -> anyhow::Result<Option<PublicUrl>> {
        let given: Option<PublicUrl> =
            self.get("public_url", |text| (!text.is_empty()).then(|| text.parse()).transpose())?;
        let Some(domain) = self.get("domain", domain)? else { return Ok(given) };
        let Some(url) = given else { return Ok(format!("https://{domain}").parse().ok()) };
        ensure!(
            url.is_https() && url.host() == domain,
            "public_url is {url}, but the domain is {domain}. Leave public_url empty"
        );
        Ok(Some(url))
    }

    pub(super) fn https(
        &self,
        database: &Location,
        authorities: &Authorities,
    ) -> anyhow::Result<Option<HttpsSettings>> {
        let files = match (self.optional("tls_certificate")?, self.optional("tls_key")?) {
            (Some(certificate), Some(key)) => Some(Files { certificate, key }),
            (None, None) => None,
            _ => bail!("tls_certificate and tls_key need each other"),
        };
        let listen = self.get("https_listen", address)?;
        let redirect =
            self.get("http_listen", |text| (!text.is_empty()).then(|| address(text)).transpose())?;
        let directory = self.get("acme_directory", directory)?;
        let Some(domain) = self.get("domain", domain)? else {
            ensure!(files.is_none(), "tls_certificate needs the domain that it is for");
            return Ok(None);
        };
        let beside_database = || match database {
            Location::Sqlite(file) => file.with_file_name("certificates"),
            Location::Postgres { .. } => PathBuf::from("certificates"),
        };
        let acme = Acme {
            domain,
            directory,
            email: self.optional("acme_email")?,
            folder: self.optional("certificate_folder")?.unwrap_or_else(beside_database),
            authorities: authorities.clone(),
        };
        let certificate = files.map_or(Source::Acme(acme), Source::Files);
        Ok(Some(HttpsSettings { listen, redirect, certificate }))
    }
}

/// In ASCII and small letters. People also paste it as an address.
fn domain(text: &str) -> Result<Option<String>, String> {
    let name = text.trim_start_matches("https://").trim_end_matches(['/', '.']);
    let is_plain =
        |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-.".contains(&it));
    match Host::parse(name) {
        _ if text.is_empty() => Ok(None),
        Ok(Host::Domain(name)) if is_plain(&name) => Ok(Some(name)),
        _ => Err(format!("`{text}` is not one name such as game.example.org, without a port")),
    }
}

fn directory(text: &str) -> Result<String, String> {
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "https");
    url.map(String::from).ok_or_else(|| format!("`{text}` is not an https address"))
}
