//! The pages of one round, and what they share.

pub mod changes;
pub mod energy;
pub mod expeditions;
pub mod foundries;
pub mod guide;
pub mod join;
pub mod news;
pub mod overtime;
pub mod overview;
pub mod prospect;
pub mod queue;
pub mod rankings;
pub mod results;
pub mod shipyard;
pub mod together;
pub mod trade;
pub mod war;
pub mod world;

mod agenda;
mod bar;
mod counter;
mod news_list;
mod orders;
mod purse;
mod recap;
mod stores;

use std::cell::OnceCell;

use actix_web::web::Path;
use askama::Template;

pub use self::bar::Bar;
use super::error::{Error, Response, Result, redirect};
use super::form::Form;
use super::layout::Page;
use super::text::Text;
use super::visit::{Member, Visit};
use crate::app::gate::{Intent, Request};
use crate::app::view::{Player, Reader, Scene};
use crate::app::{self, NewsItem, RoundId};
use crate::rules::forecast::Forecast;
use crate::rules::queue::{Offer, Order, Outlook};
use crate::rules::{Action, Planet};

/// A round as a visitor finds it.
pub struct InRound<'a> {
    visit: &'a Visit,
    form: &'a Form,
    pub scene: Scene,
    /// Knows the names in the round's ruleset.
    pub t: Text,
    /// What the command that led here did.
    outcome: Option<NewsItem>,
    orders: OnceCell<Vec<(Order, Offer)>>,
}

impl<'a> InRound<'a> {
    pub async fn load(visit: &'a Visit, id: RoundId, form: &'a Form) -> Result<Self> {
        Ok(Self::load_with(visit, id, form, |_| Ok(())).await?.0)
    }

    /// Also reads `more` from the same snapshot.
    pub async fn load_with<T: Send + 'static>(
        visit: &'a Visit,
        id: RoundId,
        form: &'a Form,
        more: impl FnOnce(&mut Reader) -> app::Result<T> + Send + 'static,
    ) -> Result<(Self, T)> {
        let (account, done) = (visit.account_id(), form.text("done").parse().ok());
        let read = move |reader: &mut Reader| Ok((reader.outcome(done)?, more(reader)?));
        let (scene, (outcome, more)) =
            visit.site.read(move |app| app.scene(id, account, read)).await?;
        form.belongs_to(&scene.round);
        Ok((
            Self {
                visit,
                form,
                t: visit.t.with_rules(&scene.rules),
                scene,
                outcome,
                orders: OnceCell::new(),
            },
            more,
        ))
    }

    /// A visitor without a planet is sent to found one.
    pub fn player(&self) -> Result<&Player> {
        let join = || Error::Elsewhere(format!("/rounds/{}/join", self.scene.round.id));
        self.scene.player.as_ref().ok_or_else(join)
    }

    pub fn planet(&self) -> Result<&Planet> {
        Ok(&self.player()?.planet)
    }

    /// The planet's orders, each with the terms that it will start on.
    pub fn orders(&self) -> Result<&[(Order, Offer)]> {
        let planet = self.planet()?;
        Ok(self.orders.get_or_init(|| Outlook::of(planet, &self.scene.rules).orders))
    }

    pub fn forecast(&self) -> Result<Forecast> {
        let world = &self.scene.round.world;
        Ok(Forecast::of(self.planet()?, world.tick(), world.horizon(), &self.scene.rules))
    }

    /// What the paths of the round's pages begin with.
    pub fn base(&self) -> String {
        format!("/rounds/{}", self.scene.round.id)
    }

    /// `tab` is the last part of the page's path, and names its title.
    pub fn respond(&self, tab: &str, body: &impl Template) -> Response {
        self.respond_as(tab, self.t.get(format!("tab-{tab}")), body)
    }

    pub fn respond_as(&self, tab: &str, title: String, body: &impl Template) -> Response {
        let notices = self
            .outcome
            .iter()
            .flat_map(|item| item.events.iter().map(|event| self.t.event(event, &item.names)))
            .collect();
        Page::new(self.visit, title)
            .in_round(Bar::new(&self.scene, &self.t, tab, &self.form.path), &self.t, notices)
            .with_form(self.form)
            .respond(body)
    }
}

/// Sends an action through the gate, and redirects to its result. A form that could not be read, or
/// that is refused, is shown again.
async fn play<Page: Future<Output = Response>>(
    member: Member,
    id: Path<RoundId>,
    form: Form,
    action: Option<Action>,
    show: impl FnOnce(Member, Path<RoundId>, Form) -> Page,
) -> Response {
    let intent = action.map(|action| Intent::Play { account: member.account.id, action });
    submit(member, id, form, intent, show).await
}

async fn submit<Page: Future<Output = Response>>(
    member: Member,
    id: Path<RoundId>,
    mut form: Form,
    intent: Option<Intent>,
    show: impl FnOnce(Member, Path<RoundId>, Form) -> Page,
) -> Response {
    if let Some(intent) = intent {
        let request = Request { intent, stamp: form.stamp(member.account.id) };
        if let Some(sequence) = form.accept(member.site.writer.submit(*id, request).await)? {
            return Ok(redirect(&form.link(&["pair"], "done", &sequence)));
        }
    }
    show(member, id, form).await
}
