use super::{all_ready, all_vote, link, open, start, step};
use crate::tests::browser::assert_says;
use crate::tests::pages::route_table;
use crate::tests::stage::Stage;

#[test]
fn a_private_game_exists_only_for_its_players_and_for_its_link() {
    let stage = Stage::new();
    let server = stage.serve();
    let (id, mut players) = start(&server, ["Ada", "Bea"], "access=private");
    let mut others = [server.stranger(), server.member("Cy")];
    for has_ended in [false, true] {
        all_ready(&mut players, id);
        if has_ended {
            all_vote(&mut players, id, "end");
        }
        for (other, row) in route_table::rows()
            .flat_map(|row| [0, 1].map(|it| (it, (row.address.clone(), row.post))))
        {
            let (other, (address, post)) = (&mut others[other], row);
            let page = other.get(&address);
            assert!(!page.body.contains("Cup") && !page.body.contains("Guest 1"), "{address}");
            if address.contains("/rounds/1") {
                assert_ne!(page.status, 200, "{address}");
                let status = post
                    .map(|(body, _)| other.request("POST", &address, body))
                    .map(|it| route_table::mark(&it));
                assert!(matches!(status, None | Some('?' | 'L' | '-')), "{address}: {status:?}");
            }
        }
    }
    assert_eq!(players[0].get("/").texts("article").len(), 1);
    assert_eq!(others[0].get("/players/1").status, 404);
    assert_eq!(stage.integers("SELECT COUNT(*) FROM ratings"), [0]);

    let lobby = open(&mut players[0], "seats=2&access=private");
    let link = link(&mut players[0], lobby);
    assert_eq!(others[1].get(&link.replace("/2/", "/1/")).status, 404);
    assert_says(&others[0].get(&link).text("#seats"), "Host");
    assert_eq!(others[1].request("POST", "/rounds/2/join", "planet=Mira").status, 404);
}

#[test]
fn a_games_name_is_reported_and_the_staff_rename_it_or_call_it_off() {
    let stage = Stage::new();
    let server = stage.serve();
    let ([mut ada, mut bea], mut admin) =
        (["Ada", "Bea"].map(|name| server.member(name)), server.admin());
    let id = open(&mut ada, "seats=3");
    bea.succeed("/rounds/1", &[("reason", "Rude")]);
    assert_says(&admin.get("/staff").text(".case"), "Cup (/rounds/1/game)");
    for action in ["rename&name=Mine", "call-off"] {
        assert_eq!(step(&mut ada, id, action).status, 403);
    }
    admin.succeed("/rounds/1", &[("name", "Plain")]);
    admin.confirm("/rounds/1", &[("action", "call-off")]);
    let round = stage.game(id).round();
    assert_eq!((&*round.about.name, round.is_called_off()), ("Plain", true));
    assert_says(&super::refused(&mut ada, id, "rematch"), "called off");
    assert_says(&admin.get("/staff/audit").text("main"), "Cup → Plain");
}

#[test]
fn an_admin_finds_and_steers_a_private_game_in_the_console_but_no_practice_round() {
    let stage = Stage::new();
    let server = stage.serve();
    let (_, mut players) = start(&server, ["Ada", "Bea"], "access=private");
    players[0].succeed("/practice", &[]);
    let mut admin = server.admin();
    assert_eq!(admin.get("/admin").texts("main h2"), ["Cup Running"]);
    assert_says(&admin.get("/admin").text("main .card"), "private game");
    admin.succeed("/admin/rounds/1", &[("action", "pause")]);
    let paths = ["/admin/rounds/1/repair", "/admin/rounds/2"];
    assert_eq!(paths.map(|path| admin.get(path).status), [200, 404]);
}
