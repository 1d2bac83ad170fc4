//! What a bot has to say to people. The rules drop a letter if its reader has had one lately.

use crate::bots::planner::Planner;
use crate::bots::{Attitude, Personality, Profile};
use crate::rules::politics::{Deed, DeedKind, Letter, Terms, Topic};
use crate::rules::{Action, Stocks, scale};

/// A tribute is so many ticks of what it takes its victim to earn, for each hundred that the truce lasts.
const TRIBUTE_TICKS: i64 = 2;

impl Planner<'_> {
    pub fn write(&mut self, to: &Profile, topic: Topic) {
        if !to.is_bot && self.rules.politics.is_on() {
            let letter = Letter { tone: self.traits.personality.tone(), topic };
            self.actions.push(Action::Write { target: to.at, letter });
        }
    }

    pub fn write_letters(&mut self) {
        let view = self.view;
        for person in view.profiles.values().filter(|it| !it.is_bot) {
            // A gift comes between two ticks, and so after the visit of the first.
            let is_new = |deed: &&Deed| {
                let age = self.tick - deed.tick - i64::from(deed.kind == DeedKind::Given);
                deed.by == person.planet && (0..self.gap).contains(&age)
            };
            let mut news = view.planet.ties.memory.deeds.iter().filter(is_new);
            let answer = news.find_map(|deed| self.answer_to(deed, person));
            if let Some(topic) = answer.or_else(|| self.overture(person)) {
                self.write(person, topic);
            }
        }
    }

    fn answer_to(&self, deed: &Deed, person: &Profile) -> Option<Topic> {
        let may_offer = self.may_offer(person);
        let wants_peace = person.points >= self.points && !self.traits.is(Personality::Raider);
        match (deed.kind, deed.times) {
            (DeedKind::Betrayed, _) => Some(Topic::Betrayal),
            (DeedKind::Helped, _) | (DeedKind::Given | DeedKind::FoughtBeside, 1) => {
                Some(Topic::Thanks)
            }
            (DeedKind::Raided, _) if self.freshness(DeedKind::Betrayed, person.planet) > 0 => None,
            (DeedKind::Raided, 2..) if may_offer && wants_peace => Some(Topic::Offer(Terms::Truce)),
            (DeedKind::Raided | DeedKind::Ousted, 1) => Some(Topic::Threat),
            (DeedKind::Won, 2..) if may_offer && !self.traits.is(Personality::Turtle) => {
                Some(Topic::Offer(Terms::Tribute(self.tribute(person))))
            }
            (DeedKind::Won, 1) => Some(Topic::Taunt),
            (DeedKind::Repulsed, 1) => Some(Topic::Respect),
            _ => None,
        }
    }

    fn overture(&mut self, person: &Profile) -> Option<Topic> {
        let memory = self.rules.politics.memory_ticks;
        if self.is_menace(person) {
            return self.once_in(memory * 8).then_some(Topic::Envy);
        }
        let alliance =
            self.led().filter(|_| person.alliance.is_none() && self.may_offer(person))?;
        let is_welcome = self.admits(person, alliance.members.len()).is_ok();
        (is_welcome && self.once_in(memory * 2))
            .then_some(Topic::Offer(Terms::Membership(alliance.number)))
    }

    /// It holds its fire while an offer waits, so it makes none with a fleet on its way.
    fn may_offer(&self, person: &Profile) -> bool {
        !self.is_going_to(person)
            && !self.is_menace(person)
            && self.planet.ties.memory.truce_until(person.planet, self.tick).is_none()
            && self.freshness(DeedKind::Snubbed, person.planet) == 0
            && self.freshness(DeedKind::Betrayed, person.planet) == 0
    }

    /// Whoever is larger, or not much smaller and has lately beaten it off.
    pub(super) fn fears(&self, other: &Profile) -> bool {
        let has_lost = self.freshness(DeedKind::Repulsed, other.planet) > 50;
        other.points >= scale(self.points, if has_lost { 70 } else { 125 }, 100)
    }

    pub fn likes(&self, other: &Profile) -> bool {
        self.attitude(other) >= Attitude::Warm
    }

    fn tribute(&self, person: &Profile) -> Stocks {
        let ticks = self.rules.politics.truce_ticks * TRIBUTE_TICKS;
        let percent = scale(person.points, ticks, self.points.max(1)).min(ticks);
        let output = self.stats.output();
        Stocks { ore: output.ore, crystal: output.crystal, ..Stocks::default() }
            .map(|amount| scale(amount, percent, 100))
    }
}
