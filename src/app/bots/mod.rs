//! Fills a round with bots, and gives them their turn after each tick.

mod briefing;
mod turn;
mod waves;

pub use self::turn::Turn;
pub use self::waves::FEW_BOTS;
use super::engine::Engine;
use super::input::name::Name;
use super::rounds::joining::new_ruler;
use super::{Error, GroupProfile, Result, RoundId};
use crate::bots::{Bot, Personality, Rhythm, Strength};
use crate::rules::groups::{AllianceEventKind, Group};
use crate::rules::values::dice::{Dice, Seed};
use crate::rules::{Command, Coordinates, Headline, PlanetNumber};
use crate::store::planets::rulers::NewRuler;
use crate::store::{self, Connection};

pub const MAX_BOTS: i64 = 10_000;

const SYLLABLES: [&str; 16] = [
    "ka", "ve", "to", "su", "an", "or", "eth", "ys", "dra", "pho", "ne", "qua", "zu", "be", "os",
    "tha",
];
const NAMES: i64 = 16 * 16 * 16;

/// Which bots a round gets. Each kind cycles through all personalities and factions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// With three factions, any 60 in a row are one of every personality, faction and strength.
    Mixed,
    Only(Strength),
    /// Half of each.
    Pair([Strength; 2]),
    /// Of any 44 in a row, four are hard bots with one trick each, which visit twice a day. The others have this
    /// strength, or are mixed.
    Tricks(Option<Strength>),
    /// Pairs of hard bots, of which one looks in on every tick and the other twice a day.
    Rhythms,
    /// Of any 45 in a row, 27 are hard bots that visit twice a day: one of each faction for every personality
    /// and every strategy with one trick. The others are weaker.
    Tournament,
}

impl Lineup {
    /// Those that a host or a player can ask for, each with its name.
    pub fn choices() -> Vec<(&'static str, Self)> {
        let single = Strength::ALL.map(|strength| (strength.key(), Self::Only(strength)));
        single.into_iter().chain([("mixed", Self::Mixed)]).collect()
    }

    /// Of all its bots, if they have the same.
    pub fn strength(self) -> Option<Strength> {
        if let Self::Only(strength) = self { Some(strength) } else { None }
    }

    pub(super) fn of_strength(key: Option<&str>) -> Self {
        Strength::ALL.into_iter().find(|it| Some(it.key()) == key).map_or(Self::Mixed, Self::Only)
    }

    /// What the bots of a round were chosen as, going by their strengths.
    pub(super) fn of_round(connection: &mut Connection, round: RoundId) -> Result<Self> {
        let bots = load(connection, round)?;
        let first = bots.first().map(|(_, bot)| bot.strength);
        Ok(first
            .filter(|first| bots.iter().all(|(_, bot)| bot.strength == *first))
            .map_or(Self::Mixed, Self::Only))
    }

    /// The bot at a position, and a number from which to pick its faction.
    pub(super) fn at(self, position: usize) -> (Bot, usize) {
        let contestant =
            |personality| Bot { personality, strength: Strength::Hard, rhythm: Rhythm::TwiceADay };
        let (position, strength, rhythm) = match self {
            Self::Mixed => {
                (position, Strength::ALL[(position / 15 + position % 15) % 4], Rhythm::Usual)
            }
            Self::Pair(pair) => (position, pair[(position + position / 4) % 2], Rhythm::Usual),
            Self::Tricks(_) if position.is_multiple_of(11) => {
                return (contestant(Personality::ONE_TRICK[position / 11 % 4]), position);
            }
            Self::Tricks(strength) => return strength.map_or(Self::Mixed, Self::Only).at(position),
            Self::Tournament => {
                let mut contestants = Personality::ALL.into_iter().chain(Personality::ONE_TRICK);
                if let Some(personality) = contestants.nth(position % 45 / 3) {
                    return (contestant(personality), position);
                }
                (position, Strength::ALL[position % 2], Rhythm::Usual)
            }
            Self::Only(strength) => (position, strength, Rhythm::Usual),
            Self::Rhythms => {
                (position / 2, Strength::Hard, [Rhythm::EveryTick, Rhythm::TwiceADay][position % 2])
            }
        };
        (Bot { personality: Personality::ALL[position % 5], strength, rhythm }, position)
    }
}

impl Engine<'_> {
    /// As the first planets of a round.
    pub(super) fn add_bots(&mut self, count: i64, lineup: Lineup) -> Result<()> {
        self.place_bots(1..=count, lineup, |engine, number| {
            Ok(engine.round.world.placement.seat(
                PlanetNumber(number),
                number,
                &engine.rules.galaxies,
            ))
        })
    }

    /// Founds one for each of `hints`, from which `place` finds its coordinates.
    pub(super) fn place_bots(
        &mut self,
        hints: impl IntoIterator<Item = i64>,
        lineup: Lineup,
        place: impl Fn(&mut Self, i64) -> Result<Coordinates>,
    ) -> Result<()> {
        let (seed, factions) = (self.round.world.seed, &self.rules.factions);
        // Which kinds a short lineup has, and who is whose neighbour, goes by the seed.
        let first = usize::try_from(Dice::new(seed, 0, "lineup", 0).roll(0..=44) * 2).unwrap_or(0);
        let (mut rulers, mut bots) = (Vec::new(), Vec::new());
        for (position, hint) in (first..).zip(hints) {
            let (bot, faction) = lineup.at(position);
            // Otherwise each of five factions would always get the same personality.
            let shift = if factions.len() % Personality::ALL.len() == 0 {
                faction / factions.len()
            } else {
                0
            };
            let faction = factions.keys()[(faction + shift) % factions.len()].clone();
            let planet = PlanetNumber(self.round.world.planets_founded + 1);
            let at = place(self, hint)?;
            self.apply(
                &Command::Join { faction, is_bot: true, at, party: None },
                self.round.world.moment,
            )?;
            rulers.push(made_up_ruler(planet, seed)?);
            bots.push((planet, bot));
        }
        store::planets::rulers::add(self.connection, self.round.id, &rulers)?;
        save(self.connection, self.round.id, &bots)
    }

    /// Each is called after its founder's planet, and numbered if a player has taken that name. All players see
    /// the same name, so its second word is one that English and German share.
    fn name_new_alliances(&mut self, headlines: &[Headline]) -> Result<()> {
        let events = headlines.iter().filter_map(Headline::alliance_event);
        for event in events.filter(|event| event.what == AllianceEventKind::Founded) {
            let founder = store::planets::in_area(self.connection, self.round.id, event.at.into())?;
            let stem = store::planets::rulers::profiles(self.connection, self.round.id, &founder)?
                .pop()
                .and_then(|profile| profile.planet_name)
                .unwrap_or_default();
            for number in 1.. {
                let name = if number == 1 {
                    format!("{stem} Union")
                } else {
                    format!("{stem} Union {number}")
                };
                let name = Name::parse(&name).map_err(Error::own_name)?;
                let profile =
                    GroupProfile { name: name.as_str().to_owned(), ..GroupProfile::default() };
                if store::groups::profiles::save(
                    self.connection,
                    self.round.id,
                    Group::Alliance(event.alliance),
                    &profile,
                    &name.skeletons(),
                )? {
                    break;
                }
            }
        }
        Ok(())
    }
}

pub(super) fn save(
    connection: &mut Connection,
    round: RoundId,
    bots: &[(PlanetNumber, Bot)],
) -> Result<()> {
    let rows: Vec<_> = bots
        .iter()
        .map(|(planet, bot)| (*planet, bot.personality, bot.strength, bot.rhythm))
        .collect();
    Ok(store::rounds::bots::add(connection, round, &rows)?)
}

pub(super) fn load(
    connection: &mut Connection,
    round: RoundId,
) -> Result<Vec<(PlanetNumber, Bot)>> {
    Ok(store::rounds::bots::load(connection, round, None)?.into_iter().map(from_row).collect())
}

pub(super) fn find(
    connection: &mut Connection,
    round: RoundId,
    planet: PlanetNumber,
) -> Result<Option<Bot>> {
    Ok(store::rounds::bots::load(connection, round, Some(planet))?.pop().map(|row| from_row(row).1))
}

fn from_row(
    (planet, personality, strength, rhythm): (PlanetNumber, Personality, Strength, Rhythm),
) -> (PlanetNumber, Bot) {
    (planet, Bot { personality, strength, rhythm })
}

pub(super) fn made_up_ruler(planet: PlanetNumber, seed: Seed) -> Result<NewRuler> {
    let [name, ruler] = ["planet names", "ruler names"].map(|it| made_up_name(planet, seed, it));
    Ok(new_ruler(planet, None, &name?, &ruler?))
}

/// No two planets of a round get the same for one `purpose`.
pub(super) fn made_up_name(
    planet: PlanetNumber,
    seed: Seed,
    purpose: &'static str,
) -> Result<Name> {
    // Any odd step visits all names before it repeats one.
    let code = planet.0 * 1_237 + Dice::new(seed, 0, purpose, 0).roll(0..=NAMES);
    let syllable = |place| SYLLABLES[usize::try_from(code / place % 16).unwrap_or(0)];
    let mut name = [1, 16, 256].map(syllable).concat();
    name[..1].make_ascii_uppercase();
    let name = if planet.0 < NAMES { name } else { format!("{name} {}", planet.0 / NAMES + 1) };
    Name::parse(&name).map_err(Error::own_name)
}
