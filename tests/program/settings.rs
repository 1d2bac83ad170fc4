//! The settings file, the variables and the flags.

use crate::browser::assert_says;
use crate::install::Install;

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let mut install = Install::on_sqlite();
    let has_made = |install: &Install, flags: &str, file: &str| {
        install.run(&format!("round list {flags}"));
        install.files().contains(&file.to_owned())
    };
    assert!(has_made(&install, "", "tickworld.db"));
    install.write("tickworld.toml", "database = 'usual.db'");
    assert!(has_made(&install, "", "usual.db"));
    install.write("my settings.toml", "\u{feff}database = 'named.db'\r\n");
    assert!(has_made(&install, "--config my_settings.toml", "named.db"));
    install.variables.push(("TICKWORLD_DATABASE", "variable.db".into()));
    assert!(has_made(&install, "", "variable.db"));
    assert!(has_made(&install, "--database flag.db", "flag.db"));
}

#[test]
fn a_bad_setting_is_refused_with_its_file_key_and_cause() {
    let mut install = Install::on_sqlite();
    let cases = [
        (
            "lisen = '127.0.0.1:0'",
            "line 2: lisen: there is no such setting. There are: acme_directory, acme_email, backup_days,",
        ),
        ("listen = 8080", "line 2: listen: `8080` is not an address with a port"),
        ("rate_limits = 'maybe'", "line 2: rate_limits: `maybe` is neither on nor off"),
        ("trusted_proxies = ['proxy']", "line 2: trusted_proxies: `proxy` is not an IP address"),
        ("public_url = 'game.example'", "line 2: public_url: give an address such as"),
        (
            "database = 'mysql://db/game'",
            "line 2: database: give a file's path or a postgres:// URL",
        ),
        ("registration = 'shut'", "line 2: registration: `shut` is not one of open, approval,"),
        ("domain = 'a.example:443'", "line 2: domain: `a.example:443` is not one name"),
        ("domain = '192.0.2.1'", "line 2: domain: `192.0.2.1` is not one name"),
        ("oidc_issuer = 'http://id.example'", "line 2: oidc_issuer: `http://id.example` is not an"),
        ("community_webhook = 'discord.com/secret'", "line 2: community_webhook: give the whole"),
        ("community_format = 'irc'", "line 2: community_format: `irc` is not one of"),
        ("keep_days = 0", "line 2: keep_days: `0` is neither a number of days from 1"),
        ("backup_days = -1", "line 2: backup_days: `-1` is not a number of days"),
        ("metrics_token = 'short'", "line 2: metrics_token: give at least 16"),
        ("name = Tickworld", "line 2: name: "),
        ("[server]\nname = 'x'", "line 2: server: there are no sections"),
    ];
    for (line, cause) in cases {
        install.write("tickworld.toml", format!("# Mine\n{line}\n"));
        assert_says(
            &install.fail("round list --database fine.db"),
            &format!("error: tickworld.toml: {cause}"),
        );
    }
    for (line, cause) in [("name =\u{a0}'A'", "a no-break space"), ("name = “A”", "curly quotes")]
    {
        install.write("tickworld.toml", line);
        assert_says(&install.fail("round list"), cause);
    }
    assert_says(&install.fail("round list --config missing.toml"), "error: missing.toml: ");
    install.write("tickworld.toml", "");
    install.variables.push(("TICKWORLD_RATE_LIMITS", "0ff".into()));
    assert_eq!(
        install.fail("round list"),
        "error: TICKWORLD_RATE_LIMITS: `0ff` is neither on nor off\n"
    );
    assert_eq!(install.files(), ["tickworld.toml"]);
}

#[test]
fn mail_and_webhook_settings_are_checked_and_show_no_password() {
    let install = Install::on_sqlite();
    let public = "public_url = 'https://game.example'";
    let cases = [
        ("smtp_url = 'smtps://me:hunter2@mail.example'".to_owned(), "needs a public_url"),
        (format!("{public}\nsmtp_url = 'smtps://me:hunter2@mail.example'"), "mail_from"),
        (
            format!(
                "{public}\nsmtp_url = 'imap://me:hunter2@mail.example'\nmail_from = 'a@game.example'"
            ),
            "smtp_url",
        ),
        (
            format!(
                "{public}\nsmtp_url = 'smtp://me:hunter2@mail.example'\nmail_from = 'a@b.example'"
            ),
            "would send its password unencrypted",
        ),
        ("webhook_hosts = ['ftp://files.example']".to_owned(), "line 1: webhook_hosts: "),
    ];
    for (settings, cause) in cases {
        install.write("tickworld.toml", settings);
        let complaint = install.fail("round list");
        assert_says(&complaint, cause);
        assert!(!complaint.contains("hunter2"), "{complaint}");
    }
}

#[test]
fn settings_and_a_ruleset_from_any_editor_give_the_same_round() {
    let savings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| {
            format!("\u{feff}{text}")
                .replace('\n', "\r\n")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
    ];
    let rules = savings.map(|save| {
        let install = Install::on_sqlite();
        install.write("my settings.toml", save("# Mine\ndatabase = 'Zoë’s game.db'\n"));
        install
            .write("my rules.toml", save("extends = 'speed'\nname = 'Zoë’s'\nstart.turns = 77\n"));
        install.run("round create --name Cup --schedule @hourly --ruleset my_rules.toml --config my_settings.toml");
        install.run("round rules 1 --database Zoë’s_game.db")
    });
    assert_says(&rules[0], "Zoë’s");
    assert_says(&rules[0], "turns = 77");
    assert!(rules.iter().all(|one| *one == rules[0]));
}

#[test]
fn a_mistyped_line_is_refused_without_its_secret() {
    let install = Install::on_sqlite();
    for line in [
        "smtp_password: secret==",
        "smtp_password secret=",
        "smtp_url:smtp://u:secret@h?tls=required",
    ] {
        install.write("tickworld.toml", line);
        let refusal = install.fail("round list");
        assert!(refusal.contains("line 1") && !refusal.contains("secret"), "{refusal}");
    }
}

#[test]
fn a_variable_can_name_a_file_that_holds_its_value() {
    let mut install = Install::on_sqlite();
    install.variables.push(("TICKWORLD_DATABASE_FILE", "secret".into()));
    assert_says(&install.fail("round list"), "error: TICKWORLD_DATABASE_FILE: ");
    install.write("secret", "\u{feff}secret.db\r\n");
    install.run("round list");
    assert!(install.files().contains(&"secret.db".to_owned()));
    install.variables.push(("TICKWORLD_DATABASE", "other.db".into()));
    assert_says(&install.fail("round list"), "not both");
}
