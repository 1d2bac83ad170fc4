//! What all requests share.

use std::sync::Arc;

use actix_web::web;
use ipnet::IpNet;
use tokio::sync::Mutex;

use super::limits::Limits;
use super::waiting::WaitingRoom;
use crate::app::alerts::webhook::Hosts;
use crate::app::games::opening;
use crate::app::{self, App};
use crate::runtime::{Hasher, Watcher, Writer};
use crate::web::PublicUrl;

#[derive(Clone)]
pub struct Options {
    pub name: String,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    /// How many times the usual rates they allow.
    pub rate_factor: u32,
    pub has_mail: bool,
    pub webhook_hosts: Hosts,
    pub metrics_token: Option<String>,
    pub games: opening::Limits,
}

pub struct Site {
    pub(in crate::web) app: Arc<App>,
    pub(in crate::web) writer: Writer,
    pub(in crate::web) hasher: Hasher,
    pub(in crate::web) watcher: Watcher,
    pub(in crate::web) waiting_room: WaitingRoom,
    pub(in crate::web) limits: Limits,
    pub(in crate::web) options: Options,
    pub(in crate::web) publishing: Mutex<()>,
    pub(in crate::web) rewinding: Mutex<()>,
}

impl Site {
    pub fn new(app: Arc<App>, writer: Writer, hasher: Hasher, options: Options) -> Self {
        let factor = if options.rate_limits { options.rate_factor } else { 0 };
        Self {
            watcher: Watcher::start(app.clone(), writer.clone()),
            waiting_room: WaitingRoom::new(factor),
            app,
            writer,
            hasher,
            limits: Limits::new(factor),
            options,
            publishing: Mutex::default(),
            rewinding: Mutex::default(),
        }
    }

    /// Runs a query off the async workers.
    pub(in crate::web) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&App) -> app::Result<T> + Send + 'static,
    ) -> app::Result<T> {
        let app = self.app.clone();
        web::block(move || query(&app)).await.map_err(app::Error::internal)?
    }
}
