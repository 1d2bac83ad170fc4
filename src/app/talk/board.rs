//! Which board a visitor means, and what they may do there. Every read and write asks this first.

use crate::app::view::round_open_to;
use crate::app::{Account, AccountId, App, Error, Result, RoundId};
use crate::rules::coordinates::Area;
use crate::rules::together::{Circle, Rank, galaxy};
use crate::rules::{Planet, PlanetNumber, Ruleset};
use crate::store::{self, Connection, planets, rulers};

pub(super) const ANNOUNCEMENTS: &str = "announcements";

/// A board as a visitor asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Announcements,
    /// An account's conversation with the staff.
    Desk(AccountId),
    Forum(RoundId),
    /// These two are the visitor's own.
    Galaxy(RoundId),
    Alliance(RoundId),
    /// The visitor's conversation with the ruler of a planet.
    Mail(RoundId, PlanetNumber),
}

#[derive(Debug, Default)]
pub struct Board {
    pub(super) key: String,
    pub circle: Option<Circle>,
    /// The visitor's, under whose ruler's name they write.
    pub(super) planet: Option<PlanetNumber>,
    /// The other side of a conversation. A bot has no account, and a deleted account no name.
    pub partner: Option<(String, Option<AccountId>)>,
    pub can_write: bool,
    /// Whether the visitor may take down the posts of others.
    pub is_warden: bool,
}

impl Venue {
    pub fn round(self) -> Option<RoundId> {
        match self {
            Self::Announcements | Self::Desk(_) => None,
            Self::Forum(id) | Self::Galaxy(id) | Self::Alliance(id) | Self::Mail(id, _) => Some(id),
        }
    }

    /// What has been sent in a conversation cannot be taken back.
    pub fn is_conversation(self) -> bool {
        matches!(self, Self::Desk(_) | Self::Mail(..))
    }
}

pub(in crate::app) fn desk_key(account: AccountId) -> String {
    format!("desk:{}", account.0)
}

/// The round's forum, and the boards of the planet's galaxy and alliance.
pub(in crate::app) fn round_keys(round: RoundId, planet: &Planet) -> Vec<String> {
    let circles = planet.circles().map(|circle| key(round, circle));
    std::iter::once(key(round, "forum")).chain(circles).collect()
}

fn key(round: RoundId, name: impl std::fmt::Display) -> String {
    format!("{round}:{name}")
}

impl App {
    pub(in crate::app) fn open_board(
        &self,
        connection: &mut Connection,
        venue: Venue,
        visitor: Option<&Account>,
    ) -> Result<Board> {
        let (account, is_staff) =
            (visitor.map(|account| account.id), visitor.is_some_and(Account::is_staff));
        let id = match venue {
            Venue::Announcements => {
                return Ok(Board {
                    key: ANNOUNCEMENTS.into(),
                    can_write: is_staff,
                    is_warden: is_staff,
                    ..Board::default()
                });
            }
            Venue::Desk(owner) if account == Some(owner) || is_staff => {
                let name = store::accounts::find(connection, owner)?.ok_or(Error::NotFound)?.name;
                let partner = (account != Some(owner)).then_some((name, Some(owner)));
                return Ok(Board {
                    key: desk_key(owner),
                    partner,
                    can_write: true,
                    ..Board::default()
                });
            }
            _ => venue.round().ok_or(Error::Forbidden)?,
        };
        let round = round_open_to(connection, id, account)?;
        let rules = self.ruleset(connection, &round.ruleset_hash)?;
        let planet = account
            .map(|account| rulers::find(connection, id, account))
            .transpose()?
            .flatten()
            .map(|ruler| ruler.planet);
        let board = Board { planet, can_write: true, ..Board::default() };
        match (venue, planet) {
            (Venue::Forum(_), _) => Ok(Board {
                key: key(id, "forum"),
                can_write: planet.is_some() || is_staff,
                is_warden: is_staff,
                ..board
            }),
            (Venue::Mail(_, other), Some(own))
                if other != own && (1..=round.world.planets_founded).contains(&other.0) =>
            {
                let partner = rulers::of_planet(connection, id, other)?
                    .map(|(ruler, account)| (ruler.ruler_name, account));
                let can_write = partner.as_ref().is_some_and(|(_, account)| account.is_some());
                Ok(Board {
                    key: key(id, format!("mail:{}:{}", own.min(other).0, own.max(other).0)),
                    partner,
                    can_write,
                    ..board
                })
            }
            (Venue::Mail(..), Some(_)) => Err(Error::NotFound),
            (_, Some(own)) => {
                let (circle, is_warden) =
                    own_circle(connection, id, venue, own, &rules)?.ok_or(Error::Forbidden)?;
                Ok(Board { key: key(id, circle), circle: Some(circle), is_warden, ..board })
            }
            (_, None) => Err(Error::Forbidden),
        }
    }
}

/// With whether the planet is its commander, or one of its officers.
fn own_circle(
    connection: &mut Connection,
    id: RoundId,
    venue: Venue,
    own: PlanetNumber,
    rules: &Ruleset,
) -> Result<Option<(Circle, bool)>> {
    let Some(planet) = planets::find(connection, id, own, rules)? else { return Ok(None) };
    if venue == Venue::Galaxy(id) {
        let mates = planets::in_area(connection, id, Area::galaxy_of(planet.coordinates))?;
        let mates = planets::load(connection, id, &mates, rules)?;
        return Ok(Some((
            planet.coordinates.circle(),
            !planet.is_adrift() && galaxy::commander(&Vec::from_iter(&mates)) == Some(own),
        )));
    }
    let alliance = store::alliances::load(connection, id, planet.ties.alliance.as_slice())?.pop();
    Ok(alliance.map(|alliance| {
        (Circle::Alliance(alliance.number), alliance.rank_of(own) >= Some(Rank::Officer))
    }))
}
