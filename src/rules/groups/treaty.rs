//! Pacts and wars. Each of the two alliances holds its own side of one.

use serde::{Deserialize, Serialize};

use super::{Alliance, AllianceEventKind, AllianceNumber, GroupRefusal};
use crate::rules::{Ruleset, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treaty {
    pub with: AllianceNumber,
    pub stance: Stance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    OfferMade,
    OfferReceived,
    Pact,
    /// A pact has been ended.
    Truce {
        until: Tick,
    },
    /// Both sides earn more experience. Those on whom it was declared may strike back at any size.
    War {
        from: Tick,
        until: Tick,
        is_declarer: bool,
    },
}

impl Treaty {
    pub fn holds_at(&self, tick: Tick) -> bool {
        match self.stance {
            Stance::Truce { until } | Stance::War { until, .. } => tick < until,
            Stance::OfferMade | Stance::OfferReceived | Stance::Pact => true,
        }
    }

    /// An offer binds nobody, and is known to the two alliances alone.
    pub fn binds(&self) -> bool {
        !matches!(self.stance, Stance::OfferMade | Stance::OfferReceived)
    }

    pub(super) fn peace_until(&self) -> Tick {
        match self.stance {
            Stance::Pact => Tick::MAX,
            Stance::Truce { until } => until,
            _ => 0,
        }
    }
}

impl Alliance {
    /// Makes the pact if the other has offered it too.
    pub(super) fn offer_pact(
        &mut self,
        other: &mut Self,
        tick: Tick,
        rules: &Ruleset,
    ) -> Result<AllianceEventKind, GroupRefusal> {
        let max = rules.alliances.pacts;
        let (stance, what) = match self.stance(other.number) {
            // Or offering and withdrawing in turn would flood the other side's news.
            None if self.withdrew_at == Some(tick) => return Err(GroupRefusal::JustWithdrew),
            None => (Stance::OfferMade, AllianceEventKind::PactOffered(other.number)),
            Some(Stance::OfferReceived) => {
                (Stance::Pact, AllianceEventKind::PactMade(other.number))
            }
            Some(_) => return Err(GroupRefusal::TreatyInTheWay),
        };
        // A truce counts, or pacts made and ended in turn would buy peace with everyone.
        if self.count(|stance| {
            matches!(stance, Stance::Pact | Stance::OfferMade | Stance::Truce { .. })
        }) >= max
        {
            return Err(GroupRefusal::TooManyPacts { max });
        }
        self.agree(other, Some(stance));
        Ok(what)
    }

    /// Also withdraws or declines an offer.
    pub(super) fn end_pact(
        &mut self,
        other: &mut Self,
        tick: Tick,
        rules: &Ruleset,
    ) -> Result<AllianceEventKind, GroupRefusal> {
        let (with, until) = (other.number, tick + rules.fair_play.parting_ticks);
        let (stance, what) = match self.stance(with) {
            Some(Stance::Pact) => (
                Some(Stance::Truce { until }),
                AllianceEventKind::PactEnded { with, peace_until: until },
            ),
            Some(Stance::OfferMade) => {
                self.withdrew_at = Some(tick);
                (None, AllianceEventKind::OfferDropped(with))
            }
            Some(Stance::OfferReceived) => (None, AllianceEventKind::OfferDropped(with)),
            _ => return Err(GroupRefusal::NoSuchTreaty),
        };
        self.agree(other, stance);
        Ok(what)
    }

    pub(super) fn declare_war(
        &mut self,
        other: &mut Self,
        tick: Tick,
        rules: &Ruleset,
    ) -> Result<AllianceEventKind, GroupRefusal> {
        let terms = &rules.alliances;
        if self.treaties.iter().any(|treaty| treaty.with == other.number && treaty.binds()) {
            return Err(GroupRefusal::TreatyInTheWay);
        }
        if self.count(|stance| matches!(stance, Stance::War { is_declarer: true, .. }))
            >= terms.wars
        {
            return Err(GroupRefusal::TooManyWars { max: terms.wars });
        }
        let from = tick + terms.war_notice_ticks;
        self.agree(
            other,
            Some(Stance::War { from, until: from + terms.war_ticks, is_declarer: true }),
        );
        Ok(AllianceEventKind::WarDeclared { on: other.number, from })
    }

    /// Writes both sides, from this one's point of view.
    pub(super) fn agree(&mut self, other: &mut Self, stance: Option<Stance>) {
        let mirrored = stance.map(|stance| match stance {
            Stance::OfferMade => Stance::OfferReceived,
            Stance::OfferReceived => Stance::OfferMade,
            Stance::War { from, until, is_declarer } => {
                Stance::War { from, until, is_declarer: !is_declarer }
            }
            same => same,
        });
        for (with, stance, side) in [
            (other.number, stance, &mut self.treaties),
            (self.number, mirrored, &mut other.treaties),
        ] {
            side.retain(|treaty| treaty.with != with);
            side.extend(stance.map(|stance| Treaty { with, stance }));
        }
    }

    pub fn stance(&self, with: AllianceNumber) -> Option<Stance> {
        self.treaties.iter().find(|treaty| treaty.with == with).map(|treaty| treaty.stance)
    }

    fn count(&self, counts: fn(Stance) -> bool) -> usize {
        self.treaties.iter().filter(|treaty| counts(treaty.stance)).count()
    }
}
