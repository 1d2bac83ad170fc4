//! The account's language and time zone.

use askama::Template;

use crate::app::ticks::cron::BadSchedule;
use crate::app::ticks::zone::{self, UnknownZone};
use crate::app::{Preferences, Refusal};
use crate::web::form::{Choice, Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Member;
use crate::web::page::Page;
use crate::web::text::{Language, Text};

#[derive(Template)]
#[template(path = "accounts/preferences.html")]
struct PreferencesPage<'a> {
    t: &'a Text,
    form: &'a Form,
    languages: Vec<Choice>,
    now: String,
}

pub async fn show(member: Member, mut form: Form) -> Response {
    let (t, chosen) = (&member.t, &member.account.preferences);
    form.suggest("language", chosen.language.as_deref().unwrap_or_default());
    form.suggest("timezone", chosen.zone.as_deref().unwrap_or_default());
    let named = Language::all().map(|language| Choice::new(language.key(), language.name()));
    let languages =
        [Choice::new("", t.get("preferences-browser"))].into_iter().chain(named).collect();
    let page = PreferencesPage { t, form: &form, languages, now: t.time(member.site.app.now()) };
    Page::new(&member, t.get("preferences-title")).with_form(&form).respond(&page)
}

pub async fn post(member: Member, mut form: Form) -> Response {
    let language = form.parse("language", |typed| match Language::of(typed) {
        None if !typed.is_empty() => Err(Problem::Said("problem-choice")),
        language => Ok(language.map(|language| language.key().to_owned())),
    });
    let zone = form.parse("timezone", |typed| match zone_named(typed) {
        Err(fault) if !typed.trim().is_empty() => Err(Refusal::Schedule(BadSchedule::Zone(fault))),
        zone => Ok(zone.ok()),
    });
    let (id, mut result) = (member.account.id, None);
    if let Some((language, zone)) = language.zip(zone) {
        result = Some(
            member
                .site
                .writer
                .run(move |app| app.set_preferences(id, &Preferences { language, zone }))
                .await,
        );
    }
    match form.conclude(result, "kept")? {
        Some(done) => Ok(done),
        None => show(member, form).await,
    }
}

/// With the spelling of the zone database.
pub(super) fn zone_named(typed: &str) -> Result<String, UnknownZone> {
    Ok(zone::parse(typed)?.iana_name().unwrap_or_default().to_owned())
}
