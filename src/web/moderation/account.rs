//! One account, and the measures that can be taken. Each form names its own in the field `action`.

use std::time::Duration;

use actix_web::web::Path;
use askama::Template;

use super::confirm;
use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::moderation::{AccountRecord, ModerationAction};
use crate::app::{AccountId, Mute, Role, RoundId, Window};
use crate::rules::PlanetNumber;
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Response, redirect};
use crate::web::http::visit::Staff;
use crate::web::page::Page;
use crate::web::page::pager::{Pager, Paging};
use crate::web::text::Text;

const MUTES: [(&str, u64); 4] = [("hour", 1), ("day", 24), ("week", 7 * 24), ("month", 30 * 24)];

#[derive(Template)]
#[template(path = "moderation/account.html")]
struct AccountPage<'a> {
    t: &'a Text,
    form: &'a Form,
    staff: &'a Staff,
    account_record: &'a AccountRecord,
    mute: Option<&'a Mute>,
    lengths: [Choice; 4],
    pager: Pager<'a>,
}

pub async fn show(staff: Staff, id: Path<AccountId>, form: Form) -> Response {
    let (t, paging) = (&staff.t, Paging::of(&form, 20));
    let viewer = staff.account.clone();
    let mut account_record =
        staff.site.read(move |app| app.account_record(&viewer, *id, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut account_record.record);
    let mute = account_record.account.mute_at(staff.site.app.now());
    let lengths = MUTES.map(|(key, _)| Choice::new(key, t.get(format!("mute-{key}"))));
    let page = AccountPage {
        t,
        form: &form,
        staff: &staff,
        account_record: &account_record,
        mute,
        lengths,
        pager,
    };
    Page::new(&staff, account_record.account.name.clone()).with_form(&form).respond(&page)
}

pub async fn post(staff: Staff, id: Path<AccountId>, mut form: Form) -> Response {
    if let Some(measure) = read(&mut form) {
        if form.asks_first() {
            let (viewer, subject, none) =
                (staff.account.clone(), *id, Window { offset: 0, limit: 0 });
            let record =
                staff.site.read(move |app| app.account_record(&viewer, subject, none)).await?;
            if let Some(confirmation) = confirm::of(&staff.t, &form, &measure, &record) {
                return confirmation.respond(&staff);
            }
        }
        let (account, subject, context) =
            (staff.account.clone(), *id, form.context(staff.account.id));
        let result = staff
            .site
            .writer
            .run(move |app| app.moderate(&account, subject, &measure, &context))
            .await;
        if let Some(done) = form.conclude(Some(result), "kept")? {
            return Ok(done);
        }
    }
    show(staff, id, form).await
}

fn read(form: &mut Form) -> Option<ModerationAction> {
    match form.text("action") {
        "mute" => Some(ModerationAction::Mute(
            Duration::from_hours(form.choice("length", &MUTES)?),
            form.parse("reason", LongText::reason)?,
        )),
        "unmute" => Some(ModerationAction::Unmute),
        "ban" => form.parse("reason", LongText::reason).map(ModerationAction::Ban),
        "unban" => Some(ModerationAction::Unban),
        "rename" => form.parse("name", Name::parse).map(ModerationAction::Rename),
        "planet" => {
            let (planet, ruler) =
                (form.parse("planet", Name::parse), form.parse("ruler", Name::parse));
            Some(ModerationAction::RenamePlanet {
                round: RoundId(form.quantity("item")?),
                planet: planet?,
                ruler: ruler?,
            })
        }
        "appoint" => form
            .choice("rank", &Role::ALL.map(|role| (role.key(), role)))
            .map(ModerationAction::Appoint),
        _ => form.unknown_action(),
    }
}

/// Leads from a planet to its account.
pub async fn of_planet(staff: Staff, path: Path<(RoundId, PlanetNumber)>) -> Response {
    let account = staff.site.read(move |app| app.account_of_planet(path.0, path.1)).await?;
    Ok(redirect(&format!("/staff/accounts/{}", account.0)))
}
