//! Languages from the host's folder.

use crate::browser::assert_says;
use crate::install::Install;

fn with_files(files: &[(&str, &str)]) -> Install {
    let install = Install::on_sqlite();
    install.write("tickworld.toml", "locales_dir = 'words'");
    for (name, text) in files {
        let name = format!("words/{name}");
        std::fs::create_dir_all(install.path(&name).parent().unwrap()).unwrap();
        install.write(&name, text);
    }
    install
}

#[test]
fn a_language_from_a_folder_falls_back_message_by_message() {
    let polish = "\u{feff}language-name = Polski\r\nregister = Załóż konto\r\nbroken\r\n\
        login-title = { $nothing }\r\n\
        error-too-many-fields = { $max ->\r\n [one] a\r\n [many] wiele\r\n *[other] b\r\n}\r\n";
    let install = with_files(&[
        ("pl/site.ftl", polish),
        ("ar/site.ftl", "register = تسجيل"),
        ("pt_br/site.ftl", "register = Cadastrar"),
        ("en/own.ftl", "manual-title = Handbook\nfame-title = { $nothing }"),
        ("de-AT/a.ftl", "register = Servus"),
        ("zh-Hans/a.ftl", "register = 注册"),
        ("zh-Hant/a.ftl", "register = 註冊"),
        (".git/config", ""),
    ]);
    let server = install.serve(2);
    assert_says(&server.log(), "lists a translation's faults");
    let page = |language: &str| {
        let mut browser = server.browser();
        browser.headers.push(("Accept-Language", language.into()));
        browser.get("/")
    };
    let polish = page("pl-PL, de;q=0.5");
    assert_eq!(polish.attributes("html", "lang"), ["pl"]);
    assert_eq!(polish.texts("header nav a"), ["Rounds", "Log in", "Załóż konto"]);
    assert_says(&polish.text("footer"), "Handbook Hall of fame");
    assert_eq!(page("ar").attributes("html", "dir"), ["rtl"]);
    assert_eq!(
        page("ar").texts("header nav a")[1..],
        ["\u{2068}Log in\u{2069}", "\u{2068}تسجيل\u{2069}"]
    );
    assert_eq!(page("pt-PT").attributes("html", "lang"), ["pt-BR"]);
    assert_eq!(page("zh-TW").attributes("html", "lang"), ["zh-Hant"]);
    assert_says(&page("de-AT").text("footer"), "Handbuch");

    let mut ada = server.browser();
    ada.register("Ada");
    assert_says(&ada.get("/account/preferences").text("main"), "Polski");
    ada.succeed("/account/preferences", &[("language", "pl")]);
    assert_says(
        &ada.request("POST", "/account/preferences", &"a=1&".repeat(2_000)).text("main"),
        "wiele",
    );
    // The manual is in English here, and its numbers are Polish.
    assert_says(&ada.get("/manual").text("main"), "0 000");
}

#[test]
fn the_check_passes_an_export_and_names_what_is_missing_or_wrong() {
    let install = with_files(&[]);
    assert_says(&install.fail("serve"), "error: locales_dir: words: ");
    install.run("locale export words/fr");
    assert_says(&install.fail("locale export words/fr"), "is not empty");
    assert_eq!(install.run("locale check").trim(), "fr: 0 missing, 0 wrong");

    install.write("words/fr/registration.ftl", "newcomers-title = { $who }");
    let output = install.command("locale check words").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert_says(&said, "fr: lacks newcomers-none");
    assert_says(&said, "fr: registration.ftl: newcomers-title: there is no value $who");
    assert!(!output.status.success());

    assert_says(&with_files(&[("French/a.ftl", "")]).fail("serve"), "name it by a language's tag");
    assert_says(&with_files(&[("a.ftl", "")]).fail("serve"), "it belongs in a subfolder");
}
