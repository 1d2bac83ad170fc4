//! The reports that wait, each with what was said around its post.

use crate::app::messages::{BoardKind, PostView};
use crate::app::{Account, App, Result, Round, Window};
use crate::store::messages::posts::{self, Blocked};
use crate::store::moderation::reports::{self, OpenReport};
use crate::store::{self, Connection};

const POSTS_BEFORE: i64 = 3;
const POSTS_AFTER: i64 = 2;

pub struct Case {
    pub open: OpenReport,
    /// If the report is of a post that is still there.
    pub context: Option<PostContext>,
}

pub struct PostContext {
    pub board: BoardKind,
    pub round: Option<Round>,
    /// Oldest first, with the post itself. Of a private board, a report shows the staff that post alone.
    pub thread: Vec<PostView>,
    /// How many have followed it on its board.
    pub later_posts: i64,
}

impl App {
    /// Oldest first.
    pub fn cases(&self, staff: &Account, window: Window) -> Result<Vec<Case>> {
        self.database.read(|connection| {
            let (hidden, mut cases) = (staff.beyond_reach(connection)?, Vec::new());
            for open in reports::queue(connection, &hidden, window)? {
                let context = open.report.post.map(|post| context_of(connection, post));
                cases.push(Case { context: context.transpose()?.flatten(), open });
            }
            Ok(cases)
        })
    }
}

fn context_of(connection: &mut Connection, id: i64) -> Result<Option<PostContext>> {
    let Some(post) = posts::find(connection, id)? else { return Ok(None) };
    let Some(board) = BoardKind::of_key(&post.board) else { return Ok(None) };
    let later_posts = posts::count_after(connection, &post.board, id)?;
    let (before, after) =
        if board.is_public() { (POSTS_BEFORE, later_posts.min(POSTS_AFTER)) } else { (0, 0) };
    let window = Window { offset: later_posts - after, limit: after + 1 + before };
    let mut thread = posts::on(connection, &post.board, Blocked::Shown(None), i64::MAX, window)?;
    thread.reverse();
    let round = post.round_id.map(|id| store::rounds::find(connection, id)).transpose()?.flatten();
    Ok(Some(PostContext { board, round, thread, later_posts }))
}
