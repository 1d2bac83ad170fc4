//! Nonsense in each part of the path, each value of the query and each field of the forms of every route.

use std::collections::{BTreeMap, BTreeSet};

use scraper::{Html, Selector};

use super::route_table::{Row, rows, set_the_scene};
use crate::tests::browser::{Browser, FilledForm, Page};
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

/// As they are sent. None is a quantity, a place or the key of anything.
const NONSENSE: [&str; 8] = [
    "-1",
    "1.5",
    "9223372036854775807",
    "-9223372036854775808",
    "1:1:9223372036854775807",
    "a%00%FF%0D%0Ab",
    "%22%27%3E%3Cscript%3E%7B%24x%7D%25%5C",
    "%E2%80%AE%F0%9F%9A%80%C3%A9%D9%A3",
];
/// They make sense in some places, and are at the edge of what does.
const EXTREMES: [&str; 3] = ["", "0", "999999999999999"];
/// The command goes through whatever these hold: they are free text, are not in use, or only tell which form was sent.
const FREE: [&str; 6] = [
    "/admin/rounds/1 name",
    "/admin/rounds/1 times",
    "/admin/rounds/1/repair reason",
    "/rounds/1/aid item",
    "/rounds/1/expeditions go",
    "/rounds/1/join planet",
];
/// For empty fields, so that they do not stand in the way of the one that is tried.
const PLAUSIBLE: &str = "target=1:2:2&ore=1&count=1&amount=1&price=400&ship_dart=1&name=Plain&body=Hi&reason=Why&changes=turns%3D1&tick=14";
/// What no link or form on the pages carries.
const HIDDEN_QUERIES: &str = "notice next page before after invitation friend done at from tick";

/// The visitor who gets the furthest, and a player before the staff.
fn visitor<'a>(row: &Row, visitors: &'a mut [Browser; 6]) -> &'a mut Browser {
    let best = [3, 2, 5].into_iter().find(|at| row.marks.as_bytes()[*at] == b'o');
    &mut visitors[best.unwrap_or(3)]
}

/// With every field that they have, and the first value of each.
fn forms(page: &Page, css: &str) -> Vec<FilledForm> {
    let select = |css| Selector::parse(css).unwrap();
    let (html, fields, option) =
        (Html::parse_document(&page.body), select("[name]:not([name^='max_'])"), select("option"));
    let read = |form: scraper::ElementRef| {
        let mut values = BTreeMap::new();
        for field in form.select(&fields) {
            let holder = field.select(&option).next().unwrap_or(field);
            let value = holder.attr("value").map_or_else(|| holder.text().collect(), str::to_owned);
            values.entry(field.attr("name").unwrap().to_owned()).or_insert(value);
        }
        // Without its key, each try counts.
        values.remove("key");
        FilledForm { action: form.attr("action").unwrap_or_default().into(), values }
    };
    html.select(&select(css)).map(read).collect()
}

#[track_caller]
fn assert_harmless(page: &Page, request: &str) {
    assert!(page.status < 500, "{request:.200} gives {}", page.status);
    assert!(!page.body.contains("><script>{"), "{request:.200} comes back as markup");
}

#[test]
fn no_path_or_query_fails_or_changes_the_world() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options { has_mail: true, ..options() });
    let mut visitors = set_the_scene(&stage, &game, &server);
    let (before, long) = ((game.digest(), game.round()), "9".repeat(5_000));
    let mut requests = 0;
    for row in rows() {
        let visitor = visitor(&row, &mut visitors);
        let page = visitor.get(&row.address);
        let mut names: BTreeSet<_> = forms(&page, "form:not([method=post])")
            .into_iter()
            .flat_map(|form| form.values.into_keys())
            .collect();
        for link in page.attributes(&format!("[href^='{}?']", row.address), "href") {
            names.extend(
                link.split(['?', '&'])
                    .skip(1)
                    .map(|pair| pair.split('=').next().unwrap().to_owned()),
            );
        }
        let posted =
            forms(&page, "form[method=post]").into_iter().flat_map(|form| form.values.into_keys());
        let others: BTreeSet<_> =
            posted.chain(HIDDEN_QUERIES.split(' ').map(str::to_owned)).collect();
        for value in NONSENSE.into_iter().chain(EXTREMES).chain([long.as_str()]) {
            let mut addresses: Vec<_> =
                names.iter().map(|name| format!("{}?{name}={value}", row.address)).collect();
            let all: Vec<_> = others.iter().map(|name| format!("{name}={value:.1000}")).collect();
            addresses.push(format!("{}?{}", row.address, all.join("&")));
            for address in addresses {
                assert_harmless(&visitor.get(&address), &address);
                requests += 1;
            }
            for (at, _) in row.route.split('/').enumerate().filter(|(_, part)| part.contains('{')) {
                let mut parts: Vec<_> = row.address.split('/').collect();
                parts[at] = value;
                let address = parts.join("/");
                assert_harmless(&visitor.get(&address), &address);
                if let Some((body, _)) = row.post {
                    assert_harmless(&visitor.request("POST", &address, body), &address);
                }
                requests += 1;
            }
        }
        assert_eq!((game.digest(), game.round()), before, "{}", row.route);
    }
    println!("{requests} addresses");
}

#[test]
fn no_field_fails_and_only_free_text_lets_nonsense_into_the_world() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options { has_mail: true, ..options() });
    let mut visitors = set_the_scene(&stage, &game, &server);
    super::war::arm(&stage, &game, "Officer", "9 dart");
    let plausible: BTreeMap<String, String> = serde_urlencoded::from_str(PLAUSIBLE).unwrap();
    let (mut trials, mut seen) = (Vec::new(), BTreeSet::new());
    for row in rows() {
        let visitor = visitor(&row, &mut visitors);
        let listed = row.post.map(|(body, _)| FilledForm {
            action: row.address.clone(),
            values: serde_urlencoded::from_str(body).unwrap(),
        });
        let drawn = forms(&visitor.get(&row.address), "form[method=post]");
        for mut form in drawn.into_iter().chain(listed).filter(|form| form.action != "/logout") {
            for (name, value) in form.values.iter_mut().filter(|(_, value)| value.is_empty()) {
                value.push_str(plausible.get(name).map_or("", String::as_str));
            }
            let kind = (
                form.action.clone(),
                form.values.get("action").cloned(),
                form.values.keys().cloned().collect::<Vec<_>>(),
            );
            if seen.insert(kind) {
                // To register or log in is to leave the session that the other trials share.
                let sender = if ["/register", "/login"].contains(&&*form.action) {
                    server.stranger()
                } else {
                    visitor.clone()
                };
                trials.push((sender, form));
            }
        }
    }

    let (mut let_in, mut posts, long) = (BTreeSet::new(), 0, "9".repeat(5_000));
    let nonsense: Vec<_> = NONSENSE.into_iter().chain([long.as_str()]).collect();
    for (values, may_make_sense) in [(&nonsense[..], false), (&EXTREMES[..], true)] {
        for (visitor, form) in &mut trials {
            for (name, value) in
                form.values.keys().flat_map(|name| values.iter().map(move |value| (name, value)))
            {
                let (body, before) =
                    (form.with(name, "SPOT").body().replace("SPOT", value), game.round());
                let page = visitor.request("POST", &form.action, &body);
                assert_harmless(&page, &format!("{} {name}={value}", form.action));
                if game.round() != before {
                    assert_eq!(page.status, 303, "{} {body:.200} changed the world", form.action);
                    let_in.extend((!may_make_sense).then(|| format!("{} {name}", form.action)));
                }
                posts += 1;
            }
        }
    }
    println!("{posts} posts to {} forms", trials.len());
    assert_eq!(Vec::from_iter(let_in), FREE);
    game.assert_verifies();
}
