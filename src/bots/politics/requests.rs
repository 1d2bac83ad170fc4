//! Says yes or no to what a person asks.

use crate::bots::planner::Planner;
use crate::bots::{Attitude, Personality, Profile};
use crate::rules::Action;
use crate::rules::politics::{DeedKind, Reason, Request};

impl Planner<'_> {
    pub fn grant(&mut self, asker: &Profile, request: Request) -> Result<(), Reason> {
        if request != Request::Truce && self.attitude(asker) < Attitude::Neutral {
            return Err(if self.is_menace(asker) { Reason::Menace } else { Reason::Dislike });
        }
        match request {
            Request::Attack { .. } | Request::Hold { .. } if !asker.is_ally_of(&self.planet) => {
                Err(Reason::Stranger)
            }
            Request::Attack { at, lands } => {
                let target =
                    self.view.profiles.values().find(|it| it.at == at).ok_or(Reason::NotAllowed)?;
                self.attack_on_request(target, lands)
            }
            Request::Defend { .. } if !asker.is_friend_of(&self.planet) => Err(Reason::Stranger),
            Request::Defend { .. } if self.traits.is(Personality::Opportunist) => {
                Err(Reason::Selfish)
            }
            Request::Defend { lands } => self.defend_on_request(asker, lands),
            Request::Hold { at } => self.hold_on_request(at),
            Request::Aid => self.aid(asker),
            Request::Truce => self.make_truce(asker),
            Request::Join => self.join(asker),
        }
    }

    /// It calls back what it has sent.
    fn make_truce(&mut self, asker: &Profile) -> Result<(), Reason> {
        let is_at_peace = asker.is_friend_of(&self.planet)
            || self.planet.ties.memory.truce_until(asker.planet, self.tick).is_some();
        match () {
            () if self.is_menace(asker) => return Err(Reason::Menace),
            () if is_at_peace => return Err(Reason::NotNeeded),
            () if self.freshness(DeedKind::Betrayed, asker.planet) > 0
                || self.attitude(asker) == Attitude::Hostile =>
            {
                return Err(Reason::Dislike);
            }
            () if !self.fears(asker)
                && !self.likes(asker)
                && !self.traits.is(Personality::Miner) =>
            {
                return Err(Reason::NothingToFear);
            }
            () => {}
        }
        let recalls = self.fleets_bound_for(asker).map(|fleet| Action::Recall { slot: fleet.slot });
        self.actions.extend(recalls.collect::<Vec<_>>());
        Ok(())
    }
}
