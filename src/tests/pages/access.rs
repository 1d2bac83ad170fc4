//! Every route, as every kind of visitor.

use std::collections::BTreeSet;

use super::route_table::{Row, VISITORS, mark, rows, set_the_scene};
use crate::tests::server::options;
use crate::tests::stage::{Stage, new_round};
use crate::web::{self, Options};

#[test]
fn every_route_has_a_row() {
    let listed: BTreeSet<_> = rows().map(|row| (row.route, row.post.is_some())).collect();
    let routed: BTreeSet<_> = web::paths().into_iter().collect();
    assert_eq!(routed.symmetric_difference(&listed).collect::<Vec<_>>(), [&("", false); 0]);
}

#[test]
fn each_visitor_gets_what_the_table_says_and_no_get_changes_the_game() {
    let stage = Stage::new();
    let game = stage.create(&new_round());
    let server = stage.serve_with(Options { has_mail: true, ..options() });
    let mut visitors = set_the_scene(&stage, &game, &server);

    let mut faults = Vec::new();
    for Row { address, marks, post, .. } in rows() {
        let mut ask = |method, body, expected: &str| {
            let got: String = visitors
                .iter_mut()
                .map(|visitor| mark(&visitor.request(method, &address, body)))
                .collect();
            faults.extend(
                (got != expected)
                    .then(|| format!("{method} {address} gives {got}, not {expected}")),
            );
        };
        let before = (game.digest(), game.round());
        ask("GET", "", marks);
        assert_eq!((game.digest(), game.round()), before, "{address}");
        if let Some((body, expected)) = post {
            ask("POST", body, expected);
        }
    }
    assert!(faults.is_empty(), "for {VISITORS:?}:\n{}", faults.join("\n"));
    game.assert_verifies();
}
