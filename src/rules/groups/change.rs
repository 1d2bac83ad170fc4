//! Works an action out on copies, which are put back only once nothing can refuse it any more.

use super::aid::{self, Transfer, TransferKind};
use super::{
    Alliance, AllianceAction, AllianceEventKind, AllianceNumber, Booking, GroupRefusal, Rank,
    wonder,
};
use crate::rules::planets::stat::LIMIT;
use crate::rules::values::share::apportion;
use crate::rules::war::fair_play;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::vacation::Vacation;
use crate::rules::{Coordinates, Planet, PlanetNumber, Refusal, Stocks, Tick, WorldSlice, market};

pub(super) struct AllianceChange<'c, 'r> {
    pub slice: &'c WorldSlice<'r>,
    pub actor: &'c mut Planet,
    pub alliance: Alliance,
    pub other: Option<Alliance>,
    /// The planet that the action is about, unless that is the actor.
    pub subject: Option<Planet>,
    pub transfers: Vec<Transfer>,
}

type Outcome = Result<AllianceEventKind, Refusal>;

impl AllianceChange<'_, '_> {
    pub fn decide(&mut self, action: AllianceAction) -> Outcome {
        let (tick, rules) = (self.slice.tick(), self.slice.rules);
        if action.min_rank() > self.rank() {
            return Err(GroupRefusal::RankNeeded(action.min_rank()).into());
        }
        match action {
            AllianceAction::Found => self.check_free().map(|()| AllianceEventKind::Founded),
            AllianceAction::Apply(_) => self.apply(),
            AllianceAction::Withdraw => {
                // Or applying and withdrawing in turn would flood the members' news.
                self.actor.ties.joins_from = tick + 1;
                self.close_application(self.actor.number, AllianceEventKind::Withdrew)
            }
            AllianceAction::Decline(planet) => {
                self.close_application(planet, AllianceEventKind::Declined)
            }
            AllianceAction::Admit(planet) => {
                self.close_application(planet, AllianceEventKind::Joined)?;
                self.check_room()?;
                self.check_not_attacked(planet)?;
                self.alliance.add(planet, Rank::Member);
                Ok(AllianceEventKind::Joined)
            }
            AllianceAction::Expel(planet)
                if self.alliance.rank_of(planet).ok_or(GroupRefusal::NoSuchMember)?
                    >= self.alliance.expels_below(self.actor.number, self.rank()) =>
            {
                Err(GroupRefusal::Outranked.into())
            }
            AllianceAction::Expel(planet) => {
                self.part_with(planet).map(|_| AllianceEventKind::Expelled)
            }
            AllianceAction::Quit => self.part_with(self.actor.number),
            AllianceAction::Appoint(planet, rank) => self.appoint(planet, rank),
            AllianceAction::Deposit(stocks) => self.deposit(stocks),
            AllianceAction::PayOut(planet, stocks) => self.pay_out(planet, stocks),
            AllianceAction::OfferPact(with) => {
                self.negotiate(with, |own, other| own.offer_pact(other, tick, rules))
            }
            AllianceAction::EndPact(with) => {
                self.negotiate(with, |own, other| own.end_pact(other, tick, rules))
            }
            AllianceAction::DeclareWar(on) => {
                self.negotiate(on, |own, other| own.declare_war(other, tick, rules))
            }
            AllianceAction::Book(at, lands) => self.book(at, lands),
            AllianceAction::Unbook(target, lands) => self.unbook(target, lands),
            AllianceAction::BuildWonder => self.build_wonder(),
            AllianceAction::AbandonWonder => {
                let host = self.alliance.host.take().ok_or(GroupRefusal::NoSuchWonder)?;
                if host != self.actor.number {
                    self.check_leads()?;
                }
                self.planet(host).map(|_| AllianceEventKind::WonderAbandoned)
            }
        }
    }

    fn rank(&self) -> Rank {
        self.alliance.authority(self.actor.number, |number| self.slice.get(number))
    }

    /// For what no stand-in may do.
    fn check_leads(&self) -> Result<(), GroupRefusal> {
        match self.rank() {
            _ if self.alliance.leader() == Some(self.actor.number) => Ok(()),
            Rank::Leader => Err(GroupRefusal::OnlyStandingIn),
            _ => Err(GroupRefusal::RankNeeded(Rank::Leader)),
        }
    }

    /// Makes it the action's subject.
    fn planet(&mut self, number: PlanetNumber) -> Result<&mut Planet, Refusal> {
        if number == self.actor.number {
            return Ok(self.actor);
        }
        Ok(self.subject.insert(self.slice.get(number).ok_or(Refusal::NoSuchPlanet)?.clone()))
    }

    fn check_free(&self) -> Result<(), Refusal> {
        let ties = &self.actor.ties;
        Err(match (ties.alliance, ties.applied_to) {
            (Some(_), _) => GroupRefusal::AlreadyInAlliance,
            (_, Some(_)) => GroupRefusal::AlreadyApplied,
            _ if self.slice.tick() < ties.joins_from => {
                GroupRefusal::JustLeft { until: ties.joins_from }
            }
            _ => return Ok(()),
        }
        .into())
    }

    fn check_room(&self) -> Result<(), GroupRefusal> {
        let max = Alliance::max_members(self.slice.context.placement, self.slice.rules);
        if self.alliance.members.len() < max {
            Ok(())
        } else {
            Err(GroupRefusal::AllianceFull { max })
        }
    }

    /// Joining would turn the attack round.
    fn check_not_attacked(&self, applicant: PlanetNumber) -> Result<(), GroupRefusal> {
        let members = self.alliance.planets().filter_map(|member| self.slice.get(member));
        let mut flights = members.flat_map(|member| &member.fleets).filter_map(Fleet::approach);
        if flights.any(|flight| flight.target == applicant && flight.mission.is_hostile()) {
            Err(GroupRefusal::ApplicantUnderAttack)
        } else {
            Ok(())
        }
    }

    fn apply(&mut self) -> Outcome {
        self.check_free()?;
        self.check_room()?;
        let max = self.slice.rules.alliances.applicants;
        if self.alliance.applicants.len() >= max {
            return Err(GroupRefusal::TooManyApplicants { max }.into());
        }
        self.alliance.applicants.push(self.actor.number);
        Ok(AllianceEventKind::Applied)
    }

    fn close_application(&mut self, planet: PlanetNumber, what: AllianceEventKind) -> Outcome {
        self.alliance.take_application(planet)?;
        self.planet(planet)?.forget_promises();
        Ok(what)
    }

    fn part_with(&mut self, planet: PlanetNumber) -> Outcome {
        if self.alliance.host == Some(planet) {
            return Err(GroupRefusal::HostsWonder.into());
        }
        self.planet(planet)?.forget_promises();
        self.alliance.remove(planet);
        Ok(self.alliance.departure_event())
    }

    fn appoint(&mut self, planet: PlanetNumber, rank: Rank) -> Outcome {
        self.check_leads()?;
        if self.alliance.member(planet)?.rank == Rank::Leader {
            return Err(GroupRefusal::Outranked.into());
        }
        for member in &mut self.alliance.members {
            if member.planet == planet {
                member.rank = rank;
            } else if rank == Rank::Leader {
                member.rank = member.rank.min(Rank::Officer);
            }
        }
        self.planet(planet).map(|_| AllianceEventKind::Appointed(rank))
    }

    fn deposit(&mut self, stocks: Stocks) -> Outcome {
        let rules = self.slice.rules;
        fair_play::check_unprotected(self.actor, self.slice.tick(), rules)?;
        self.actor.stocks = self.actor.stocks.less(stocks)?;
        self.alliance.fund = self.alliance.fund + stocks;
        if let Some((stock, _)) = self.alliance.fund.present().find(|(_, amount)| *amount > LIMIT) {
            return Err(Refusal::NoRoomFor { stock });
        }
        if self.actor.is_bot {
            self.alliance.earmarked = self.alliance.earmarked + stocks;
        }
        let member = self.alliance.member(self.actor.number)?;
        member.paid_in = member.paid_in.saturating_add(market::worth(stocks, rules));
        Ok(AllianceEventKind::Deposited(stocks))
    }

    fn pay_out(&mut self, taker: PlanetNumber, stocks: Stocks) -> Outcome {
        let (tick, rules) = (self.slice.tick(), self.slice.rules);
        self.alliance.fund = self.alliance.fund.less(stocks)?;
        if !self.alliance.fund.covers(self.alliance.earmarked) {
            return Err(GroupRefusal::Earmarked.into());
        }
        let (member, worth) = (self.alliance.member(taker)?, market::worth(stocks, rules));
        member.paid_out = member.paid_out.saturating_add(worth);
        aid::receive(self.planet(taker)?, stocks, tick, rules)?;
        // It comes from those who have filled the fund.
        let paid_in: Vec<_> = self.alliance.members.iter().map(|member| member.paid_in).collect();
        let shares = self.alliance.planets().zip(apportion(worth, &paid_in));
        let transfers = shares.map(|(giver, points)| Transfer {
            kind: TransferKind::Aid,
            giver,
            taker,
            points,
        });
        self.transfers
            .extend(transfers.filter(|transfer| transfer.giver != taker && transfer.points > 0));
        Ok(AllianceEventKind::PaidOut(stocks))
    }

    fn negotiate(
        &mut self,
        with: AllianceNumber,
        deal: impl FnOnce(&mut Alliance, &mut Alliance) -> Result<AllianceEventKind, GroupRefusal>,
    ) -> Outcome {
        if with == self.alliance.number {
            return Err(GroupRefusal::OwnAlliance.into());
        }
        Ok(deal(&mut self.alliance, self.other.insert(self.slice.copy_of(with)?))?)
    }

    fn book(&mut self, at: Coordinates, lands: Tick) -> Outcome {
        let (tick, by, max) =
            (self.slice.tick(), self.actor.number, self.slice.rules.fleets.slots * 2);
        let target = self.slice.at(at).ok_or(Refusal::NoSuchPlanet)?;
        self.actor.check_peace(target, tick)?;
        let (bookings, last_tick) = (&mut self.alliance.bookings, self.slice.context.last_tick);
        if !(tick + 1..=last_tick).contains(&lands) {
            return Err(Refusal::OutOfRange { min: tick + 1, max: last_tick });
        }
        if bookings.iter().any(|booking| (booking.target, booking.lands) == (target.number, lands))
        {
            return Err(GroupRefusal::AlreadyBooked.into());
        }
        if bookings.iter().map(|booking| i64::from(booking.by == by)).sum::<i64>() >= max {
            return Err(GroupRefusal::TooManyBookings { max }.into());
        }
        bookings.push(Booking { target: target.number, at, lands, by });
        bookings.sort_by_key(|booking| (booking.lands, booking.at));
        Ok(AllianceEventKind::Booked { lands })
    }

    fn unbook(&mut self, target: PlanetNumber, lands: Tick) -> Outcome {
        let position = self
            .alliance
            .bookings
            .iter()
            .position(|booking| (booking.target, booking.lands) == (target, lands));
        let booking = self.alliance.bookings.remove(position.ok_or(GroupRefusal::NoSuchBooking)?);
        if booking.by != self.actor.number && self.rank() < Rank::Officer {
            return Err(GroupRefusal::RankNeeded(Rank::Officer).into());
        }
        Ok(AllianceEventKind::Unbooked { lands })
    }

    fn build_wonder(&mut self) -> Outcome {
        let (tick, rules) = (self.slice.tick(), self.slice.rules);
        let last_tick = self.slice.context.last_tick;
        let (terms, from) = (&rules.wonder, wonder::opens_at(last_tick, rules));
        if terms.stages == 0 {
            return Err(GroupRefusal::NoWonders.into());
        }
        if tick < from {
            return Err(GroupRefusal::WonderNotOpen { from }.into());
        }
        if self.alliance.members.len() < terms.least_members {
            return Err(GroupRefusal::TooFewMembers { min: terms.least_members }.into());
        }
        let host = *self.alliance.host.get_or_insert(self.actor.number);
        let host = self.planet(host)?;
        if host.is_frozen() {
            return Err(GroupRefusal::HostFrozen.into());
        }
        if host.vacation != Vacation::No {
            return Err(Refusal::OnVacation);
        }
        host.record.protected_until = 0;
        let wonder = host.wonder.get_or_insert_default();
        let (what, stage) = (wonder.order_stage(tick, last_tick, rules)?, wonder.stages + 1);
        self.slice.check_backing(&self.alliance, stage)?;
        if !terms.cost.is_empty() {
            let cost = wonder::cost_of_stage(&self.slice.census, rules);
            self.alliance.fund = self.alliance.fund.less(cost)?;
            self.alliance.earmarked = cost.short_of(self.alliance.earmarked);
        }
        Ok(what)
    }
}
