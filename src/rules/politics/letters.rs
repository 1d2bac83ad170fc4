//! What bots write to people, and the answers to their offers. A letter has no text: it is worded when it is read.

use serde::{Deserialize, Serialize};

use super::{DeedKind, Reason, Request};
use crate::rules::groups::{AllianceAction, AllianceNumber, GroupRefusal, Stance};
use crate::rules::planets::stat::Stats;
use crate::rules::{Coordinates, Event, Planet, PlanetNumber, Refusal, Stocks, Tick, WorldSlice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub tone: Tone,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Gentle,
    Fierce,
    Stern,
    Shrewd,
    Sly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Offer(Terms),
    Threat,
    Betrayal,
    /// To whoever is about to win.
    Envy,
    War,
    Taunt,
    Respect,
    Thanks,
    Gift,
    /// To an ally, to join an attack.
    Call {
        at: Coordinates,
        lands: Tick,
    },
    Granted(Request),
    Denied(Request, Reason),
    NotAdmitted(Reason),
    NoPact(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    Truce,
    /// The price of a truce.
    Tribute(Stocks),
    Membership(AllianceNumber),
    Pact(AllianceNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub from: PlanetNumber,
    pub at: Coordinates,
    pub terms: Terms,
    pub lapses: Tick,
}

impl Tone {
    pub fn key(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Fierce => "fierce",
            Self::Stern => "stern",
            Self::Shrewd => "shrewd",
            Self::Sly => "sly",
        }
    }
}

impl Topic {
    /// The others are held to one in `letter_ticks` for each reader.
    fn is_awaited(self) -> bool {
        matches!(
            self,
            Self::Granted(_)
                | Self::Denied(..)
                | Self::NotAdmitted(_)
                | Self::NoPact(_)
                | Self::Offer(Terms::Pact(_))
                | Self::War
                | Self::Betrayal
        )
    }

    /// The other planet that it names.
    pub fn place(self) -> Option<Coordinates> {
        match self {
            Self::Call { at, .. } => Some(at),
            Self::Granted(request) | Self::Denied(request, _) => request.target(),
            _ => None,
        }
    }
}

impl Terms {
    /// What an answer does about an alliance.
    pub fn motion(self, accepts: bool) -> Option<AllianceAction> {
        match (self, accepts) {
            (Self::Membership(alliance), true) => Some(AllianceAction::Apply(alliance)),
            (Self::Pact(with), true) => Some(AllianceAction::OfferPact(with)),
            (Self::Pact(with), false) => Some(AllianceAction::EndPact(with)),
            _ => None,
        }
    }
}

impl Planet {
    /// A later offer of the same bot lapses later, so an old button does not answer that.
    pub fn offer(&self, from: PlanetNumber, lapses: Tick) -> Option<Offer> {
        let mut offers = self.ties.memory.offers.iter().copied();
        offers.find(|offer| (offer.from, offer.lapses) == (from, lapses))
    }
}

impl WorldSlice<'_> {
    pub(in crate::rules) fn write(
        &mut self,
        bot: &mut Planet,
        mut reader: Planet,
        letter: Letter,
    ) -> Result<Event, Refusal> {
        let (tick, rules) = (self.tick(), self.rules);
        let is_too_soon = |last| tick < last + rules.politics.letter_ticks;
        if !rules.politics.is_on() || !bot.is_bot || reader.is_bot {
            return Err(GroupRefusal::NoLetter.into());
        }
        if !letter.topic.is_awaited() {
            if reader.vacation.is_binding()
                || reader.is_adrift()
                || reader.ties.memory.last_letter.is_some_and(is_too_soon)
            {
                return Err(GroupRefusal::NoLetter.into());
            }
            reader.ties.memory.last_letter = Some(tick);
        }
        match letter.topic {
            Topic::Offer(terms) => {
                let (offers, lapses) =
                    (&mut reader.ties.memory.offers, tick + rules.politics.offer_ticks);
                offers.retain(|offer| offer.from != bot.number && tick < offer.lapses);
                offers.push(Offer { from: bot.number, at: bot.coordinates, terms, lapses });
                bot.ties.memory.extend_truce(reader.number, lapses, tick);
            }
            Topic::Granted(Request::Truce) => self.make_truce(bot, &mut reader),
            Topic::Granted(Request::Join) => bot.remember(DeedKind::Promised, &reader, tick, rules),
            Topic::Granted(_) => bot.remember(DeedKind::Obliged, &reader, tick, rules),
            _ => {}
        }
        let sent = Event::LetterSent { to: reader.coordinates };
        self.tell(reader.number, [Event::Letter { from: bot.coordinates, letter }]);
        self.put(reader);
        Ok(sent)
    }

    /// Needs the bot, and what the offer's [motion](Terms::motion) does.
    pub(in crate::rules) fn answer(
        &mut self,
        planet: &mut Planet,
        from: PlanetNumber,
        lapses: Tick,
        accepts: bool,
    ) -> Result<Event, Refusal> {
        let (tick, rules) = (self.tick(), self.rules);
        let offer = planet.offer(from, lapses).filter(|offer| self.still_stands(offer, planet));
        let (offer, bot) = offer.zip(self.get(from)).ok_or(GroupRefusal::NoSuchOffer)?;
        let mut bot = bot.clone();
        if let Some(motion) = offer.terms.motion(accepts) {
            let event = self.resolve(planet, motion)?;
            self.tell(planet.number, [event]);
            bot = self.get(from).cloned().unwrap_or(bot);
        }
        match offer.terms {
            _ if !accepts => {
                if planet.ties.memory.truce_until(from, tick).is_none() {
                    bot.ties.memory.end_truce(planet.number);
                }
                bot.remember(DeedKind::Snubbed, planet, tick, rules);
            }
            Terms::Truce => self.make_truce(&mut bot, planet),
            Terms::Tribute(stocks) => {
                planet.stocks = planet.stocks.less(stocks)?;
                bot.receive(stocks, &Stats::of(&bot, rules));
                bot.remember(DeedKind::Given, planet, tick, rules);
                self.make_truce(&mut bot, planet);
            }
            Terms::Membership(_) => bot.remember(DeedKind::Promised, planet, tick, rules),
            Terms::Pact(_) => {}
        }
        planet.ties.memory.offers.retain(|other| *other != offer);
        self.put(bot);
        Ok(Event::OfferAnswered { to: offer.at, accepts })
    }

    /// A pact may have been answered among the alliance's treaties meanwhile.
    fn still_stands(&self, offer: &Offer, planet: &Planet) -> bool {
        let own = planet.ties.alliance.and_then(|own| self.alliance(own));
        self.tick() < offer.lapses
            && match offer.terms {
                Terms::Pact(with) => {
                    own.and_then(|own| own.stance(with)) == Some(Stance::OfferReceived)
                }
                _ => true,
            }
    }

    fn make_truce(&self, bot: &mut Planet, person: &mut Planet) {
        let (tick, until) = (self.tick(), self.tick() + self.rules.politics.truce_ticks);
        bot.ties.memory.extend_truce(person.number, until, tick);
        person.ties.memory.extend_truce(bot.number, until, tick);
    }
}
