//! The health check and the metrics.

use std::sync::mpsc;
use std::time::Duration;

use actix::System;

use crate::tests::browser::assert_says;
use crate::tests::server::{Server, options};
use crate::tests::stage::{Stage, new_round};
use crate::web::Options;

/// Two turns of the writer, so that the first is over.
fn health_after_a_turn(server: &Server) -> (u16, String) {
    server.writer.wake();
    for _ in 0..2 {
        System::new().block_on(server.writer.run(|_| Ok(()))).unwrap();
    }
    let page = server.stranger().get("/healthz");
    (page.status, page.body)
}

#[test]
fn health_fails_from_a_ticks_first_failure_until_it_has_run() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    stage.break_inserts("ledger");
    let statuses = [60, 1, 1].map(|minutes| {
        stage.pass_minutes(minutes);
        health_after_a_turn(&server).0
    });
    assert_eq!(
        (statuses, health_after_a_turn(&server).1),
        ([503; 3], "a tick keeps failing\n".into())
    );
    stage.mend("ledger");
    stage.pass_minutes(1);
    assert_eq!(health_after_a_turn(&server).0, 200);
    assert_says(&server.admin().get("/metrics").body, "tickworld_tick_failures_total 3\n");
}

#[test]
fn health_fails_if_a_round_cannot_even_be_read() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server = stage.serve();
    stage.sql("UPDATE rounds SET phase = 'damaged'");
    assert_eq!(health_after_a_turn(&server).0, 503);
}

#[test]
fn health_fails_while_the_writer_hangs() {
    let stage = Stage::new();
    let server = stage.serve();
    let ((release, released), (busy, is_busy)) = (mpsc::channel::<()>(), mpsc::channel());
    std::thread::scope(|scope| {
        let writer = server.writer.clone();
        scope.spawn(move || {
            System::new().block_on(writer.run(move |_| Ok((busy.send(()), released.recv()))))
        });
        is_busy.recv().unwrap();
        let answers = [15, 1].map(|seconds| {
            stage.clock.pass(Duration::from_secs(seconds));
            server.stranger().get("/healthz").body
        });
        drop(release);
        assert_eq!(answers, ["ok\n", "the writer has stopped\n"]);
    });
    assert_eq!(health_after_a_turn(&server).0, 200);
}

#[test]
fn metrics_take_the_token_and_name_routes_and_no_paths() {
    let stage = Stage::new();
    stage.create(&new_round());
    let server =
        stage.serve_with(Options { metrics_token: Some("sixteen-letters!".into()), ..options() });
    stage.pass_minutes(61);
    stage.wake();
    let mut scraper = server.stranger();
    for path in ["/reset/secret", "/secret"] {
        scraper.get(path);
    }
    let [refused, page] = ["Bearer wrong", "Bearer sixteen-letters!"].map(|header| {
        scraper.headers = vec![("authorization", header.into())];
        scraper.get("/metrics")
    });
    assert_eq!((refused.status, page.body.contains("secret")), (403, false));
    for line in [
        "tick_seconds_count 1",
        "tick_phase_seconds_count{phase=\"war\"} 1",
        "tick_lateness_seconds_sum 60.0",
        "queue_depth 0",
        "request_seconds_count{route=\"/reset/{token}\",method=\"GET\",status=\"4xx\"} 1",
    ] {
        assert_says(&page.body, &format!("\ntickworld_{line}\n"));
    }
}

#[test]
fn the_lists_of_rounds_are_paged_and_those_that_go_on_come_first() {
    let stage = Stage::new();
    let games: Vec<_> = (0..26).map(|_| stage.create(&new_round())).collect();
    games[25].control(crate::app::engine::gate::Control::End);
    let server = stage.serve();
    let mut admin = server.admin();
    for path in ["/", "/status", "/admin"] {
        let first = admin.get(path);
        let second = admin.get(&first.attributes("[rel=next]", "href")[0]);
        assert_eq!(first.texts(".card .tag.running").len(), 24, "{path}");
        assert_eq!(second.texts(".card .tag"), ["Running", "Ended"], "{path}");
    }
}
