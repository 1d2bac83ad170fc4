//! Every route with what it answers, and a scene in which each has something to show.

use crate::rules::fixture::{launch, ore, probe};
use crate::rules::groups::{AllianceAction, Rank};
use crate::rules::rulesets::ScanKind;
use crate::rules::war::mission::Mission;
use crate::rules::{Action, PlanetNumber};
use crate::tests::browser::{Browser, Page};
use crate::tests::server::Server;
use crate::tests::stage::{Game, Stage};

pub const VISITORS: [&str; 6] = ["stranger", "outsider", "member", "officer", "moderator", "admin"];

/// A route, an address of it, and what each of [`VISITORS`] gets from GET. For a route that takes a post,
/// also a body and what each gets from that. The outsider has a planet and no alliance, and the staff have
/// no planet. The marks are those of [`mark`].
const TABLE: &str = r#"
/assets/{name}                                   /assets/style.css           oooooo
/themes/{theme}/{name}                           /themes/islands/style.css   oooooo
/manifest.webmanifest                            =                           oooooo
/logo                                            =                           ??????
/accent.css                                      =                           ??????
/about/{page}                                    /about/terms                ??????
/robots.txt                                      =                           oooooo
/healthz                                         =                           oooooo
/                                                =                           oooooo
/rounds                                          =                           oooooo
/status                                          =                           oooooo
/metrics                                         =                           -----o
/manual                                          =                           oooooo
/hall-of-fame                                    =                           oooooo
/players/{id}                                    /players/2                  ??o???
/practice                                        =                           Looooo  bots=none                        L!!!!!
/games                                           =                           oooooo  name=Cup&seats=2                 L>>>>>
/ladder                                          =                           oooooo
/ladder/arenas                                   =                           oooooo
/rounds/{id}/game                                =                           ??????  action=start                     L?????
/rounds/{id}/ready                               =                           ??????  tick=1                           L?????
/rounds/{id}/series                              =                           oooooo  planet=New                       L!!!!!
/rounds/{id}/tick                                =                           oooooo  count=1                          L?????
/register                                        =                           oooooo  name=                            !!!!!!
/setup/{token}                                   /setup/spent                ??????  name=Eve                         ??????
/login                                           =                           oooooo  name=                            !!!!!!
/login/code                                      =                           o>>>>>  otp=1                            !>>>>>
/login/with/{provider}                           /login/with/oidc            ??????
/login/from/{provider}                           /login/from/oidc            ??????
/reset/{token}                                   /reset/spent                ??????  password=                        ??????
/forgot                                          =                           oooooo  name=Eve                         >>>>>>
/confirm/{token}                                 /confirm/spent              ??????  action=confirm                   ??????
/unsubscribe/{account}/{token}                   /unsubscribe/1/wrong        ??????  List-Unsubscribe=One-Click       ??????
/account                                         =                           Looooo  go=                              L>>>>>
/account/email                                   =                           Looooo  email=x                          L!!!!!
/account/alerts                                  =                           Looooo  action=kinds                     L>>>>>
/account/household                               =                           Looooo  name=Nobody                      L!!!!!
/account/tokens                                  =                           Looooo  name=Tool&scope=read             L>>>>>
/account/preferences                             =                           Looooo  language=                        L>>>>>
/account/export                                  =                           Looooo
/account/password                                =                           Looooo  password=                        L!!!!!
/account/two-factor                              =                           Looooo  action=on                        L!!!!!
/account/sessions                                =                           Looooo  action=end                       L>>>>>
/account/logins                                  =                           L?????  link=oidc                        L?????
/account/delete                                  =                           Looooo  current=                         L!!!!!
/rounds/{id}                                     =                           oooooo  action=turns&use=prospect&turns=1  L>>>!!
/rounds/{id}/guide                               =                           oooooo  goal=0                           L!!!!!
/rounds/{id}/manual                              =                           oooooo
/rounds/{id}/timelapse                           =                           >>>>>>
/rounds/{id}/join                                =                           R>>>oo  planet=                          L!!!!!
/rounds/{id}/prospect                            =                           LoooJJ  turns=1                          L>>>JJ
/rounds/{id}/overtime                            =                           LoooJJ  turns=1                          L>>>JJ
/rounds/{id}/expeditions                         =                           LoooJJ  go=                              L>>>JJ
/rounds/{id}/foundries                           =                           LoooJJ  percent=50                       L>>>JJ
/rounds/{id}/energy                              =                           LoooJJ  consumer=shields&on=false        L>>>JJ
/rounds/{id}/{queue:construction|research}       /rounds/1/research          LoooJJ  item=drills                      L>>>JJ
/rounds/{id}/shipyard                            =                           LoooJJ  item=dart&count=1                L>>>JJ
/rounds/{id}/stores                              =                           LoooJJ
/rounds/{id}/news                                =                           LoooJJ
/rounds/{id}/changes                             =                           oooooo
/rounds/{id}/results                             =                           >>>>>>
/rounds/{id}/rankings                            =                           oooooo
/rounds/{id}/fleets                              =                           LoooJJ  recall=3                         L!!!JJ
/rounds/{id}/targets                             =                           LoooJJ
/rounds/{id}/raid/{target}                       /rounds/1/raid/1:1:1        LoooJJ  action=scan                      L>>>JJ
/rounds/{id}/scans                               =                           LoooJJ  target=1:1:1                     L>>>JJ
/rounds/{id}/scans/{code}                        /rounds/1/scans/2-1-0       ??????
/rounds/{id}/covert                              =                           LoooJJ  target=9:9:9&operation=steal     L!!!JJ
/rounds/{id}/away                                =                           LoooJJ  action=quiet&start=1             L>>>JJ
/rounds/{id}/battles/{tick}/{planet}             /rounds/1/battles/13/2      L?o???
/rounds/{id}/dens                                =                           LoooJJ  den=hulk                         L!!!JJ
/rounds/{id}/sites                               =                           oooooo  site=1&battle=4                  L!!!!!
/rounds/{id}/calendar                            =                           oooooo
/rounds/{id}/contracts                           =                           LoooJJ  item=6&amount=1                  L!!!JJ
/rounds/{id}/letters                             =                           LoooJJ  action=aid                       L!!!JJ
/rounds/{id}/refound                             =                           LoooJJ  go=                              L!!!JJ
/rounds/{id}/calculator                          =                           oooooo
/rounds/{id}/map                                 =                           oooooo
/rounds/{id}/galaxy                              =                           LoooJJ  action=banner&name=Home          L-----
/rounds/{id}/defence                             =                           LoooJJ  host=1:1:1&lands=14              L!!!JJ
/rounds/{id}/alliance                            =                           LoooJJ  action=banner&name=New           L-->--
/rounds/{id}/bookings                            =                           L-oo--  target=1:2:2&tick=0              L-!!--
/rounds/{id}/archive                             =                           L-oo--
/rounds/{id}/fund                                =                           L-oo--  item=payout&to=1&ore=1           L-!>--
/rounds/{id}/diplomacy                           =                           L-oo--  action=war&other=Far             L-!!--
/rounds/{id}/wonder                              =                           L-oo--  action=build                     L-!>--
/rounds/{id}/market                              =                           LoooJJ  pair=alloy-ore&direction=buy&amount=2&price=400  L>>>JJ
/rounds/{id}/aid                                 =                           LoooJJ  target=1:1:1&ore=1               L!>>JJ
/rounds/{id}/planets/{planet}                    /rounds/1/planets/1         oooooo  reason=Rude                      L>>>>>
/rounds/{id}/{league:galaxies|alliances}         /rounds/1/alliances         oooooo
/rounds/{id}/{league:galaxies|alliances}/{circle}  /rounds/1/alliances/7     oooooo  action=rename&name=Plain         L--->>
/rounds/{id}/chronicle                           =                           oooooo
/mail                                            =                           Looooo  round=1&to=Leader&body=Hi        L>>>!!
/{board:announcements}                           /announcements              oooooo  body=Hi                          L--->>
/{board:desk}                                    /desk                       Looooo  body=Hi                          L>>>>>
/{board:desk}/{account}                          /desk/2                     L-o-oo  body=Hi                          L->->>
/rounds/{id}/{board:forum}                       /rounds/1/forum             oooooo  body=Hi                          L>>>>>
/rounds/{id}/{board:galaxy-board}                /rounds/1/galaxy-board      Looo--  body=Hi                          L>>>--
/rounds/{id}/{board:alliance-board}              /rounds/1/alliance-board    L-oo--  body=Hi                          L->>--
/rounds/{id}/{board:mail}/{planet}               /rounds/1/mail/1            Looo--  body=Hi                          L>>>--
/api/v1/openapi.json                             =                           oooooo
/api/v1/rounds                                   =                           oooooo
/api/v1/rounds/{id}                              =                           oooooo
/api/v1/rounds/{id}/me                           =                           Looo??
/api/v1/arenas                                   =                           oooooo  {}  LLLLLL
/api/v1/ladder                                   =                           oooooo
/api/v1/rounds/{id}/planets                      =                           oooooo
/api/v1/rounds/{id}/galaxies                     =                           oooooo
/api/v1/rounds/{id}/alliances                    =                           oooooo
/api/v1/rounds/{id}/chronicle                    =                           oooooo
/api/v1/rounds/{id}/market                       =                           oooooo
/api/v1/rounds/{id}/ruleset                      =                           oooooo
/api/v1/rounds/{id}/manual.md                    =                           oooooo
/api/v1/rounds/{id}/changes                      =                           oooooo
/api/v1/rounds/{id}/sites                        =                           oooooo
/api/v1/rounds/{id}/calendar                     =                           oooooo
/api/v1/rounds/{id}/state                        =                           Looo??
/api/v1/rounds/{id}/news                         =                           Looo??
/api/v1/rounds/{id}/targets                      =                           Looo??
/api/v1/rounds/{id}/scans                        =                           Looo??
/api/v1/rounds/{id}/order-books                  =                           Looo??
/api/v1/rounds/{id}/mail                         =                           Looo??
/api/v1/rounds/{id}/tick                         /api/v1/rounds/1/tick?after=0 Looooo
/api/v1/rounds/{id}/results                      =                           ??????
/api/v1/rounds/{id}/archive                      =                           L-oo--
/api/v1/rounds/{id}/scans/{code}                 /api/v1/rounds/1/scans/2-1-0 ??????
/api/v1/rounds/{id}/battles/{tick}/{report}      /api/v1/rounds/1/battles/13/2 L?o???
/api/v1/rounds/{id}/planets/{planet}             /api/v1/rounds/1/planets/1  oooooo
/api/v1/rounds/{id}/galaxies/{galaxy}            /api/v1/rounds/1/galaxies/1:1 oooooo
/api/v1/rounds/{id}/alliances/{alliance}         /api/v1/rounds/1/alliances/7 oooooo
/api/v1/rounds/{id}/boards/{board}               /api/v1/rounds/1/boards/alliance L-oo??  {}  LLLLLL
/api/v1/rounds/{id}/boards/{board}/banner        /api/v1/rounds/1/boards/galaxy/banner xxxxxx  {}  LLLLLL
/api/v1/rounds/{id}/commands                     =                           xxxxxx  {}  LLLLLL
/api/v1/rounds/{id}/ready                        =                           xxxxxx  {}  LLLLLL
/api/v1/rounds/{id}/preview                      =                           xxxxxx  {}  LLLLLL
/api/v1/rounds/{id}/calculator                   =                           xxxxxx  {"attackers":{},"defenders":{}}  oooooo
/rounds/{id}/botfiles/{dump}.txt                 /rounds/1/botfiles/user_feed.txt  oooooo
/rounds/{id}/botfiles/{dialect}/{dump}.txt       /rounds/1/botfiles/munin/user_feed.txt oooooo
/feeds/{token}.atom                              /feeds/none.atom            ??????
/staff                                           =                           L---oo  action=close&report=1            L--->>
/staff/accounts                                  =                           L---oo
/staff/accounts/{id}                             /staff/accounts/1           L---oo  action=appoint&rank=player       L---->
/staff/rounds/{id}/planets/{planet}              /staff/rounds/1/planets/1   L--->>
/staff/newcomers                                 =                           L---oo  uses=1                           L--->>
/staff/hints                                     =                           L---oo
/staff/audit                                     =                           L---oo
/admin                                           =                           L----o
/admin/dashboard                                 =                           L----o
/admin/rounds/new                                =                           L----o  name=                            L----!
/admin/rounds/{id}                               =                           L----o  action=pause                     L---->
/admin/rounds/{id}/repair                        =                           L----o  action=rewind&tick=1             L----!
/admin/rulesets                                  =                           L----o  delete=none                      L---->
/admin/rulesets/{name}.toml                      /admin/rulesets/speed.toml  L----o
/admin/site                                      =                           L----o  accent=                          L---->
/admin/reset-link                                =                           L----o  name=Leader                      L---->
/logout                                          =                           oooooo  go=                              >>>>>>
"#;

pub fn mark(page: &Page) -> char {
    let location = page.header("location");
    match page.status {
        200 => 'o',
        // Told to log in, to register, or to join the round.
        401 => 'L',
        303 if location.starts_with("/login?next") => 'L',
        303 if location.starts_with("/register?next") => 'R',
        303 if location.ends_with("/join") => 'J',
        303 => '>',
        403 => '-',
        404 => '?',
        405 => 'x',
        422 => '!',
        _ => 'X',
    }
}

pub struct Row {
    pub route: &'static str,
    pub address: String,
    /// For each of [`VISITORS`].
    pub marks: &'static str,
    /// A body, and the marks for it.
    pub post: Option<(&'static str, &'static str)>,
}

pub fn rows() -> impl Iterator<Item = Row> {
    TABLE.trim().lines().map(|line| {
        let cells: Vec<_> = line.split_whitespace().collect();
        let address = if cells[1] == "=" { cells[0].replace("{id}", "1") } else { cells[1].into() };
        let post = cells.get(3).map(|body| (*body, cells[4]));
        Row { route: cells[0], address, marks: cells[2], post }
    })
}

/// Gives the [`VISITORS`].
pub fn set_the_scene(stage: &Stage, game: &Game, server: &Server) -> [Browser; 6] {
    let [_, member, officer, outsider, _] = ["Leader", "Member", "Officer", "Outsider", "Raider"]
        .map(|name| server.player(name, game.id));
    let [leader, raider] = ["Leader", "Raider"].map(|name| stage.id_of(name));
    assert_eq!(
        game.ally("Near", &["Leader", "Member", "Officer"].map(|name| stage.id_of(name))).0,
        7
    );
    game.ally("Far", &[raider]);
    game.propose(leader, AllianceAction::Appoint(PlanetNumber(3), Rank::Officer)).unwrap();
    game.propose(leader, AllianceAction::Deposit(ore(500))).unwrap();
    game.play(stage.id_of("Member"), probe(ScanKind::Ships, 5)).unwrap();
    super::war::arm(stage, game, "Raider", "1 pod");
    game.play(raider, Action::Launch(launch(Mission::Attack, 2, "1 pod"))).unwrap();
    stage.run_hours(13);
    let mut admin = server.admin();
    [server.stranger(), outsider, member, officer, server.moderator(&mut admin), admin]
}
