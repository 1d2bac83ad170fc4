//! Founds, joins and fills alliances.

use super::planner::Planner;
use crate::rules::Action;
use crate::rules::groups::galaxy::Placement;
use crate::rules::groups::{Alliance, AllianceAction, Stance};

/// Larger alliances would leave a small round without targets.
const BOTS_PER_ALLIANCE: usize = 4;

impl Planner<'_> {
    pub fn seek_allies(&mut self) {
        let (view, ties) = (self.view, &self.planet.ties);
        let max = Alliance::max_members(view.context.placement, self.rules);
        if let Some((alliance, bots)) = &view.led {
            let mut members = alliance.members.len();
            for applicant in &alliance.applicants {
                let is_welcome = members < max
                    && if bots.contains(applicant) {
                        members < BOTS_PER_ALLIANCE
                    } else {
                        view.context.placement != Placement::Together
                    };
                members += usize::from(is_welcome);
                self.propose(if is_welcome {
                    AllianceAction::Admit(*applicant)
                } else {
                    AllianceAction::Decline(*applicant)
                });
            }
            // Or whoever has offered a pact would wait for an answer for ever.
            for offer in
                alliance.treaties.iter().filter(|treaty| treaty.stance == Stance::OfferReceived)
            {
                self.propose(AllianceAction::EndPact(offer.with));
            }
        } else if ties.alliance.is_none()
            && ties.applied_to.is_none()
            && self.traits.loyalty > 0
            && self.tick > 0
        {
            let open: Vec<_> = view
                .open_alliances
                .iter()
                .filter(|alliance| alliance.members < max.min(BOTS_PER_ALLIANCE))
                .collect();
            let pick = usize::try_from(self.whims.roll(0..=i64::from(u32::MAX))).unwrap_or(0);
            if self.traits.founds_alliance {
                self.propose(AllianceAction::Found);
            } else if let Some(alliance) = open.get(pick % open.len().max(1)) {
                self.propose(AllianceAction::Apply(alliance.number));
            }
        }
    }

    pub fn propose(&mut self, action: AllianceAction) {
        self.actions.push(Action::Alliance { action });
    }
}
