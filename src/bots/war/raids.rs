//! Attacks where the calculator says that it pays: alone, beside an ally, or with all who have the same enemy.

use crate::bots::planner::Planner;
use crate::bots::{Personality, Profile};
use crate::rules::groups::AllianceAction;
use crate::rules::politics::{Reason, Topic};
use crate::rules::rankings::score;
use crate::rules::rulesets::{Hull, Role, ScanKind, Ship};
use crate::rules::values::tally::Tally;
use crate::rules::war::StandingOrders;
use crate::rules::war::battle::{Engagement, Side, power};
use crate::rules::war::mission::Mission;
use crate::rules::war::travel::Course;
use crate::rules::{Action, Tick, divide_up, scale};

/// Of a fleet, what it will lose before it turns back. It plans for at most two thirds of that, which is
/// bold, because most defenders dodge.
const NERVE_PERCENT: i64 = 90;
/// What loot is worth to it when it is taken from an enemy.
const SPITE_PERCENT: i64 = 150;
/// Of its own score, what it would give to bring down a stage of a rival's wonder.
const STAGE_PERCENT: i64 = 3;
/// Of its fighting ships, what it sends on a feint.
const DECOY_PERCENT: i64 = 20;

struct Raid<'a> {
    target: &'a Profile<'a>,
    /// Without one, as soon as can be.
    lands: Option<Tick>,
    /// Its attackers are the others that it counts on.
    engagement: Engagement,
}

struct Sortie {
    /// In points.
    gain: i64,
    ships: Tally,
    at_tick: Option<Tick>,
}

impl<'a> Planner<'a> {
    pub fn raid(&mut self) {
        // Its ships stay for an attack that they can beat off.
        if self.threats().iter().any(|threat| !threat.is_outmatched && self.is_serious(threat))
            || self.planet.wonder.is_some()
        {
            return;
        }
        self.set_nerve();
        if !self.can_attack() || self.at_home(100, |ship| !ship.role.aims_at_ships()).is_empty() {
            return;
        }
        let mut raids: Vec<_> = self.targets().flat_map(|target| self.raids_on(target)).collect();
        while self.can_attack() {
            let sorties =
                raids.iter().filter_map(|raid| Some((raid, self.best_sortie(raid).ok()?)));
            let best =
                sorties.filter(|(_, sortie)| sortie.gain > 0).max_by_key(|(_, sortie)| sortie.gain);
            let Some((raid, sortie)) = best else { return };
            let target = raid.target;
            if !self.attack_with_feint(raid) {
                self.attack(target, &sortie);
            }
            raids.retain(|raid| raid.target.planet != target.planet);
        }
    }

    /// It goes even at a small loss.
    pub fn attack_on_request(&mut self, target: &'a Profile, lands: Tick) -> Result<(), Reason> {
        match () {
            () if self.traits.is(Personality::Miner) => return Err(Reason::Peaceful),
            () if self.has_given_word(target) => return Err(Reason::GaveWord),
            () if target.lands.is_none() => return Err(Reason::NotAllowed),
            () if self.is_going_to(target) || !self.can_attack() => return Err(Reason::Busy),
            () => self.check_safe()?,
        }
        let is_recent = |tick| self.tick - tick <= 2 * self.rules.fair_play.window_ticks;
        let scan = self.last_scan_of(target).filter(|scan| is_recent(scan.tick));
        let mut engagement =
            scan.and_then(|scan| self.defence(target, scan)).ok_or(Reason::NoScan)?;
        engagement.ships[Side::Attackers] =
            [&self.company(target, lands), &self.allies_at_home()].into_iter().sum();
        let sortie = self.best_sortie(&Raid { target, lands: Some(lands), engagement })?;
        if -sortie.gain > score::of_ships(&sortie.ships, self.rules) / 5 {
            return Err(Reason::TooCostly);
        }
        self.set_nerve();
        self.launch(Mission::Attack, target.at, &sortie.ships, sortie.at_tick);
        Ok(())
    }

    /// The ways in which it could attack a target that it has a scan of.
    fn raids_on(&self, target: &'a Profile) -> Vec<Raid<'a>> {
        let Some(defence) =
            self.scan_of(target, self.tick).and_then(|scan| self.defence(target, scan))
        else {
            return Vec::new();
        };
        let raid = |lands, company| {
            let mut engagement = defence.clone();
            engagement.ships[Side::Attackers] = company;
            Raid { target, lands, engagement }
        };
        let bookings = self.view.alliance.iter().flat_map(|alliance| &alliance.bookings);
        let booked = bookings.filter(|it| it.target == target.planet && it.lands > self.tick);
        let mut raids: Vec<_> =
            booked.map(|it| raid(Some(it.lands), self.company(target, it.lands))).collect();
        // An ally's target is left to that ally, unless they can land together.
        if raids.is_empty() || self.is_menace(target) {
            raids.push(raid(None, Tally::default()));
        }
        if let Some(lands) = self.muster(target) {
            let mut company =
                [&self.company(target, lands), &self.allies_at_home()].into_iter().sum();
            if self.is_menace(target) {
                // Someone else will come too, with about as much.
                company += &self.fighters(100);
            }
            raids.push(raid(Some(lands), company));
        }
        raids
    }

    /// All bots land on a common enemy at the same few ticks, so they can count on one another without a word.
    fn muster(&self, target: &Profile) -> Option<Tick> {
        let is_at_war = self.planet.treaty_with(target.alliance, self.tick).is_some();
        let every = self.rules.fleets.schedule_ticks.max(1);
        let lands = self.first_landing(target, divide_up(target.lands?, every) * every);
        let is_common = self.rules.politics.is_on() && (is_at_war || self.is_menace(target));
        Some(lands).filter(|lands| is_common && *lands <= self.view.context.last_tick)
    }

    /// The allied ships that land there then.
    fn company(&self, target: &Profile, lands: Tick) -> Tally {
        let fleets = self.view.allies.iter().flat_map(|ally| ally.fleets);
        let going = fleets.filter(|fleet| {
            fleet.pending_attack().is_some_and(|it| (it.target, it.lands) == (target.planet, lands))
        });
        going.map(|fleet| &fleet.ships).sum()
    }

    /// The part of them that it hopes will come along.
    pub fn allies_at_home(&self) -> Tally {
        let all = self.view.allies.iter().filter_map(|ally| ally.at_home).sum();
        self.rules.fighting(&all).percent(25)
    }

    /// The one that gains most, of those that can be there then and would not lose too much.
    fn best_sortie(&self, raid: &Raid) -> Result<Sortie, Reason> {
        let (mut best, mut reason) = (None, Reason::NoShips);
        let try_out = |ships: Tally| {
            let at_tick =
                raid.lands.map(|lands| self.departure(&ships, raid.target, lands)).transpose()?;
            let gain = self.gain(raid, &ships).ok_or(Reason::TooCostly)?;
            Ok(Sortie { gain, ships, at_tick: at_tick.flatten() })
        };
        // Small ships only feed some defences, so it also tries leaving them at home.
        let choices = [
            (25, None),
            (50, None),
            (100, None),
            (50, Some(Hull::Light)),
            (100, Some(Hull::Light)),
            (100, Some(Hull::Heavy)),
        ];
        let fleets = choices.into_iter().map(|(percent, stays)| self.raiders(raid, percent, stays));
        for ships in fleets.filter(|ships| !ships.is_empty()) {
            match try_out(ships) {
                Ok(sortie) => {
                    best = best.into_iter().chain([sortie]).max_by_key(|it: &Sortie| it.gain);
                }
                Err(why) if reason != Reason::TooCostly => reason = why,
                Err(_) => {}
            }
        }
        let mut best = best.ok_or(reason)?;
        if self.traits.looks_ahead {
            // It tries each kind without, and with all that it has.
            for (kind, count) in self.at_home(100, |_| true).present() {
                let kept =
                    if self.rules.ships[kind].role.aims_at_ships() { self.home_guard() } else { 0 };
                for count in [0, scale(count, 100 - kept, 100)] {
                    let mut ships = best.ships.clone();
                    ships.set(kind, count);
                    if let Some(better) = Some(ships)
                        .filter(|it| !it.is_empty())
                        .and_then(|it| try_out(it).ok())
                        .filter(|it| it.gain > best.gain)
                    {
                        best = better;
                    }
                }
            }
        }
        Ok(best)
    }

    /// `percent` of the fighting ships that it can spare, with pods for the loot and bombers for an enemy.
    fn raiders(&self, raid: &Raid, percent: i64, stays: Option<Hull>) -> Tally {
        let rules = self.rules;
        let goes = |ship: &Ship| Some(ship.hull) != stays;
        let share = percent * (100 - self.home_guard()) / 100;
        let mut ships = self.at_home(share, |ship| ship.role.aims_at_ships() && goes(ship));
        let can_follow = |ship: &Ship| goes(ship) || stays == Some(Hull::Light);
        let pods = self.at_home(100, |ship| ship.role == Role::Pod && can_follow(ship));
        let needed = divide_up(
            raid.engagement.asteroids.saturating_mul(rules.battles.asteroid_armour * 100),
            power(&pods, Role::Pod, rules).max(1),
        );
        ships += &pods.percent(needed.saturating_mul(2).clamp(percent, 100));
        let bombers = if self.has_grudge(raid.target) { 100 } else { percent };
        ships += &self.at_home(bombers, |ship| ship.role == Role::Bomber && can_follow(ship));
        ships
    }

    /// In points, unless it would lose too much.
    fn gain(&self, raid: &Raid, ships: &Tally) -> Option<i64> {
        let (rules, mut engagement) = (self.rules, raid.engagement.clone());
        engagement.ships[Side::Attackers] += ships;
        let outcome = engagement.fight(rules);
        if outcome.percent_lost(ships, &engagement, rules) > NERVE_PERCENT * 2 / 3 {
            return None;
        }
        let all = &engagement.ships[Side::Attackers];
        let share = |amount, of: &dyn Fn(&Tally) -> i64| scale(amount, of(ships), of(all).max(1));
        let [own, theirs] = Side::ALL.map(|side| outcome.value_lost(side, rules));
        // Most defenders dodge a battle in which they would lose more.
        let if_dodged = || engagement.dodged(rules).fight(rules).value_lost(Side::Attackers, rules);
        let cost = if theirs > own { (own + 2 * if_dodged()) / 3 } else { own };
        let loot = self.asteroid_worth.saturating_mul(outcome.asteroids);
        let spite = if self.has_grudge(raid.target) { SPITE_PERCENT } else { 100 };
        // A wonder would cost it the round.
        let stages = outcome.structures / rules.wonder.levels_per_stage.max(1);
        let razed = scale(self.points, stages * STAGE_PERCENT, 100);
        let loot = share(scale(loot, spite, 100), &|ships| power(ships, Role::Pod, rules));
        let razed = share(razed, &|ships| power(ships, Role::Bomber, rules));
        Some(loot.saturating_add(razed) - share(cost, &|ships| score::of_ships(ships, rules)))
    }

    /// The tick to schedule a fleet for so that it lands at `lands`, unless it has to leave at once.
    fn departure(
        &self,
        ships: &Tally,
        target: &Profile,
        lands: Tick,
    ) -> Result<Option<Tick>, Reason> {
        let (takes, soonest) = (self.flight_ticks(ships, target), self.tick + 1);
        let leaves = (lands - takes).min(soonest.max(self.tick + self.rules.fleets.schedule_ticks));
        match self.first_landing(target, leaves + takes) {
            _ if leaves < soonest => Err(Reason::TooLate),
            then if then < lands => Err(Reason::TooEarly),
            then if then > lands => Err(Reason::QuietHours),
            _ => Ok((leaves > soonest).then_some(leaves)),
        }
    }

    fn flight_ticks(&self, ships: &Tally, target: &Profile) -> Tick {
        let course =
            Course::of(ships, Mission::Attack, self.planet.coordinates, target.at, self.rules);
        course.ticks().max(self.rules.fleets.least_warning)
    }

    fn first_landing(&self, target: &Profile, earliest: Tick) -> Tick {
        let hours = self.view.hours.filter(|_| !target.hosts_wonder);
        target.quiet.first_landing(earliest, hours, &self.rules.quiet)
    }

    /// It books the target, and calls on the people among its allies if that is a common enemy.
    fn attack(&mut self, target: &Profile, sortie: &Sortie) {
        self.planet.energy.amount -= self.rules.probes.terms(ScanKind::Ships).energy;
        self.launch(Mission::Attack, target.at, &sortie.ships, sortie.at_tick);
        let leaves = sortie.at_tick.unwrap_or(self.tick + 1);
        let lands = self.first_landing(target, leaves + self.flight_ticks(&sortie.ships, target));
        let Some(alliance) = self.view.alliance.filter(|it| it.members.len() > 1) else { return };
        if !alliance.bookings.iter().any(|it| (it.target, it.lands) == (target.planet, lands)) {
            self.propose(AllianceAction::Book(target.at, lands));
            for ally in alliance.planets().filter_map(|ally| self.view.profiles.get(&ally)) {
                if sortie.at_tick.is_some() {
                    self.write(ally, Topic::Call { at: target.at, lands });
                }
            }
        }
    }

    /// Now and then it holds a part of its ships back, and threatens the largest friend of its victim with them, to
    /// keep that friend's ships at home. Returns whether it has.
    fn attack_with_feint(&mut self, raid: &Raid) -> bool {
        let victim = raid.target;
        let is_friend = |other: &&Profile| {
            other.planet != victim.planet
                && (other.at.shares_galaxy(victim.at)
                    || (other.alliance.is_some() && other.alliance == victim.alliance))
        };
        let friend = self.targets().filter(is_friend).max_by_key(|other| other.points);
        let decoys = self.fighters(DECOY_PERCENT);
        let is_credible =
            |friend: &&Profile| score::of_ships(&decoys, self.rules) > friend.points / 30;
        let Some(friend) = friend.filter(is_credible) else { return false };
        if self.whims.roll(1..=800) > self.traits.cunning {
            return false;
        }
        self.planet.ships -= &decoys;
        let sortie = self.best_sortie(raid).ok().filter(|sortie| sortie.gain > 0);
        self.planet.ships += &decoys;
        let Some(sortie) = sortie else { return false };
        self.attack(victim, &sortie);
        if self.can_launch() {
            self.launch(Mission::Feint, friend.at, &decoys, None);
        }
        true
    }

    /// The order to turn back takes energy.
    fn can_attack(&self) -> bool {
        self.can_launch()
            && self.planet.energy.amount >= self.rules.probes.terms(ScanKind::Ships).energy
    }

    fn set_nerve(&mut self) {
        let orders = StandingOrders { turn_back_percent: Some(NERVE_PERCENT), dodges: true };
        if self.planet.standing_orders != orders {
            self.attempt(Action::SetStandingOrders(orders));
        }
    }
}
