//! What waits for the player's answer.

use super::{Desk, Task};
use crate::app::view::groups::alliance::OwnAlliance;
use crate::rules::groups::{AllianceAction, AllianceNumber, Rank, Stance};
use crate::rules::politics::Offer;
use crate::rules::{Action, PlanetNumber, Premise};
use crate::web::form::Form;

/// The alliance's page has the rest.
const MAX_APPLICANTS: usize = 2;

impl<'a> Desk<'a, '_> {
    pub(super) fn offers(&self) -> Vec<Task<'a>> {
        let (t, mut tasks) = (self.t, Vec::new());
        if self.planet.is_adrift() {
            let buttons = vec![self.button(t.get("galaxy-resettle"), "resettle").primary()];
            tasks.push(Task {
                lines: vec![t.get("galaxy-adrift")],
                buttons,
                ..Task::new(self.t, "map", t.get("map-outskirts"))
            });
        }
        if self.facts.is_ruined {
            let links = vec![self.link("refound", "tab-refound")];
            tasks.push(Task {
                lines: vec![t.get("refound-offer")],
                links,
                ..Task::new(self.t, "planet", t.get("tab-refound"))
            });
        }
        tasks.extend(self.page.offers().iter().map(|offer| self.of_bot(offer)));
        if let Some(own) = &self.facts.alliance {
            tasks.extend(self.pacts(own).chain(self.applications(own)));
        }
        tasks
    }

    fn of_bot(&self, offer: &Offer) -> Task<'a> {
        let t = self.t;
        let answer = |action| {
            self.button(t.get(format!("offer-{action}")), action)
                .with("bot", offer.from.0)
                .with("lapses", offer.lapses)
        };
        let lapses = t
            .say("offer-lapses")
            .with("when", t.future_tick_at(offer.lapses, &self.page.view.round));
        Task {
            lines: vec![format!("{} {lapses}", t.terms(offer.terms))],
            buttons: vec![answer("accept").primary(), answer("refuse")],
            links: vec![self.link(&format!("planets/{}", offer.from.0), "task-who")],
            ..Task::new(
                self.t,
                "mail",
                t.say("task-offer").with("from", t.place(offer.at, &self.facts.names)),
            )
        }
    }

    fn pacts(&self, own: &OwnAlliance) -> impl Iterator<Item = Task<'a>> {
        let is_open = |stance| stance == Stance::OfferReceived && own.rank == Rank::Leader;
        own.alliance.treaties.iter().filter(move |treaty| is_open(treaty.stance)).map(|treaty| {
            let answer = |label, action| {
                self.button(self.t.get(label), action)
                    .with("alliance", treaty.with.0)
                    .drawn_for(Premise::Treaty(Some(treaty.stance)))
            };
            Task {
                buttons: vec![
                    answer("offer-accept", "pact").primary(),
                    answer("offer-refuse", "end"),
                ],
                links: vec![self.link(&format!("alliances/{}", treaty.with.0), "task-who")],
                ..Task::new(
                    self.t,
                    "friends",
                    self.t.say("task-pact").with("from", self.t.alliance(treaty.with, &own.names)),
                )
            }
        })
    }

    fn applications(&self, own: &OwnAlliance) -> impl Iterator<Item = Task<'a>> {
        let applicants = own.alliance.applicants.iter().filter(|_| own.rank >= Rank::Officer);
        applicants.filter_map(|number| own.row(number)).take(MAX_APPLICANTS).map(|row| {
            let number = row.profile.planet.0;
            let answer = |action| {
                self.button(self.t.get(format!("alliance-{action}")), action).with("member", number)
            };
            Task {
                buttons: vec![answer("admit").primary(), answer("decline")],
                links: vec![self.link(&format!("planets/{number}"), "task-who")],
                ..Task::new(
                    self.t,
                    "friends",
                    self.t.say("task-applicant").with("from", self.t.planet(&row.profile)),
                )
            }
        })
    }
}

pub(super) fn read(form: &mut Form) -> Option<Action> {
    let action = match form.text("action") {
        "resettle" => return Some(Action::Resettle { to: None }),
        "admit" => AllianceAction::Admit(PlanetNumber(form.quantity("member")?)),
        "decline" => AllianceAction::Decline(PlanetNumber(form.quantity("member")?)),
        "pact" => AllianceAction::OfferPact(AllianceNumber(form.quantity("alliance")?)),
        "end" => AllianceAction::EndPact(AllianceNumber(form.quantity("alliance")?)),
        _ => return form.unknown_action(),
    };
    Some(Action::Alliance { action })
}
