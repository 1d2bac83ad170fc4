//! The forms and the API have the same commands.

use std::collections::BTreeSet;

use serde_json::Value;

use super::open_round;
use crate::app::engine::gate::Intent;
use crate::tests::stage::Stage;
use crate::web;

/// A round's page, a post to it, and the command that asks the same of the gate.
const COMMANDS: &str = r#"
join          planet=Terra&ruler=Eve&faction=plain      {"type":"join","planet":"Terra","ruler":"Eve","faction":"plain"}
prospect      turns=2&kind=ore                          {"type":"prospect","turns":2,"kind":"ore"}
overtime      turns=2&kind=crystal                      {"type":"overtime","turns":2,"kind":"crystal"}
expeditions   -                                         {"type":"expedition"}
foundries     percent=40                                {"type":"set_foundries","percent":40}
construction  item=mine                                 {"type":"build","item":"mine"}
construction  order_mine=3                              {"type":"build","item":"mine","level":3}
research      item=drills                               {"type":"research","item":"drills"}
shipyard      item=dart&count=2                         {"type":"order_ships","item":"dart","count":2}
construction  cancel=7                                  {"type":"cancel_order","order":7}
energy        consumer=shields&on=true                  {"type":"switch","consumer":"shields","on":true}
guide         goal=2&skip=on                            {"type":"guide","goal":2,"skip":true}
refound       -                                         {"type":"refound"}
fleets        target=1:2:3&ship_dart=4&ship_pod=0       {"type":"launch","target":"1:2:3","ships":{"dart":4,"pod":0}}
fleets        target=1:2:3&mission=feint&at_tick=5      {"type":"launch","target":"1:2:3","mission":"feint","at_tick":5}
fleets        target=1:2:3&mission=defend               {"type":"launch","target":"1:2:3","mission":"defend"}
fleets        mission=reserve&ship_dart=4               {"type":"reserve","ships":{"dart":4}}
fleets        recall=2                                  {"type":"recall","slot":2}
defence       host=1:1:2&lands=9&ship_dart=4            {"type":"help","target":"1:1:2","lands":9,"ships":{"dart":4}}
scans         target=1:2:3                              {"type":"scan","target":"1:2:3"}
scans         target=1:2:3&kind=news                    {"type":"scan","target":"1:2:3","kind":"news"}
covert        target=1:2:3&operation=steal              {"type":"covert","target":"1:2:3","operation":"steal"}
away          action=orders&turn_back=on&percent=9&dodge=off  {"type":"set_standing_orders","turn_back_percent":9,"dodge":false}
away          action=quiet&start=3                      {"type":"set_quiet_hours","start":3}
away          action=leave                              {"type":"start_vacation"}
away          action=stay                               {"type":"end_vacation"}
dens          den=hulk&ship_dart=4                      {"type":"raid_den","den":"hulk","ships":{"dart":4}}
sites         site=1&battle=8&ship_dart=4               {"type":"commit","site":1,"battle":8,"ships":{"dart":4}}
market        pair=alloy-ore&direction=buy&amount=2&price=400  {"type":"trade","pair":"alloy-ore","direction":"buy","amount":2,"price":400}
market        pair=crystal-ore&action=cancel            {"type":"cancel_trade","pair":"crystal-ore"}
market        pair=supplies-ore&action=cancel           {"type":"cancel_trade","pair":"supplies-ore"}
market        pair=supplies-crystal&action=cancel       {"type":"cancel_trade","pair":"supplies-crystal"}
market        pair=alloy-crystal&action=cancel          {"type":"cancel_trade","pair":"alloy-crystal"}
market        pair=alloy-supplies&action=cancel         {"type":"cancel_trade","pair":"alloy-supplies"}
contracts     item=6&amount=9                           {"type":"bid","closes":6,"amount":9}
aid           target=1:1:2&ore=1&alloy=2                {"type":"aid","target":"1:1:2","stocks":{"ore":1,"alloy":2}}
galaxy        action=vote&choice=1:1:2                  {"type":"vote","target":"1:1:2"}
galaxy        action=resettle                           {"type":"resettle"}
alliance      action=found&name=Near                    {"type":"found_alliance","name":"Near"}
alliance      action=apply&alliance=7                   {"type":"apply","alliance":7}
alliance      action=withdraw                           {"type":"withdraw_application"}
alliance      action=admit&member=2                     {"type":"admit","planet":2}
alliance      action=decline&member=2                   {"type":"decline","planet":2}
alliance      action=expel&member=2                     {"type":"expel","planet":2}
alliance      action=appoint&member=2&rank=officer      {"type":"appoint","planet":2,"rank":"officer"}
fund          item=deposit&crystal=3                    {"type":"deposit","stocks":{"crystal":3}}
fund          item=payout&to=2&supplies=3               {"type":"pay_out","planet":2,"stocks":{"supplies":3}}
diplomacy     action=pact&alliance=7                    {"type":"offer_pact","alliance":7}
diplomacy     action=end&alliance=7                     {"type":"end_pact","alliance":7}
diplomacy     action=war&alliance=7                     {"type":"declare_war","alliance":7}
bookings      target=1:2:3&tick=9                       {"type":"book","target":"1:2:3","lands":9}
bookings      booked=2&lands=9                          {"type":"unbook","planet":2,"lands":9}
wonder        action=build                              {"type":"build_wonder"}
wonder        action=abandon                            {"type":"abandon_wonder"}
alliance      action=quit                               {"type":"quit_alliance"}
letters       action=accept&bot=2&lapses=9              {"type":"answer","bot":2,"lapses":9,"accept":true}
letters       action=attack&target=1:2:3&lands=9        {"type":"ask_attack","target":"1:2:3","lands":9}
letters       action=defend&lands=9                     {"type":"ask_defence","lands":9}
letters       action=hold&cluster=1&site=2              {"type":"ask_hold","cluster":1,"site":2}
letters       action=aid                                {"type":"ask_aid"}
letters       action=truce&to=1:2:3                     {"type":"ask_truce","to":"1:2:3"}
letters       action=join&to=1:2:3                      {"type":"ask_join","to":"1:2:3"}
ready         -                                         {"type":"ready"}
ready         action=undo                               {"type":"not_ready"}
game          action=pause                              {"type":"propose","motion":"pause"}
game          action=withdraw                           {"type":"propose"}
game          action=hand-over                          {"type":"hand_over"}
game          action=take-back                          {"type":"take_back"}
game          action=concede                            {"type":"concede"}
game          action=leave                              {"type":"leave"}
game          action=remove&member=2                    {"type":"remove","planet":2}
game          action=fill                               {"type":"start","fill_seats":true}
"#;

/// The other pages of a round that take a post.
const OTHER_FORMS: [&str; 11] = [
    // These send commands that are listed above.
    "/rounds/{id}",
    "/rounds/{id}/raid/{target}",
    // The API has these under `/boards`.
    "/rounds/{id}/{board:forum}",
    "/rounds/{id}/{board:galaxy-board}",
    "/rounds/{id}/{board:alliance-board}",
    "/rounds/{id}/{board:mail}/{planet}",
    // Reporting is for people, and so are practice and the next round of a series.
    "/rounds/{id}/planets/{planet}",
    "/rounds/{id}/{league:galaxies|alliances}/{circle}",
    "/rounds/{id}/tick",
    "/rounds/{id}/series",
    // It is listed under each of its names.
    "/rounds/{id}/{queue:construction|research}",
];

fn rows() -> impl Iterator<Item = [&'static str; 3]> {
    COMMANDS
        .trim()
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().try_into().unwrap())
}

fn described(intent: &Intent) -> String {
    match intent {
        Intent::Script(script) => script.intents.iter().map(described).collect(),
        Intent::Play { action, .. } => format!("{action:?}"),
        Intent::Step { step, .. } => format!("{step:?}"),
        Intent::FoundAlliance { name, .. } => format!("Found {}", name.as_str()),
        Intent::Join(it) => {
            format!("{:?}", (it.planet.as_str(), it.ruler.as_str(), &it.faction, it.team))
        }
        Intent::Control(_) | Intent::Correct { .. } => panic!("that is for admins"),
    }
}

fn variants<'a>(source: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let body =
        source.split_once(&format!("pub enum {name} {{")).unwrap().1.split("\n}").next().unwrap();
    let lines = body.lines().filter_map(|line| line.strip_prefix("    "));
    lines.filter(|line| line.starts_with(char::is_uppercase)).filter_map(|line| words(line).next())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

#[test]
fn every_command_of_the_gate_has_a_form_and_a_twin_in_the_api() {
    let stage = Stage::new();
    let (game, server) = (stage.create(&open_round()), stage.serve());
    let mut person = server.player("Ada", game.id);
    let mut program = server.program(&mut person, "play");
    let mut all = String::new();
    let asked = || {
        std::mem::take(&mut *stage.app.intents.lock().unwrap())
            .iter()
            .map(described)
            .collect::<Vec<_>>()
    };
    for [page, body, command] in rows() {
        asked();
        person.request("POST", &format!("/rounds/1/{page}"), body.trim_matches('-'));
        let by_form = asked();
        assert!(program.request("POST", "commands", command).status < 500, "{command}");
        assert_eq!((by_form.len(), &by_form), (1, &asked()), "{command}");
        all.extend([" ", &by_form[0]]);
    }

    let steps = include_str!("../../app/games/step.rs");
    let kinds = variants(include_str!("../../rules/engine/action.rs"), "Action")
        .chain(variants(include_str!("../../rules/groups/action.rs"), "AllianceAction"))
        .chain(variants(include_str!("../../rules/politics/requests.rs"), "Request"))
        .chain(variants(steps, "Step"))
        .chain(variants(steps, "LobbyStep"));
    // Only a built-in bot writes letters.
    let missing: Vec<_> = kinds.filter(|kind| words(&all).all(|word| word != *kind)).collect();
    assert_eq!(missing, ["Write"]);

    let description = program.get("/api/v1/openapi.json");
    let in_api =
        description["components"]["schemas"]["Command"]["discriminator"]["mapping"].as_object();
    let kind = |[.., command]: [&str; 3]| {
        serde_json::from_str::<Value>(command).unwrap()["type"].as_str().unwrap().to_owned()
    };
    assert_eq!(
        in_api.unwrap().keys().cloned().collect::<BTreeSet<_>>(),
        rows().map(kind).collect()
    );
    game.assert_verifies();
}

#[test]
fn every_form_of_a_round_is_in_the_api_or_is_left_out_on_purpose() {
    let listed: Vec<_> = rows().map(|[page, ..]| format!("/rounds/{{id}}/{page}")).collect();
    let forms = web::paths()
        .into_iter()
        .filter(|(path, has_form)| *has_form && path.starts_with("/rounds/{id}"));
    let others = forms.map(|(path, _)| path).filter(|path| listed.iter().all(|it| it != path));
    assert_eq!(others.collect::<BTreeSet<_>>(), OTHER_FORMS.into());
}
