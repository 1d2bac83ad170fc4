//! What all pages of a round share: the round as the visitor finds it, and the way that an action is sent.

use std::cell::OnceCell;

use actix_web::web::Path;
use askama::Template;

use super::Page;
use super::bar::Bar;
use super::confirm::Confirmation;
use crate::app::engine::gate::{Intent, Request};
use crate::app::view::{Player, Reader, RoundView};
use crate::app::{self, NewsItem, RoundId};
use crate::rules::planets::forecast::Forecast;
use crate::rules::planets::queue::{Offer, Order, Outlook};
use crate::rules::{Action, Planet, politics};
use crate::web::form::{Button, Form};
use crate::web::http::error::{Error, Response, Result, redirect};
use crate::web::http::visit::{Member, Visit};
use crate::web::text::Text;

/// A round as a visitor finds it.
pub struct InRound<'a> {
    visit: &'a Visit,
    pub form: &'a Form,
    pub view: RoundView,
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
        let (view, (outcome, more)) =
            visit.site.read(move |app| app.view(id, account, read)).await?;
        form.belongs_to(&view.round);
        Ok((
            Self {
                visit,
                form,
                t: visit.t.in_round(&view),
                view,
                outcome,
                orders: OnceCell::new(),
            },
            more,
        ))
    }

    /// For a form that has been filled in from what was read.
    pub fn continue_with(&mut self, form: &'a Form) {
        form.belongs_to(&self.view.round);
        self.form = form;
    }

    /// A visitor without a planet is sent to found one.
    pub fn player(&self) -> Result<&Player> {
        let join = || Error::Elsewhere(format!("/rounds/{}/join", self.view.round.id));
        self.view.player.as_ref().ok_or_else(join)
    }

    pub fn planet(&self) -> Result<&Planet> {
        Ok(&self.player()?.planet)
    }

    /// The planet's orders, each with the terms that it will start on.
    pub fn orders(&self) -> Result<&[(Order, Offer)]> {
        let planet = self.planet()?;
        Ok(self.orders.get_or_init(|| Outlook::of(planet, &self.view.rules).orders))
    }

    pub fn forecast(&self) -> Result<Forecast> {
        let world = &self.view.round.world;
        Ok(Forecast::of(self.planet()?, world.tick(), world.horizon(), &self.view.rules))
    }

    /// Those of bots, that wait for the player's answer.
    pub fn offers(&self) -> Vec<politics::Offer> {
        let memory = self.view.player.iter().map(|player| &player.planet.ties.memory);
        memory
            .flat_map(|memory| memory.open_offers(self.view.round.world.tick()))
            .copied()
            .collect()
    }

    /// A request to the bots among the player's friends. Their replies are shown with the letters.
    pub fn request(&self, action: &str) -> Button<'_> {
        self.form
            .command(self.t.get(format!("request-{action}")), action)
            .to(format!("{}/letters", self.base()))
    }

    /// What the paths of the round's pages begin with.
    pub fn base(&self) -> String {
        format!("/rounds/{}", self.view.round.id)
    }

    /// `tab` is the last part of the page's path, and names its title.
    pub fn respond(&self, tab: &str, body: &impl Template) -> Response {
        self.respond_as(tab, self.t.get(format!("tab-{tab}")), body)
    }

    pub fn ask(&self, tab: &str, confirmation: &Confirmation) -> Response {
        self.respond_as(tab, confirmation.question.clone(), confirmation)
    }

    pub fn respond_as(&self, tab: &str, title: String, body: &impl Template) -> Response {
        let notices =
            self.outcome.iter().flat_map(|item| self.t.answer(&item.events, &item.names)).collect();
        Page::new(self.visit, title)
            .in_round(
                Bar::new(&self.view, &self.t, tab, &self.form.address(None)),
                &self.t,
                notices,
            )
            .with_form(self.form)
            .respond(body)
    }
}

/// Sends an action through the gate, and redirects to its result. A form that could not be read, or
/// that is refused, is shown again.
pub async fn play<Page: Future<Output = Response>>(
    member: Member,
    id: Path<RoundId>,
    form: Form,
    action: Option<Action>,
    show: impl FnOnce(Member, Path<RoundId>, Form) -> Page,
) -> Response {
    let intent = action.map(|action| Intent::Play { account: member.account.id, action });
    submit(member, id, form, intent, show).await
}

pub async fn submit<Page: Future<Output = Response>>(
    member: Member,
    id: Path<RoundId>,
    mut form: Form,
    intent: Option<Intent>,
    show: impl FnOnce(Member, Path<RoundId>, Form) -> Page,
) -> Response {
    if let Some(intent) = intent {
        let request = Request { intent, context: form.context(member.account.id) };
        if let Some(sequence) = form.accept(member.site.writer.submit(*id, request).await)? {
            return Ok(redirect(&form.address(Some(sequence))));
        }
    }
    show(member, id, form).await
}
