//! One account, and the measures that can be taken. Each form names its own in the field `action`.

use std::time::Duration;

use actix_web::web::Path;
use askama::Template;

use crate::app::moderation::{Dossier, Measure};
use crate::app::name::Name;
use crate::app::prose::Prose;
use crate::app::{AccountId, Role, RoundId};
use crate::rules::PlanetNumber;
use crate::web::error::Response;
use crate::web::error::redirect;
use crate::web::form::Choice;
use crate::web::form::Form;
use crate::web::layout::Page;
use crate::web::pager::{Pager, Paging};
use crate::web::text::Text;
use crate::web::visit::Staff;

const MUTES: [(&str, u64); 4] = [("hour", 1), ("day", 24), ("week", 7 * 24), ("month", 30 * 24)];

#[derive(Template)]
#[template(path = "staff/account.html")]
struct AccountPage<'a> {
    t: &'a Text,
    form: &'a Form,
    staff: &'a Staff,
    dossier: &'a Dossier,
    is_muted: bool,
    lengths: [Choice; 4],
    pager: Pager<'a>,
}

pub async fn show(staff: Staff, id: Path<AccountId>, form: Form) -> Response {
    let (t, paging) = (&staff.t, Paging::of(&form, 20));
    let mut dossier = staff.site.read(move |app| app.dossier(*id, paging.window())).await?;
    let pager = paging.pager(t, &form, &mut dossier.record);
    let is_muted = dossier.account.muted_until > Some(staff.site.app.now());
    let lengths = MUTES.map(|(key, _)| Choice::new(key, t.get(format!("mute-{key}"))));
    let page =
        AccountPage { t, form: &form, staff: &staff, dossier: &dossier, is_muted, lengths, pager };
    Page::new(&staff, dossier.account.name.clone()).with_form(&form).respond(&page)
}

pub async fn post(staff: Staff, id: Path<AccountId>, mut form: Form) -> Response {
    if let Some(measure) = read(&mut form) {
        let (account, subject, stamp) = (staff.account.clone(), *id, form.stamp(staff.account.id));
        let result = staff
            .site
            .writer
            .run(move |app| app.moderate(&account, subject, &measure, &stamp))
            .await;
        if let Some(done) = form.conclude(Some(result), "kept")? {
            return Ok(done);
        }
    }
    show(staff, id, form).await
}

fn read(form: &mut Form) -> Option<Measure> {
    match form.text("action") {
        "mute" => Some(Measure::Mute(
            Duration::from_hours(form.choice("length", &MUTES)?),
            form.parse("reason", Prose::reason)?,
        )),
        "unmute" => Some(Measure::Unmute),
        "ban" => form.parse("reason", Prose::reason).map(Measure::Ban),
        "unban" => Some(Measure::Unban),
        "rename" => form.parse("name", Name::parse).map(Measure::Rename),
        "planet" => {
            let (planet, ruler) =
                (form.parse("planet", Name::parse), form.parse("ruler", Name::parse));
            Some(Measure::RenamePlanet {
                round: RoundId(form.quantity("item")?),
                planet: planet?,
                ruler: ruler?,
            })
        }
        "appoint" => {
            form.choice("rank", &Role::ALL.map(|role| (role.key(), role))).map(Measure::Appoint)
        }
        _ => form.unknown_action(),
    }
}

/// Leads from a planet to its account.
pub async fn of_planet(staff: Staff, path: Path<(RoundId, PlanetNumber)>) -> Response {
    let account = staff.site.read(move |app| app.account_of_planet(path.0, path.1)).await?;
    Ok(redirect(&format!("/staff/accounts/{}", account.0)))
}
