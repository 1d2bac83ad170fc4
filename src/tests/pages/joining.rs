//! Nothing is out of reach for someone who has just come.

use crate::app::WriteContext;
use crate::app::accounts::token::Token;
use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::presets;
use crate::tests::browser::{PASSWORD, assert_says};
use crate::tests::stage::{Stage, new_round, round_with};

#[test]
fn a_friends_link_is_there_before_the_start_and_leads_into_a_closed_round_until_the_party_is_full()
{
    let stage = Stage::new();
    let classic = NewRound::of("Closed", presets::CLASSIC).unwrap();
    let game = stage.create(&NewRound { opening: Opening::Lobby, invite_only: true, ..classic });
    let (server, code) = (stage.serve(), Token::generate().unwrap());
    stage.app.invite(game.id, &code, 1, &WriteContext::default()).unwrap();
    let (mut ada, invitation) =
        (server.member("Ada"), format!("/rounds/1/join?invitation={}", code.reveal()));
    let page = ada.succeed(&invitation, &[("planet", "Ada Prime")]);
    assert_eq!(page.texts(".tabs > a"), ["Overview", "Market", "Contracts"]);
    let link = page.text(".invitation code");

    // By way of the header's links, which keep where the visitor was going.
    for name in ["Bea", "Cy"] {
        let mut friend = server.stranger();
        let mut address = friend.get(&link).header("location").to_owned();
        assert!(address.starts_with("/register?"));
        for header_link in ["login", "register"] {
            address = friend
                .get(&address)
                .attributes(&format!("header a[href^='/{header_link}']"), "href")
                .remove(0);
        }
        let form = friend
            .succeed(&address, &[("name", name), ("password", PASSWORD)])
            .fill("main form", &[("planet", name)]);
        assert_eq!(friend.send(&form.unwrap()).status, 303);
        assert!(
            game.planet(stage.id_of(name))
                .coordinates
                .shares_galaxy(game.planet(stage.id_of("Ada")).coordinates)
        );
    }
    let mut dee = server.member("Dee");
    for (link, cause) in [(&link, "that group is complete"), (&invitation, "used up")] {
        let page = dee.get(link);
        assert_says(&page.text("main"), cause);
        assert_eq!(page.texts("main form").len(), 0);
    }
    assert_eq!(dee.request("POST", "/rounds/1/join", "planet=Dune&friend=1-0").status, 422);
}

#[test]
fn a_code_that_will_not_do_says_so_before_the_form_is_filled_in() {
    let stage = Stage::new();
    let (_game, server) = (stage.create(&new_round()), stage.serve());
    let (mut dee, link) = (server.member("Dee"), "/rounds/1/join?friend=1-0");
    assert_says(&dee.get(link).text(".notice"), "You can still join on your own.");
    dee.succeed(link, &[("planet", "Dune")]);
}

#[test]
fn an_alliance_is_listed_from_its_founding_until_it_is_dissolved() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, mut bea] = ["Ada", "Bea"].map(|name| server.player(name, game.id));
    let mut listed = || {
        ["alliances", "alliance"]
            .map(|page| bea.get(&format!("/rounds/1/{page}")).texts("main a bdi"))
    };
    stage.run_hours(1);
    assert!(listed().iter().all(Vec::is_empty));
    ada.succeed("/rounds/1/alliance", &[("action", "found"), ("name", "Vega")]);
    for _ in 0..2 {
        assert_eq!(listed(), [["Vega"], ["Vega"]]);
        stage.run_hours(1);
    }
    assert_eq!(listed(), [["Vega"], ["Vega"]]);
    assert_eq!(ada.request("POST", "/rounds/1/alliance", "action=quit").status, 303);
    assert!(listed().iter().all(Vec::is_empty));
}

#[test]
fn quiet_hours_are_chosen_and_told_on_the_players_own_clock() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("[quiet]\nhours = 0", "[quiet]\nhours = 8")]));
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    ada.succeed("/account/preferences", &[("timezone", "Asia/Kolkata")]);
    let page = ada.get("/rounds/1/away");
    assert_says(&page.text("#quiet"), "You sleep from 04:30 to 12:30 (Asia/Kolkata).");
    assert_eq!(page.text("option[value='17']"), "22:30");
    assert_says(
        &ada.succeed("/rounds/1/away", &[("start", "17")]).text("[role=status]"),
        "begin at 22:30",
    );
}
