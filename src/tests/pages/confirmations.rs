//! What cannot be undone asks first, and says what will be lost.

use super::war::three_players;
use crate::rules::fixture::ore;
use crate::rules::groups::AllianceAction;
use crate::tests::browser::{Browser, FilledForm, assert_says};
use crate::tests::stage::{Stage, new_round};

impl Browser {
    /// Submits a form that must ask first. Gives the question with its consequences, and the form that says yes.
    pub fn ask(&mut self, path: &str, values: &[(&str, &str)]) -> (String, FilledForm) {
        let page = self.submit(path, values);
        assert_eq!(page.status, 200, "POST {path}: {}", page.text("main"));
        (page.text("h1, .confirmation li"), page.fill(".confirmation", &[]).unwrap())
    }

    /// Submits a form that must ask first, says yes, and gives what it asked.
    pub fn confirm(&mut self, path: &str, values: &[(&str, &str)]) -> String {
        let (question, yes) = self.ask(path, values);
        let page = self.send(&yes);
        assert_eq!(page.status, 303, "POST {path}: {}", page.text("main"));
        question
    }
}

#[test]
fn a_grave_step_in_an_alliance_changes_nothing_until_it_is_confirmed() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let [mut ada, ..] = three_players(&server, &game);
    let [leader, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| stage.id_of(name));
    let [dee, eve] = ["Dee", "Eve"].map(|name| game.join(name));
    game.ally("Masons", &[leader, bea, cy]);
    game.ally("Foes", &[dee]);
    let partner = game.ally("Partners", &[eve]);
    game.propose(leader, AllianceAction::OfferPact(partner)).unwrap();
    let own = game.planet(leader).ties.alliance.unwrap();
    game.propose(eve, AllianceAction::OfferPact(own)).unwrap();
    game.propose(leader, AllianceAction::Deposit(ore(130))).unwrap();
    game.propose(leader, AllianceAction::BuildWonder).unwrap();

    let steps: [(_, &[_], _); 6] = [
        ("wonder", &[("action", "abandon")], "So far 100 ore went into 1 stage."),
        ("diplomacy", &[("action", "war"), ("other", "Foes")], "begins at tick 2, lasts 40 ticks"),
        ("diplomacy", &[("action", "end")], "End the pact with Partners?"),
        ("alliance", &[("action", "expel"), ("member", "3")], "Expel Cy Prime (1:2:1)?"),
        ("alliance", &[("member", "2"), ("rank", "leader")], "The new leader can expel you"),
        ("alliance", &[("action", "quit")], "can join no alliance for 4 ticks"),
    ];
    for (page, values, warning) in steps {
        let before = game.digest();
        let (question, yes) = ada.ask(&format!("/rounds/1/{page}"), values);
        assert_says(&question, warning);
        assert_eq!(game.digest(), before);
        assert_eq!([ada.send(&yes).status, ada.send(&yes).status], [303, 303]);
        assert_ne!(game.digest(), before);
    }
    assert_eq!(game.planet(leader).ties.alliance, None);
}

#[test]
fn a_post_that_does_not_ask_acts_at_once() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    game.ally("Alone", &[stage.id_of("Ada")]);
    game.propose(stage.id_of("Ada"), AllianceAction::Deposit(ore(70))).unwrap();
    assert_says(&ada.ask("/rounds/1/alliance", &[("action", "quit")]).0, "fund is lost: 70 ore");
    assert_eq!(ada.request("POST", "/rounds/1/alliance", "action=quit").status, 303);
    assert_eq!(game.planet(stage.id_of("Ada")).ties.alliance, None);
}
