//! Words for alliances and the market.

use std::borrow::Borrow;

use super::{Message, Text};
use crate::app::AllianceNames;
use crate::app::view::rankings::Profile;
use crate::rules::market::{LOT, Pair, Tender};
use crate::rules::together::{
    Affair, AllianceNumber, Circle, Development, Objection, Rank, Stance,
};

impl Text {
    pub fn rank(&self, rank: impl Borrow<Rank>) -> String {
        self.get(format!("rank-{}", rank.borrow().key()))
    }

    /// As "New Terra (1:2:3)".
    pub fn planet(&self, profile: &Profile) -> String {
        let name = profile.planet_name.clone().unwrap_or_else(|| self.get("rankings-erased"));
        self.say("planet-at").with("name", name).with("at", profile.coordinates).to_string()
    }

    /// Its name if it has one, and otherwise its coordinates or its number.
    pub fn circle(&self, circle: impl Borrow<Circle>, name: Option<&String>) -> String {
        name.cloned().unwrap_or_else(|| match *circle.borrow() {
            Circle::Galaxy { cluster, galaxy } => {
                self.say("map-galaxy").with("cluster", cluster).with("galaxy", galaxy).to_string()
            }
            Circle::Alliance(number) => {
                self.say("alliance-number").with("number", number.0).to_string()
            }
        })
    }

    pub fn alliance(&self, number: impl Borrow<AllianceNumber>, names: &AllianceNames) -> String {
        self.circle(Circle::Alliance(*number.borrow()), names.get(number.borrow()))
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
    pub fn tender(&self, tender: &Tender) -> String {
        self.say(format!("tender-{}", tender.direction.key()))
            .with("goods", self.amount(tender.pair.goods, tender.amount))
            .with("price", self.amount(tender.pair.money, tender.price))
            .with("lot", LOT)
            .to_string()
    }

    /// In the third person, so that it reads the same in the news and in the chronicle.
    pub fn affair(&self, affair: &Affair, names: &AllianceNames) -> String {
        use Development as D;
        let message = match affair.what {
            D::Founded => self.say("affair-founded"),
            D::Dissolved => self.say("affair-dissolved"),
            D::Applied => self.say("affair-applied"),
            D::Withdrew => self.say("affair-withdrew"),
            D::Declined => self.say("affair-declined"),
            D::Joined => self.say("affair-joined"),
            D::Left => self.say("affair-left"),
            D::Expelled => self.say("affair-expelled"),
            D::Appointed(rank) => self.say("affair-appointed").with("rank", self.rank(rank)),
            D::Deposited(stocks) => {
                self.say("affair-deposited").with("stocks", self.stocks(stocks))
            }
            D::PaidOut(stocks) => self.say("affair-paid-out").with("stocks", self.stocks(stocks)),
            D::PactOffered(_) => self.say("affair-pact-offered"),
            D::OfferDropped(_) => self.say("affair-offer-dropped"),
            D::PactMade(_) => self.say("affair-pact-made"),
            D::PactEnded { peace_until, .. } => {
                self.say("affair-pact-ended").with("tick", peace_until)
            }
            D::WarDeclared { from, .. } => self.say("affair-war").with("tick", from),
            D::Booked { lands } => self.say("affair-booked").with("tick", lands),
            D::Unbooked { lands } => self.say("affair-unbooked").with("tick", lands),
            D::WonderOrdered { stage, done_at } => {
                self.say("affair-wonder-ordered").with("stage", stage).with("tick", done_at)
            }
            D::WonderGrew { stages } => self.say("affair-wonder-grew").with("stage", stages),
            D::WonderFinished { wins_at } => {
                self.say("affair-wonder-finished").with("tick", wins_at)
            }
            D::WonderHit { stages } => self.say("affair-wonder-hit").with("stage", stages),
            D::WonderAbandoned => self.say("affair-wonder-abandoned"),
            D::Victory => self.say("affair-victory"),
        };
        let other = affair.other().map(|other| self.alliance(other, names)).unwrap_or_default();
        message
            .with("alliance", self.alliance(affair.alliance, names))
            .with("other", other)
            .with("at", affair.at)
            .to_string()
    }

    pub(super) fn objection(&self, objection: Objection) -> Message<'_> {
        use Objection as O;
        match objection {
            O::AtPeace { until: None } => self.say("objection-pact"),
            O::AtPeace { until: Some(until) } => self.say("objection-peace").with("until", until),
            O::NotInGalaxy => self.say("objection-galaxy"),
            O::NotAdrift => self.say("objection-not-adrift"),
            O::FleetsUnderWay => self.say("objection-fleets"),
            O::TooLateToHelp => self.say("objection-too-late"),
            O::TooEarlyToHelp { from } => self.say("objection-too-early").with("from", from),
            O::AidCapped { left } => self.say("objection-aid").with("left", left),
            O::NoSuchAlliance => self.say("objection-no-alliance"),
            O::NotInAlliance => self.say("objection-not-in"),
            O::AlreadyInAlliance => self.say("objection-already-in"),
            O::AlreadyApplied => self.say("objection-applied"),
            O::NoSuchApplication => self.say("objection-no-application"),
            O::NoSuchMember => self.say("objection-no-member"),
            O::RankNeeded(Rank::Leader) => self.say("objection-leader"),
            O::RankNeeded(_) => self.say("objection-officer"),
            O::Outranked => self.say("objection-outranked"),
            O::AllianceFull { most } => self.say("objection-full").with("most", most),
            O::TooManyApplicants { most } => self.say("objection-applicants").with("most", most),
            O::JustLeft { until } => self.say("objection-just-left").with("until", until),
            O::ApplicantUnderAttack => self.say("objection-applicant-attacked"),
            O::JustWithdrew => self.say("objection-just-withdrew"),
            O::OwnAlliance => self.say("objection-own"),
            O::TreatyInTheWay => self.say("objection-treaty"),
            O::NoSuchTreaty => self.say("objection-no-treaty"),
            O::TooManyPacts { most } => self.say("objection-pacts").with("most", most),
            O::TooManyWars { most } => self.say("objection-wars").with("most", most),
            O::AlreadyBooked => self.say("objection-booked"),
            O::TooManyBookings { most } => self.say("objection-bookings").with("most", most),
            O::NoSuchBooking => self.say("objection-no-booking"),
            O::NoWonders => self.say("objection-no-wonders"),
            O::WonderNotOpen { from } => self.say("objection-wonder-closed").with("from", from),
            O::TooFewMembers { least } => self.say("objection-few").with("least", least),
            O::WonderBusy => self.say("objection-wonder-busy"),
            O::WonderComplete => self.say("objection-wonder-complete"),
            O::NoSuchWonder => self.say("objection-no-wonder"),
            O::HostsWonder => self.say("objection-host"),
        }
    }
}
