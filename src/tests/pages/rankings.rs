use crate::app::bench::Load;
use crate::rules::values::quantity;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, new_round};

#[test]
fn the_pages_list_every_planet_once_best_first_and_newcomers_last() {
    let stage = Stage::new();
    let id = stage.app.seed_late_round(Load::usual(120), &mut |_, _| {}).unwrap();
    let server = stage.serve();
    let mut ada = server.player("Ada", id);
    let pages = [1, 2, 999].map(|page| ada.get(&format!("/rounds/1/rankings?page={page}")));
    let column = |css| pages.iter().flat_map(|page| page.texts(css)).collect::<Vec<_>>();

    let expected: Vec<_> = (1..=120).map(|rank| rank.to_string()).chain(["New".into()]).collect();
    assert_eq!(column("tbody td:first-child"), expected);
    let scores = column("tbody td:last-child");
    assert!(scores[..120].iter().rev().map(|score| quantity::parse(score).unwrap()).is_sorted());

    let to = |page| format!("/rounds/1/rankings?page={page}");
    assert_eq!(pages[1].attributes("nav.actions a", "href")[..4], [1, 1, 3, 3].map(to));
    assert_says(&pages[1].text("nav.actions"), "First Previous Page 2 of 3 Next Last");

    stage.run_hours(1);
    let own_page = ada.get("/rounds/1/rankings").attributes("a[href$='#own']", "href").remove(0);
    assert_says(&ada.get(own_page.trim_end_matches("#own")).text("#own"), "121 Ada Prime");
}

#[test]
fn a_search_finds_words_of_either_name_and_coordinates() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    for name in ["New Terra", "Terminus", "Новая Земля", "100% Mars"] {
        game.join(name);
    }
    let server = stage.serve();
    let found = |typed: &str| {
        let query = serde_urlencoded::to_string([("q", typed)]).unwrap();
        server.stranger().get(&format!("/rounds/1/rankings?{query}")).texts("tbody th > a")
    };
    assert_eq!(found("TER"), ["New Terra", "Terminus"]);
    assert_eq!(found("new  t"), ["New Terra"]);
    assert_eq!(found("земл"), ["Новая Земля"]);
    assert_eq!(found("100%"), ["100% Mars"]);
    assert_eq!(found("1:1:2"), ["Terminus"]);
    assert_eq!(found("1:2"), ["Новая Земля", "100% Mars"]);
    assert_eq!([found("%"), found("_"), found("2:2")], [[""; 0]; 3]);
}

#[test]
fn a_players_text_stays_text() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    let name = "<i>\"x\"</i>&amp;{ $a }'";
    let mut player = server.member(name);
    player.succeed("/rounds/1/join", &[("planet", name)]);
    for path in
        ["/", "/account", "/rounds/1", "/rounds/1/rankings", "/rounds/1/rankings?q=%3Ci%3Ey"]
    {
        let page = player.get(path);
        assert_says(&page.text("body"), name);
        assert_eq!(page.texts("i"), [""; 0], "{path}");
    }
}
