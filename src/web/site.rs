//! What all requests share.

use std::sync::Arc;

use actix_web::web;
use ipnet::IpNet;
use tokio::sync::Mutex;

use super::PublicUrl;
use super::limits::Limits;
use crate::app::webhook::Hosts;
use crate::app::{self, App};
use crate::runtime::{Hasher, Writer};

#[derive(Clone)]
pub struct Options {
    pub name: String,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub has_mail: bool,
    pub webhook_hosts: Hosts,
    pub metrics_token: Option<String>,
}

pub struct Site {
    pub(super) app: Arc<App>,
    pub(super) writer: Writer,
    pub(super) hasher: Hasher,
    pub(super) limits: Limits,
    pub(super) options: Options,
    pub(super) publishing: Mutex<()>,
}

impl Site {
    pub fn new(app: Arc<App>, writer: Writer, hasher: Hasher, options: Options) -> Self {
        Self {
            app,
            writer,
            hasher,
            limits: Limits::new(options.rate_limits),
            options,
            publishing: Mutex::default(),
        }
    }

    /// Runs a query off the async workers.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> app::Result<T> {
        let app = self.app.clone();
        web::block(move || query(&app)).await.map_err(app::Error::internal)?
    }
}
