use proptest::prelude::*;

use crate::rules::fixture::{Skirmish, any_ships, launch, rules, seeded, ships};
use crate::rules::rulesets::Role;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Outcome, Side, Sides};
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::{Action, Asteroids, Planet, Stocks};

fn engagement(attackers: &str, defenders: &str) -> Engagement {
    Engagement { ships: Sides([ships(attackers), ships(defenders)]), ..Engagement::unbounded() }
}

fn fight(attackers: &str, defenders: &str) -> Outcome {
    engagement(attackers, defenders).fight(&rules())
}

fn sides(attackers: &str, defenders: &str) -> Sides<Tally> {
    Sides([ships(attackers), ships(defenders)])
}

#[test]
fn guns_of_equal_initiative_fire_together() {
    // 100 * 5 damage would destroy 50 of armour 10. The 30 that there are still fire their 150.
    assert_eq!(fight("100 dart", "30 dart").destroyed, sides("15 dart", "30 dart"));
}

#[test]
fn a_cloaked_ship_fires_first_so_its_victims_never_do() {
    // 10 * 10 damage destroy 10 darts. The other 20 cannot aim at medium hulls.
    assert_eq!(fight("10 ghost", "30 dart").destroyed, sides("", "10 dart"));
    // Only 20 darts are left to fire at the pods.
    assert_eq!(fight("10 ghost, 50 pod", "30 dart").destroyed, sides("10 pod", "10 dart"));
}

#[test]
fn disabled_ships_survive_and_do_not_fire() {
    // 20 nets disable 20 of 30 darts. The other 10 destroy 5 nets.
    let outcome = fight("20 net", "30 dart");
    assert_eq!(
        (&outcome.volleys[0].hits, &outcome.destroyed),
        (&ships("20 dart"), &sides("5 net", ""))
    );
}

#[test]
fn captured_ships_are_no_wrecks() {
    // 10 hooks have 50 damage, which takes 5 ships of armour 10.
    let outcome = fight("10 hook", "30 dart");
    assert_eq!((&outcome.captured, &outcome.destroyed), (&sides("", "5 dart"), &sides("", "")));
    assert_eq!(outcome.salvage(30, &rules()), Stocks::default());
}

#[test]
fn only_the_pods_and_bombers_that_survive_do_their_work() {
    // 20 darts destroy 10 of 30 pods. 20 * 50 damage take 10 asteroids.
    assert_eq!(fight("30 pod", "20 dart").asteroids, 10);
    // 40 darts have no light target, and carry half of 200 on to the heavy hulls: 2 of 7 rams.
    let outcome = fight("7 ram", "40 dart");
    assert_eq!((outcome.structures, outcome.destroyed), (2, sides("2 ram", "")));
    assert_eq!(fight("1 ghost", "30 pod, 30 ram").volleys.len(), 1);
}

#[test]
fn damage_is_spread_over_a_class_and_what_is_left_goes_on_to_the_next() {
    // 10 nets disable 10 darts. The other 40 have 200 damage, which destroys half of each kind.
    assert_eq!(fight("50 dart", "30 pod, 10 net").destroyed, sides("", "15 pod, 5 net"));
    // 500 damage: 100 for the pods, and half of 400 for 4 rams.
    assert_eq!(fight("100 dart", "10 pod, 10 ram").destroyed, sides("", "10 pod, 4 ram"));
}

#[test]
fn what_rounding_leaves_is_spent_once() {
    // The damage for one ship is half a ship of each kind.
    assert_eq!(fight("1 ghost", "1 dart, 1 pod").destroyed, sides("", "1 dart"));
}

#[test]
fn a_disabled_ship_can_still_be_destroyed() {
    assert_eq!(fight("20 net, 10 ghost", "20 dart").destroyed, sides("", "10 dart"));
}

#[test]
fn two_kinds_of_pod_share_one_limit() {
    let mut rules = rules();
    rules.ships["ram"].role = Role::Pod;
    let raid = Engagement { asteroids: 7, ..engagement("10 pod, 10 ram", "") };
    let spoils: Vec<_> = raid.fight(&rules).volleys.iter().map(|volley| volley.spoils).collect();
    assert_eq!(spoils, [5, 2]);
}

#[test]
fn an_attack_wins_if_it_takes_anything_or_destroys_more_than_it_loses() {
    let battles = [
        ("2 pod, 2 ram", ""),
        ("22 dart", "20 dart"),
        ("20 dart", "20 dart"),
        ("20 dart", "22 dart"),
    ];
    let wins =
        battles.map(|(attackers, defenders)| fight(attackers, defenders).does_attack_win(&rules()));
    assert_eq!(wins, [true, true, false, false]);
}

#[test]
fn shields_add_to_the_armour_of_defenders_only() {
    let shielded = Engagement { shield_percent: 100, ..engagement("40 dart", "40 dart") };
    assert_eq!(shielded.fight(&rules()).destroyed, sides("20 dart", "10 dart"));
}

#[test]
fn a_million_ships_take_as_many_volleys_as_ten() {
    let (few, many) =
        (fight("10 dart, 10 hook", "10 dart"), fight("1000000 dart, 1000000 hook", "1000000 dart"));
    assert_eq!(few.volleys.len(), many.volleys.len());
    assert_eq!(many.destroyed, sides("500000 dart", "500000 dart"));
}

#[test]
fn losses_loot_salvage_and_experience_are_shared_out() {
    let mut war = Skirmish::new(4);
    war.planet_mut(1).asteroids = Asteroids { ore: 0, crystal: 60, supplies: 40 };
    war.give(1, "15 dart");
    war.attack(3, 1, "30 pod");
    war.attack(4, 1, "10 pod");
    war.run_to(8);
    war.send(Mission::Defend, 2, 1, "9 dart");
    war.run_to(13);

    // 24 darts destroy 12 pods, 9 and 3. The other 28 take 14 asteroids: 10.5 and 3.5.
    let parties = &war.battles[0].parties;
    let lost: Vec<_> = parties
        .iter()
        .map(|party| (party.planet.0, party.lost.total(), party.asteroids.total()))
        .collect();
    assert_eq!(lost, [(1, 0, 0), (2, 0, 0), (3, 9, 11), (4, 3, 3)]);
    assert_eq!(war.planet(1).asteroids, Asteroids { ore: 0, crystal: 52, supplies: 34 });
    // 30% of 120 ore, 15 to 9.
    assert_eq!([parties[0].salvage.ore, parties[1].salvage.ore], [23, 13]);
    // The host is the larger by far, so 50% of 14,000 points count double, and are shared 3 to 1.
    assert_eq!([3, 4].map(|planet| war.planet(planet).record.experience), [10_500, 3_500]);
    // The pods were worth 240 points, of which the host has 150. Downwards, 50% count half.
    assert_eq!(war.planet(1).record.experience, 37);
}

#[test]
fn prizes_come_home_with_their_captors_and_bombs_hit_the_highest_structure() {
    let mut war = Skirmish::new(3);
    war.build(1, "mine", 10);
    war.build(1, "vault", 10);
    war.give(1, "8 pod");
    war.attack(3, 1, "10 hook, 10 ram");
    war.run_to(40);
    assert_eq!(
        (&war.planet(1).ships, &war.planet(3).ships),
        (&ships("3 pod"), &ships("10 hook, 5 pod, 10 ram"))
    );
    // The rams could destroy 5 levels, but 10% of 20 is the limit.
    assert_eq!(war.battles[0].razed, ["mine", "vault"]);
}

type Fleets = Vec<Vec<(String, i64)>>;

/// Planet 1 and its mate's guard meet attacks from planets 3 to 6 at tick 19.
fn stage(fleets: &Fleets, senders: impl IntoIterator<Item = i64>) -> Skirmish {
    let mut war = Skirmish::new(6);
    war.rules.fleets.least_warning = 19;
    war.planet_mut(1).asteroids = Asteroids { ore: 90, crystal: 70, supplies: 60 };
    war.planet_mut(1).ships = war.rules.tally(&fleets[0]).unwrap();
    let orders = [(2, Mission::Defend, Some(13))].into_iter();
    for ((from, mission, at_tick), manifest) in orders
        .chain(senders.into_iter().map(|from| (from, Mission::Attack, None)))
        .zip(&fleets[1..])
    {
        war.planet_mut(from).ships = war.rules.tally(manifest).unwrap();
        war.act(
            from,
            &Action::Launch(Launch { ships: manifest.clone(), at_tick, ..launch(mission, 1, "") }),
        )
        .unwrap();
    }
    for planet in &mut war.planets {
        planet.stocks.supplies = 5_000;
    }
    war.run_to(18);
    war
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_battle_conserves_all_but_wrecks_and_salvage(fleets in prop::collection::vec(any_ships(40), 3..7)) {
        let mut war = stage(&fleets, 3..);
        let mut peace = war.planets.clone();
        for planet in &mut peace {
            planet.step(19, &war.rules);
        }
        war.run_to(19);
        let (report, outcome) = (&war.battles[0], war.battles[0].engagement.fight(&war.rules));
        let totals = |planets: &[Planet]| (
            planets.iter().flat_map(Planet::all_groups).sum::<Tally>(),
            planets.iter().fold([0; 3], |[ore, crystal, supplies], planet| {
                [ore + planet.asteroids.ore, crystal + planet.asteroids.crystal, supplies + planet.asteroids.supplies]
            }),
            planets.iter().fold(Stocks::default(), |sum, planet| sum + planet.stocks),
        );
        let (mut ships, asteroids, stocks) = totals(&peace);
        outcome.destroyed.0.iter().for_each(|wrecks| ships -= wrecks);
        let salvage = report.parties.iter().fold(Stocks::default(), |sum, party| sum + party.salvage);
        prop_assert!(outcome.salvage(war.rules.battles.salvage_percent, &war.rules).covers(salvage));
        prop_assert_eq!(totals(&war.planets), (ships, asteroids, stocks + salvage));
        prop_assert!(war.planets.iter().flat_map(Planet::all_groups).flat_map(Tally::present).all(|(_, count)| count > 0));
    }

    /// Who comes first decides only who gets a remainder of the sharing, which is at most 1.
    #[test]
    fn the_order_of_the_fleets_changes_nothing(fleets in prop::collection::vec(any_ships(40), 6)) {
        let [forwards, backwards] = [[3, 4, 5, 6], [6, 5, 4, 3]].map(|senders| {
            let mut war = stage(&fleets, senders);
            war.run_to(19);
            war.battles.remove(0)
        });
        prop_assert_eq!(&forwards.engagement, &backwards.engagement);
        for (one, other) in forwards.parties[2..].iter().zip(backwards.parties[2..].iter().rev()) {
            prop_assert_eq!(&one.ships, &other.ships);
            prop_assert!((0..6).all(|kind| (one.lost.get(kind) - other.lost.get(kind)).abs() <= 1));
            prop_assert!((one.asteroids.total() - other.asteroids.total()).abs() <= 1);
        }
    }

    #[test]
    fn neither_side_has_an_edge(one in any_ships(1_000), other in any_ships(1_000)) {
        let rules = rules();
        let [one, other] = [one, other].map(|ships| rules.tally(&ships).unwrap());
        let fight = |ships| Engagement { ships: Sides(ships), ..Engagement::default() }.fight(&rules);
        let (there, back) = (fight([one.clone(), other.clone()]), fight([other, one]));
        prop_assert_eq!(there.lost(Side::Attackers), back.lost(Side::Defenders));
    }
}

#[test]
fn the_cheapest_reinforcement_is_the_fewest_ships_that_turn_a_battle() {
    let rules = rules();
    let battle = engagement("16 dart", "3 dart");
    let needed = |keys: &[&str]| {
        let kinds = keys.iter().filter_map(|key| rules.ships.get_index_of(*key));
        let winner = |battle: &Engagement| battle.fight(&rules).winner_of_raid(&rules);
        let found = battle.reinforcement(Side::Defenders, kinds, winner, &rules);
        found.map(|(kind, count)| (rules.ship_key(kind), count))
    };
    // 16 darts destroy 8, and it takes 16 to destroy as many. Two ghosts and the three darts destroy three.
    assert_eq!(needed(&["dart"]), Some(("dart", 13)));
    assert_eq!(needed(&["dart", "ghost", "hook"]), Some(("ghost", 2)));
    assert_eq!(needed(&["pod"]), None);
}
