//! Puts the benchmark's planets into alliances, and has some of them trade.

use super::Load;
use crate::app::engine::Engine;
use crate::app::input::name::Name;
use crate::app::{Error, GroupProfile, Result};
use crate::rules::groups::{Alliance, AllianceNumber, Group, Rank};
use crate::rules::market::{Direction, MarketOrderRequest, Pair};
use crate::rules::values::dice::Dice;
use crate::rules::{Action, Command, PlanetNumber};
use crate::store;

const MEMBERS: i64 = 10;
/// One planet in this many places an order before each tick.
const PLANETS_PER_ORDER: i64 = 200;

impl Load {
    pub(super) fn alliances(self) -> i64 {
        if self.has_war { self.planets / 2 / MEMBERS } else { 0 }
    }

    /// Every other planet has one, whose members lie all over the map.
    pub(super) fn alliance_of(self, planet: PlanetNumber) -> Option<AllianceNumber> {
        let position = planet.0 / 2 - 1;
        (planet.0 % 2 == 0 && position < self.alliances() * MEMBERS)
            .then(|| AllianceNumber(position % self.alliances() + 1))
    }
}

/// After the planets, whose ties say the same.
pub fn ally(engine: &mut Engine, load: Load) -> Result<()> {
    let (id, mut alliances) = (engine.round.id, Vec::new());
    for number in 1..=load.alliances() {
        let member = |position| PlanetNumber(2 * (number + position * load.alliances()));
        let mut alliance = Alliance::found(AllianceNumber(number), member(0));
        (1..MEMBERS).for_each(|position| alliance.add(member(position), Rank::Member));
        let name = Name::parse(&format!("League {number}")).map_err(Error::own_name)?;
        let profile = GroupProfile { name: name.as_str().to_owned(), ..GroupProfile::default() };
        store::groups::profiles::save(
            engine.connection,
            id,
            Group::Alliance(alliance.number),
            &profile,
            &name.skeletons(),
        )?;
        alliances.push(alliance);
    }
    // An alliance is numbered by the journal entry that founded it.
    engine.round.world.sequence += load.alliances();
    Ok(store::groups::alliances::save(engine.connection, id, &alliances)?)
}

/// Places one tick's orders as players would, at prices all over the band.
pub fn trade(engine: &mut Engine, load: Load) -> Result<()> {
    let world = engine.round.world;
    let mut dice = Dice::new(world.seed, world.tick(), "late orders", 0);
    let books =
        Pair::ALL.into_iter().flat_map(|pair| Direction::ALL.map(|direction| (pair, direction)));
    let orders = if load.has_war { load.planets / PLANETS_PER_ORDER } else { 0 };
    for (_, (pair, direction)) in (0..orders).zip(books.cycle()) {
        let band = pair.band(engine.rules);
        let request = MarketOrderRequest {
            pair,
            direction,
            amount: dice.roll(100..=1_000),
            price: dice.roll(band.low..=band.high),
        };
        let planet = PlanetNumber(dice.roll(1..=load.planets));
        if load.is_resting(planet) {
            continue;
        }
        let command =
            Command::Play { planet, action: Action::PlaceMarketOrder(request), is_bot: false };
        let before = engine.round.world;
        match engine.apply(&command, world.moment) {
            Err(Error::Refused(_)) => engine.round.world = before,
            result => result?,
        }
    }
    Ok(())
}
