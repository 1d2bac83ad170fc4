//! Mail and webhooks over TLS, and the feed, against the real software in `peers.py`.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::browser::{Browser, PASSWORD, assert_says};
use crate::install::{Install, Server, eventually};

const PUBLIC: &str = "https://game.example.org";
const ALERTS: &str = "/account/alerts";
const LOGIN: &str = "smtp_user = 'game@example.org'\nsmtp_password = ' pa/ss#w?rd'";
const TRUST: &str = "ca_file = 'ca.pem'";

struct Peers {
    install: Install,
    process: Child,
    lines_read: usize,
}

/// Debian's, which has the modules.
fn python() -> Command {
    let mut python = Command::new("/usr/bin/python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/peers.py")).env("no_proxy", "*");
    python
}

impl Peers {
    /// With their ports for STARTTLS, SMTPS and HTTPS. Their certificate is from the authority in `ca.pem`.
    fn start() -> (Self, [u16; 3]) {
        let install = Install::new();
        for own in [
            "-subj /CN=authority -keyout ca.key -out ca.pem",
            "-subj /CN=peer -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
        ] {
            let arguments = format!("req -x509 -newkey rsa:2048 -nodes -days 1 {own}");
            let mut openssl = Command::new("openssl");
            let made = openssl.args(arguments.split(' ')).current_dir(&install.folder).output();
            assert!(made.unwrap().status.success());
        }
        let mut python = python();
        python.arg("serve").current_dir(&install.folder).stderr(Stdio::null());
        let process = python.stdout(File::create(install.path("peers")).unwrap()).spawn().unwrap();
        let mut peers = Self { install, process, lines_read: 0 };
        let ports = serde_json::from_value(peers.next()).unwrap();
        (peers, ports)
    }

    fn next(&mut self) -> Value {
        let (path, mut next) = (self.install.path("peers"), None);
        eventually("a peer has got something", || {
            let all = fs::read_to_string(&path).unwrap();
            next = all.lines().nth(self.lines_read).and_then(|line| line.parse().ok());
            next.is_some()
        });
        self.lines_read += 1;
        next.unwrap()
    }

    fn configure(&self, settings: &[&str]) {
        let common = format!(
            "name = 'Zoë’s 🚀'\npublic_url = '{PUBLIC}'\nmail_from = 'Spiel, Inc. (beta) <game@bücher.example>'"
        );
        self.install.write("tickworld.toml", format!("{common}\n{}", settings.join("\n")));
    }

    /// Its line about the mail.
    fn doctor(&self) -> String {
        let findings = self.install.command("doctor").output().unwrap().stdout;
        String::from_utf8(findings).unwrap().lines().last().unwrap().into()
    }
}

impl Drop for Peers {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn admin(server: &Server) -> Browser {
    let (mut admin, link) = (server.browser(), server.greeting.split(PUBLIC).last().unwrap());
    admin.succeed(link, &[("name", "Admin"), ("password", PASSWORD)]);
    admin
}

#[test]
#[ignore = "needs aiosmtpd, feedparser and OpenSSL"]
fn mail_goes_out_over_tls_with_a_password_and_waits_while_that_is_wrong() {
    let (mut peers, [starttls, smtps, _]) = Peers::start();
    let starttls = format!("smtp_url = 'smtp://127.0.0.1:{starttls}?tls=required'");
    let smtps =
        format!("smtp_url = 'smtps://game%40example.org:%20pa%2Fss%23w%3Frd@127.0.0.1:{smtps}'");
    let wrong_login = LOGIN.replace("w?rd", "word");
    for (settings, finding) in [
        ([&*starttls, LOGIN, TRUST], "ok       mail"),
        ([&*smtps, "", TRUST], "ok       mail"),
        ([&*starttls, LOGIN, ""], "UnknownIssuer"),
        ([&*starttls, "", TRUST], "refuses the sender"),
        ([&*starttls, &wrong_login, TRUST], "refuses the login"),
    ] {
        peers.configure(&settings);
        assert_says(&peers.doctor(), finding);
    }

    let server = peers.install.serve(2);
    let mut admin = admin(&server);
    admin.succeed("/account/email", &[("email", "zoë@bücher.example"), ("current", PASSWORD)]);
    eventually("the admin was told", || admin.get("/admin").text(".bad").contains("(535)"));
    drop(server);

    peers.install.connect().run("UPDATE outbox SET due_at = 0");
    peers.configure(&[&starttls, LOGIN, TRUST]);
    let server = peers.install.serve(1);
    admin.base_url.clone_from(&server.base_url);
    let confirmation = peers.next();
    let link = confirmation["text"].as_str().unwrap().lines().find(|line| line.starts_with(PUBLIC));
    admin.succeed(&link.unwrap()[PUBLIC.len()..], &[("action", "confirm")]);
    eventually("the notice went", || admin.get("/admin").text(".bad").is_empty());
    drop(server);

    peers.configure(&[&smtps, TRUST]);
    let server = peers.install.serve(1);
    admin.base_url.clone_from(&server.base_url);
    admin.succeed(ALERTS, &[("then", "test")]);
    let test = peers.next();
    for mail in [&confirmation, &test] {
        let headers = ["From", "MIME-Version", "Auto-Submitted"].map(|name| &mail["headers"][name]);
        assert_eq!(
            headers,
            ["\"Spiel, Inc. (beta)\" <game@xn--bcher-kva.example>", "1.0", "auto-generated"]
        );
        assert_eq!(
            json!([mail["hello"], mail["is_logged_in"], mail["to"]]),
            json!(["game.example.org", true, ["zoë@xn--bcher-kva.example"]])
        );
        // Python notes the one thing that SMTPUTF8 allows.
        let mut defects = mail["defects"].as_array().unwrap().iter().map(Value::to_string);
        assert!(defects.all(|defect| defect.contains("NonASCIILocalPart")), "{mail}");
    }
    assert_eq!(test["headers"]["Subject"], "Zoë’s 🚀: A test");
    let link = test["headers"]["List-Unsubscribe"]
        .as_str()
        .unwrap()
        .trim()
        .replace(PUBLIC, &server.base_url);
    let one_click = ["--silent", "--noproxy", "*", "--form", "List-Unsubscribe=One-Click"];
    let answer = Command::new("curl").args(one_click).arg(link.trim_matches(['<', '>'])).output();
    assert_says(&String::from_utf8(answer.unwrap().stdout).unwrap(), "No more alerts");
}

#[test]
#[ignore = "needs aiosmtpd, feedparser and OpenSSL"]
fn a_webhook_with_a_private_authority_is_called_once_that_is_trusted() {
    let (mut peers, [.., port]) = Peers::start();
    let (hosts, url) = (
        format!("webhook_hosts = ['127.0.0.1:{port}']"),
        format!("https://127.0.0.1:{port}/secret"),
    );
    peers.configure(&[&hosts]);
    let server = peers.install.serve(2);
    let mut admin = admin(&server);
    admin.succeed(ALERTS, &[("url", &url), ("format", "json"), ("then", "test")]);
    eventually("the log named the cause", || server.log().contains("UnknownIssuer"));
    assert!(!server.log().contains("secret"));
    drop(server);

    peers.configure(&[&hosts, TRUST]);
    let server = peers.install.serve(1);
    admin.base_url.clone_from(&server.base_url);
    admin.succeed(ALERTS, &[("then", "test")]);
    assert_eq!(peers.next()["title"], "Zoë’s 🚀: A test");

    peers.configure(&["ca_file = 'ca.key'"]);
    assert_says(&peers.install.fail("doctor"), "line 4: ca_file: ca.key: it has no block");
}

#[test]
#[ignore = "needs aiosmtpd, feedparser and OpenSSL"]
fn a_feed_reader_gets_every_name_as_it_was_typed() {
    let install = Install::new();
    install.run("round create --name Cup&🚀 --schedule 0_0_29_2_* --lobby");
    let server = install.serve(2);
    let mut ada = server.player("<b>Zoë&amp;]]>");
    let feed = ada.succeed(ALERTS, &[("round_start", "on"), ("then", "feed_on")]).text("code.link");
    install.run("round start 1");
    eventually("the alert was released", || ada.get(&feed).body.contains("<entry>"));
    let read = python().args(["read", &feed]).output().unwrap().stdout;
    let text = "The round Cup&🚀 has started, and <b>Zoë&amp;]]> is waiting for you.";
    assert_eq!(
        serde_json::from_slice::<Value>(&read).unwrap(),
        json!({
            "fault": "",
            "version": "atom10",
            "title": "Tickworld: alerts for <b>Zoë&amp;]]>",
            "entries": [[text, format!("{}/rounds/1", server.base_url), true]],
        })
    );
}
