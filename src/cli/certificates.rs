//! Where the server's own certificate comes from: an ACME authority, or files.

use std::fs::DirBuilder;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::rustls::crypto::{CryptoProvider, aws_lc_rs};
use rustls_acme::rustls::pki_types::pem::PemObject;
use rustls_acme::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls_acme::rustls::server::{ClientHello, ResolvesServerCert};
use rustls_acme::rustls::sign::CertifiedKey;
use rustls_acme::rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::{AcmeConfig, acme};

use super::text_file;
use crate::runtime::notifier::Authorities;

const REREAD_AFTER: Duration = Duration::from_secs(5);

pub enum Source {
    Acme(Acme),
    Files(Files),
}

pub struct Acme {
    pub domain: String,
    pub directory: String,
    pub email: Option<String>,
    pub folder: PathBuf,
    pub authorities: Authorities,
}

#[derive(Clone, Debug)]
pub struct Files {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

impl Source {
    /// Keeps the certificate fresh for as long as the runtime runs.
    pub fn start(&self) -> anyhow::Result<ServerConfig> {
        let (resolver, protocols) = match self {
            Self::Acme(source) => (source.start()?, vec![acme::ACME_TLS_ALPN_NAME.to_vec()]),
            Self::Files(files) => (files.start()?, Vec::new()),
        };
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(resolver);
        config.alpn_protocols = protocols;
        Ok(config)
    }
}

/// Two are compiled in, so there is no default.
fn provider() -> Arc<CryptoProvider> {
    Arc::new(aws_lc_rs::default_provider())
}

impl Acme {
    fn start(&self) -> anyhow::Result<Arc<dyn ResolvesServerCert>> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        let shown = || format!("certificate_folder: {}", self.folder.display());
        folder.recursive(true).create(&self.folder).with_context(shown)?;
        // Without a copy, every start would order another certificate, and soon be refused.
        tempfile::tempfile_in(&self.folder).with_context(shown)?;

        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(self.authorities.all().map(CertificateDer::from));
        let client = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let mut state = AcmeConfig::new_with_client_config([&self.domain], Arc::new(client))
            .directory(&self.directory)
            .contact(self.email.iter().map(|email| format!("mailto:{email}")))
            .cache(DirCache::new(self.folder.clone()))
            .state();
        let resolver = state.resolver();
        actix::spawn(async move {
            while let Some(event) = state.next().await {
                match event {
                    Ok(step) => tracing::info!(?step, "certificate"),
                    Err(error) => tracing::error!(%error, "no new certificate"),
                }
            }
        });
        Ok(resolver)
    }
}

impl Files {
    fn start(&self) -> anyhow::Result<Arc<dyn ResolvesServerCert>> {
        let newest = Mutex::new((self.read()?, Instant::now()));
        Ok(Arc::new(Reread { files: self.clone(), newest }))
    }

    pub fn read(&self) -> anyhow::Result<Arc<CertifiedKey>> {
        let [certificate, key] = [&self.certificate, &self.key].map(|path| path.display());
        let pem = text_file::read(&self.certificate).context("tls_certificate")?;
        let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem.as_bytes()).collect();
        let chain = chain.with_context(|| format!("tls_certificate: {certificate}"))?;
        ensure!(
            !chain.is_empty(),
            "tls_certificate: {certificate} has no certificate in PEM format"
        );
        let pem = text_file::read(&self.key).context("tls_key")?;
        let secret = PrivateKeyDer::from_pem_slice(pem.as_bytes())
            .with_context(|| format!("tls_key: {key} has no unencrypted key in PEM format"))?;
        let pair = CertifiedKey::from_der(chain, secret, &provider());
        Ok(Arc::new(
            pair.with_context(|| format!("tls_key: {key} is not the key of {certificate}"))?,
        ))
    }
}

/// Picks up a renewed certificate without a restart.
#[derive(Debug)]
struct Reread {
    files: Files,
    newest: Mutex<(Arc<CertifiedKey>, Instant)>,
}

impl ResolvesServerCert for Reread {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        let (pair, read_at) = &mut *self.newest.lock().unwrap_or_else(PoisonError::into_inner);
        if read_at.elapsed() > REREAD_AFTER {
            *read_at = Instant::now();
            match self.files.read() {
                Ok(new) => *pair = new,
                Err(error) => {
                    tracing::warn!(error = format!("{error:#}"), "the old certificate stays");
                }
            }
        }
        Some(pair.clone())
    }
}
