//! The certificate authorities that the admin trusts beside the public ones.

use std::time::Duration;

use lettre::transport::smtp::{self, client::TlsParameters};
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig, parse_pem};

#[derive(Clone, Default)]
pub struct Authorities(Vec<Certificate<'static>>);

impl Authorities {
    pub fn from_pem(text: &str) -> Result<Self, String> {
        let mut own = Self::default();
        for item in parse_pem(text.as_bytes()) {
            match item {
                Ok(PemItem::Certificate(certificate)) => own.0.push(certificate),
                Ok(_) => {}
                Err(_) => return Err("a block between -----BEGIN and -----END is damaged".into()),
            }
        }
        if own.0.is_empty() {
            return Err("it has no block that starts with -----BEGIN CERTIFICATE-----".into());
        }
        own.for_mail("localhost").map_err(|_| "a certificate in it is damaged")?;
        Ok(own)
    }

    pub(super) fn for_mail(&self, host: &str) -> Result<TlsParameters, smtp::Error> {
        let mut tls = TlsParameters::builder(host.into());
        for own in &self.0 {
            tls = tls.add_root_certificate(smtp::client::Certificate::from_der(own.der().into())?);
        }
        tls.build()
    }

    /// The public ones and the admin's, in DER.
    pub fn all(&self) -> impl Iterator<Item = &[u8]> {
        let public = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(AsRef::as_ref);
        public.chain(self.0.iter().map(Certificate::der))
    }

    /// For calls to other servers. It follows no redirect, and leaves every status to the caller.
    pub fn agent(&self, timeout: Duration) -> ureq::Agent {
        let roots = self.all().map(|der| Certificate::from_der(der).to_owned());
        let config = ureq::config::Config::builder()
            .max_redirects(0)
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(timeout))
            .max_idle_connections(0)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::from(roots)).build())
            .user_agent(concat!("Tickworld/", env!("CARGO_PKG_VERSION")));
        config.build().into()
    }
}
