use super::{may_attack, no};
use crate::rules::fixture::{Skirmish, classic, place};
use crate::rules::groups::GroupRefusal;
use crate::rules::groups::galaxy::{Placement, commander};
use crate::rules::{Action, Coordinates, Event, PlanetNumber};

#[test]
fn each_placement_seats_people_its_own_way() {
    let seats = |placement: Placement, bots| {
        [1, 2, 3, 11].map(|person| {
            placement.seat(PlanetNumber(bots + person), bots, &classic().galaxies).to_string()
        })
    };
    assert_eq!(seats(Placement::Mixed, 14), ["1:3:4", "1:4:4", "1:1:5", "1:1:7"]);
    assert_eq!(seats(Placement::Together, 14), ["1:3:1", "1:3:2", "1:3:3", "1:4:1"]);
    assert_eq!(seats(Placement::Rivals, 14), ["1:1:11", "1:2:5", "1:3:1", "2:1:1"]);
    assert_eq!(seats(Placement::Rivals, 0), ["1:1:1", "1:2:1", "1:3:1", "2:1:1"]);
}

#[test]
fn the_most_votes_command_and_of_equals_the_oldest() {
    let mut world = Skirmish::under(classic(), 11);
    let mut vote = |voter, slot| {
        let target = Coordinates { cluster: 1, galaxy: 1, slot };
        world
            .act(voter, &Action::Vote { target })
            .map(|()| commander(&world.planets.iter().take(10).collect::<Vec<_>>()).unwrap().0)
    };
    assert_eq!([vote(1, 5), vote(2, 4), vote(3, 5), vote(3, 4)], [Ok(5), Ok(4), Ok(5), Ok(4)]);
    assert_eq!(vote(11, 4).map(drop), no(GroupRefusal::NotInGalaxy));
}

#[test]
fn an_idle_planet_drifts_out_and_comes_back_only_with_no_fleet_on_its_way() {
    let mut world = Skirmish::new(3);
    world.rules.galaxies.idle_ticks = 10;
    world.planet_mut(2).is_bot = true;
    world.run_to(5);
    world.attack(3, 1, "1 dart");
    world.run_to(10);
    assert_eq!(
        world.told(1, 10),
        [Event::MovedOut { to: Coordinates { cluster: 0, galaxy: 1, slot: 1 } }]
    );
    assert_eq!([2, 3].map(|planet| world.planet(planet).coordinates), [place(2), place(3)]);
    assert_eq!(may_attack(&world, 2, 1), no(GroupRefusal::AtPeace { until: Some(82) }));
    let resettle = Action::Resettle { to: Some(place(4)) };
    assert_eq!(
        [world.act(1, &resettle), world.act(3, &resettle)],
        [no(GroupRefusal::FleetsUnderWay), no(GroupRefusal::NotAdrift)]
    );
    world.run_to(18);
    assert_eq!(
        (world.battles.len(), world.act(1, &resettle), world.planet(1).coordinates),
        (1, Ok(()), place(4))
    );
}
