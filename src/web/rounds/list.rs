//! The list of rounds.

use askama::Template;

use crate::app::view::groups::public::Chronicle;
use crate::app::view::rankings::Row;
use crate::app::view::{Listing, Reader, RoundView};
use crate::app::{RoundId, WallTime, Window};
use crate::rules::Phase;
use crate::web::art::Portrait;
use crate::web::form::Form;
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::page::markdown::Markdown;
use crate::web::page::pager::{Pager, Paging, ROUNDS_PER_PAGE};
use crate::web::text::Text;

/// The hall of fame has the rest.
const PAST_ROUNDS: i64 = 6;

#[derive(Template)]
#[template(path = "rounds/list.html")]
struct Home<'a> {
    t: &'a Text,
    is_stranger: bool,
    can_register: bool,
    welcome: Option<Markdown<'a>>,
    now: WallTime,
    can_open_games: bool,
    own: Vec<Listing>,
    current: Vec<Listing>,
    pager: Pager<'a>,
    past: Vec<Listing>,
    showcase: Option<Showcase>,
    unclaimed: Portrait,
}

/// The busiest round as it stands, for a stranger.
struct Showcase {
    view: RoundView,
    leaders: Vec<Row>,
    chronicle: Chronicle,
    portrait: Option<Portrait>,
}

impl Showcase {
    async fn read(visit: &Visit, id: RoundId) -> Result<Self> {
        let first = |limit| Window { offset: 0, limit };
        let read =
            move |reader: &mut Reader| Ok((reader.ranked(first(5))?, reader.chronicle(first(4))?));
        let (view, (leaders, chronicle)) =
            visit.site.read(move |app| app.view(id, None, read)).await?;
        let portrait = leaders
            .first()
            .map(|leader| Portrait::from_afar(&visit.t.with_rules(&view.rules), &view, leader));
        Ok(Self { view, leaders, chronicle, portrait })
    }
}

fn words_of(listing: &Listing, t: &Text) -> Text {
    listing.rules.as_ref().map_or_else(|| t.clone(), |rules| t.with_rules(rules))
}

pub async fn show(visit: Visit, form: Form) -> Response {
    let account = visit.account_id();
    let listings = visit.site.read(move |app| app.recent_listings(account, PAST_ROUNDS)).await?;
    let (past, current): (Vec<_>, Vec<_>) =
        listings.into_iter().partition(|listing| listing.round.world.phase == Phase::Ended);
    let (mut own, mut current): (Vec<_>, Vec<_>) =
        current.into_iter().partition(|listing| listing.planet_name.is_some());
    own.sort_by_key(|listing| (!listing.awaits_visitor, listing.round.id));
    current.sort_by_key(|listing| (listing.round.is_game(), listing.round.id));

    let (t, branding) = (&visit.t, visit.site.branding());
    let running = current.iter().map(|listing| &listing.round).filter(|round| {
        account.is_none() && round.world.phase == Phase::Running && round.world.tick() > 0
    });
    let showcase = match running.max_by_key(|round| round.world.planets) {
        Some(round) => Some(Showcase::read(&visit, round.id).await?),
        None => None,
    };
    let paging = Paging::of(&form, ROUNDS_PER_PAGE);
    let mut current = paging.window().of(current.into_iter()).collect();
    let home = Home {
        t,
        pager: paging.pager(t, &form, &mut current),
        showcase,
        unclaimed: Portrait::unclaimed(t),
        can_register: !visit.site.options.registration.is_closed(),
        welcome: branding.get("welcome").map(Markdown),
        is_stranger: account.is_none(),
        now: visit.site.app.now(),
        can_open_games: visit.site.options.games.admits(visit.is_staff()),
        own,
        current,
        past,
    };
    let title = if account.is_none() { "landing-welcome" } else { "home-title" };
    Page::new(&visit, t.get(title)).with_form(&form).respond(&home)
}
