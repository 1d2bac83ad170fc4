//! Setting a schedule without cron, and reading it in words.

use crate::app::RoundId;
use crate::tests::browser::assert_says;
use crate::tests::stage::{Stage, at, new_round};

const NEW: &str = "/admin/rounds/new";
const ROUND: &str = "/admin/rounds/1";

fn fields(query: &str) -> Vec<(&str, &str)> {
    query.split('&').map(|pair| pair.split_once('=').unwrap()).collect()
}

#[test]
fn the_plain_fields_set_a_schedule_and_show_it_again() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let cases = [
        ("every=1", "0 * * * *", "every hour"),
        ("every=5&unit=hours", "0 */5 * * *", "every 5 hours from 00:00 to 20:00 (UTC)"),
        (
            "every=90&unit=minutes",
            "0 */3 * * *; 30 1-22/3 * * *",
            "every 90 minutes from 00:00 to 22:30 (UTC)",
        ),
        (
            "every=30&unit=minutes&first=23:00&last=01:00&day_5=on",
            "*/30 0 * * SAT; 0 1 * * SAT; */30 23 * * FRI",
            "every 30 minutes from 23:00 to 01:00 the next day, beginning on Friday (UTC)",
        ),
        (
            "rhythm=times&times=8 pm, 8, 12:30&day_6=on&day_7=on",
            "0 8,20 * * SAT,SUN; 30 12 * * SAT,SUN",
            "at 08:00, 12:30 and 20:00 on Saturday and Sunday (UTC)",
        ),
    ];
    for (id, (typed, cron, words)) in (1..).zip(cases) {
        let page = admin.succeed(NEW, &[fields(typed), vec![("name", "Cup")]].concat());
        assert_eq!(page.text("#preview p"), format!("A tick {words}"));
        assert_eq!(page.attributes("#schedule", "value"), [""], "{typed}");
        admin.succeed(&format!("/admin/rounds/{id}"), &[("action", "reschedule")]);
        assert_eq!(stage.game(RoundId(id)).round().timing.cron, cron);
    }
}

#[test]
fn a_round_ticks_at_times_that_no_one_cron_expression_names() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve();
    let mut admin = server.admin();
    let form = admin.fill(ROUND, &fields("rhythm=times&times=01:00, 02:30&timezone=UTC"));
    let preview = admin.get(&format!("{ROUND}?{}", form.body())).texts(".preview tbody tr");
    assert_eq!(preview[1..3], ["2 Fri 2027-01-01 02:30 UTC", "3 Sat 2027-01-02 01:00 UTC"]);
    assert_eq!(game.round().timing.cron, "0 * * * *");

    assert_eq!(admin.send(&form).status, 303);
    stage.run_hours(25);
    assert_eq!((game.tick(), game.round().next_tick_at()), (3, Some(at("2027-01-02T02:30:00Z"))));
    game.assert_verifies();
}

#[test]
fn a_bad_timetable_is_refused_at_its_field_and_kept() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    for (typed, cause) in [
        ("every=25", "from 1 to 24"),
        ("every=0&unit=minutes", "from 1 to 1,440"),
        ("first=dawn", "such as 19:00"),
        ("times=8:00, 25:00&rhythm=times", "with commas between them"),
        ("times=&rhythm=times", "one or more times"),
        ("repeat_times=&repeat_day_6=on", "one or more times"),
    ] {
        let typed = fields(typed);
        let (field, value) = typed[0];
        let page = admin.submit(NEW, &[typed, fields("name=Cup&day_2=on")].concat());
        assert_says(&page.text(&format!("#{field}-help .problem")), cause);
        assert_eq!(page.attributes(&format!("#{field}"), "value"), [value]);
        assert_eq!(page.attributes("[name^=day_][checked]", "name"), ["day_2"]);
    }
    assert!(stage.app.listings(None).unwrap().is_empty());
}

#[test]
fn cron_alone_still_sets_a_schedule_and_is_shown_where_the_plain_fields_fall_short() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    assert_eq!(admin.request("POST", NEW, "name=Cup&schedule=0+12+1+*+*").status, 303);
    let page = admin.succeed(ROUND, &[("action", "reschedule")]);
    assert_eq!(page.attributes("#schedule", "value"), ["0 12 1 * *"]);
    assert_says(&page.text(".timetable .notice"), "Empty it");
    let pace = server.stranger().get("/").text("article");
    assert_says(&pace, "at set times, such as Fri 2027-01-01 12:00 UTC, Mon 2027-02-01");

    admin.succeed(ROUND, &fields("schedule=&every=2&unit=hours"));
    assert_eq!(stage.game(RoundId(1)).round().timing.cron, "0 */2 * * *");
}

#[test]
fn a_round_repeats_without_cron() {
    let stage = Stage::new();
    let server = stage.serve();
    let mut admin = server.admin();
    let page = admin.succeed(NEW, &fields("name=Cup&repeat_times=18&repeat_day_6=on"));
    let game = stage.game(RoundId(1));
    assert_eq!(game.round().starts_at(), Some(at("2027-01-02T18:00:00Z")));
    assert_eq!(page.attributes("#repeat_times", "value"), ["18:00"]);
    admin.succeed(ROUND, &[("repeat_day_7", "on")]);
    assert_eq!(game.round().timing.repeats.as_deref(), Some("0 18 * * SAT,SUN"));
    admin.request("POST", ROUND, "action=repeat&repeat_times=&repeats=");
    assert_eq!(game.round().timing.repeats, None);
}

#[test]
fn players_read_a_schedule_in_their_own_language_and_zone() {
    let stage = Stage::new();
    let server = stage.serve();
    server
        .admin()
        .succeed(&format!("{NEW}?preset=league"), &fields("name=Cup&timezone=Europe/Berlin"));
    let mut ada = server.member("Ada");
    assert_says(
        &ada.get("/").text("article"),
        "at 20:00 on Wednesday and Saturday (Europe/Berlin)",
    );
    ada.succeed("/account/preferences", &fields("timezone=Asia/Tokyo&language=de"));
    for path in ["/", "/rounds/1"] {
        let words = "Ein Tick um 04:00 am Donnerstag und Sonntag (Asia/Tokyo)";
        assert_says(&ada.get(path).text("main"), words);
    }
}
