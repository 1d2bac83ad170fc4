//! What a player can work out beforehand is what the tick then does.

use proptest::prelude::*;

use crate::rules::fixture::{Skirmish, any_ships, launch, place, probe, rules, seeded};
use crate::rules::planets::energy::Consumer;
use crate::rules::planets::stat::Stat;
use crate::rules::rulesets::{Role, ScanKind};
use crate::rules::values::tally::Manifest;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::war::exposure::Loss;
use crate::rules::war::launch::Launch;
use crate::rules::war::mission::Mission;
use crate::rules::war::threat::Threat;
use crate::rules::{Action, Moment, Stocks};

/// Nobody can foresee cloaked ships, so there are none. Nor does anybody turn back.
fn world(planets: i64) -> Skirmish {
    let mut world = Skirmish::new(planets);
    world.rules.ships["ghost"].role = Role::Gun;
    world.rules.fair_play.target_value_percent = 0;
    world
}

fn give(world: &mut Skirmish, planet: i64, ships: &Manifest) {
    let ships = rules().tally(ships).unwrap();
    world.planet_mut(planet).ships += &ships;
}

fn send(
    world: &mut Skirmish,
    mission: Mission,
    from: i64,
    to: i64,
    ships: &Manifest,
    at_tick: Option<i64>,
) {
    give(world, from, ships);
    let launch = Launch { ships: ships.clone(), at_tick, ..launch(mission, to, "") };
    world.act(from, &Action::Launch(launch)).unwrap();
}

fn as_fought(engagement: Engagement, dodges: bool, world: &Skirmish) -> Engagement {
    let is_dodged =
        dodges && engagement.is_worth_dodging(&engagement.fight(&world.rules), &world.rules);
    if is_dodged { engagement.dodged(&world.rules) } else { engagement }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// No scan can know how the two planets will grow, so here they do not.
    #[test]
    fn a_raid_goes_as_its_scans_say(
        (attackers, defenders, help) in (any_ships(90), any_ships(60), prop::option::of((any_ships(40), 1..14_i64))),
        (asteroids, own_asteroids, levels) in (0..200_i64, 0..300_i64, 0..=10_i64),
        (dodges, is_bot, lost) in (any::<bool>(), any::<bool>(), 0..20_i64),
    ) {
        let mut world = world(3);
        for stat in [Stat::OreIncome, Stat::CrystalIncome, Stat::SuppliesIncome] {
            world.rules.base.insert(stat, 0);
        }
        world.rules.asteroids.yields = crate::rules::Asteroids::default();
        world.rules.structures["mine"].adds.clear();
        world.rules.ships.values_mut().for_each(|ship| ship.upkeep = 0);
        world.rules.bots.loot_percent = 70;
        world.rules.probes.flight_percent = 0;
        for (key, level) in [("mine", levels), ("vault", 10), ("foundry", 0), ("mast", 9)] {
            world.build(1, key, level);
        }
        give(&mut world, 1, &defenders);
        world.planet_mut(3).asteroids.ore = own_asteroids;
        world.planet_mut(2).standing_orders.dodges = dodges;
        let host = world.planet_mut(1);
        (host.asteroids.ore, host.standing_orders.dodges, host.is_bot) = (asteroids, dodges, is_bot);
        host.record.losses.push(Loss { tick: 0, asteroids: lost, structures: lost % 2 });

        send(&mut world, Mission::Attack, 3, 1, &attackers, None);
        let lands = world.planet(3).fleets[0].flight.unwrap().lands;
        if let Some((ships, leaves)) = &help {
            send(&mut world, Mission::Defend, 2, 1, ships, Some(*leaves));
        }
        world.run_to(lands - 1);
        for kind in [ScanKind::Ships, ScanKind::Movements] {
            world.act(3, &probe(kind, 1)).unwrap();
        }
        world.wait_until(Moment(world.now.0 + 1));
        // The scan looks as far ahead as a new attack needs, by when the earlier loss no longer counts.
        world.planet_mut(1).record.losses.retain(|_| lands - 1 + 13 < 24);
        let raid = world.scans[0].raid(Some(&world.scans[1]), world.planet(3), lands, &world.rules);
        let foreseen = as_fought(raid.unwrap(), dodges, &world);
        world.run_to(lands);
        let fought = &world.battles[0].engagement;
        prop_assert_eq!((&foreseen.ships, foreseen.fight(&world.rules)), (&fought.ships, fought.fight(&world.rules)));
    }

    #[test]
    fn a_defence_goes_as_its_forecast_says(
        (attackers, at_home, ordered) in (any_ships(90), any_ships(30), 0..60_i64),
        (away, leaves) in (any_ships(30), prop::option::of(1..=18_i64)),
        (help, supplies, energy) in (prop::option::of(any_ships(30)), 0..600_i64, 1..6_000_i64),
        (dodges, helper_dodges, recalled_at) in (any::<bool>(), any::<bool>(), 0..9_i64),
        second_wave in prop::option::of(any_ships(60)),
    ) {
        let mut world = world(4);
        world.build(1, "dome", 1);
        give(&mut world, 1, &at_home);
        world.planet_mut(2).standing_orders.dodges = helper_dodges;
        world.planet_mut(2).stocks.supplies = 5_000;
        world.planet_mut(3).stocks.supplies = 5_000;
        let host = world.planet_mut(1);
        (host.asteroids.ore, host.standing_orders.dodges, host.energy.amount) = (80, dodges, energy);
        host.stocks = Stocks { ore: 100, supplies, ..Stocks::default() };
        world.act(1, &Action::Switch { consumer: Consumer::Shields, on: true }).unwrap();
        let _ = world.act(1, &Action::OrderShips { item: "dart".into(), count: ordered });
        send(&mut world, Mission::Feint, 1, 4, &away, leaves);
        send(&mut world, Mission::Attack, 3, 1, &attackers, None);
        let lands = world.planet(3).fleets[0].flight.unwrap().lands;
        if let Some(ships) = help {
            give(&mut world, 2, &ships);
            world.act(2, &Action::Help { target: place(1), lands, ships }).unwrap();
        }
        if let Some(ships) = &second_wave {
            world.run_to(2);
            world.planet_mut(4).stocks.supplies = 5_000;
            send(&mut world, Mission::Attack, 4, 1, ships, None);
        }
        world.run_to(recalled_at.max(world.now.tick()));
        if recalled_at % 2 == 1 {
            let _ = world.act(1, &Action::Recall { slot: 1 });
        }

        let viewer = world.planet(1).clone();
        let threats = world.play(|slice| slice.watch(&viewer)).remove(0).threats;
        world.run_to(20);
        prop_assert_eq!(threats.len(), world.battles.len());
        for (Threat { mut engagement, dodging, does_attack_win, .. }, battle) in threats.into_iter().zip(&world.battles) {
            engagement.ships[Side::Defenders] -= &dodging;
            prop_assert_eq!(does_attack_win, engagement.fight(&world.rules).does_attack_win(&world.rules));
            prop_assert_eq!((&engagement.ships, engagement.shield_percent), (&battle.engagement.ships, battle.engagement.shield_percent));
        }
    }
}

#[test]
fn a_scan_does_not_tell_whether_its_target_is_idle() {
    let [active, idle] = [0, -72].map(|last_active| {
        let mut world = world(3);
        world.planet_mut(1).record.last_active = last_active;
        world.act(3, &probe(ScanKind::Ships, 1)).unwrap();
        world.run_to(1);
        world.scans.remove(0)
    });
    assert_eq!(active, idle);
}
