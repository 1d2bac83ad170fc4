//! What the host's own webhook hears of the rounds.

use serde_json::Value;

use super::{OK, PUBLIC, body, sender};
use crate::app::alerts::webhook::Format;
use crate::app::engine::gate::Control;
use crate::app::rounds::{NewRound, Opening};
use crate::app::rulesets::presets;
use crate::rules::groups::AllianceAction;
use crate::rules::values::dice::Seed;
use crate::runtime::notifier::{Community, Sender};
use crate::tests::browser::assert_says;
use crate::tests::receivers::Receiver;
use crate::tests::stage::{Stage, new_round};
use crate::web::alerts::bulletin;
use crate::web::text::Language;

fn herald(stage: &Stage, receiver: &Receiver, language: &str) -> Sender {
    let url = format!("http://{}/hook", receiver.address).parse().unwrap();
    let language = Language::of(language).unwrap();
    let word = move |news: &_| bulletin::word(news, language, PUBLIC);
    Sender {
        community: Some(Community::new(url, Format::Discord, word)),
        ..sender(stage, receiver)
    }
}

/// The messages that go out a minute from now.
fn heard(stage: &Stage, receiver: &Receiver, servers: &[&Sender]) -> Vec<String> {
    stage.pass_minutes(1);
    for server in servers {
        server.work().unwrap();
    }
    let content = |request: &String| {
        let message: Value = serde_json::from_str(body(request)).unwrap();
        message["content"].as_str().unwrap().to_owned()
    };
    receiver.take().iter().map(content).collect()
}

#[test]
fn two_servers_tell_each_event_once_and_a_failed_message_is_made_up() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK, "503 No", OK, OK, OK]));
    let servers = [(); 2].map(|()| herald(&stage, &receiver, "en"));
    let heard = || heard(&stage, &receiver, &servers.each_ref());
    let game = stage.create(&NewRound { opening: Opening::Lobby, ticks: 3, ..new_round() });
    let [ada, bea] = ["Ada", "Bea"].map(|name| game.join(name));
    assert_eq!(heard(), ["The round Test is open to join.\nhttps://game.example/rounds/1"]);
    assert_eq!(heard(), [""; 0]);

    game.control(Control::Start);
    assert_eq!(heard().len(), 1);
    game.ally("Hi @everyone", &[ada]);
    let far = game.ally("Far", &[bea]);
    game.propose(ada, AllianceAction::DeclareWar(far)).unwrap();
    let [both] = &heard()[..] else { panic!() };
    assert_says(both, "The round Test has started.\nTest, tick 0");
    assert_says(both, "\\@everyone");
    assert_eq!(both.lines().count(), 3, "{both}");

    game.tick_by_hand(3);
    let [end] = &heard()[..] else { panic!() };
    assert_says(end, "The round Test has ended.\nRank 1");
    assert!(end.ends_with("/rounds/1/results"), "{end}");
    game.assert_verifies();
    assert_eq!(heard(), [""; 0]);
}

#[test]
fn it_hears_nothing_of_practice_or_of_what_happened_before_it_was_set_up() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK; 2]));
    let old = stage.create(&NewRound { ticks: 5, ..new_round() });
    stage.run_hours(2);
    stage.serve().member("Ada").succeed("/practice", &[("bots", "easy")]);
    let server = herald(&stage, &receiver, "de");
    assert_eq!(heard(&stage, &receiver, &[&server]), [""; 0]);
    old.tick_by_hand(3);
    assert_says(&heard(&stage, &receiver, &[&server]).concat(), "Die Runde Test ist zu Ende.");
}

#[test]
fn a_deleted_webhook_is_called_no_more() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&["404 Gone", OK]));
    let server = herald(&stage, &receiver, "en");
    stage.create(&new_round());
    stage.create(&new_round());
    assert_eq!([(); 3].map(|()| heard(&stage, &receiver, &[&server]).len()), [1, 0, 0]);
}

#[test]
fn a_round_of_bots_brings_its_sites_and_its_finale() {
    let (stage, receiver) = (Stage::new(), Receiver::http(&[OK; 40]));
    let new = NewRound::of("Cup", presets::PARTY).unwrap();
    let game = stage.create(&NewRound { bots: 6, seed: Some(Seed(3)), ..new });
    let (server, mut all) = (herald(&stage, &receiver, "en"), String::new());
    while game.tick() < game.round().world.last_tick {
        game.tick_by_hand(5.min(game.round().world.last_tick - game.tick()));
        all += &heard(&stage, &receiver, &[&server]).concat();
    }
    for news in ["has started", "occupies", "finale", "Rank 3"] {
        assert_says(&all, news);
    }
}
