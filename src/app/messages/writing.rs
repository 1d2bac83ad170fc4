//! Posts, and what a reader can do about a post or a name.

use super::{Board, BoardId, PostView};
use crate::app::input::long_text::LongText;
use crate::app::{
    Account, AccountId, App, AuditEntry, Error, Refusal, Result, Round, RoundId, WallTime, Window,
    WriteContext,
};
use crate::rules::PlanetNumber;
use crate::rules::groups::Group;
use crate::store::messages::posts::{self, Blocked, Post};
use crate::store::messages::{blocks, read_marks};
use crate::store::moderation::audit;
use crate::store::moderation::reports::{self, Report};
use crate::store::planets::rulers;
use crate::store::{self, Connection};

/// From one account, until the staff have dealt with some.
const MAX_OPEN_REPORTS: usize = 20;

pub enum Reaction {
    Remove,
    Block,
    Report(LongText),
}

pub(in crate::app) fn check_not_muted(account: &Account, now: WallTime) -> Result<()> {
    account.mute_at(now).map_or(Ok(()), |mute| Err(Refusal::Muted(mute.clone()).into()))
}

impl App {
    /// A muted account can still write to the staff.
    pub fn post(
        &self,
        board_id: BoardId,
        author: AccountId,
        body: &LongText,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            let (account, now) =
                (store::accounts::lock(connection, author)?.ok_or(Error::Forbidden)?, self.now());
            let board = self.open_board(connection, board_id, Some(&account))?;
            board.check_premise(context)?;
            match &board.partner {
                Some((_, None)) => return Err(Refusal::BotsReadNoMail.into()),
                None if matches!(board_id, BoardId::Mail(..)) => {
                    return Err(Refusal::NoSuchRuler.into());
                }
                _ if !board.can_write => return Err(Error::Forbidden),
                _ if board_id == BoardId::Desk(author) => {}
                _ => check_not_muted(&account, now)?,
            }
            let post = Post {
                board: board.key.clone(),
                round_id: board_id.round(),
                author,
                planet: board.planet,
                body: body.as_str().into(),
                created_at: now,
            };
            context
                .once(connection, now, |connection| file(connection, board_id, &board, &post))
                .map(drop)
        })
    }

    pub fn react(
        &self,
        board_id: BoardId,
        account: &Account,
        id: i64,
        reaction: &Reaction,
        context: &WriteContext,
    ) -> Result<()> {
        self.database.write(|connection| {
            store::accounts::lock(connection, account.id)?;
            let react = |connection: &mut _| {
                self.react_in(connection, board_id, account, id, reaction).map(|()| id)
            };
            context.once(connection, self.now(), react).map(drop)
        })
    }

    fn react_in(
        &self,
        connection: &mut Connection,
        board_id: BoardId,
        account: &Account,
        id: i64,
        reaction: &Reaction,
    ) -> Result<()> {
        let board = self.open_board(connection, board_id, Some(account))?;
        let found = posts::on(
            connection,
            &board.key,
            Blocked::Shown(None),
            id,
            Window { offset: 0, limit: 1 },
        )?
        .pop();
        let PostView { author, planet, name, body, .. } =
            found.filter(|post| post.id == id).ok_or(Refusal::NoSuchPost)?;
        let is_own = author == account.id;
        match reaction {
            Reaction::Remove if board_id.is_conversation() || !(is_own || board.can_moderate) => {
                Err(Error::Forbidden)
            }
            Reaction::Remove
                if board.group.is_none() && !is_own && !account.judges(connection, author)? =>
            {
                Err(Refusal::StaffPost.into())
            }
            Reaction::Remove => {
                if board.group.is_none() && !(is_own && planet.is_some()) {
                    let audit_entry = AuditEntry {
                        actor: Some(account.id),
                        action: "remove".into(),
                        round_id: board_id.round(),
                        subject: Some(author),
                        detail: body,
                    };
                    audit::add(connection, &audit_entry, self.now())?;
                }
                Ok(posts::delete(connection, id)?)
            }
            _ if is_own => Err(Refusal::OwnAccount.into()),
            Reaction::Block => {
                let round = planet.and(board_id.round()).ok_or(Error::Forbidden)?;
                Ok(blocks::add(connection, account.id, author, round, &name.unwrap_or_default())?)
            }
            Reaction::Report(reason) => {
                self.report(connection, account.id, (author, Some(id), body), reason)
            }
        }
    }

    pub fn lift_block(&self, account: AccountId, id: i64) -> Result<()> {
        Ok(self.database.write(|connection| blocks::lift(connection, account, id))?)
    }

    /// Reports a planet's names, or how its player behaves.
    pub fn report_planet(
        &self,
        reporter: AccountId,
        round: RoundId,
        planet: PlanetNumber,
        reason: &LongText,
    ) -> Result<()> {
        let name = self.name_of_round(round, reporter)?;
        self.database.write(|connection| {
            let (ruler, account) =
                rulers::of_planet(connection, round, planet)?.ok_or(Error::NotFound)?;
            let excerpt = format!("{name}: {} / {}", ruler.planet_name, ruler.ruler_name);
            self.report(
                connection,
                reporter,
                (account.ok_or(Error::NotFound)?, None, excerpt),
                reason,
            )
        })
    }

    /// Reports what a galaxy or an alliance calls itself or says, as the work of whoever last wrote it.
    pub fn report_profile(
        &self,
        reporter: AccountId,
        round: RoundId,
        group: Group,
        reason: &LongText,
    ) -> Result<()> {
        let name = self.name_of_round(round, reporter)?;
        self.database.write(|connection| {
            let profile =
                store::groups::profiles::find(connection, round, group)?.ok_or(Error::NotFound)?;
            let excerpt = format!("{name}, {group}: {}\n{}", profile.name, profile.about);
            self.report(
                connection,
                reporter,
                (profile.written_by.ok_or(Error::NotFound)?, None, excerpt),
                reason,
            )
        })
    }

    /// Reports a game's name, as the work of its creator.
    pub fn report_game(
        &self,
        reporter: AccountId,
        round: RoundId,
        reason: &LongText,
    ) -> Result<()> {
        let excerpt = format!("{} (/rounds/{round}/game)", self.name_of_round(round, reporter)?);
        self.database.write(|connection| {
            let round = store::rounds::find(connection, round)?
                .filter(Round::is_game)
                .ok_or(Error::NotFound)?;
            let creator =
                store::games::terms(connection, round.id)?.creator.ok_or(Error::NotFound)?;
            self.report(connection, reporter, (creator, None, excerpt), reason)
        })
    }

    fn name_of_round(&self, id: RoundId, visitor: AccountId) -> Result<String> {
        Ok(self.round_open_to(id, Some(visitor))?.about.name)
    }

    /// The same report twice counts once.
    fn report(
        &self,
        connection: &mut Connection,
        reporter: AccountId,
        (subject, post, excerpt): (AccountId, Option<i64>, String),
        reason: &LongText,
    ) -> Result<()> {
        let open = reports::by(connection, reporter)?;
        if open.iter().any(|report| {
            (report.subject, report.post, &report.excerpt) == (subject, post, &excerpt)
        }) {
            return Ok(());
        }
        if open.len() >= MAX_OPEN_REPORTS {
            return Err(Refusal::TooManyReports.into());
        }
        let kind = if post.is_some() { "post" } else { "name" }.into();
        Ok(reports::add(
            connection,
            &Report {
                kind,
                reporter,
                subject,
                post,
                excerpt,
                reason: reason.as_str().into(),
                created_at: self.now(),
            },
        )?)
    }
}

/// Stores a post, and brings it before whoever it is for.
fn file(connection: &mut Connection, board_id: BoardId, board: &Board, post: &Post) -> Result<i64> {
    let Post { author, round_id, created_at, .. } = *post;
    let id = posts::add(connection, post)?;
    let partner = board.partner.as_ref().and_then(|(_, account)| *account);
    let audit_entry = |action: &str| AuditEntry {
        actor: Some(author),
        action: action.into(),
        round_id,
        subject: partner,
        detail: String::new(),
    };
    match (board_id, partner) {
        (BoardId::Mail(round, other), Some(partner)) => {
            if blocks::exists(connection, partner, author, round)?
                || blocks::exists(connection, author, partner, round)?
            {
                return Err(Refusal::Blocked.into());
            }
            read_marks::deliver(connection, author, &board.key, round_id, Some(other), id)?;
            read_marks::deliver(connection, partner, &board.key, round_id, board.planet, id)?;
        }
        (BoardId::Desk(owner), _) => {
            read_marks::deliver(connection, owner, &board.key, None, None, id)?;
            reports::close_letters(connection, owner)?;
            if owner == author {
                let (kind, excerpt) = ("letter".into(), post.body.clone());
                reports::add(
                    connection,
                    &Report {
                        kind,
                        reporter: author,
                        subject: author,
                        post: None,
                        excerpt,
                        reason: String::new(),
                        created_at,
                    },
                )?;
            } else {
                audit::add(connection, &audit_entry("answer"), created_at)?;
            }
        }
        _ if board.planet.is_none() => {
            audit::add(connection, &audit_entry("announce"), created_at)?;
        }
        _ => {}
    }
    Ok(id)
}
