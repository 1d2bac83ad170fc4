//! Founds, joins and fills alliances.

use super::mind::Mind;
use crate::rules::Action;
use crate::rules::together::galaxy::Placement;
use crate::rules::together::{Alliance, Motion, Stance};

/// Larger alliances would leave a small round without targets.
const BOTS_PER_ALLIANCE: usize = 4;

impl Mind<'_> {
    pub fn seek_allies(&mut self) {
        let (view, ties) = (self.view, &self.planet.ties);
        let most = Alliance::most_members(view.placement, self.rules);
        if let Some((alliance, bots)) = &view.led {
            let mut members = alliance.members.len();
            for applicant in &alliance.applicants {
                let is_welcome = members < most
                    && if bots.contains(applicant) {
                        members < BOTS_PER_ALLIANCE
                    } else {
                        view.placement != Placement::Together
                    };
                members += usize::from(is_welcome);
                self.propose(if is_welcome {
                    Motion::Admit(*applicant)
                } else {
                    Motion::Decline(*applicant)
                });
            }
            // Or whoever has offered a pact would wait for an answer for ever.
            for offer in
                alliance.treaties.iter().filter(|treaty| treaty.stance == Stance::OfferReceived)
            {
                self.propose(Motion::EndPact(offer.with));
            }
        } else if ties.alliance.is_none()
            && ties.applied_to.is_none()
            && self.temper.loyalty > 0
            && self.tick > 0
        {
            let open: Vec<_> = view
                .prospects
                .iter()
                .filter(|alliance| alliance.members < most.min(BOTS_PER_ALLIANCE))
                .collect();
            let pick = usize::try_from(self.whims.roll(0..=i64::from(u32::MAX))).unwrap_or(0);
            if self.temper.founds_alliance {
                self.propose(Motion::Found);
            } else if let Some(alliance) = open.get(pick % open.len().max(1)) {
                self.propose(Motion::Apply(alliance.number));
            }
        }
    }

    fn propose(&mut self, motion: Motion) {
        self.actions.push(Action::Alliance { motion });
    }
}
