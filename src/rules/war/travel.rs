//! How long a flight takes, and how far it has come: constant acceleration, cruise and braking,
//! in closed form.

use super::mission::Mission;
use crate::rules::rulesets::{Drive, Travel};
use crate::rules::sites::Site;
use crate::rules::values::tally::Tally;
use crate::rules::{Coordinates, Moment, Ruleset, Tick, saturate};

const TICK: i128 = 3_600_000;

/// Far clusters are hardly further than near ones, so a large round plays like a small one.
/// Help has a short cut, so that an ally's arrives in time from anywhere.
pub fn distance(mission: Mission, from: Coordinates, to: Coordinates, travel: &Travel) -> i64 {
    match (from.cluster - to.cluster).abs() {
        0 if from.galaxy == to.galaxy => travel.within_galaxy,
        _ if mission == Mission::Defend => travel.to_ally,
        0 => travel.within_cluster,
        apart => travel.between_clusters + (apart - 1).min(travel.most_extra),
    }
}

/// One way over one distance with one drive.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub distance: i64,
    pub drive: Drive,
}

impl Course {
    /// The course of the slowest of `ships`.
    pub fn of(
        ships: &Tally,
        mission: Mission,
        from: Coordinates,
        to: Coordinates,
        rules: &Ruleset,
    ) -> Self {
        let distance = match Site::at(to) {
            Some(site) => site.distance(from, rules),
            None => distance(mission, from, to, &rules.travel),
        };
        let course = |drive| Self { distance, drive };
        let courses =
            rules.ships_in(ships).map(|(_, ship, _)| course(rules.travel.drive(ship.hull)));
        courses.max_by_key(|course| course.moments()).unwrap_or(course(rules.travel.light))
    }

    pub fn ticks(self) -> Tick {
        Moment(saturate(self.moments())).tick_at_or_after()
    }

    /// How far along a ship is, in thousandths, after `part` of `whole` of its time.
    pub fn permille(self, part: i64, whole: i64) -> i64 {
        let total = self.moments();
        let elapsed = total * i128::from(part.clamp(0, whole.max(0))) / i128::from(whole.max(1));
        let all = i128::from(self.distance) * TICK * TICK;
        // Braking mirrors the start.
        let covered = if elapsed * 2 <= total {
            self.covered(elapsed)
        } else {
            all - self.covered(total - elapsed)
        };
        saturate(covered * 1_000 / all).clamp(0, 1_000)
    }

    /// Rounded up.
    fn moments(self) -> i128 {
        let [distance, acceleration, speed] =
            [self.distance, self.drive.acceleration, self.drive.speed].map(i128::from);
        let up = |amount: i128, by: i128| (amount + by - 1) / by;
        if distance * acceleration >= speed * speed {
            // t = d/v + v/a
            up((distance * acceleration + speed * speed) * TICK, speed * acceleration)
        } else {
            // It has to brake before it is at full speed: t = √(4d/a)
            (up(4 * distance * TICK * TICK, acceleration) - 1).isqrt() + 1
        }
    }

    /// The distance covered from rest in `moments`, times `TICK` squared.
    fn covered(self, moments: i128) -> i128 {
        let (acceleration, speed) =
            (i128::from(self.drive.acceleration), i128::from(self.drive.speed));
        let speeding_up = moments.min(speed * TICK / acceleration);
        acceleration * speeding_up * speeding_up / 2 + speed * TICK * (moments - speeding_up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(distance: i64, acceleration: i64, speed: i64) -> Course {
        Course { distance, drive: Drive { acceleration, speed } }
    }

    #[test]
    fn from_rest_at_acceleration_one_for_two_ticks_is_two_in_one_step_or_in_many() {
        let course = course(100, 1, 50);
        assert_eq!(course.covered(2 * TICK), 2 * TICK * TICK);
        let step = |n: i128| course.covered(n * TICK / 500) - course.covered((n - 1) * TICK / 500);
        assert_eq!((1..=1_000).map(step).sum::<i128>(), 2 * TICK * TICK);
    }

    #[test]
    fn a_flight_is_rounded_up_to_whole_ticks() {
        // 120/12 + 12/4, a little more than that, √(4 * 16/4), and a little more than that.
        let ticks = [120, 121, 16, 17].map(|distance| course(distance, 4, 12).ticks());
        assert_eq!(ticks, [13, 14, 4, 5]);
    }

    #[test]
    fn a_fleet_speeds_up_cruises_and_brakes() {
        // 2, 18 and 30 of 120 after 1, 3 and 4 ticks, and the same before the end.
        let places = [0, 1, 3, 4, 9, 10, 13, 20].map(|tick| course(120, 4, 12).permille(tick, 13));
        assert_eq!(places, [0, 16, 150, 250, 750, 850, 1_000, 1_000]);
    }
}
