//! The real server on loopback, as a program uses it.

mod arenas;
mod commands;
mod description;
mod parity;
mod sight;
mod tokens;
mod waiting;

use serde_json::Value;

use crate::app::RoundId;
use crate::app::rounds::NewRound;
use crate::tests::browser::{Browser, Page};
use crate::tests::server::Server;
use crate::tests::stage::new_round;

/// A client with a token and no session.
#[derive(Clone)]
struct Program {
    browser: Browser,
    round: RoundId,
}

fn open_round() -> NewRound {
    NewRound { admits_programs: true, ..new_round() }
}

/// As its owner makes it.
fn token(owner: &mut Browser, scope: &str) -> String {
    let page = owner.succeed("/account/tokens", &[("name", "Tool"), ("scope", scope)]);
    page.attributes("#token", "value").remove(0)
}

impl Server<'_> {
    /// For round 1.
    fn program(&self, owner: &mut Browser, scope: &str) -> Program {
        self.bearer(&token(owner, scope))
    }

    fn bearer(&self, token: &str) -> Program {
        let mut browser = self.stranger();
        browser.headers.push(("authorization", format!("Bearer {token}")));
        browser.headers.push(("content-type", "application/json".into()));
        Program { browser, round: RoundId(1) }
    }
}

impl Program {
    /// A path without a slash in front is below the round's.
    fn request(&mut self, method: &str, path: &str, body: &str) -> Page {
        let below = format!("/api/v1/rounds/{}/{path}", self.round);
        self.browser.request(method, if path.starts_with('/') { path } else { &below }, body)
    }

    fn status(&mut self, path: &str) -> u16 {
        self.request("GET", path, "").status
    }

    #[track_caller]
    fn get(&mut self, path: &str) -> Value {
        json_of(&self.request("GET", path, ""), 200)
    }

    #[track_caller]
    fn post(&mut self, path: &str, body: &Value, status: u16) -> Value {
        json_of(&self.request("POST", path, &body.to_string()), status)
    }

    #[track_caller]
    fn send(&mut self, commands: &Value) -> Value {
        self.post("commands", commands, 200)
    }

    #[track_caller]
    fn refused(&mut self, commands: &Value) -> Value {
        self.post("commands", commands, 422)
    }

    /// Gives the round's tick afterwards.
    #[track_caller]
    fn ready(&mut self) -> Value {
        json_of(&self.request("POST", "ready", ""), 200)["tick"].take()
    }

    fn with(&self, header: &'static str, value: &str) -> Self {
        let mut program = self.clone();
        program.browser.headers.push((header, value.into()));
        program
    }
}

#[track_caller]
fn json_of(page: &Page, status: u16) -> Value {
    assert_eq!(
        (page.status, page.header("content-type")),
        (status, "application/json"),
        "{}",
        page.body
    );
    serde_json::from_str(&page.body).unwrap()
}

fn prospect(turns: i64) -> Value {
    serde_json::json!({ "type": "prospect", "turns": turns })
}
