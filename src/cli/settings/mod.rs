//! The server's settings. A flag beats a `TICKWORLD_*` variable, which beats the file, which beats
//! the defaults in `config/tickworld.toml`.

mod https;
mod logins;

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use ipnet::IpNet;
use toml::{Spanned, Value};
use tracing::level_filters::LevelFilter;
use url::Url;

pub use self::https::HttpsSettings;
use super::output::with_progress;
use super::{flags, text_file};
use crate::app::accounts::registration::Registration;
use crate::app::alerts::webhook::{Format, plain_url};
use crate::app::games::opening::{Limits, Openers};
use crate::app::hosting::backups::Backups;
use crate::app::{App, Clock, Location, SystemClock};
use crate::rules::rulesets::{Fault, line_at};
use crate::rules::values::quantity;
use crate::runtime::notifier::{Authorities, Mailer, Smtp};
use crate::web;

const DEFAULTS: &str = include_str!("../../../config/tickworld.toml");
const USUAL_FILES: [&str; 2] = ["tickworld.toml", "config/tickworld.toml"];
const PREFIX: &str = "TICKWORLD_";

pub struct Settings {
    pub listen: SocketAddr,
    /// If the server speaks HTTPS itself.
    pub https: Option<HttpsSettings>,
    pub database: Location,
    pub log: LevelFilter,
    pub logs_json: bool,
    pub backups: Backups,
    /// Without it, for good.
    pub rounds_kept_for: Option<Duration>,
    pub mailer: Option<Mailer>,
    pub authorities: Authorities,
    pub community: Option<(Url, Format)>,
    pub community_language: String,
    pub locales_dir: Option<PathBuf>,
    pub themes_dir: Option<PathBuf>,
    pub theme: String,
    pub site: web::Options,
}

impl Settings {
    pub fn load(file: Option<PathBuf>, flags: &[(&str, Option<String>)]) -> anyhow::Result<Self> {
        let mut layers = Layers::default();
        layers.add_toml("the defaults", DEFAULTS)?;

        let usual = || USUAL_FILES.iter().map(PathBuf::from).find(|path| path.exists());
        let named = || std::env::var_os(format!("{PREFIX}CONFIG")).map(PathBuf::from);
        if let Some(path) = file.or_else(named).or_else(usual) {
            let known = layers.keys();
            layers.add_toml(&path.display().to_string(), &text_file::read(&path)?)?;
            layers.refuse_unknown(&known)?;
        }
        for (variable, value) in std::env::vars_os() {
            layers.add_variable(&variable.to_string_lossy(), &value.to_string_lossy())?;
        }
        for (key, value) in flags {
            if let Some(value) = value {
                layers.add(key, format!("--{key}"), value.clone());
            }
        }
        layers.settings()
    }

    pub fn open_app(&self) -> anyhow::Result<App> {
        with_progress("Backing up", |progress| {
            self.backups.make_before_migration(SystemClock.now(), progress)
        })?;
        Ok(App::open(&self.database, Arc::new(SystemClock))?)
    }

    /// To a database that is not worth a backup.
    pub fn move_to(&mut self, database: Location) {
        self.backups = Backups::new(&database, None, 0);
        self.database = database;
    }

    /// What links begin with, where there is no request to take it from.
    pub fn base_url(&self, listening: SocketAddr) -> String {
        self.site
            .public_url
            .as_ref()
            .map_or_else(|| format!("http://{}", reachable(listening)), ToString::to_string)
    }
}

/// Where this machine finds a server that listens on `address`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(std::net::Ipv4Addr::LOCALHOST.into());
    }
    address
}

/// Each key's values as text, with where each came from, weakest first.
#[derive(Default)]
struct Layers(BTreeMap<String, Vec<(String, String)>>);

impl Layers {
    fn settings(&self) -> anyhow::Result<Settings> {
        let public_url = self.public_url()?;
        let authorities = self.get("ca_file", authorities)?;
        let mailer = self.mailer(public_url.as_ref(), &authorities)?;
        let database = self.get("database", str::parse)?;
        let community = self.get("community_webhook", webhook)?;
        ensure!(
            community.is_none() || public_url.is_some(),
            "community_webhook needs a public_url, for its links"
        );
        let backup_folder = self.optional("backup_folder")?;
        Ok(Settings {
            listen: self.get("listen", address)?,
            https: self.https(&database, &authorities)?,
            backups: Backups::new(&database, backup_folder, self.get("backup_days", days)?.into()),
            database,
            rounds_kept_for: self.get("keep_days", days_or_all)?,
            logs_json: self.get("log_format", is_json)?,
            log: self.get("log", log_level)?,
            community: community.zip(Some(self.get("community_format", format)?)),
            community_language: self.optional("community_language")?.unwrap_or_else(|| "en".into()),
            locales_dir: self.optional("locales_dir")?,
            themes_dir: self.optional("themes_dir")?,
            theme: self.optional("theme")?.unwrap_or_else(|| web::theme::STOCK.into()),
            site: web::Options {
                name: self.get("name", flags::title)?.as_str().to_owned(),
                public_url,
                trusted_proxies: self.get("trusted_proxies", networks)?,
                rate_limits: self.get("rate_limits", flags::switch)?,
                rate_factor: 1,
                has_mail: mailer.is_some(),
                webhook_hosts: self.get("webhook_hosts", str::parse)?,
                metrics_token: self.get("metrics_token", secret)?,
                registration: self.get("registration", registration)?,
                providers: self.providers(&authorities)?,
                staff_need_two_factor: self.get("staff_two_factor", flags::switch)?,
                games: Limits {
                    openers: self.get("games", openers)?,
                    per_account: self.get("games_per_account", count)?,
                    in_all: self.get("games_in_all", count)?,
                },
            },
            mailer,
            authorities,
        })
    }

    fn mailer(
        &self,
        public_url: Option<&web::PublicUrl>,
        authorities: &Authorities,
    ) -> anyhow::Result<Option<Mailer>> {
        let text = |key| self.get(key, |text| Ok(text.to_owned()));
        let (url, user) = (text("smtp_url")?, text("smtp_user")?);
        if url.is_empty() {
            return Ok(None);
        }
        let public_url =
            public_url.context("smtp_url needs a public_url, for the links in its mails")?;
        // Not trimmed, since spaces may be part of it.
        let password = self.0.get("smtp_password").and_then(|values| values.last());
        let login = [&*user, password.map_or("", |(_, text)| text)];
        let smtp =
            Smtp::new(&url, login, public_url.host(), authorities).map_err(anyhow::Error::msg)?;
        Mailer::new(smtp, &text("mail_from")?).map(Some).map_err(anyhow::Error::msg)
    }

    /// The strongest value. The weaker ones are checked too, so that a fault cannot hide behind a flag.
    fn get<T>(&self, key: &str, parse: fn(&str) -> Result<T, String>) -> anyhow::Result<T> {
        let mut strongest = None;
        for (source, text) in self.0.get(key).into_iter().flatten() {
            strongest = Some(parse(text.trim()).map_err(|cause| anyhow!("{source}: {cause}"))?);
        }
        strongest.with_context(|| format!("{key} has no default"))
    }

    /// A text or a path that may be empty.
    fn optional<T: for<'a> From<&'a str>>(&self, key: &str) -> anyhow::Result<Option<T>> {
        self.get(key, |text| Ok((!text.is_empty()).then(|| text.into())))
    }

    fn add(&mut self, key: &str, source: String, text: String) {
        self.0.entry(key.to_owned()).or_default().push((source, text));
    }

    fn add_toml(&mut self, file: &str, toml: &str) -> anyhow::Result<()> {
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(toml)
            .map_err(|error| anyhow!("{file}: {}", Fault::in_toml(toml, &error)))?;
        for (key, value) in table {
            let source = format!("{file}: line {}: {key}", line_at(toml, key.span().start));
            let text = match value {
                Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
                Value::Table(_) => {
                    bail!("{source}: there are no sections. Put every setting at the top")
                }
                other => as_text(&other),
            };
            self.add(key.get_ref(), source, text);
        }
        Ok(())
    }

    fn add_variable(&mut self, variable: &str, value: &str) -> anyhow::Result<()> {
        let Some(key) = variable.strip_prefix(PREFIX).map(str::to_lowercase) else { return Ok(()) };
        if self.0.contains_key(&key) {
            self.add(&key, variable.to_owned(), value.to_owned());
        } else if let Some(key) = key.strip_suffix("_file").filter(|it| self.0.contains_key(*it)) {
            let plain = format!("{PREFIX}{}", key.to_uppercase());
            ensure!(std::env::var_os(&plain).is_none(), "set {plain} or {variable}, not both");
            let text = text_file::read(value.as_ref()).context(variable.to_owned())?;
            self.add(key, variable.to_owned(), text.trim_end_matches(['\r', '\n']).to_owned());
        } else if key != "config" {
            // No error, since container platforms make up variables that start with a service's name.
            eprintln!("warning: {variable} is not a setting, and is ignored");
        }
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn refuse_unknown(&self, known: &[String]) -> anyhow::Result<()> {
        let unknown = self.0.iter().filter(|(key, _)| !known.contains(key));
        match unknown.flat_map(|(_, values)| values).next() {
            Some((source, _)) => {
                bail!("{source}: there is no such setting. There are: {}", known.join(", "))
            }
            None => Ok(()),
        }
    }
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
    address.ok_or_else(|| format!("`{text}` is not an address with a port, such as 127.0.0.1:8080"))
}

fn authorities(path: &str) -> Result<Authorities, String> {
    if path.is_empty() {
        return Ok(Authorities::default());
    }
    let pem = text_file::read(path.as_ref()).map_err(|error| format!("{error:#}"));
    pem.and_then(|pem| Authorities::from_pem(&pem).map_err(|cause| format!("{path}: {cause}")))
        .map_err(|cause| format!("{cause}. Give a file of certificates in PEM format"))
}

fn networks(text: &str) -> Result<Vec<IpNet>, String> {
    let network = |item: &str| {
        let parsed = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
        parsed.map_err(|_| format!("`{item}` is not an IP address or a network such as 10.0.0.0/8"))
    };
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(network).collect()
}

fn registration(text: &str) -> Result<Registration, String> {
    let mode = Registration::ALL.into_iter().find(|mode| mode.key().eq_ignore_ascii_case(text));
    mode.ok_or_else(|| format!("`{text}` is not one of open, approval, invite and closed"))
}

/// The complaint does not repeat it, since it is a secret.
fn webhook(text: &str) -> Result<Option<Url>, String> {
    let url = (!text.is_empty()).then(|| plain_url(text));
    url.map(|url| url.ok_or("give the whole address, which begins with https://".into()))
        .transpose()
}

fn format(text: &str) -> Result<Format, String> {
    let format = Format::ALL.into_iter().find(|(key, _)| key.eq_ignore_ascii_case(text));
    format.map(|(_, it)| it).ok_or_else(|| format!("`{text}` is not one of discord, ntfy and json"))
}

fn openers(text: &str) -> Result<Openers, String> {
    match text.to_lowercase().as_str() {
        "everyone" => Ok(Openers::Everyone),
        "staff" => Ok(Openers::Staff),
        "nobody" => Ok(Openers::Nobody),
        _ => Err(format!("`{text}` is not one of everyone, staff and nobody")),
    }
}

fn count(text: &str) -> Result<i64, String> {
    let count = quantity::parse(text).ok().filter(|count| *count > 0);
    count.ok_or_else(|| format!("`{text}` is not a number from 1 up"))
}

fn log_level(text: &str) -> Result<LevelFilter, String> {
    let level = text.parse().ok().filter(|_| text.starts_with(char::is_alphabetic));
    level.ok_or_else(|| format!("`{text}` is not one of error, warn, info and debug"))
}

fn is_json(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "json" => Ok(true),
        "text" => Ok(false),
        _ => Err(format!("`{text}` is neither text nor json")),
    }
}

fn days(text: &str) -> Result<u16, String> {
    let days = quantity::parse(text).ok().and_then(|days| days.try_into().ok());
    days.ok_or_else(|| format!("`{text}` is not a number of days from 0 to {}", u16::MAX))
}

fn days_or_all(text: &str) -> Result<Option<Duration>, String> {
    match days(text) {
        _ if text.eq_ignore_ascii_case("all") => Ok(None),
        // Elsewhere 0 often means no limit, and here it would delete at once.
        Ok(days @ 1..) => Ok(Some(Duration::from_hours(24 * u64::from(days)))),
        _ => Err(format!("`{text}` is neither a number of days from 1 to {} nor all", u16::MAX)),
    }
}

/// The complaint does not repeat it.
fn secret(text: &str) -> Result<Option<String>, String> {
    match text.len() {
        0 => Ok(None),
        16.. if text.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(text.to_owned())),
        _ => Err("give at least 16 letters, digits or signs, without spaces".into()),
    }
}
