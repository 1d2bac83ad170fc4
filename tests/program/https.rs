//! The server's own HTTPS, with certificates from files and from Pebble, an ACME authority for tests.

use std::fs::File;
use std::process::Command;

use serde_json::json;

use crate::browser::{Browser, assert_says};
use crate::install::{Helper, Install, eventually, free_ports};

/// What a program prints, if it succeeds.
fn run(install: &Install, line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    let output = command.args(words).current_dir(install.path("")).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

fn curl(install: &Install, authority: &str, port: u16, rest: &str) -> Option<String> {
    let flags = format!("-4 --silent --noproxy * --max-time 10 --cacert {authority}");
    run(install, &format!("curl {flags} https://localhost:{port}{rest}"))
}

/// Writes `NAME.pem` and `NAME.key`.
fn self_sign(install: &Install, name: &str) {
    let line = format!(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:false \
         -keyout {name}.key -out {name}.pem"
    );
    run(install, &line).unwrap();
}

fn configure(install: &Install, [https, http]: [u16; 2], rest: &str) {
    let addresses = format!("https_listen = '127.0.0.1:{https}'\nhttp_listen = '127.0.0.1:{http}'");
    install.write("tickworld.toml", format!("domain = 'LocalHost'\n{addresses}\n{rest}"));
}

#[test]
#[ignore = "needs curl and openssl"]
fn a_certificate_from_files_is_served_and_replaced_without_a_restart() {
    let (install, [https, http]) = (Install::on_sqlite(), free_ports());
    self_sign(&install, "own");
    self_sign(&install, "other");
    configure(&install, [https, http], "tls_certificate = 'own.pem'\ntls_key = 'other.key'");
    assert_says(&install.fail("serve --listen 127.0.0.1:0"), "other.key is not the key of own.pem");
    configure(&install, [https, http], "tls_certificate = 'own.pem'\ntls_key = 'own.key'");
    let server = install.serve(2);
    assert_says(&server.greeting, "https://localhost/setup/");
    install.run(&format!("health --listen {}", server.base_url.trim_start_matches("http://")));

    for (version, name) in [("--http1.1", "Ada"), ("--http2", "Bea")] {
        let page = curl(&install, "own.pem", https, &format!("/login -i {version}")).unwrap();
        assert_says(&page, "strict-transport-security: max-age=");
        assert!(!page.contains("notice warn"));
        let post = format!("/register -i {version} -d name={name}&password=correct+horse");
        assert_says(&curl(&install, "own.pem", https, &post).unwrap(), "; Secure");
    }
    let mut plain = Browser::new(&format!("http://127.0.0.1:{http}"));
    plain.headers.push(("Host", "evil.example".into()));
    let moved = plain.request("POST", "/login?next=%2Fmail", "");
    assert_eq!(
        (moved.status, moved.header("location")),
        (308, "https://localhost/login?next=%2Fmail")
    );

    // Half of a renewal must not take the site down.
    std::fs::copy(install.path("other.pem"), install.path("own.pem")).unwrap();
    eventually("a warning", || {
        curl(&install, "other.pem", https, "/healthz --insecure").unwrap();
        server.log().contains("the old certificate stays")
    });
    std::fs::copy(install.path("other.key"), install.path("own.key")).unwrap();
    eventually("the new certificate", || curl(&install, "other.pem", https, "/healthz").is_some());
    drop(server);
    assert_says(&install.fail(&format!("health --listen 127.0.0.1:{http}")), "/healthz");
}

#[test]
#[ignore = "needs curl, openssl and pebble"]
fn a_certificate_is_ordered_by_acme_and_kept_across_a_restart() {
    let (install, [https, http, acme, management]) = (Install::on_sqlite(), free_ports());
    self_sign(&install, "pebble");
    let config = json!({ "pebble": {
        "listenAddress": format!("127.0.0.1:{acme}"),
        "managementListenAddress": format!("127.0.0.1:{management}"),
        "certificate": "pebble.pem",
        "privateKey": "pebble.key",
        "httpPort": http,
        "tlsPort": https,
    }});
    install.write("pebble.json", config.to_string());
    let pebble = Command::new("pebble")
        .args(["-config", "pebble.json"])
        .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
        .current_dir(install.path(""))
        .stdout(File::create(install.path("pebble.log")).unwrap())
        .spawn();
    let pebble = Helper(pebble.unwrap());
    eventually("Pebble", || {
        curl(&install, "pebble.pem", management, "/roots/0 -o root.pem").is_some()
    });
    let authority =
        format!("acme_directory = 'https://localhost:{acme}/dir'\nca_file = 'pebble.pem'");
    configure(&install, [https, http], &authority);

    let is_served = || curl(&install, "root.pem", https, "/healthz --fail").is_some();
    let server = install.serve(2);
    eventually("a certificate", || server.log().contains("CertCacheStore"));
    assert!(is_served());
    drop((server, pebble));
    let _server = install.serve(2);
    eventually("the same certificate", is_served);
    assert_eq!(run(&install, "stat -c %a certificates").unwrap().trim(), "700");
}
