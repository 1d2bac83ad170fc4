//! The example theme, chosen by a ruleset.

use std::collections::{BTreeSet, VecDeque};

use scraper::{Html, Node};

use crate::app::rounds::NewRound;
use crate::app::rulesets::{CheckedRuleset, presets};
use crate::rules::values::dice::Seed;
use crate::tests::browser::{Browser, assert_says};
use crate::tests::stage::{Stage, new_round};
use crate::web::text::Text;
use crate::web::text::translation::Translation;
use crate::web::theme::{STOCK, Theme};

const ISLANDS: &str = "extends = 'party'\ntheme = 'Islands'";
/// No word may begin with one of these, or be one that ends in `$`.
const FROM_SPACE: &str = "planet asteroid galax cluster ore$ ores$ crystal alloy foundr orbit star$ stars$ \
    stellar comet space$ probe jamm pod$ pods$ laser reactor fly$ flies$ flight energy \
    erz$ kristall legierung sonde gießerei energie stern";

fn space_words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).map(|word| word.to_lowercase() + "$");
    words.filter(|word| FROM_SPACE.split(' ').any(|stem| word.starts_with(stem))).collect()
}

/// What is seen or read out. Code is what people type, such as a ruleset's keys.
fn words_of(html: &str) -> String {
    let mut words = String::new();
    for node in Html::parse_document(html).tree.nodes() {
        let is_code = node
            .parent()
            .and_then(|it| it.value().as_element())
            .is_some_and(|it| it.name() == "code");
        match node.value() {
            Node::Text(text) if !is_code => words.extend([text, " "]),
            Node::Element(element) => {
                let labels = ["title", "aria-label", "alt", "placeholder"];
                words.extend(
                    labels.iter().filter_map(|it| element.attr(it)).flat_map(|it| [it, " "]),
                );
            }
            _ => {}
        }
    }
    words
}

/// One page of each kind that links lead to within the round, with its address.
fn crawl(browser: &mut Browser) -> Vec<(String, String)> {
    let (mut open, mut kinds) = (VecDeque::from(["/rounds/1".to_owned()]), BTreeSet::new());
    let mut pages = Vec::new();
    while let Some(path) = open.pop_front() {
        let kind = path.split(['#', '=']).next().unwrap().replace(|c: char| c.is_ascii_digit(), "");
        if path.starts_with("/rounds/1") && !path.contains("/botfiles/") && kinds.insert(kind) {
            let page = browser.get(path.split('#').next().unwrap());
            open.extend(page.attributes("a", "href"));
            pages.push((path, page.body));
        }
    }
    pages
}

#[test]
fn a_round_in_the_islands_shows_no_word_or_picture_from_space() {
    let stage = Stage::new();
    let ruleset = CheckedRuleset::parse(ISLANDS).unwrap();
    let new = NewRound::of("Isles", presets::PARTY).unwrap();
    let game = stage.create(&NewRound { ruleset, bots: 6, seed: Some(Seed(3)), ..new });
    let server = stage.serve();
    let mut ada = server.player("Ada", game.id);
    game.ally("Crew", &[stage.id_of("Ada")]);
    ada.succeed("/rounds/1/construction", &[("item", "ore_mine")]);

    let stock = &Theme::named(STOCK).unwrap().drawings;
    let galleries = [
        &stock.structures,
        &stock.technologies,
        &stock.factions,
        &stock.dens,
        &stock.strongholds,
        &stock.places,
    ];
    let drawn = galleries
        .into_iter()
        .flatten()
        .filter_map(|(_, it)| it.layers().max_by_key(|(_, path)| path.to_string().len()));
    let shapes =
        drawn.map(|(_, path)| path).chain(stock.ships.hulls.values()).chain(&stock.scene.backdrop);
    let shapes = shapes.chain([&stock.scene.world, &stock.scene.region, &stock.icons["planet"]]);
    let shapes: Vec<_> = shapes.map(|path| format!("d=\"{path}\"")).collect();

    let last = game.round().world.last_tick;
    for (ticks, language) in [(0, "en"), (last - 10, "en"), (0, "de"), (10, "en")] {
        (0..ticks).for_each(|_| game.tick_by_hand(1));
        ada.headers = vec![("accept-language", language.into())];
        let pages = crawl(&mut ada);
        assert!(pages.len() > 40, "{}", pages.len());
        for (path, html) in pages {
            assert_eq!(space_words(&words_of(&html)), BTreeSet::new(), "{path} in {language}");
            assert_eq!(shapes.iter().find(|shape| html.contains(*shape)), None, "{path}");
        }
    }
    game.assert_verifies();

    let refused = ada.get("/rounds/1/alliance-board/none");
    assert_eq!((refused.status, refused.attributes("[rel=stylesheet]", "href").len()), (404, 2));
    assert_says(&server.member("Bea").get("/rounds/1/galaxy-board").text("main"), "an atoll");

    let other = stage.create(&new_round());
    stage.create(&NewRound { ruleset: CheckedRuleset::parse(ISLANDS).unwrap(), ..new_round() });
    assert_says(&ada.get("/").text("article"), "0 islands");
    let sheets = |page: &str| server.stranger().get(page).attributes("[rel=stylesheet]", "href");
    assert!(sheets("/rounds/1")[1].starts_with("/themes/islands/style.css?v="));
    assert_eq!(sheets(&format!("/rounds/{}", other.id)).len(), 1);
    assert_says(&ada.get("/rounds/2/rankings").text("main"), "Planet");
}

/// So a new message cannot bring space back into a page that the round above does not reach.
#[test]
fn the_islands_replace_every_message_that_speaks_of_space_and_have_no_fault() {
    let theme = Theme::named("islands").unwrap();
    assert_eq!(theme.translations.len(), 2);
    for own in &theme.translations {
        assert_eq!(own.check().faults, [""; 0]);
        let replaced: BTreeSet<_> = messages(own).map(|(id, _)| id).collect();
        let stock = Translation::built_in(own.language.clone());
        let left = messages(&stock)
            .filter(|(id, text)| !replaced.contains(id) && !space_words(text).is_empty());
        assert_eq!(left.map(|(id, _)| id).collect::<Vec<_>>(), [""; 0], "{}", own.language);
    }
}

/// Each id with the words of its message, without those in braces.
fn messages(translation: &Translation) -> impl Iterator<Item = (&str, String)> {
    use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
    fn words(pattern: &Pattern<&str>) -> String {
        let of = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => format!("{value} "),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().map(|variant| words(&variant.value)).collect()
            }
            PatternElement::Placeable { .. } => String::new(),
        };
        pattern.elements.iter().map(of).collect()
    }
    let files =
        translation.files.values().map(|it| fluent_syntax::parser::parse(it.as_str()).unwrap());
    files.flat_map(|file| file.body).filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, words(&message.value?))),
        _ => None,
    })
}

#[test]
fn the_check_of_a_ruleset_warns_of_words_that_do_nothing_and_of_a_theme_that_is_missing() {
    let summary = |more: &str| {
        let checked = CheckedRuleset::parse(&format!("extends = 'classic'\n{more}")).unwrap();
        Text::english().ruleset_summary(&checked)
    };
    let words = "[words.en]\nore = 'gold'\nplanet = 'realm'\n'Ore mine' = 'Gold mine'";
    assert_says(&summary(words), "Its words for `ore` and `planet` do nothing");
    assert_says(&summary("theme = 'elves'"), "no theme “elves”");
    assert_eq!(summary("theme = 'islands'\nstructures.ore_mine.name = 'Pit'"), summary(""));
    for preset in presets::ALL {
        assert_eq!(CheckedRuleset::of(preset).unwrap().unused_words(), BTreeSet::new());
    }
}
