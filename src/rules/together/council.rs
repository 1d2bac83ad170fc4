//! Works a motion out on copies, which are put back only once nothing can refuse it any more.

use super::aid::{self, Favour, FavourKind};
use super::{Alliance, AllianceNumber, Booking, Development, Motion, Objection, Rank, wonder};
use crate::rules::share::apportion;
use crate::rules::stat::LIMIT;
use crate::rules::war::fleet::Fleet;
use crate::rules::war::vacation::Vacation;
use crate::rules::war::{Theatre, fair_play};
use crate::rules::{Coordinates, Planet, PlanetNumber, Refusal, Stocks, Tick, market};

pub(super) struct Council<'c, 'r> {
    pub theatre: &'c Theatre<'r>,
    pub actor: &'c mut Planet,
    pub alliance: Alliance,
    pub other: Option<Alliance>,
    /// The planet that the motion is about, unless that is the actor.
    pub subject: Option<Planet>,
    pub favours: Vec<Favour>,
}

type Verdict = Result<Development, Refusal>;

impl Council<'_, '_> {
    pub fn decide(&mut self, motion: Motion) -> Verdict {
        let (tick, rules) = (self.theatre.tick(), self.theatre.rules);
        if motion.least_rank() > self.rank() {
            return Err(Objection::RankNeeded(motion.least_rank()).into());
        }
        match motion {
            Motion::Found => self.check_free().map(|()| Development::Founded),
            Motion::Apply(_) => self.apply(),
            Motion::Withdraw => {
                // Or applying and withdrawing in turn would flood the members' news.
                self.actor.ties.joins_from = tick + 1;
                self.close_application(self.actor.number, Development::Withdrew)
            }
            Motion::Decline(planet) => self.close_application(planet, Development::Declined),
            Motion::Admit(planet) => {
                self.close_application(planet, Development::Joined)?;
                self.check_room()?;
                self.check_not_attacked(planet)?;
                self.alliance.add(planet, Rank::Member);
                Ok(Development::Joined)
            }
            Motion::Expel(planet)
                if self.alliance.rank_of(planet).ok_or(Objection::NoSuchMember)? >= self.rank() =>
            {
                Err(Objection::Outranked.into())
            }
            Motion::Expel(planet) => self.part_with(planet).map(|_| Development::Expelled),
            Motion::Quit => self.part_with(self.actor.number),
            Motion::Appoint(planet, rank) => self.appoint(planet, rank),
            Motion::Deposit(stocks) => self.deposit(stocks),
            Motion::PayOut(planet, stocks) => self.pay_out(planet, stocks),
            Motion::OfferPact(with) => {
                self.treat(with, |own, other| own.offer_pact(other, tick, rules))
            }
            Motion::EndPact(with) => {
                self.treat(with, |own, other| own.end_pact(other, tick, rules))
            }
            Motion::DeclareWar(on) => {
                self.treat(on, |own, other| own.declare_war(other, tick, rules))
            }
            Motion::Book(at, lands) => self.book(at, lands),
            Motion::Unbook(target, lands) => self.unbook(target, lands),
            Motion::BuildWonder => self.build_wonder(),
            Motion::AbandonWonder => {
                let host = self.alliance.host.take().ok_or(Objection::NoSuchWonder)?;
                if host != self.actor.number && self.rank() < Rank::Leader {
                    return Err(Objection::RankNeeded(Rank::Leader).into());
                }
                self.planet(host).map(|_| Development::WonderAbandoned)
            }
        }
    }

    fn rank(&self) -> Rank {
        self.alliance.authority(self.actor.number, |number| self.theatre.get(number))
    }

    /// Makes it the motion's subject.
    fn planet(&mut self, number: PlanetNumber) -> Result<&mut Planet, Refusal> {
        if number == self.actor.number {
            return Ok(self.actor);
        }
        Ok(self.subject.insert(self.theatre.get(number).ok_or(Refusal::NoSuchPlanet)?.clone()))
    }

    fn check_free(&self) -> Result<(), Refusal> {
        let ties = &self.actor.ties;
        Err(match (ties.alliance, ties.applied_to) {
            (Some(_), _) => Objection::AlreadyInAlliance,
            (_, Some(_)) => Objection::AlreadyApplied,
            _ if self.theatre.tick() < ties.joins_from => {
                Objection::JustLeft { until: ties.joins_from }
            }
            _ => return Ok(()),
        }
        .into())
    }

    fn check_room(&self) -> Result<(), Objection> {
        let most = Alliance::most_members(self.theatre.occasion.placement, self.theatre.rules);
        if self.alliance.members.len() < most {
            Ok(())
        } else {
            Err(Objection::AllianceFull { most })
        }
    }

    /// Joining would turn the attack round, and a bot admits anyone.
    fn check_not_attacked(&self, applicant: PlanetNumber) -> Result<(), Objection> {
        let members = self.alliance.planets().filter_map(|member| self.theatre.get(member));
        let mut flights = members.flat_map(|member| &member.fleets).filter_map(Fleet::approach);
        if flights.any(|flight| flight.target == applicant && flight.mission.is_hostile()) {
            Err(Objection::ApplicantUnderAttack)
        } else {
            Ok(())
        }
    }

    fn apply(&mut self) -> Verdict {
        self.check_free()?;
        self.check_room()?;
        let most = self.theatre.rules.alliances.applicants;
        if self.alliance.applicants.len() >= most {
            return Err(Objection::TooManyApplicants { most }.into());
        }
        self.alliance.applicants.push(self.actor.number);
        Ok(Development::Applied)
    }

    fn close_application(&mut self, planet: PlanetNumber, what: Development) -> Verdict {
        self.alliance.take_application(planet)?;
        self.planet(planet).map(|_| what)
    }

    fn part_with(&mut self, planet: PlanetNumber) -> Verdict {
        if self.alliance.host == Some(planet) {
            return Err(Objection::HostsWonder.into());
        }
        self.planet(planet)?;
        self.alliance.remove(planet);
        Ok(self.alliance.farewell())
    }

    fn appoint(&mut self, planet: PlanetNumber, rank: Rank) -> Verdict {
        if self.alliance.member(planet)?.rank == Rank::Leader {
            return Err(Objection::Outranked.into());
        }
        for member in &mut self.alliance.members {
            if member.planet == planet {
                member.rank = rank;
            } else if rank == Rank::Leader {
                member.rank = member.rank.min(Rank::Officer);
            }
        }
        self.planet(planet).map(|_| Development::Appointed(rank))
    }

    fn deposit(&mut self, stocks: Stocks) -> Verdict {
        let rules = self.theatre.rules;
        fair_play::check_unprotected(self.actor, self.theatre.tick(), rules)?;
        self.actor.stocks = self.actor.stocks.less(stocks)?;
        self.alliance.fund = self.alliance.fund + stocks;
        if let Some((stock, _)) = self.alliance.fund.present().find(|(_, amount)| *amount > LIMIT) {
            return Err(Refusal::NoRoomFor { stock });
        }
        let member = self.alliance.member(self.actor.number)?;
        member.paid_in = member.paid_in.saturating_add(market::worth(stocks, rules));
        Ok(Development::Deposited(stocks))
    }

    fn pay_out(&mut self, taker: PlanetNumber, stocks: Stocks) -> Verdict {
        let (tick, rules) = (self.theatre.tick(), self.theatre.rules);
        self.alliance.fund = self.alliance.fund.less(stocks)?;
        let (member, worth) = (self.alliance.member(taker)?, market::worth(stocks, rules));
        member.paid_out = member.paid_out.saturating_add(worth);
        aid::receive(self.planet(taker)?, stocks, tick, rules)?;
        // It comes from those who have filled the fund.
        let paid_in: Vec<_> = self.alliance.members.iter().map(|member| member.paid_in).collect();
        let shares = self.alliance.planets().zip(apportion(worth, &paid_in));
        let favours =
            shares.map(|(giver, points)| Favour { kind: FavourKind::Aid, giver, taker, points });
        self.favours.extend(favours.filter(|favour| favour.giver != taker && favour.points > 0));
        Ok(Development::PaidOut(stocks))
    }

    fn treat(
        &mut self,
        with: AllianceNumber,
        deal: impl FnOnce(&mut Alliance, &mut Alliance) -> Result<Development, Objection>,
    ) -> Verdict {
        if with == self.alliance.number {
            return Err(Objection::OwnAlliance.into());
        }
        Ok(deal(&mut self.alliance, self.other.insert(self.theatre.copy_of(with)?))?)
    }

    fn book(&mut self, at: Coordinates, lands: Tick) -> Verdict {
        let (tick, by, most) =
            (self.theatre.tick(), self.actor.number, self.theatre.rules.fleets.slots * 2);
        let target = self.theatre.at(at).ok_or(Refusal::NoSuchPlanet)?;
        self.actor.check_peace(target, tick)?;
        let (bookings, last_tick) = (&mut self.alliance.bookings, self.theatre.occasion.last_tick);
        if !(tick + 1..=last_tick).contains(&lands) {
            return Err(Refusal::OutOfRange { least: tick + 1, most: last_tick });
        }
        if bookings.iter().any(|booking| (booking.target, booking.lands) == (target.number, lands))
        {
            return Err(Objection::AlreadyBooked.into());
        }
        if bookings.iter().map(|booking| i64::from(booking.by == by)).sum::<i64>() >= most {
            return Err(Objection::TooManyBookings { most }.into());
        }
        bookings.push(Booking { target: target.number, at, lands, by });
        bookings.sort_by_key(|booking| (booking.lands, booking.at));
        Ok(Development::Booked { lands })
    }

    fn unbook(&mut self, target: PlanetNumber, lands: Tick) -> Verdict {
        let position = self
            .alliance
            .bookings
            .iter()
            .position(|booking| (booking.target, booking.lands) == (target, lands));
        let booking = self.alliance.bookings.remove(position.ok_or(Objection::NoSuchBooking)?);
        if booking.by != self.actor.number && self.rank() < Rank::Officer {
            return Err(Objection::RankNeeded(Rank::Officer).into());
        }
        Ok(Development::Unbooked { lands })
    }

    fn build_wonder(&mut self) -> Verdict {
        let (tick, rules) = (self.theatre.tick(), self.theatre.rules);
        let (terms, from) =
            (&rules.wonder, wonder::opens_at(self.theatre.occasion.last_tick, rules));
        if terms.stages == 0 {
            return Err(Objection::NoWonders.into());
        }
        if tick < from {
            return Err(Objection::WonderNotOpen { from }.into());
        }
        if self.alliance.members.len() < terms.least_members {
            return Err(Objection::TooFewMembers { least: terms.least_members }.into());
        }
        let host = *self.alliance.host.get_or_insert(self.actor.number);
        let host = self.planet(host)?;
        if host.vacation != Vacation::No {
            return Err(Refusal::OnVacation);
        }
        host.record.protected_until = 0;
        let what = host.wonder.get_or_insert_default().order_stage(tick, rules)?;
        if terms.cost != Stocks::default() {
            self.alliance.fund = self.alliance.fund.less(terms.cost)?;
        }
        Ok(what)
    }
}
