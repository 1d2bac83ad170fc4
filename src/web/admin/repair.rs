//! Rewinds a round, or corrects one of its planets.

use actix_web::web::Path;
use askama::Template;

use super::confirm;
use crate::app::engine::gate::{Intent, Request};
use crate::app::input::long_text::LongText;
use crate::app::journal::rewind::Origin;
use crate::app::{App, Round, RoundId};
use crate::rules::Phase;
use crate::rules::planets::correction::Correction;
use crate::runtime;
use crate::web::form::{Form, Problem};
use crate::web::http::error::Response;
use crate::web::http::visit::Admin;
use crate::web::page::Page;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "admin/repair.html")]
struct Repair<'a> {
    t: &'a Text,
    form: &'a Form,
    round: &'a Round,
}

pub async fn show(admin: Admin, id: Path<RoundId>, form: Form) -> Response {
    let (t, id) = (&admin.t, *id);
    let own = admin.account_id();
    let (view, ()) = admin.site.read(move |app| app.view(id, own, |_| Ok(()))).await?;
    form.belongs_to(&view.round);
    let title = t.say("repair-title").with("name", &view.round.about.name).to_string();
    Page::new(&admin, title).with_form(&form).respond(&Repair {
        t,
        form: &form,
        round: &view.round,
    })
}

pub async fn post(admin: Admin, id: Path<RoundId>, mut form: Form) -> Response {
    let action = form.text("action").to_owned();
    let result = match action.as_str() {
        "rewind" if form.asks_first() => {
            if let Some(tick) = form.quantity("tick") {
                let round = *id;
                let losses = admin.site.read(move |app| app.losses_of_rewind(round, tick)).await;
                if let Some(losses) = form.accept(losses.map_err(Into::into))? {
                    return confirm::rewind(&admin.t, &form, tick, &losses).respond(&admin);
                }
            }
            None
        }
        "rewind" => rewind(&admin, *id, &mut form).await,
        "correct" => correct(&admin, *id, &mut form).await,
        _ => form.unknown_action(),
    };
    match form.conclude(result, &action)? {
        Some(done) => Ok(done),
        None => show(admin, id, form).await,
    }
}

/// The long part only reads, so ticks and commands go on until it is done. A second click waits for the first.
async fn rewind(admin: &Admin, id: RoundId, form: &mut Form) -> Option<runtime::Result<()>> {
    if form.confirmation("rewind", "problem-confirm-rewind").is_none() {
        form.unmark_fields();
        return None;
    }
    let tick = form.quantity("tick")?;
    let context = admin.context(form, "rewind", Some(id), &tick.to_string());
    let origin = if form.is_empty("from_start") { Origin::Recent } else { Origin::Start };
    let _alone = admin.site.rewinding.lock().await;
    let prepare = move |app: &App| {
        if app.has_accepted(&context)? {
            return Ok(None);
        }
        Ok(Some((app.prepare_rewind(id, tick, origin, &mut |_, _| {})?, context)))
    };
    Some(match admin.site.read(prepare).await {
        Ok(Some((past, context))) => {
            admin.site.writer.run_long(None, move |app| app.rewind(&past, &context)).await
        }
        Ok(None) => Ok(()),
        Err(error) => Err(error.into()),
    })
}

async fn correct(admin: &Admin, id: RoundId, form: &mut Form) -> Option<runtime::Result<()>> {
    let corrections =
        form.parse("changes", |typed| Correction::parse_lines(typed).map_err(Problem::Correction));
    let ((at, reason), corrections) =
        form.coordinates("target").zip(form.parse("reason", LongText::reason)).zip(corrections)?;
    let context = admin.context(
        form,
        "correct",
        Some(id),
        &Correction::summary(at, &corrections, reason.as_str()),
    );
    Some(
        admin
            .site
            .writer
            .submit(id, Request { intent: Intent::Correct { at, corrections }, context })
            .await
            .map(drop),
    )
}
