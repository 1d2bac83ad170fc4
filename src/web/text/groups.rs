//! Words for alliances and the market.

use std::borrow::Borrow;

use super::Text;
use crate::app::view::rankings::Profile;
use crate::app::{AllianceNames, Names};
use crate::rules::Coordinates;
use crate::rules::groups::{AllianceEvent, AllianceEventKind, AllianceNumber, Group, Rank, Stance};
use crate::rules::market::{Hindrance, LOT, MarketOrderRequest, Pair};
use crate::rules::sites::Site;

impl Text {
    pub fn rank(&self, rank: impl Borrow<Rank>) -> String {
        self.get(format!("rank-{}", rank.borrow().key()))
    }

    /// As "New Terra (1:2:3)".
    pub fn planet(&self, profile: &Profile) -> String {
        let name = profile.planet_name.clone().unwrap_or_else(|| self.get("rankings-erased"));
        let id = if profile.is_program { "planet-at-program" } else { "planet-at" };
        self.say(id).with("name", name).with("at", profile.coordinates).to_string()
    }

    /// The same for the planet at some coordinates, or those alone if its name is not known. A site has its own.
    pub fn place(&self, at: impl Borrow<Coordinates>, names: &Names) -> String {
        let at = at.borrow();
        if let Some(site) = Site::at(*at) {
            return self.site(site);
        }
        names.planets.get(at).map_or_else(
            || at.to_string(),
            |name| self.say("planet-at").with("name", name).with("at", at).worded(),
        )
    }

    pub fn hindrance(&self, hindrance: Hindrance) -> String {
        self.get(format!("market-{}", hindrance.key()))
    }

    /// Its name if it has one, and otherwise its coordinates or its number.
    pub fn group(&self, group: impl Borrow<Group>, name: Option<&String>) -> String {
        name.cloned().unwrap_or_else(|| match *group.borrow() {
            Group::Galaxy { cluster, galaxy } => {
                self.say("map-galaxy").with("cluster", cluster).with("galaxy", galaxy).to_string()
            }
            Group::Alliance(number) => {
                self.say("alliance-number").with("number", number.0).to_string()
            }
        })
    }

    pub fn alliance(&self, number: impl Borrow<AllianceNumber>, names: &AllianceNames) -> String {
        self.group(Group::Alliance(*number.borrow()), names.get(number.borrow()))
    }

    pub fn stance(&self, stance: impl Borrow<Stance>) -> String {
        let message = match *stance.borrow() {
            Stance::OfferMade => self.say("stance-offer-made"),
            Stance::OfferReceived => self.say("stance-offer-received"),
            Stance::Pact => self.say("stance-pact"),
            Stance::Truce { until } => self.say("stance-truce").with("until", until),
            Stance::War { from, until, .. } => {
                self.say("stance-war").with("from", from).with("until", until)
            }
        };
        message.to_string()
    }

    /// As "Alloy for ore".
    pub fn pair(&self, pair: impl Borrow<Pair>) -> String {
        self.get(format!("pair-{}", pair.borrow().key()))
    }

    /// As "buy 500 alloy at 380 ore per 100".
    pub fn request(&self, request: &MarketOrderRequest) -> String {
        self.say(format!("market-order-{}", request.direction.key()))
            .with("goods", self.amount(request.pair.goods, request.amount))
            .with("price", self.amount(request.pair.money, request.price))
            .with("lot", LOT)
            .to_string()
    }

    /// In the third person, so that it reads the same in the news and in the chronicle.
    pub fn alliance_event(&self, event: &AllianceEvent, names: &Names) -> String {
        use AllianceEventKind as D;
        let message = match event.what {
            D::Founded => self.say("alliance-event-founded"),
            D::Dissolved => self.say("alliance-event-dissolved"),
            D::Applied => self.say("alliance-event-applied"),
            D::Withdrew => self.say("alliance-event-withdrew"),
            D::Declined => self.say("alliance-event-declined"),
            D::Joined => self.say("alliance-event-joined"),
            D::Left => self.say("alliance-event-left"),
            D::Expelled => self.say("alliance-event-expelled"),
            D::Appointed(rank) => {
                self.say("alliance-event-appointed").with("rank", self.rank(rank))
            }
            D::Deposited(stocks) => {
                self.say("alliance-event-deposited").with("stocks", self.stocks(stocks))
            }
            D::PaidOut(stocks) => {
                self.say("alliance-event-paid-out").with("stocks", self.stocks(stocks))
            }
            D::PactOffered(_) => self.say("alliance-event-pact-offered"),
            D::OfferDropped(_) => self.say("alliance-event-offer-dropped"),
            D::PactMade(_) => self.say("alliance-event-pact-made"),
            D::PactEnded { peace_until, .. } => {
                self.say("alliance-event-pact-ended").with("tick", peace_until)
            }
            D::WarDeclared { from, .. } => self.say("alliance-event-war").with("tick", from),
            D::Booked { lands } => self.say("alliance-event-booked").with("tick", lands),
            D::Unbooked { lands } => self.say("alliance-event-unbooked").with("tick", lands),
            D::WonderOrdered { stage, done_at } => {
                self.say("alliance-event-wonder-ordered").with("stage", stage).with("tick", done_at)
            }
            D::WonderGrew { stages } => {
                self.say("alliance-event-wonder-grew").with("stage", stages)
            }
            D::WonderFinished { wins_at } => {
                self.say("alliance-event-wonder-finished").with("tick", wins_at)
            }
            D::WonderHit { stages } => self.say("alliance-event-wonder-hit").with("stage", stages),
            D::WonderAbandoned => self.say("alliance-event-wonder-abandoned"),
            D::Frozen => self.say("alliance-event-frozen"),
            D::Thawed => self.say("alliance-event-thawed"),
            D::Victory => self.say("alliance-event-victory"),
        };
        let alliance = |number| self.alliance(number, &names.alliances);
        let told = message
            .with("alliance", alliance(event.alliance))
            .with("other", event.other().map(alliance).unwrap_or_default())
            .with("at", self.place(event.at, names))
            .worded();
        match event.by {
            Some(by) => self
                .say("alliance-event-by")
                .with("event", told)
                .with("by", self.place(by, names))
                .worded(),
            None => told,
        }
    }
}
