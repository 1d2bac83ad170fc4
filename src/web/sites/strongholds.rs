//! A cluster's strongholds and its centre. With `site`, the form to commit a fleet to one of them.

use actix_web::web::Path;
use askama::Template;

use crate::app::view::Reader;
use crate::app::view::sites::SiteState;
use crate::app::{self, Names, NewsItem, RoundId};
use crate::rules::politics::Request;
use crate::rules::rulesets::ScanKind;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Commitment;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Sides};
use crate::rules::war::sight::Sighting;
use crate::rules::{Action, CommandContext, Planet, Refusal, Ruleset, Tick};
use crate::web::art::Picture;
use crate::web::form::{Choice, Field, Form, SHIP_FIELD};
use crate::web::http::error::{Response, Result};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::fight::{Fight, Place};
use crate::web::war::probes::Probes;
use crate::web::war::{scans, ship_fields};

#[derive(Template)]
#[template(path = "sites/strongholds.html")]
struct Strongholds<'a> {
    t: &'a Text,
    page: &'a InRound<'a>,
    form: &'a Form,
    rules: &'a Ruleset,
    sites: &'a [SiteState],
    /// The visitor's, if it lies in this cluster.
    own: Option<&'a Planet>,
    plan: Option<Plan<'a>>,
    has_bots: bool,
}

struct Plan<'a> {
    state: &'a SiteState,
    /// The fleets that are known to be coming, each with the age of that knowledge.
    sightings: Vec<(Sighting, Tick)>,
    probes: Probes<'a>,
    battles: Vec<Choice>,
    ships: Vec<Field<'a>>,
    turns: i64,
    obstacle: Option<Refusal>,
    /// Against the garrison as it stands, if that is a rival's.
    engagement: Option<Engagement>,
}

impl<'a> Plan<'a> {
    fn new(page: &'a InRound, own: &Planet, state: &'a SiteState, draft: Draft) -> Result<Self> {
        let Draft { ships, obstacle, sightings, failures, .. } = draft;
        let (t, rules, site) = (&page.t, &page.view.rules, state.site);
        let choice = |battle: Tick| {
            Choice::new(&battle.to_string(), t.future_tick_at(battle, &page.view.round))
        };
        let is_fought = !state.garrison.ships.is_empty() && !state.garrison.is_on_side_of(own);
        let holders: Vec<_> = state.holders.iter().map(|row| row.profile.coordinates).collect();
        Ok(Self {
            state,
            sightings,
            probes: Probes::to(page, &holders, failures, 0)?,
            battles: battles(site, own, page.view.context(), rules).map(choice).collect(),
            ships: ship_fields::of(t, page.form, own, rules),
            turns: own.turns_to_commit(site, rules),
            obstacle,
            engagement: (is_fought && !ships.is_empty()).then(|| Engagement {
                ships: Sides([ships, state.garrison.ships.clone()]),
                ..Engagement::default()
            }),
        })
    }
}

/// The first that light ships can reach, and the one after it.
fn battles(
    site: Site,
    own: &Planet,
    context: CommandContext,
    rules: &Ruleset,
) -> impl Iterator<Item = Tick> {
    let first = site.battle_for(&Tally::default(), own, context, rules).into_iter();
    first
        .flat_map(|first| [first, first + rules.sites.battle_ticks])
        .filter(move |tick| *tick < context.last_tick)
}

/// What has been read for the site that the visitor has chosen.
struct Draft {
    position: usize,
    ships: Tally,
    obstacle: Option<Refusal>,
    sightings: Vec<(Sighting, Tick)>,
    failures: Vec<NewsItem>,
}

impl Draft {
    fn read(
        reader: &mut Reader,
        form: &mut Form,
        sites: &[SiteState],
    ) -> app::Result<Option<Self>> {
        let (view, rules) = (reader.view, &reader.view.rules);
        let Some(own) = view.player.as_ref().map(|player| &player.planet) else { return Ok(None) };
        let is_chosen = |state: &SiteState| {
            let at = state.site.coordinates(rules);
            at.galaxy.to_string() == form.text("site") && own.coordinates.cluster == at.cluster
        };
        let Some(position) = sites.iter().position(is_chosen) else { return Ok(None) };
        let (site, fighters) = (sites[position].site, rules.fighting(&own.ships));
        ship_fields::suggest(form, &fighters, rules);
        form.suggest(
            "battle",
            &site.battle_for(&fighters, own, view.context(), rules).unwrap_or(0),
        );
        let commitment = if form.is_refused() { read(&mut form.clone()) } else { read(form) };
        Ok(Some(Self {
            position,
            ships: commitment
                .as_ref()
                .and_then(|it| ship_fields::at_hand(&it.ships, own, rules))
                .unwrap_or_default(),
            obstacle: commitment.and_then(|it| view.rehearse(&Action::Commit(it))?.err()),
            sightings: reader.seen_bound_for(site.coordinates(rules))?,
            failures: reader.failed_probes()?,
        }))
    }
}

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let mut asked = form.clone();
    let read = move |reader: &mut Reader| {
        let own = reader.view.player.as_ref().map(|player| player.planet.coordinates.cluster);
        let (cluster, (last_cluster, _)) =
            (asked.text("cluster").parse().ok().or(own), reader.last_galaxy()?);
        let sites = reader.sites(cluster.unwrap_or(1).clamp(1, last_cluster))?;
        let draft = Draft::read(reader, &mut asked, &sites)?;
        Ok((asked, sites, draft, reader.has_bots_to_ask(Request::Aid)?))
    };
    let (mut page, (form, sites, draft, has_bots)) =
        InRound::load_with(&visit, *id, &form, read).await?;
    page.continue_with(&form);
    let is_here = |own: &&Planet| sites.iter().any(|it| it.site.cluster == own.coordinates.cluster);
    let own = page.planet().ok().filter(is_here);
    let plan = own
        .zip(draft)
        .map(|(own, draft)| Plan::new(&page, own, &sites[draft.position], draft))
        .transpose()?;
    let (t, rules) = (&page.t, &page.view.rules);
    page.respond(
        "sites",
        &Strongholds { t, page: &page, form: &form, rules, sites: &sites, own, plan, has_bots },
    )
}

/// Takes a commitment, or `action=scan` with a `target` and the `kind`.
pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let is_scan = form.text("action") == "scan";
    let action = if is_scan {
        let target = form.coordinates("target");
        scans::read(&mut form, target)
    } else {
        read(&mut form).map(Action::Commit)
    };
    play(member, id, form, action, |member, id, mut form| {
        if is_scan {
            form.unmark_fields();
        }
        show((*member).clone(), id, form)
    })
    .await
}

fn read(form: &mut Form) -> Option<Commitment> {
    let (site, battle, ships) =
        (form.quantity("site"), form.quantity("battle"), form.counts(SHIP_FIELD));
    Some(Commitment { site: site?, battle: battle?, ships: ships? })
}
