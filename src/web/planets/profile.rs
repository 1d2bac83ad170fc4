//! What anyone may know of a planet.

use actix_web::web::Path;
use askama::Template;

use crate::app::RoundId;
use crate::app::input::long_text::LongText;
use crate::app::view::Reader;
use crate::app::view::groups::public::Subject;
use crate::app::view::politics::BotPage;
use crate::app::view::rankings::Row;
use crate::rules::rankings::score;
use crate::rules::{Planet, PlanetNumber};
use crate::web::art::{Picture, Portrait};
use crate::web::form::Form;
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::chart::Plot;
use crate::web::page::in_round::InRound;
use crate::web::rankings::path_of;
use crate::web::text::Text;

#[derive(Template)]
#[template(path = "planets/profile.html")]
struct PlanetPage<'a> {
    t: &'a Text,
    form: &'a Form,
    page: &'a InRound<'a>,
    base: String,
    bot: Option<BotPage>,
    visit: &'a Visit,
    round: RoundId,
    row: &'a Row,
    experience: i64,
    /// The visitor's, unless it is this one.
    own: Option<&'a Planet>,
    plots: [Plot<'a>; 3],
    portrait: Portrait,
}

impl PlanetPage<'_> {
    fn is_friend_of(&self, own: &Planet) -> bool {
        let profile = &self.row.profile;
        own.coordinates.shares_galaxy(profile.coordinates)
            || (profile.alliance.is_some() && profile.alliance == own.ties.alliance)
    }

    fn has_player(&self) -> bool {
        !self.row.profile.is_bot && self.row.profile.planet_name.is_some()
    }
}

pub async fn show(visit: Visit, path: Path<(RoundId, PlanetNumber)>, form: Form) -> Response {
    let (round, number) = *path;
    let read = move |reader: &mut Reader| {
        Ok((reader.planet(number)?, reader.history(Subject::Planet(number))?, reader.bot(number)?))
    };
    let (page, (row, history, bot)) = InRound::load_with(&visit, round, &form, read).await?;
    let (t, row) = (&page.t, &row.ok_or(Error::NotFound)?);
    let experience = score::from_points(row.profile.experience, &page.view.rules);
    let own = page.planet().ok().filter(|own| own.number != number);
    let body = PlanetPage {
        portrait: Portrait::from_afar(&page.t, &page.view, row),
        t,
        form: &form,
        page: &page,
        bot,
        base: page.base(),
        visit: &visit,
        round,
        row,
        experience,
        own,
        plots: Plot::history(t, &history),
    };
    page.respond_as("rankings", t.planet(&row.profile), &body)
}

/// Reports it.
pub async fn post(member: Member, path: Path<(RoundId, PlanetNumber)>, mut form: Form) -> Response {
    let ((round, planet), reporter) = (*path, member.account.id);
    if let Some(reason) = form.parse("reason", LongText::reason) {
        let result = member
            .site
            .writer
            .run(move |app| app.report_planet(reporter, round, planet, &reason))
            .await;
        if let Some(done) = form.conclude(Some(result), "post-report")? {
            return Ok(done);
        }
    }
    show((*member).clone(), path, form).await
}
