//! Clients that send too much, too often or too slowly, while a round ticks.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use crate::install::{Install, Server, eventually};

const POST: &str =
    "POST /login HTTP/1.1\r\nHost: game\r\nContent-Type: application/x-www-form-urlencoded\r\n";
const OF_EACH_KIND: usize = 100;
const BUDGET_KB: u64 = 200_000;

fn send(server: &Server, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.base_url["http://".len()..]).unwrap();
    // The server may answer and hang up before it has all been sent.
    drop(stream.write_all(request.as_bytes()));
    stream
}

fn status(stream: TcpStream) -> u16 {
    let line = BufReader::new(stream).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().parse().unwrap()
}

fn peak_kb(server: &Server) -> u64 {
    let status = std::fs::read_to_string(server.proc("status")).unwrap();
    status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap().parse().unwrap()
}

#[test]
fn each_is_refused_within_the_memory_budget_while_ticks_and_players_go_on() {
    let mut install = Install::new();
    install.variables.push(("TICKWORLD_TRUSTED_PROXIES", "127.0.0.1".into()));
    install.create_rapid_round(5);
    let server = install.serve(2);
    let mut ada = server.player("Ada");
    ada.headers.push(("x-forwarded-for", "192.0.2.1".into()));
    let filling = "x".repeat(60_000);

    let unfinished = [
        format!("{POST}Cookie: {filling}"),
        format!("{POST}Content-Length: 60001\r\n\r\n{filling}"),
        format!("{POST}Transfer-Encoding: chunked\r\n\r\nffff\r\n{filling}"),
    ];
    let slow = unfinished.iter().flat_map(|request| std::iter::repeat_n(request, OF_EACH_KIND));
    let slow: Vec<_> = slow.map(|request| send(&server, request)).collect();
    let ticks = install.ticks();

    let oversized = [
        (format!("{POST}Content-Length: 9999999999\r\n\r\n{filling}{filling}"), 413),
        (format!("{POST}Transfer-Encoding: chunked\r\n\r\nffffff\r\n{filling}{filling}"), 413),
        (format!("{POST}Cookie: {}", "x".repeat(128 * 1_024)), 431),
        (format!("{POST}{}\r\n", "A: b\r\n".repeat(95)), 431),
    ];
    for (request, expected) in oversized {
        assert_eq!(status(send(&server, &request)), expected, "{}", &request[..150]);
    }
    let mut flooder = server.browser();
    let mut answers = std::iter::repeat_with(|| flooder.get("/api/v1/rounds/1")).take(20_000);
    let refusal = answers.find(|page| page.status != 200).unwrap();
    assert_eq!((refusal.status, refusal.header("retry-after")), (429, "1"));

    for mark in ["> ", "- ", "[", "*a **b ", "![a]("] {
        let page = ada.succeed(
            "/rounds/1/forum",
            &[("body", &mark.repeat(4_000 / mark.len()).replacen(mark, "a\n\n", 1)[..3_990])],
        );
        assert_eq!(page.texts(&["blockquote"; 9].join(" ")), [""; 0]);
    }
    ada.succeed("/rounds/1/prospect", &[("turns", "1")]);
    eventually("it ticked", || install.ticks() > ticks);
    assert_eq!(slow.into_iter().map(status).collect::<Vec<_>>(), [408; 3 * OF_EACH_KIND]);
    if cfg!(target_os = "linux") {
        let latest =
            install.connect().texts("SELECT MAX(started_at - scheduled_at) AS text FROM ledger");
        println!("at most {} kB, and ticks at most {} ms late", peak_kb(&server), latest[0]);
        assert!(peak_kb(&server) < BUDGET_KB);
    }
    install.assert_each_tick_ran_once();
}
