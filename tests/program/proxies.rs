//! The shipped configurations of Caddy and nginx, on loopback. Only names, ports and paths are changed.

use std::fs::File;
use std::process::Command;

use crate::browser::assert_says;
use crate::install::{Helper, Install, eventually, free_ports};

/// `configure` gets the ports for HTTP and HTTPS, and the game's address. The certificate is in the install's folder.
fn assert_serves_the_game(configure: impl FnOnce(&Install, [u16; 2], &str) -> Command) {
    let ports @ [http, https] = free_ports();
    let (install, public) = (Install::new(), format!("https://game.example.org:{https}"));
    install.write(
        "tickworld.toml",
        format!("public_url = '{public}'\ntrusted_proxies = ['127.0.0.1', '127.0.1.0/24']"),
    );
    let certify = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=game -addext subjectAltName=DNS:game.example.org -keyout privkey.pem -out fullchain.pem";
    assert!(
        Command::new("openssl")
            .args(certify.split(' '))
            .current_dir(&install.folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    let server = install.serve(2);
    let mut command = configure(&install, ports, &server.base_url["http://".len()..]);
    let _proxy = Helper(
        command
            .current_dir(&install.folder)
            .stderr(File::create(install.path("log")).unwrap())
            .spawn()
            .unwrap(),
    );

    let curl = |from: &str, url: &str, more: &[&str]| {
        let options = format!(
            "--silent --include --noproxy * --cacert fullchain.pem --connect-to ::127.0.0.1: --interface {from} {url}"
        );
        let output = Command::new("curl")
            .args(options.split(' '))
            .args(more)
            .current_dir(&install.folder)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().to_lowercase()
    };
    eventually("the proxy answers", || {
        curl("127.0.0.2", &format!("{public}/healthz"), &[]).ends_with("ok\n")
    });
    assert_says(
        &curl("127.0.0.2", &format!("http://game.example.org:{http}/status"), &[]),
        "location: https://game.example.org",
    );

    let (setup, origin) =
        (server.greeting.split(' ').next_back().unwrap(), format!("Origin: {public}"));
    let answer = curl(
        "127.0.0.2",
        setup,
        &["--header", &origin, "--data", "name=Admin&password=correct+horse"],
    );
    for expected in ["location: /admin", "; secure", "strict-transport-security"] {
        assert_says(&answer, expected);
    }

    let is_limited = |from, forged: u8| {
        let forged = format!("X-Forwarded-For: 192.0.2.{forged}");
        curl(
            from,
            &format!("{public}/login"),
            &["--header", &forged, "--data", "name=Eve&password=guess"],
        )
        .contains("retry-after")
    };
    assert!(
        (0..60).any(|forged| is_limited("127.0.0.2", forged)),
        "a forged header lifts the limit"
    );
    assert!(
        !is_limited("127.0.0.3", 0) && !is_limited("127.0.0.3", 0),
        "two visitors share one limit"
    );
    // A CDN in front names each visitor in the same way.
    let cdn = "127.0.1.1";
    assert!((0..60).any(|_| is_limited(cdn, 1)), "a visitor behind a CDN has no limit");
    assert!(!is_limited(cdn, 2) && !is_limited(cdn, 2), "visitors behind a CDN share one limit");
    assert!(!curl(cdn, &format!("{public}/login"), &[]).contains("plain http"));

    drop(server);
    assert_says(&curl("127.0.0.2", &format!("{public}/feeds/secret.atom"), &[]), " 502");
    assert!(!std::fs::read_to_string(install.path("log")).unwrap().contains("secret.atom"));
}

#[test]
#[ignore = "needs Caddy, curl and OpenSSL"]
fn caddy() {
    assert_serves_the_game(|install, [http, https], game| {
        let site = include_str!("../../packaging/Caddyfile")
            .replace("127.0.0.1:8080", game)
            .replace("org {", "org {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem");
        install.write(
            "Caddyfile",
            site.replacen(
                '{',
                &format!("{{\nadmin off\nocsp_stapling off\nhttp_port {http}\nhttps_port {https}"),
                1,
            ),
        );
        let mut caddy = Command::new("caddy");
        caddy
            .arg("run")
            .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, install.folder.path())));
        caddy
    });
}

#[test]
#[ignore = "needs nginx, curl and OpenSSL"]
fn nginx() {
    assert_serves_the_game(|install, [http, https], game| {
        let lines = include_str!("../../packaging/nginx.conf")
            .lines()
            .filter(|line| !line.contains("[::]"));
        let site = lines
            .collect::<Vec<_>>()
            .join("\n")
            .replace("127.0.0.1:8080", game)
            .replace("/etc/letsencrypt/live/game.example.org/", "")
            .replace("/var/log/nginx/error.log", "stderr")
            .replace("listen 80", &format!("listen 127.0.0.1:{http}"))
            .replace("listen 443", &format!("listen 127.0.0.1:{https}"));
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        install.write("nginx.conf", format!("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders}\n{site}\n}}"));
        let mut nginx = Command::new("nginx");
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(install.folder.path());
        nginx
    });
}
