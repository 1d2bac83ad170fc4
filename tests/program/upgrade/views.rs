//! Compares what players see today with what the release that wrote a sample showed them.
//!
//! JSON may gain keys, and a page may be reworded and rearranged. No fact may change or go missing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::{Sample, log_in};
use crate::install::Server;

/// How the lines begin whose numbers were wrong. Format 1's release left out what the queues would spend.
const CORRECTED: [&str; 1] = ["At your present income you have enough"];

/// The pages that have taken over a part of another.
const MOVED: [(&str, &str); 2] =
    [("/rounds/1", "/rounds/1/stores"), ("/rounds/1", "/rounds/1/construction")];

/// One line of what `scripts/upgrade-sample-record.sh` writes.
#[derive(Deserialize)]
struct View {
    account: String,
    path: String,
    #[serde(flatten)]
    content: Content,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content {
    Json(Value),
    /// The text of each paragraph, list item and row of a page.
    Lines(Vec<String>),
}

pub fn differences(server: &Server, sample: &Sample) -> Vec<String> {
    let names = sample.read("names.txt");
    let names = names.lines().collect();
    let (mut browsers, mut differences) = (BTreeMap::new(), Vec::new());
    for view in sample.read("views.jsonl").lines() {
        let View { account, path, content } = serde_json::from_str(view).unwrap();
        let place = format!("{account}'s {path}");
        let browser = browsers.entry(account).or_insert_with_key(|name| log_in(server, name));
        let page = browser.get(&path);
        assert_eq!(page.status, 200, "{place}");
        match content {
            Content::Json(recorded) => {
                let shown = serde_json::from_str(&page.body).unwrap();
                differences.extend(changed_values(&recorded, &shown, &place));
            }
            Content::Lines(lines) => {
                let heirs = MOVED.iter().filter(|(from, _)| *from == path);
                let moved = heirs.map(|(_, to)| browser.get(to).text("main")).collect::<Vec<_>>();
                let shown = facts(&format!("{} {}", page.text("main"), moved.join(" ")), &names);
                let lost = lines
                    .iter()
                    .filter(|line| !CORRECTED.iter().any(|wrong| line.starts_with(wrong)))
                    .filter(|line| !are_together(&facts(line, &names), &shown));
                differences.extend(lost.map(|line| format!("{place} no longer shows: {line}")));
            }
        }
    }
    differences
}

/// Every recorded key must still have its value.
pub fn changed_values(recorded: &Value, shown: &Value, place: &str) -> Vec<String> {
    match (recorded, shown) {
        (Value::Object(recorded), Value::Object(shown)) => recorded
            .iter()
            .flat_map(|(key, was)| match shown.get(key) {
                Some(is) => changed_values(was, is, &format!("{place}/{key}")),
                None => vec![format!("{place}/{key} is gone")],
            })
            .collect(),
        (Value::Array(recorded), Value::Array(shown)) if recorded.len() == shown.len() => {
            let items = recorded.iter().zip(shown).enumerate();
            items
                .flat_map(|(index, (was, is))| changed_values(was, is, &format!("{place}/{index}")))
                .collect()
        }
        _ if recorded == shown => Vec::new(),
        _ => vec![format!("{place} was {recorded}, and is {shown}")],
    }
}

/// The numbers, coordinates and names in a text, in their order and without digit grouping.
fn facts(text: &str, names: &BTreeSet<&str>) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric() && !":,.-".contains(c))
        .map(|word| word.trim_matches([':', ',', '.', '-']).replace(',', ""))
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()) || names.contains(&**word))
        .collect()
}

/// Whether the facts of one recorded line are all shown near each other, in any order. Anywhere on the
/// page would not do, since a page has most small numbers somewhere.
fn are_together(line: &[String], shown: &[String]) -> bool {
    let width = (2 * line.len() + 2).min(shown.len()).max(1);
    line.is_empty()
        || shown.windows(width).any(|nearby| line.iter().all(|fact| nearby.contains(fact)))
}

#[test]
fn a_line_may_be_reworded_but_keeps_its_facts() {
    let facts = |text| facts(text, &BTreeSet::from(["Rivet", "Grab"]));
    let is_kept = |page| are_together(&facts("Tick 9: 1,200 Rivet left for 1:2:3."), &facts(page));
    assert!(is_kept("Bound for 1:2:3 (4 ticks) since tick 9: Rivet × 1200"));
    assert!(!is_kept("Tick 9: 1,201 Rivet left for 1:2:3."));
    assert!(!is_kept("Tick 9: 1,200 Grab left for 1:2:3."));
    assert!(!is_kept("Tick 9: 1,200 Rivet left for 1:3:2."));
    assert!(!is_kept("Tick 8: 1,200 Rivet left for 1:2:3. Ranks: 1 2 3 4 5 6 7 8 9"));
}
