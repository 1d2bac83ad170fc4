//! What anyone may know of a galaxy or an alliance.

use actix_web::web::Path;
use askama::Template;

use crate::app::input::long_text::LongText;
use crate::app::input::name::Name;
use crate::app::view::Reader;
use crate::app::view::groups::public::GroupOverview;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::{AllianceNames, RoundId};
use crate::rules::groups::{AllianceNumber, Group, Treaty};
use crate::rules::values::coordinates::Area;
use crate::web::form::Form;
use crate::web::http::error::{Error, Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::chart::Plot;
use crate::web::page::in_round::InRound;
use crate::web::page::markdown::Markdown;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "groups/profile.html")]
struct GroupPage<'a> {
    t: &'a Text,
    form: &'a Form,
    base: String,
    visit: &'a Visit,
    profile: &'a GroupOverview,
    treaties: Vec<Treaty>,
    names: AllianceNames,
    /// This alliance, if the visitor is free to apply to it.
    open: Option<AllianceNumber>,
    plots: [Plot<'a>; 3],
}

type Address = Path<(RoundId, GroupKind, String)>;

fn group(group_kind: GroupKind, typed: &str) -> Result<Group> {
    let group = match group_kind {
        GroupKind::Galaxies => {
            Area::parse(typed).map(|Area { cluster, galaxy, .. }| Group::Galaxy { cluster, galaxy })
        }
        GroupKind::Alliances => {
            typed.parse().ok().map(|number| Group::Alliance(AllianceNumber(number)))
        }
    };
    group.ok_or(Error::NotFound)
}

pub async fn show(visit: Visit, path: Address, form: Form) -> Response {
    let (id, group_kind, group) = (path.0, path.1, group(path.1, &path.2)?);
    let alliance = if let Group::Alliance(number) = group { Some(number) } else { None };
    let read = move |reader: &mut Reader| {
        Ok((reader.group(group)?, alliance.map(|number| reader.treaties_of(number)).transpose()?))
    };
    let (page, (profile, treaties)) = InRound::load_with(&visit, id, &form, read).await?;
    let (t, (treaties, names)) = (&page.t, treaties.unwrap_or_default());
    let is_free =
        page.planet().is_ok_and(|own| own.ties.alliance.or(own.ties.applied_to).is_none());
    let open = alliance.filter(|_| is_free && form.is_open() && !profile.planets.is_empty());
    let body = GroupPage {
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
    page.respond_as(group_kind.key(), t.group(group, profile.name()), &body)
}

/// Reports it. The staff can also rename it.
pub async fn post(member: Member, path: Address, mut form: Form) -> Response {
    let (id, group, account, writer) =
        (path.0, group(path.1, &path.2)?, member.account.clone(), &member.site.writer);
    let (mut result, is_renaming) = (None, form.text("action") == "rename");
    if is_renaming {
        if let Some(name) = form.parse("name", Name::parse) {
            result =
                Some(writer.run(move |app| app.rename_group(&account, id, group, &name)).await);
        }
    } else if let Some(reason) = form.parse("reason", LongText::reason) {
        result =
            Some(writer.run(move |app| app.report_profile(account.id, id, group, &reason)).await);
    }
    match form.conclude(result, if is_renaming { "kept" } else { "post-report" })? {
        Some(done) => Ok(done),
        None => show((*member).clone(), path, form).await,
    }
}
