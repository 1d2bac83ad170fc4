//! Reads boards and mail, and keeps track of what has been read.

use super::board::ANNOUNCEMENTS;
use super::{Addressee, Block, Board, BoardId, Conversation, PostView};
use crate::app::accounts::token::Token;
use crate::app::input::name::name_skeleton;
use crate::app::{Account, AccountId, App, Refusal, Result, RoundId, Window};
use crate::rules::Coordinates;
use crate::store::accounts::sessions;
use crate::store::messages::posts::{self, Blocked};
use crate::store::messages::{blocks, read_marks};
use crate::store::planets::rulers::{self, SkeletonKind};
use crate::store::{self, Connection};

pub struct Thread {
    pub board: Board,
    /// Newest first.
    pub posts: Vec<PostView>,
    /// The last post that the visitor had read before.
    pub read_up_to: i64,
}

/// What every page tells an account of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unread {
    pub mail: i64,
    pub announcements: i64,
    /// These two are only for the staff.
    pub reports: i64,
    pub newcomers: i64,
}

impl Unread {
    fn of(connection: &mut Connection, account: &Account) -> Result<Self> {
        let mut boards = read_marks::with_new_posts(connection, account.id)?;
        boards.push(ANNOUNCEMENTS.into());
        let mut counts = read_marks::unread(connection, account.id, &boards)?;
        let (announcements, mail) = (counts.pop().unwrap_or(0), counts.iter().sum());
        let mut unread = Self { mail, announcements, ..Self::default() };
        if account.is_staff() {
            let hidden = account.beyond_reach(connection)?;
            unread.reports = store::moderation::reports::count(connection, &hidden)?;
            unread.newcomers = store::accounts::count_waiting(connection)?;
        }
        Ok(unread)
    }
}

impl App {
    /// From the post `from` backwards.
    pub fn thread(
        &self,
        board_id: BoardId,
        visitor: Option<&Account>,
        from: i64,
        window: Window,
    ) -> Result<Thread> {
        self.database.read(|connection| {
            let (board, reader) = (
                self.open_board(connection, board_id, visitor)?,
                visitor.map(|account| account.id),
            );
            let read_up_to = reader
                .map(|reader| read_marks::read_up_to(connection, reader, &board.key))
                .transpose()?;
            // Whoever keeps order on a board must be able to remove what they do not want to read.
            let blocked = if board.can_moderate { Blocked::Shown } else { Blocked::Hidden };
            Ok(Thread {
                posts: posts::on(connection, &board.key, blocked(reader), from, window)?,
                board,
                read_up_to: read_up_to.unwrap_or(i64::MAX),
            })
        })
    }

    pub fn mark_read(&self, board_id: BoardId, account: &Account, post: i64) -> Result<()> {
        self.database.write(|connection| {
            let board = self.open_board(connection, board_id, Some(account))?;
            Ok(read_marks::mark(connection, account.id, &board.key, board_id.round(), post)?)
        })
    }

    pub fn unread(&self, account: &Account) -> Result<Unread> {
        self.database.read(|connection| Unread::of(connection, account))
    }

    /// What every request begins with. It is one query, unless there is something to count.
    pub fn visitor(&self, session: &Token) -> Result<Option<(Account, Unread)>> {
        self.database.read_piecemeal(|connection| {
            let found = sessions::account(connection, &session.hash(), self.now(), ANNOUNCEMENTS)?;
            let Some((account, has_news)) = found else { return Ok(None) };
            let unread = (has_news || account.is_staff()).then(|| Unread::of(connection, &account));
            Ok(Some((account, unread.transpose()?.unwrap_or_default())))
        })
    }

    /// The latest first, each with the number of its unread posts.
    pub fn conversations(
        &self,
        account: AccountId,
        window: Window,
    ) -> Result<Vec<(Conversation, i64)>> {
        self.database.read(|connection| {
            let conversations = read_marks::conversations(connection, account, window)?;
            let boards: Vec<_> =
                conversations.iter().map(|conversation| conversation.board.clone()).collect();
            Ok(conversations
                .into_iter()
                .zip(read_marks::unread(connection, account, &boards)?)
                .collect())
        })
    }

    /// The other planets that have this name, a ruler of this name, or these coordinates. There is at least one.
    pub fn find_addressees(
        &self,
        round: RoundId,
        sender: AccountId,
        typed: &str,
    ) -> Result<Vec<Addressee>> {
        self.database.read(|connection| {
            let own = rulers::find(connection, round, sender)?.ok_or(Refusal::NotJoined)?.planet;
            let mut found = match Coordinates::parse(typed) {
                Some(at) => store::planets::in_area(connection, round, at.into())?,
                None => Vec::new(),
            };
            for kind in [SkeletonKind::Ruler, SkeletonKind::Planet] {
                found.extend(rulers::named(connection, round, kind, &name_skeleton(typed))?);
            }
            found.sort_unstable();
            found.dedup();
            if found == [own] {
                return Err(Refusal::OwnAccount.into());
            }
            found.retain(|planet| *planet != own);
            let mut addressees = rulers::profiles(connection, round, &found)?;
            addressees.sort_by_key(|addressee| addressee.planet);
            if addressees.is_empty() { Err(Refusal::NoSuchRuler.into()) } else { Ok(addressees) }
        })
    }

    pub fn blocks(&self, account: AccountId) -> Result<Vec<Block>> {
        Ok(self.database.read(|connection| blocks::of(connection, account))?)
    }
}
