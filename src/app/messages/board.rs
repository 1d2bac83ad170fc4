//! Which board a visitor means, and what they may do there. Every read and write asks this first.

use crate::app::view::round_open_to;
use crate::app::{Account, AccountId, App, Error, Result, RoundId, WriteContext};
use crate::rules::groups::{Group, Rank, galaxy};
use crate::rules::values::coordinates::Area;
use crate::rules::{Planet, PlanetNumber, Premise, Ruleset};
use crate::store::planets::{self, rulers};
use crate::store::{self, Connection};

pub(super) const ANNOUNCEMENTS: &str = "announcements";

/// A board as a visitor asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardId {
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

/// A board as the staff are told of it, who are not among its readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    Announcements,
    Desk(AccountId),
    Forum(RoundId),
    Galaxy,
    Alliance,
    Mail,
}

#[derive(Debug, Default)]
pub struct Board {
    pub(super) key: String,
    pub group: Option<Group>,
    /// The visitor's, under whose ruler's name they write.
    pub(super) planet: Option<PlanetNumber>,
    /// The other side of a conversation. A bot has no account, and a deleted account no name.
    pub partner: Option<(String, Option<AccountId>)>,
    pub can_write: bool,
    /// Whether the visitor may take down the posts of others.
    pub can_moderate: bool,
}

impl Board {
    /// The same address stands for another board once the writer has changed galaxy or alliance.
    pub fn premise(&self) -> Option<Premise<'static>> {
        self.group.map(Premise::Group)
    }

    pub(in crate::app) fn check_premise(&self, context: &WriteContext) -> Result<()> {
        let both = self.premise().zip(context.premise.as_ref());
        Ok(both.map_or(Ok(()), |(premise, drawn_for)| premise.check(drawn_for))?)
    }
}

impl BoardId {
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

impl BoardKind {
    pub(in crate::app) fn of_key(key: &str) -> Option<Self> {
        Some(match key.split(':').collect::<Vec<_>>()[..] {
            [ANNOUNCEMENTS] => Self::Announcements,
            ["desk", account] => Self::Desk(AccountId(account.parse().ok()?)),
            [round, "forum"] => Self::Forum(RoundId(round.parse().ok()?)),
            [_, "galaxy", ..] => Self::Galaxy,
            [_, "alliance", ..] => Self::Alliance,
            [_, "mail", ..] => Self::Mail,
            _ => return None,
        })
    }

    pub fn is_public(self) -> bool {
        matches!(self, Self::Announcements | Self::Forum(_))
    }
}

pub(in crate::app) fn desk_key(account: AccountId) -> String {
    format!("desk:{}", account.0)
}

/// The round's forum, and the boards of the planet's galaxy and alliance.
pub(in crate::app) fn round_keys(round: RoundId, planet: &Planet) -> Vec<String> {
    let groups = planet.groups().map(|group| key(round, group));
    std::iter::once(forum_key(round)).chain(groups).collect()
}

pub(in crate::app) fn forum_key(round: RoundId) -> String {
    key(round, "forum")
}

fn key(round: RoundId, name: impl std::fmt::Display) -> String {
    format!("{round}:{name}")
}

impl App {
    pub(in crate::app) fn open_board(
        &self,
        connection: &mut Connection,
        board_id: BoardId,
        visitor: Option<&Account>,
    ) -> Result<Board> {
        let (account, is_staff) =
            (visitor.map(|account| account.id), visitor.is_some_and(Account::is_staff));
        let id = match board_id {
            BoardId::Announcements => {
                return Ok(Board {
                    key: ANNOUNCEMENTS.into(),
                    can_write: is_staff,
                    can_moderate: is_staff,
                    ..Board::default()
                });
            }
            BoardId::Desk(owner) if account == Some(owner) || is_staff => {
                // A letter from a member of the staff may be about another.
                if let Some(staff) = visitor.filter(|visitor| visitor.id != owner)
                    && !staff.judges(connection, owner)?
                {
                    return Err(Error::Forbidden);
                }
                let name = store::accounts::find(connection, owner)?.ok_or(Error::NotFound)?.name;
                let partner = (account != Some(owner)).then_some((name, Some(owner)));
                return Ok(Board {
                    key: desk_key(owner),
                    partner,
                    can_write: true,
                    ..Board::default()
                });
            }
            _ => board_id.round().ok_or(Error::Forbidden)?,
        };
        let round = round_open_to(connection, id, account)?;
        let rules = self.ruleset(connection, &round.ruleset_hash)?;
        let planet = account
            .map(|account| rulers::find(connection, id, account))
            .transpose()?
            .flatten()
            .map(|ruler| ruler.planet);
        let board = Board { planet, can_write: true, ..Board::default() };
        match (board_id, planet) {
            (BoardId::Forum(_), _) => Ok(Board {
                key: forum_key(id),
                can_write: planet.is_some() || is_staff,
                can_moderate: is_staff,
                ..board
            }),
            (BoardId::Mail(_, other), Some(own))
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
            (BoardId::Mail(..), Some(_)) => Err(Error::NotFound),
            (_, Some(own)) => {
                let (group, can_moderate) =
                    own_group(connection, id, board_id, own, &rules)?.ok_or(Error::Forbidden)?;
                Ok(Board { key: key(id, group), group: Some(group), can_moderate, ..board })
            }
            (_, None) => Err(Error::Forbidden),
        }
    }
}

/// With whether the planet is its commander, or one of its officers.
fn own_group(
    connection: &mut Connection,
    id: RoundId,
    board_id: BoardId,
    own: PlanetNumber,
    rules: &Ruleset,
) -> Result<Option<(Group, bool)>> {
    let Some(planet) = planets::find(connection, id, own, rules)? else { return Ok(None) };
    if board_id == BoardId::Galaxy(id) {
        let mates = planets::in_area(connection, id, Area::galaxy_of(planet.coordinates))?;
        let mates = planets::load(connection, id, &mates, rules)?;
        return Ok(Some((
            planet.coordinates.group(),
            !planet.is_adrift() && galaxy::commander(&Vec::from_iter(&mates)) == Some(own),
        )));
    }
    let alliance =
        store::groups::alliances::load(connection, id, planet.ties.alliance.as_slice())?.pop();
    Ok(alliance.map(|alliance| {
        (Group::Alliance(alliance.number), alliance.rank_of(own) >= Some(Rank::Officer))
    }))
}
