//! Mail and boards.

use super::war::three_players;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

const FORUM: &str = "/rounds/1/forum";

fn badges(browser: &mut Browser) -> Vec<String> {
    browser.get("/rounds/1").texts("a:has(.badge)")
}

#[test]
fn mail_is_between_two_and_counts_as_unread_until_it_is_opened() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    for to in ["bea", "1:1:2", "Bea Prime"] {
        let form = ada.fill("/mail", &[("to", to), ("body", &format!("To {to}"))]);
        assert_eq!([ada.send(&form).status, ada.send(&form).status], [303; 2]);
    }
    let refused = ada.submit("/mail", &[("to", "Nobody"), ("body", "Kept")]);
    assert_eq!((refused.status, refused.text("textarea")), (422, "Kept".into()));
    assert_eq!([badges(&mut ada), badges(&mut bea)], [vec![], vec!["Mail 3 new"]]);
    assert_says(&bea.get("/mail").text(".conversations li"), "Ada 3 new Test");
    assert_eq!(cy.get("/rounds/1/mail/1").texts(".post").len(), 0);
    let page = bea.get("/rounds/1/mail/1");
    assert_eq!(
        (page.texts(".post.new .prose"), page.texts(".badge").len()),
        (vec!["To Bea Prime".into(), "To 1:1:2".into(), "To bea".into()], 0)
    );
    assert_eq!(
        cy.request("POST", "/rounds/1/mail/1", "action=report&report=1&reason=Guessed").status,
        422
    );
    assert_eq!(ada.request("POST", "/rounds/1/mail/2", "action=remove&post=1").status, 403);
}

#[test]
fn a_block_stops_mail_and_hides_posts_until_it_is_lifted() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    ada.succeed(FORUM, &[("body", "First")]);
    bea.succeed(FORUM, &[("action", "block")]);
    ada.succeed(FORUM, &[("body", "Second")]);
    assert_says(&ada.fail("/rounds/1/mail/2", &[("body", "Hello")]), "blocked");
    assert_eq!([badges(&mut bea), badges(&mut cy)], [vec![], vec!["Map 2 new"]]);
    assert_eq!(bea.get(FORUM).texts(".post").len(), 0);
    bea.succeed("/mail", &[("action", "unblock")]);
    assert_eq!(bea.get(FORUM).texts(".post").len(), 2);
    ada.succeed("/rounds/1/mail/2", &[("body", "Hello")]);
}

#[test]
fn a_board_is_paged_and_belongs_to_its_circle() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    game.ally("Pair", &["Ada", "Cy"].map(|name| stage.id_of(name)));
    let (galaxy, alliance) = ("/rounds/1/galaxy-board", "/rounds/1/alliance-board");
    for number in 1..=21 {
        ada.succeed(galaxy, &[("body", &format!("Post {number}"))]);
    }
    cy.succeed(alliance, &[("body", "Secret")]);
    assert_eq!(
        [badges(&mut ada), badges(&mut bea), badges(&mut cy)],
        [vec!["Friends 1 new"], vec!["Friends 21 new"], vec![]]
    );
    let first = bea.get(galaxy);
    assert_eq!(
        (
            first.texts(".post").len(),
            bea.get(&first.attributes("[rel=next]", "href")[0]).text(".prose")
        ),
        (20, "Post 1".into())
    );
    assert_eq!(cy.get(galaxy).texts(".post").len(), 0);

    assert_eq!(bea.request("POST", galaxy, "action=remove&post=21").status, 403);
    bea.succeed("/rounds/1/galaxy", &[("action", "vote"), ("choice", "1:1:2")]);
    assert_eq!(
        bea.succeed(galaxy, &[("action", "remove"), ("post", "21")]).texts(".prose")[0],
        "Post 20"
    );
    assert_eq!(bea.request("POST", galaxy, "action=remove&post=22").status, 422);
    cy.confirm("/rounds/1/alliance", &[("action", "quit")]);
    assert_eq!(cy.get(alliance).status, 403);
}

#[test]
fn a_refused_message_is_kept_and_told_why() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options { rate_limits: true, ..options() });
    let mut ada = server.player("Ada", game.id);
    ada.succeed(FORUM, &[("body", &"𝄞".repeat(4_000))]);
    for (body, cause) in
        [(" \r\n", "Write something"), (&"x".repeat(4_001), "4,001 characters"), ("a\0b", "U+0000")]
    {
        assert_says(&ada.fail(FORUM, &[("body", body)]), cause);
    }
    let refused = std::iter::repeat_with(|| ada.submit(FORUM, &[("body", "Again")]))
        .take(60)
        .find(|page| page.status != 303)
        .unwrap();
    assert_eq!(
        (refused.status, refused.text("textarea"), refused.header("retry-after").is_empty()),
        (429, "Again".into(), false)
    );
}

#[test]
fn what_a_player_types_is_text_on_every_page() {
    const NAME: &str = "<b id=x>\"'&lt;";
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut admin, mut eve) = (server.admin(), server.member(NAME));
    eve.succeed("/rounds/1/join", &[("planet", NAME), ("ruler", NAME)]);
    admin.succeed("/rounds/1/join", &[("planet", "Plain")]);
    eve.succeed("/rounds/1/alliance", &[("action", "found"), ("name", NAME)]);
    eve.succeed("/rounds/1/alliance", &[("action", "banner"), ("name", NAME), ("about", NAME)]);
    for board in [FORUM, "/rounds/1/galaxy-board", "/rounds/1/mail/2", "/desk"] {
        eve.succeed(board, &[("body", NAME)]);
    }
    admin.succeed("/rounds/1/forum?report=1", &[("reason", NAME)]);
    admin.succeed("/staff/accounts/2", &[("action", "mute"), ("reason", NAME)]);
    stage.run_hours(1);
    for mut reader in [admin, eve] {
        let (mut open, mut seen, mut shown) =
            (vec!["/".to_owned()], std::collections::BTreeSet::new(), 0);
        while let Some(path) = open.pop() {
            if seen.insert(path.clone()) && !path.contains(['.', '#']) && !path.ends_with("export")
            {
                let page = reader.get(&path);
                assert!(page.status < 400 && page.texts("#x").is_empty(), "{path}");
                shown += usize::from(page.text("main").contains(NAME));
                open.extend(page.attributes("a[href^='/']", "href"));
            }
        }
        assert!(shown > 10, "{shown}");
    }
    game.assert_verifies();
}

#[test]
fn a_block_tells_nothing_of_who_is_who_in_another_round() {
    let stage = Stage::new();
    let (first, _) = (stage.create(&new_round()), stage.create(&new_round()));
    let server = stage.serve();
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, first.id));
    assert_eq!(ada.get("/rounds/2/join").attributes("[name=ruler]", "value"), [""]);
    ada.succeed("/rounds/2/join", &[("planet", "Disguise")]);
    bea.succeed("/rounds/2/join", &[("planet", "Other")]);
    for forum in [FORUM, "/rounds/2/forum"] {
        ada.succeed(forum, &[("body", "Hello")]);
    }
    bea.succeed(FORUM, &[("action", "block")]);
    assert_eq!(bea.get("/rounds/2").text("a:has(.badge)"), "Map 1 new");
    assert_eq!(bea.get("/rounds/2/forum").texts(".post strong"), ["Disguise"]);
    bea.succeed("/rounds/2/mail/1", &[("body", "Who are you?")]);
    ada.succeed("/rounds/2/mail/2", &[("body", "And you?")]);
    assert_eq!(bea.get(FORUM).texts(".post").len(), 0);
}

#[test]
fn a_commander_who_has_blocked_a_spammer_can_still_remove_the_spam() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, mut bea, _] = three_players(&server, &game);
    let board = "/rounds/1/galaxy-board";
    ada.succeed(board, &[("body", "Spam")]);
    bea.succeed("/rounds/1/galaxy", &[("action", "vote"), ("choice", "1:1:2")]);
    assert_eq!(
        bea.succeed(board, &[("action", "block")]).texts("details:not([open]) .prose"),
        ["Spam"]
    );
    bea.succeed(board, &[("action", "remove")]);
    assert_eq!(ada.get(board).texts(".post").len(), 0);
}

#[test]
fn mail_to_a_name_that_two_bear_asks_which_is_meant() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let (mut ada, mut draco, mut cy) =
        (server.player("Ada", game.id), server.player("Draco", game.id), server.member("Cy"));
    cy.succeed("/rounds/1/join", &[("planet", "Draco"), ("ruler", "Cy")]);
    let form = ada.fill("/mail", &[("to", "draco"), ("body", "Our plan")]);
    let asked = ada.send(&form);
    assert_eq!((asked.status, asked.text("textarea")), (422, "Our plan".into()));
    assert_eq!(
        asked.texts("label:has([name=planet]:not([checked]))"),
        ["Draco, the ruler of Draco Prime (1:1:2)", "Cy, the ruler of Draco (1:2:1)"]
    );
    assert_eq!(ada.send(&form.with("planet", "1")).status, 422);
    assert_eq!(
        ada.send(&form.with("planet", "3")).header("location"),
        "/rounds/1/mail/3?notice=sent"
    );
    assert_eq!([badges(&mut draco), badges(&mut cy)], [vec![], vec!["Mail 1 new"]]);
    // For one of the two, the name can mean only the other.
    assert_eq!(
        draco.submit("/mail", &[("to", "Draco"), ("body", "Hi")]).header("location"),
        "/rounds/1/mail/3?notice=sent"
    );
}

/// Copies each post eight times over, which makes 256 of one.
fn multiply_posts(stage: &Stage) {
    let columns = "board, round_id, author, planet, body, created_at";
    for _ in 0..8 {
        stage.sql(&format!("INSERT INTO posts ({columns}) SELECT {columns} FROM posts"));
    }
}

#[test]
fn an_export_has_every_post_once_however_many_there_are() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, mut bea, _] = three_players(&server, &game);
    ada.succeed("/rounds/1/mail/2", &[("body", &"Long. ".repeat(300))]);
    multiply_posts(&stage);
    let count = |browser: &mut Browser, list: &str| {
        browser.json("/account/export")[list].as_array().unwrap().len()
    };
    assert_eq!([count(&mut ada, "posts"), count(&mut bea, "mail_received")], [256; 2]);
}

#[test]
fn unread_posts_are_sought_only_among_the_newest() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, mut bea, mut cy] = three_players(&server, &game);
    ada.succeed(FORUM, &[("body", "Spam")]);
    bea.succeed(FORUM, &[("action", "block")]);
    multiply_posts(&stage);
    stage.sql("UPDATE posts SET author = (SELECT id FROM accounts WHERE name = 'Cy') WHERE id = 2");
    assert_eq!(badges(&mut bea), [""; 0]);
    cy.succeed(FORUM, &[("body", "News")]);
    assert_eq!(badges(&mut bea), ["Map 1 new"]);
}
