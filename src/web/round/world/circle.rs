//! What anyone may know of a galaxy or an alliance.

use actix_web::web::Path;
use askama::Template;

use crate::app::AllianceNames;
use crate::app::RoundId;
use crate::app::name::Name;
use crate::app::prose::Prose;
use crate::app::view::Reader;
use crate::app::view::circles::{CircleProfile, League};
use crate::rules::coordinates::Area;
use crate::rules::together::{AllianceNumber, Circle, Treaty};
use crate::web::error::Response;
use crate::web::error::{Error, Result};
use crate::web::form::Form;
use crate::web::markdown::Markdown;
use crate::web::plot::Plot;
use crate::web::round::InRound;
use crate::web::text::Text;
use crate::web::visit::Member;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "round/world/circle.html")]
struct CirclePage<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    visit: &'a Visit,
    profile: &'a CircleProfile,
    treaties: Vec<Treaty>,
    names: AllianceNames,
    /// This alliance, if the visitor is free to apply to it.
    open: Option<AllianceNumber>,
    plots: [Plot<'a>; 3],
}

type Address = Path<(RoundId, League, String)>;

fn circle(league: League, typed: &str) -> Result<Circle> {
    let circle = match league {
        League::Galaxies => Area::parse(typed)
            .map(|Area { cluster, galaxy, .. }| Circle::Galaxy { cluster, galaxy }),
        League::Alliances => {
            typed.parse().ok().map(|number| Circle::Alliance(AllianceNumber(number)))
        }
    };
    circle.ok_or(Error::NotFound)
}

pub async fn show(visit: Visit, path: Address, form: Form) -> Response {
    let (id, league, circle) = (path.0, path.1, circle(path.1, &path.2)?);
    let alliance = if let Circle::Alliance(number) = circle { Some(number) } else { None };
    let read = move |reader: &mut Reader| {
        Ok((reader.circle(circle)?, alliance.map(|number| reader.treaties_of(number)).transpose()?))
    };
    let (page, (profile, treaties)) = InRound::load_with(&visit, id, &form, read).await?;
    let (t, (treaties, names)) = (&page.t, treaties.unwrap_or_default());
    let is_free =
        page.planet().is_ok_and(|own| own.ties.alliance.or(own.ties.applied_to).is_none());
    let open = alliance.filter(|_| is_free && !profile.planets.is_empty());
    let body = CirclePage {
        t,
        form: &form,
        base: page.base(),
        visit: &visit,
        profile: &profile,
        treaties,
        names,
        open,
        plots: Plot::history(t, &profile.history),
    };
    page.respond_as(league.key(), t.circle(circle, profile.name()), &body)
}

/// Reports it. The staff can also rename it.
pub async fn post(member: Member, path: Address, mut form: Form) -> Response {
    let (id, circle, account, writer) =
        (path.0, circle(path.1, &path.2)?, member.account.clone(), &member.site.writer);
    let (mut result, is_renaming) = (None, form.text("action") == "rename");
    if is_renaming {
        if let Some(name) = form.parse("name", Name::parse) {
            result =
                Some(writer.run(move |app| app.rename_circle(&account, id, circle, &name)).await);
        }
    } else if let Some(reason) = form.parse("reason", Prose::reason) {
        result =
            Some(writer.run(move |app| app.report_banner(account.id, id, circle, &reason)).await);
    }
    match form.conclude(result, if is_renaming { "kept" } else { "post-report" })? {
        Some(done) => Ok(done),
        None => show((*member).clone(), path, form).await,
    }
}
