//! The subcommands.

use serde_json::json;

use crate::browser::assert_says;
use crate::install::Install;

#[test]
fn a_round_is_created_ticked_to_its_end_and_verified() {
    let install = Install::new();
    assert_eq!(
        install.run("round create --name Winter_Cup --schedule @hourly --ticks 5 --seed 1"),
        "1\n"
    );
    install.run("round pause 1");
    install.run("round tick 1 --count 2");
    let round = install.json("round show 1 --json");
    let facts = ["id", "name", "phase", "tick", "planets"].map(|key| &round[key]);
    assert_eq!(json!(facts), json!([1, "Winter Cup", "paused", 2, 0]));

    install.run("round resume 1");
    install.run("round extend 1 --ticks 2");
    assert_eq!(
        install.run("round tick 1 --count 100"),
        "Round 1 (Winter Cup): ended, tick 7 of 7\n"
    );
    assert_says(&install.fail("round tick 1"), "The round has ended.");
    assert_says(
        &install.run("round verify 1"),
        install.json("round show 1 --json")["digest"].as_str().unwrap(),
    );
}

#[test]
fn a_bad_argument_is_named_and_creates_no_database() {
    let install = Install::on_sqlite();
    let cases = [
        ("--schedule 0_*_*", "schedule `0 * *`: A schedule has five fields"),
        ("--schedule 0_0_30_2_*", "never comes"),
        (
            "--schedule @hourly --timezone Mars/Olympus",
            "--timezone `Mars/Olympus`: There is no such time zone",
        ),
        ("--schedule @hourly --ticks 1.5", "without a fraction"),
        ("--schedule @hourly --catch-up 0", "must be from 1 to"),
        ("--schedule @hourly --start tomorrow", "--start"),
        ("--schedule @hourly --ruleset modern", "neither a file nor a ruleset"),
    ];
    for (arguments, cause) in cases {
        assert_says(&install.fail(&format!("round create --name Cup {arguments}")), cause);
    }
    assert_eq!(install.files(), [""; 0]);
    assert_eq!(install.fail("round show 9"), "error: there is no round 9\n");
}

#[test]
fn a_preview_lists_instants_in_utc() {
    let install = Install::on_sqlite();
    let preview = "schedule preview 30_2_*_*_* --timezone Europe/Berlin --from 2027-03-27T01:30:00Z --count 2";
    assert_eq!(install.run(preview), "2027-03-28T01:00:00Z\n2027-03-29T00:30:00Z\n");
    assert_eq!(install.files(), [""; 0]);
}

#[test]
fn an_exported_ruleset_can_be_changed_checked_and_used_and_the_round_keeps_its_copy() {
    let install = Install::new();
    let classic = install.run("ruleset export classic");
    install.write("my rules.toml", classic.replace("turn_rate = 6", "turn_rate = -6"));
    let fault = "error: my rules.toml: base.turn_rate: must be from 0 to 1000000000, not -6\n";
    assert_eq!(install.fail("ruleset check my_rules.toml"), fault);
    assert_eq!(
        install.fail("round create --name Cup --schedule @hourly --ruleset my_rules.toml"),
        fault
    );

    install.write("my rules.toml", classic.replace("\nturns = 60", "\nturns = 250"));
    assert_says(&install.run("ruleset check my_rules.toml"), "Classic is sound");
    install.run("round create --name Cup --schedule @hourly --ruleset my_rules.toml --lobby");
    install.write("my rules.toml", "gone");
    let server = install.serve(2);
    let mut ada = server.browser();
    ada.register("Ada");
    ada.succeed("/rounds/1/join", &[("planet", "Terra")]);
    assert_eq!(ada.json("/api/v1/rounds/1/me")["turns"], 250);
}

#[test]
fn the_load_driver_runs_a_server_of_its_own_and_leaves_no_trace() {
    let install = Install::new();
    let report = install.json("bench load --planets 60 --players 4 --clients 3 --seconds 1 --json");
    let count = |measure: &str| report["measures"][measure]["count"].as_u64().unwrap();
    assert_eq!(["logins", "rush_after_ticks", "logins_under_load"].map(count), [4, 4 * 4 * 5, 200]);
    assert!(
        ["robots", "commands", "overview", "overview_gzip"].into_iter().all(|rate| count(rate) > 0),
        "{report}"
    );

    let report = install.json("bench pages --planets 40 --times 1 --json");
    let pages = report["pages"].as_array().unwrap();
    assert!(
        pages.len() > 40 && pages.iter().all(|page| page["ratio"].as_f64().unwrap() > 0.0),
        "{report}"
    );
    assert_eq!(install.files(), [""; 0]);
}

#[test]
fn the_benchmark_of_many_rounds_goes_through_every_disturbance() {
    let report = Install::new()
        .json("bench rounds --spread 2 --small 2 --bots 4 --age 2 --presses 2 --json");
    assert_eq!([&report["one_round"]["count"], &report["spread"]["count"]], [500; 2]);
    for name in ["small_ticks", "practice", "large_tick", "rewind"] {
        assert!(report[name]["longest_post_ms"].as_f64().unwrap() > 0.0, "{name}");
    }
}

#[test]
fn the_benchmarks_of_replays_and_exports_run_to_their_ends_and_leave_no_trace() {
    let install = Install::new();
    let report = install.json("bench replay --bots 4 --ticks 28 --json");
    assert_eq!([0, 1].map(|at| &report["rewinds"][at]["from_tick"]), [7, 28]);
    assert!(report["verify_percent"].as_f64().unwrap() > 0.0, "{report}");
    assert_eq!(install.json("bench export --posts 40 --json")["downloads"], 5);
    assert_eq!(install.files(), [""; 0]);
}

#[test]
fn the_benchmark_reports_phases_and_floors_and_leaves_no_trace() {
    let install = Install::new();
    let report = install.json("bench tick --planets 300 --ticks 2 --json");
    let number = |value: &serde_json::Value| value.as_f64().unwrap();
    let phases: f64 = report["phases_ms"].as_object().unwrap().values().map(number).sum();
    assert!((phases - number(&report["tick_ms"])).abs() < 0.01, "{report}");
    assert!(
        (number(&report["floors"]) - phases / number(&report["floor_ms"])).abs() < 0.5,
        "{report}"
    );
    assert_eq!(install.files(), [""; 0]);

    assert!(
        install.json("bench tick --planets 12 --played 3 --ticks 2 --json")["bot_commands"]
            .as_i64()
            > Some(0)
    );
    assert_eq!(install.run("bench seed --planets 30"), "1\n");
    let round = install.json("round show 1 --json");
    assert_eq!((&round["planets"], &round["phase"]), (&json!(30), &json!("running")));
}

#[test]
fn a_preset_supplies_what_no_flag_does_and_bots_fill_the_round() {
    let install = Install::new();
    assert_says(
        &install.fail("round create --name Cup --preset brisk"),
        "the presets are classic, speed",
    );
    install.run("round create --name Cup --preset evenings --ticks 9 --bots 7 --repeat @weekly");
    let round = install.json("round show 1 --json");
    let facts = ["schedule", "last_tick", "planets", "phase", "repeats"].map(|key| &round[key]);
    assert_eq!(json!(facts), json!(["*/5 19-21 * * *", 9, 7, "upcoming", "@weekly"]));
    assert!(!install.run("round repeat 1 --never").contains("repeats"));
}

#[test]
fn a_file_extends_another_and_becomes_the_rules_of_a_running_round() {
    let install = Install::new();
    std::fs::create_dir(install.folder.path().join("mods")).unwrap();
    install.write("mods/base.toml", install.run("ruleset export speed"));
    install.write("mods/mine.toml", "extends = 'base.toml'\nname = 'Mine'\nqueues.length = 9");
    assert_says(&install.run("ruleset check mods/mine.toml"), "Mine is sound");
    install.run("round create --name Cup --preset speed --bots 3");
    install.run("round rules 1 --set mods/mine.toml --note Longer_queues");
    install.write("copy.toml", install.run("round rules 1"));
    std::fs::remove_dir_all(install.folder.path().join("mods")).unwrap();
    assert_says(&install.run("ruleset check copy.toml"), "Mine is sound");
    install.run("round tick 1 --count 3");
    assert_says(&install.run("round verify 1"), "verifies");
}

#[test]
fn a_simulation_reports_as_text_json_and_a_page_and_leaves_no_database() {
    let install = Install::new();
    let simulate = "simulate --preset league --bots 15 --seed 4";
    let report = install.json(&format!("{simulate} --json"));
    let text = install.run(&format!("{simulate} --html report.html"));
    assert_says(&text, &format!("Raids: {}.", report["battles"]));
    assert_says(&text, report["digest"].as_str().unwrap());
    assert_eq!(install.files(), ["report.html"]);
    let page = std::fs::read_to_string(install.folder.path().join("report.html")).unwrap();
    assert_eq!((page.matches("<svg").count(), page.contains("By faction")), (5, true));
    assert_eq!(
        install.json(&format!("{simulate} --rounds 3 --json"))["rounds"][0]["digest"],
        report["digest"]
    );
}

#[test]
fn zones_come_from_the_program_whatever_the_system_has() {
    let mut install = Install::on_sqlite();
    // The only zone of this system is a Berlin that is always at UTC.
    std::fs::create_dir(install.path("Europe")).unwrap();
    let counts = [0, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    install.write(
        "Europe/Berlin",
        [b"TZif".as_slice(), &[0; 16], &counts, &[0; 6], b"UTC\0"].concat(),
    );
    install.variables.push(("TZDIR", install.folder.path().to_str().unwrap().into()));
    for (zone, noon) in
        [("Europe/Berlin", "11:00"), ("US/Eastern", "17:00"), ("Asia/Calcutta", "06:30")]
    {
        let preview =
            "schedule preview 0_12_*_*_* --from 2027-01-01T00:00:00Z --count 1 --timezone";
        assert_eq!(install.run(&format!("{preview} {zone}")), format!("2027-01-01T{noon}:00Z\n"));
    }
    let refusal = install.fail("schedule preview @daily --timezone Berlin");
    assert_says(&refusal, "Did you mean Europe/Berlin?");
}
