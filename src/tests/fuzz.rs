//! Throws mangled text at the parsers. `PROPTEST_CASES` makes it longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::stage::{Stage, new_round};
use crate::app::input::name::Name;
use crate::app::rounds::NewRound;
use crate::app::rulesets::CheckedRuleset;
use crate::app::ticks::cron::Schedule;
use crate::rules::Coordinates;
use crate::rules::fixture::{self, seeded};
use crate::rules::planets::correction::Correction;
use crate::rules::values::{digits, quantity};

/// One of `samples` after a few edits, or anything at all.
fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[0-9]{1,20}",
        "[-+=.,:*/#?kmLW '\"\\[\\]{}\n\t\0]{0,2}",
        "[\u{a0}\u{202f}\u{200b}\u{202e}\u{301}\u{feff}ßİﬃ０٣😀]",
        any::<char>().prop_map(String::from),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, piece), 0..4);
    let edited = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), piece.chars());
        }
        text.into_iter().collect()
    });
    prop_oneof![9 => edited, 1 => any::<String>()]
}

/// The fixture's rules with a few numbers at the edges of what might be allowed.
fn extreme_rules() -> impl Strategy<Value = String> {
    let powers = (0..19_u32).prop_map(|power| 10_i64.pow(power));
    let value =
        prop_oneof![3 => -1..3_i64, 3 => powers, 1 => select(&[99, 101, i64::MAX, i64::MIN][..])];
    prop::collection::vec((any::<Index>(), value), 1..4).prop_map(|edits| {
        let mut pieces: Vec<String> = fixture::TOML.split("= ").map(str::to_owned).collect();
        let mut numbers: Vec<_> =
            pieces.iter_mut().filter(|piece| piece.starts_with(char::is_numeric)).collect();
        for (place, value) in edits {
            let piece = place.get_mut(&mut numbers);
            **piece = format!(
                "{value}{}",
                piece.trim_start_matches(|c: char| c == '-' || c.is_numeric())
            );
        }
        pieces.join("= ")
    })
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_quantity_is_refused_or_keeps_its_digits(typed in mangled(&["300000", "300,000", " 1 000 000 ", "0.3m", "12k"])) {
        if let Ok(amount) = quantity::parse(&typed) {
            let digits = |text: &str| digits::to_ascii(text).replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
            prop_assert!((0..10_i64.pow(15)).contains(&amount));
            prop_assert_eq!(digits(&amount.to_string()), digits(&typed));
        }
    }

    #[test]
    fn coordinates_are_refused_or_read_back(typed in mangled(&["1:2:3", "12.3.4", " 1 2 3 "])) {
        if let Some(at) = Coordinates::parse(&typed) {
            prop_assert!(at.cluster >= 0 && at.galaxy >= 0 && at.slot >= 0);
            prop_assert_eq!(Coordinates::parse(&at.to_string()), Some(at));
        }
    }

    #[test]
    fn a_name_is_refused_or_is_visible_and_stays_as_it_is(typed in mangled(&["Ada", "Zoë von Straße", "Юрий", "星の王", "e\u{301}"])) {
        if let Ok(name) = Name::parse(&typed) {
            prop_assert!((1..=32).contains(&name.as_str().chars().count()));
            let is_hidden = |c: char| c.is_control() || "\u{200b}\u{202e}\u{feff}".contains(c);
            prop_assert!(!name.as_str().contains(is_hidden));
            prop_assert_eq!(Name::parse(name.as_str()).ok(), Some(name));
        }
    }

    #[test]
    fn a_correction_is_refused_or_read_back(typed in mangled(&["stocks.ore+500", "ships.dart-3", "levels.mine=2"])) {
        if let Ok(correction) = Correction::parse(&typed) {
            prop_assert_eq!(Correction::parse(&correction.to_string()), Ok(correction));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_schedule_is_refused_or_only_moves_on(typed in mangled(&["0 * * * *", "*/5 * * * * *", "30 2 L 3 SUN#2", "@daily"])) {
        if let Ok(schedule) = Schedule::parse(&typed, "Europe/Berlin") {
            let now = super::stage::at("2027-03-28T00:59:58Z");
            let instants: Vec<_> = [now].into_iter().chain(schedule.after(now).take(4)).collect();
            prop_assert!(instants.is_sorted_by(|earlier, later| earlier < later));
        }
    }

    #[test]
    fn a_mangled_ruleset_is_refused_with_a_fault_or_read_back(text in mangled(&[fixture::TOML])) {
        match CheckedRuleset::parse(&text) {
            Ok(checked) => prop_assert!(CheckedRuleset::parse(checked.toml()).is_ok()),
            Err(faults) => prop_assert!(!faults.is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Overflows panic in tests.
    #[test]
    fn any_ruleset_that_passes_its_check_can_be_played(text in extreme_rules()) {
        if let Ok(ruleset) = CheckedRuleset::parse(&text) {
            let stage = Stage::new();
            let game = stage.create(&NewRound { ruleset, bots: 6, ..new_round() });
            game.tick_by_hand(30);
            prop_assert_eq!(game.faults(), [""; 0]);
        }
    }
}
