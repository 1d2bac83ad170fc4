//! The games that players open.

mod absence;
mod careers;
mod lobby;
mod privacy;
mod ready;

use crate::app::RoundId;
use crate::tests::browser::{Browser, Page};
use crate::tests::server::Server;

/// Has `host` open a game with these further fields, and gives its id.
fn open(host: &mut Browser, fields: &str) -> RoundId {
    let answer = host.request("POST", "/games", &format!("name=Cup&planet=Host&{fields}"));
    assert_eq!(answer.status, 303, "{}", answer.text("main"));
    RoundId(answer.header("location").strip_prefix("/rounds/").unwrap().parse().unwrap())
}

/// The path and query of the link that a lobby shows.
fn link(player: &mut Browser, id: RoundId) -> String {
    let link = player.get(&format!("/rounds/{id}")).attributes("#link", "value").remove(0);
    link[link.find("/rounds").unwrap()..].to_owned()
}

/// A game that has started, in which the planets are called Host, Guest 1, and so on.
fn start<const N: usize>(
    server: &Server,
    names: [&str; N],
    fields: &str,
) -> (RoundId, [Browser; N]) {
    let mut players = names.map(|name| server.member(name));
    (start_with(&mut players, fields), players)
}

fn start_with(players: &mut [Browser], fields: &str) -> RoundId {
    let seats = players.len();
    let id = open(&mut players[0], &format!("seats={seats}&{fields}"));
    let link = link(&mut players[0], id);
    for (number, player) in (1..).zip(&mut players[1..]) {
        player.succeed(&link, &[("planet", &format!("Guest {number}"))]);
    }
    id
}

fn step(player: &mut Browser, id: RoundId, action: &str) -> Page {
    player.request("POST", &format!("/rounds/{id}/game"), &format!("action={action}"))
}

#[track_caller]
fn accepted(player: &mut Browser, id: RoundId, action: &str) {
    let answer = step(player, id, action);
    assert_eq!(answer.status, 303, "{action}: {:?}", answer.texts("[role=alert]"));
}

#[track_caller]
fn refused(player: &mut Browser, id: RoundId, action: &str) -> String {
    let answer = step(player, id, action);
    assert_eq!(answer.status, 422, "{action}");
    answer.text("[role=alert]")
}

#[track_caller]
fn ready(player: &mut Browser, id: RoundId) {
    assert_eq!(player.request("POST", &format!("/rounds/{id}/ready"), "").status, 303);
}

fn all_ready(players: &mut [Browser], id: RoundId) {
    for player in players {
        ready(player, id);
    }
}

fn all_vote(players: &mut [Browser], id: RoundId, motion: &str) {
    for player in players {
        accepted(player, id, motion);
    }
}
