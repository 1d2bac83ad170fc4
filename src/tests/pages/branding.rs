use crate::tests::browser::{Browser, PASSWORD, Page, assert_says};
use crate::tests::stage::Stage;

/// Enough of one to be told from other files, and text, so that the test's browser can carry it.
const WEBP: &str = "RIFF0000WEBPVP8 ";

fn upload(admin: &Browser, file: &str) -> Page {
    let mut admin = admin.clone();
    admin.headers.push(("content-type", "multipart/form-data; boundary=cut".into()));
    let head = "Content-Disposition: form-data; name=\"logo\"; filename=\"logo.png\"";
    admin.request("POST", "/admin/site", &format!("--cut\r\n{head}\r\n\r\n{file}\r\n--cut--\r\n"))
}

#[test]
fn what_the_admin_saves_is_on_every_page_of_every_server_and_stays_text() {
    let stage = Stage::with_two_servers();
    let server = stage.serve();
    let (mut admin, mut stranger) = (server.admin(), server.stranger());
    let values = [
        ("name", "Isles & Sails"),
        ("accent", " #2E8 "),
        ("welcome", "**Ahoy** <script>1</script>"),
        ("links", "Our chat https://chat.example/a?b=1&c=2\r\n\r\nMail mailto:us@example.org"),
        ("imprint", "[Us](javascript:alert(1))"),
    ];
    admin.succeed("/admin/site", &values);
    stage.pass_minutes(1);
    for _ in 0..2 {
        let home = stranger.get("/");
        assert_eq!(home.text(".brand"), "Isles & Sails");
        assert_eq!(home.text(".prose"), "Ahoy <script>1</script>");
        assert_says(&home.text("footer"), "Our chat");
        let links = home.attributes("footer a", "href");
        let own = ["https://chat.example/a?b=1&c=2", "mailto:us@example.org", "/about/imprint"];
        assert_eq!(links[links.len() - 3..], own);
    }
    assert!(stranger.get("/about/imprint").texts(".prose a").is_empty());
    assert_says(&stranger.get("/accent.css").body, "#22ee88");
    assert_eq!(["/about/terms", "/about/name"].map(|path| stranger.get(path).status), [404; 2]);

    admin.succeed("/admin/site", &[("name", ""), ("imprint", " ")]);
    stage.pass_minutes(1);
    assert_eq!(stranger.get("/").text(".brand"), "Tickworld");
    assert_eq!(stranger.get("/about/imprint").status, 404);
}

#[test]
fn a_bad_value_is_named_and_saves_nothing() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let cases = [
        ("accent", "red; }", "six hexadecimal digits"),
        ("links", "Chat javascript:alert(1)", "“Chat javascript:alert(1)” is not"),
        ("links", &"A https://a.example\n".repeat(9), "room for 8 links"),
        ("privacy", &"a".repeat(50_001), "50,000"),
        ("consent", "on", "Write the terms"),
    ];
    for (name, value, cause) in cases {
        assert_says(&admin.fail("/admin/site", &[("name", "Isles"), (name, value)]), cause);
    }
    assert_eq!(stage.integers("SELECT COUNT(*) FROM site_texts"), [0]);
}

#[test]
fn a_logo_is_a_small_picture_whatever_its_name_says() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    assert_says(&upload(&admin, "<svg onload='1'/>").text("main"), "SVG is not taken");
    let large = WEBP.to_owned() + &"0".repeat(128 * 1_024);
    assert_says(&upload(&admin, &large).text("[role=alert]"), "at most 128 kB");
    assert_eq!(upload(&server.member("Ada"), WEBP).status, 403);
    assert_eq!(upload(&admin, WEBP).status, 303);
    let address = admin.get("/").attributes(".brand img", "src").remove(0);
    let logo = server.stranger().get(&address);
    assert_eq!((logo.header("content-type"), &*logo.body), ("image/webp", WEBP));
    admin.request("POST", "/admin/site", "action=remove");
    assert_eq!(admin.get("/logo").status, 404);
}

#[test]
fn required_terms_are_accepted_on_every_way_to_an_account() {
    let stage = Stage::new();
    let server = stage.serve();
    server.admin().succeed("/admin/site", &[("terms", "# Be kind."), ("consent", "on")]);
    let (mut ada, login) = (server.stranger(), format!("name=Ada&account=Ada&password={PASSWORD}"));
    assert_eq!(ada.get("/about/terms").text(".prose h2"), "Be kind.");
    assert_says(&ada.request("POST", "/register", &login).text("main"), "Accept the terms");
    assert_eq!(ada.request("POST", "/games", &format!("{login}&seats=2")).status, 403);
    assert_eq!(ada.request("POST", "/register", &format!("{login}&terms=on")).status, 303);
}

#[test]
fn an_old_tab_saves_only_what_was_changed_in_it() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let old_tab = admin.fill("/admin/site", &[("accent", "#123")]);
    admin.succeed("/admin/site", &[("imprint", "[Write](mailto:us@example.org)")]);
    assert_eq!(admin.send(&old_tab).status, 303);
    assert_says(&admin.get("/accent.css").body, "#112233");
    assert_eq!(
        admin.get("/about/imprint").attributes(".prose a", "href"),
        ["mailto:us@example.org"]
    );
}
