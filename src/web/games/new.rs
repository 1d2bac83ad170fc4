//! Opens a game. Only its name and its seats have no default.

use askama::Template;

use crate::app::bots::Lineup;
use crate::app::games::opening::{self, MAX_EXTRA_BOTS, MAX_SEATS, MAX_TEAMS, NewGame, PACES};
use crate::app::input::name::Name;
use crate::app::rulesets::presets::{self, Preset};
use crate::app::ticks::cron::Schedule;
use crate::app::{self, Account, App, Refusal};
use crate::web::accounts::register;
use crate::web::form::{Choice, Form, SWITCH, within};
use crate::web::http::error::{Response, Result, redirect};
use crate::web::http::visit::Visit;
use crate::web::page::Page;
use crate::web::rounds::choices;
use crate::web::rounds::twists::{self, TwistFields};
use crate::web::text::Text;

const ACCESS: [(&str, bool); 2] = [("public", false), ("private", true)];
const DEFAULTS: [(&str, &str); 4] =
    [("programs", "off"), ("pace", "live"), ("access", "public"), ("bot_strength", "fair")];

#[derive(Template)]
#[template(path = "games/new.html")]
struct NewGamePage<'a> {
    t: &'a Text,
    form: &'a Form,
    is_stranger: bool,
    is_allowed: bool,
    paces: Vec<Choice>,
    access: [Choice; 2],
    players: [Choice; 2],
    teams: Vec<Choice>,
    strengths: Vec<Choice>,
    factions: Vec<Choice>,
    twists: TwistFields<'a>,
}

/// Each with its key and its schedule.
fn paces() -> impl Iterator<Item = (String, (Preset, &'static str))> {
    let plain = PACES.map(|(key, cron)| (key.to_owned(), (presets::PARTY, cron)));
    let others = presets::ALL.into_iter().filter(|preset| preset.name != presets::PARTY.name);
    plain.into_iter().chain(others.map(|it| (format!("preset-{}", it.name), (it, it.cron))))
}

pub async fn show(visit: Visit, mut form: Form) -> Response {
    if visit.must_register_first() {
        return Err(visit.sent_to_log_in());
    }
    for (name, value) in DEFAULTS.into_iter().chain([("seats", "4")]) {
        form.suggest(name, value);
    }
    let ruleset = visit.site.read(|_| opening::ruleset_of(presets::PARTY)).await?;
    let t = &visit.t.with_rules(&ruleset.rules);
    let explained = |group, key: &str| {
        Choice::new(key, t.get(format!("{group}-{key}")))
            .detail(&t.get(format!("{group}-{key}-about")))
    };
    let pace = |(key, (preset, _)): (String, (Preset, _))| {
        if preset.name == presets::PARTY.name {
            explained("game", &key)
        } else {
            Choice::new(&key, t.get(&key))
        }
    };
    let teams = (0..=MAX_TEAMS).filter(|teams| *teams != 1);
    let page = NewGamePage {
        t,
        form: &form,
        is_stranger: visit.account.is_none(),
        is_allowed: visit.site.options.games.admits(visit.is_staff()),
        paces: paces().map(pace).collect(),
        access: ACCESS.map(|(key, _)| explained("game", key)),
        players: [("off", "people"), ("on", "arena")].map(|(value, key)| {
            Choice::new(value, t.get(format!("game-{key}")))
                .detail(&t.get(format!("game-{key}-about")))
        }),
        teams: teams
            .map(|it| Choice::new(&it.to_string(), t.say("game-teams").with("count", it).worded()))
            .collect(),
        strengths: choices::lineups(t),
        factions: choices::factions(t, &ruleset.rules),
        twists: TwistFields::new(t, &form, ruleset.clone()),
    };
    Page::new(&visit, t.get("games-title")).worded_by(t).with_form(&form).respond(&page)
}

pub async fn post(visit: Visit, form: Form) -> Response {
    register::along_with(visit, form, show, open).await
}

async fn open(visit: Visit, account: Account, mut form: Form) -> Response {
    let (context, limits) = (form.context(account.id), visit.site.options.games);
    if let Some(game) = read(&visit, &account, &mut form).await? {
        let owner = Some(account.id);
        let open = move |app: &App| app.open_game(&account, &game, limits, &context);
        if let Some(id) = form.accept(visit.site.writer.run_long(owner, open).await)? {
            return Ok(redirect(&format!("/rounds/{id}")));
        }
    }
    show(visit, form).await
}

async fn read(visit: &Visit, account: &Account, form: &mut Form) -> Result<Option<NewGame>> {
    for (name, value) in DEFAULTS {
        form.suggest(name, value);
    }
    let paces: Vec<_> = paces().collect();
    let options: Vec<_> = paces.iter().map(|(key, pace)| (key.as_str(), *pace)).collect();
    let pace = form.choice("pace", &options);
    let (preset, cron) = pace.unwrap_or(paces[0].1);
    let ruleset = visit.site.read(move |_| opening::ruleset_of(preset)).await?;
    let zone = account.preferences.zone.as_deref().unwrap_or("UTC");
    let schedule = Schedule::parse(cron, zone)
        .map_err(|fault| app::Error::Refused(Refusal::Schedule(fault)))?;

    // Every field is read before any can end this, so that all problems show at once.
    let mut number = |name, max| {
        form.parse(
            name,
            |typed| if typed.trim().is_empty() { Ok(0) } else { within(0..=max, typed) },
        )
    };
    let (teams, bots) = (number("teams", MAX_TEAMS), number("bots", MAX_EXTRA_BOTS));
    let seats = form.parse("seats", |typed| within(1..=MAX_SEATS, typed));
    let name = form.parse("name", Name::parse_title);
    let planet = form.parse("planet", |typed| {
        (!typed.trim().is_empty()).then(|| Name::parse(typed)).transpose()
    });
    let (is_private, lineup) =
        (form.choice("access", &ACCESS), form.choice("bot_strength", &Lineup::choices()));
    let (ruleset, faction) = (twists::read(form, ruleset), choices::faction(form));
    let is_arena = form.choice("programs", &SWITCH);
    let game = || {
        let (preset, _) = pace?;
        Some(NewGame {
            name: name?,
            schedule,
            ticks: preset.ticks,
            ruleset: ruleset?,
            is_private: is_private?,
            is_arena: is_arena?,
            seats: seats?,
            teams: teams?,
            bots: bots?,
            lineup: lineup?,
            planet: planet?,
            faction,
        })
    };
    Ok(game())
}
