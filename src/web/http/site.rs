//! What all requests share.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use actix_web::web;
use ipnet::IpNet;
use tokio::sync::Mutex;

use super::limits::Limits;
use super::waiting::WaitingRoom;
use crate::app::accounts::registration::Registration;
use crate::app::alerts::webhook::Hosts;
use crate::app::games::opening;
use crate::app::hosting::branding::Branding;
use crate::app::{self, App, WallTime};
use crate::runtime::provider::Provider;
use crate::runtime::{Hasher, Watcher, Writer};
use crate::web::PublicUrl;

const BRANDING_KEPT_FOR: Duration = Duration::from_secs(10);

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
    pub registration: Registration,
    pub providers: Vec<Arc<Provider>>,
    pub staff_need_two_factor: bool,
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
    /// With when it was read.
    branding: RwLock<(Arc<Branding>, Option<WallTime>)>,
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
            branding: RwLock::default(),
            publishing: Mutex::default(),
            rewinding: Mutex::default(),
        }
    }

    /// As it was last read.
    pub(in crate::web) fn branding(&self) -> Arc<Branding> {
        self.branding.read().unwrap_or_else(PoisonError::into_inner).0.clone()
    }

    /// Every page shows it, so it is read only now and then, for what another server has changed.
    pub(in crate::web) async fn refresh_branding(&self) {
        let now = self.app.now();
        let read_at = self.branding.read().unwrap_or_else(PoisonError::into_inner).1;
        if read_at.is_none_or(|read_at| !(read_at..read_at + BRANDING_KEPT_FOR).contains(&now)) {
            self.read_branding().await;
        }
    }

    /// If the database fails, the pages keep the look that they had.
    pub(in crate::web) async fn read_branding(&self) {
        let (now, read) = (self.app.now(), self.read(App::branding).await);
        let mut known = self.branding.write().unwrap_or_else(PoisonError::into_inner);
        *known = (read.map_or_else(|_| known.0.clone(), Arc::new), Some(now));
    }

    /// The console's beats that of the settings.
    pub(in crate::web) fn name(&self) -> String {
        self.branding().get("name").unwrap_or(&self.options.name).to_owned()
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
