//! The map at its three zooms.

use super::war::{follow, three_players};
use crate::app::engine::gate::Control;
use crate::tests::browser::Page;
use crate::tests::stage::{Stage, new_round, round_with};

const MAP: &str = "/rounds/1/map";

fn classes(page: &Page) -> Vec<String> {
    page.attributes(".map .planet", "class")
}

#[test]
fn it_zooms_by_links_and_shows_who_holds_what_and_what_is_in_reach() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&new_round()), stage.serve());
    let [mut ada, ..] = three_players(&server, &game);
    let far = game.ally("Far", &[stage.id_of("Cy")]).0;
    stage.run_hours(1);
    let cluster = ada.get(MAP);
    assert_eq!(
        classes(&cluster),
        ["planet unallied own", "planet unallied", &format!("planet banner-{far} reach")]
    );
    assert_eq!(cluster.texts(".key li"), ["Far", "Others"]);
    assert_eq!(server.stranger().get(MAP).texts(".reach, .own").len(), 0);

    let galaxy = ada.get(&cluster.attributes(".map a", "href")[1]);
    assert_eq!(galaxy.texts(".map .planet text"), ["Cy Prime", "13 ticks"]);
    assert_eq!(galaxy.attributes(".map a", "href"), ["/rounds/1/raid/1:2:1"]);
    assert_eq!(
        ada.get(&format!("{MAP}?at=1:1")).attributes(".map a", "href"),
        ["/rounds/1", "/rounds/1/planets/2"]
    );

    let world = follow(&mut ada, MAP, ".zooms a");
    assert_eq!(classes(&world), ["planet unallied own", &format!("planet banner-{far}")]);
    assert_eq!(classes(&ada.get(&world.attributes(".map a", "href")[0])), classes(&cluster));

    game.control(Control::End);
    assert_eq!(classes(&ada.get("/rounds/1/timelapse"))[0], "planet unallied own");
}

#[test]
fn a_world_of_any_size_is_shown_sixteen_clusters_at_a_time() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("per_cluster = 10", "per_cluster = 1")]));
    for number in 0..36 {
        game.join(&format!("Settler {number}"));
    }
    let server = stage.serve();
    let mut stranger = server.stranger();
    assert_eq!(stranger.get(&format!("{MAP}?zoom=world")).texts(".region").len(), 16);
    assert_eq!(
        follow(&mut stranger, &format!("{MAP}?zoom=world"), "[rel=next]").texts(".region"),
        ["17", "18"]
    );
}

#[test]
fn a_planet_in_the_outskirts_is_drawn_there_alone() {
    let stage = Stage::new();
    let game = stage.create(&round_with(&[("idle_ticks = 100000", "idle_ticks = 24")]));
    let server = stage.serve();
    let [_, mut bea, _] = three_players(&server, &game);
    game.tick_by_hand(25);
    for page in [bea.get(MAP), server.stranger().get(&format!("{MAP}?at=0:2"))] {
        assert_eq!(page.text(".zooms [aria-current]"), "The outskirts");
        assert_eq!(page.texts(".map .planet text"), ["Bea Prime", "0:2:1"]);
    }
}
