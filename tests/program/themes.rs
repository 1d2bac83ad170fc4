//! Themes from the host's folder, and for the whole server.

use crate::browser::assert_says;
use crate::install::Install;

fn with_files(theme: &str, files: &[(&str, &str)]) -> Install {
    let install = Install::on_sqlite();
    install.write("tickworld.toml", format!("themes_dir = 'looks'\ntheme = '{theme}'"));
    for (name, text) in files {
        let name = format!("looks/{name}");
        std::fs::create_dir_all(install.path(&name).parent().unwrap()).unwrap();
        install.write(&name, text);
    }
    install
}

#[test]
fn a_theme_from_a_folder_replaces_what_it_has_on_every_page() {
    let install = with_files(
        "elves",
        &[
            ("Elves/en/own.ftl", "stock-ore = Amber\nfame-title = Songs\nladder-title = { $x }"),
            ("Elves/de/own.ftl", "fame-title = Lieder"),
            ("Elves/words.toml", "\u{feff}[en]\r\n'Ore mine' = 'Amber <pit>'\r\n"),
            ("Elves/pictures.toml", "icons.ore = 'M1 2h3'"),
            ("Elves/Style.css", ":root { --sky: green; }"),
        ],
    );
    let server = install.serve(2);
    assert_says(&server.log(), "lists a theme's faults");
    let mut ada = server.player("Ada");
    let page = ada.get("/rounds/1/construction");
    assert_says(&page.text("footer"), "Songs Ladder");
    assert_says(&page.text("main"), "Amber <pit>");
    assert_eq!(page.attributes(".purse .ore path", "d"), ["M1 2h3"]);
    let sheet = ada.get(&page.attributes("[rel=stylesheet]", "href")[1]);
    assert_says(&sheet.body, "green");
    assert_eq!(ada.get("/themes/elves/live.js").status, 404);

    ada.headers.push(("Accept-Language", "de".into()));
    let page = ada.get("/rounds/1");
    assert_says(&page.text("footer"), "Handbuch Lieder");
    assert_eq!(page.text(".purse .ore dt"), "Amber");
}

#[test]
fn the_check_passes_an_export_and_each_fault_is_named() {
    let install = with_files("mine", &[]);
    install.run("theme export looks/mine");
    assert_eq!(install.run("theme check looks/mine").trim(), "The theme is sound.");
    assert_says(&install.fail("theme export looks/mine"), "is not empty");
    install.write("looks/mine/words.toml", "[EN]\n'Ore Mine' = 'Pit'\n'Ore mine' = 'Pit'");
    install.write("looks/mine/pictures.toml", "structures.ore_mien.line = 'M1 1h1'");
    assert_eq!(
        install.run("theme check looks/mine").lines().collect::<Vec<_>>(),
        [
            "pictures.toml: structures.ore_mien is in no stock ruleset",
            "words.toml: “Ore Mine” is in no stock ruleset",
            "The theme is sound."
        ]
    );
    install.write("looks/mine/en/more.ftl", "planet-size = 3");
    let output = install.command("theme check looks/mine").output().unwrap();
    assert_says(
        &String::from_utf8(output.stdout).unwrap(),
        "en/more.ftl: planet-size: there is no",
    );
    assert!(!output.status.success());

    for (theme, file, text, cause) in [
        ("elfs", "elves/style.css", "", "no theme `elfs`. There are: elves, space, islands"),
        ("space", "style.css", "", "belongs in a subfolder for its theme"),
        ("space", "my elves/style.css", "", "name it with only"),
        ("space", "elves/notes.txt", "", "has no language's subfolder"),
        ("space", "elves/words.toml", "Wasp = 'Bee'", "words.toml: line 1"),
        ("space", "elves/words.toml", "[english]", "[english]: name it by a language's tag"),
        ("space", "elves/pictures.toml", "icons.ore = '<g>'", "pictures.toml: icons.ore: '<'"),
    ] {
        assert_says(&with_files(theme, &[(file, text)]).fail("serve"), cause);
    }
}
