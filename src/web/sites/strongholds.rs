//! A cluster's strongholds and its centre. With `site`, the form to commit a fleet to one of them.

use actix_web::web::Path;
use askama::Template;

use super::suggest_fighters;
use crate::app::view::Reader;
use crate::app::view::sites::SiteState;
use crate::app::{self, RoundId};
use crate::rules::politics::Request;
use crate::rules::sites::Site;
use crate::rules::sites::holding::Commitment;
use crate::rules::values::tally::Tally;
use crate::rules::war::battle::{Engagement, Sides};
use crate::rules::{Action, CommandContext, Planet, Refusal, Ruleset, Tick};
use crate::web::form::{Choice, Field, Form, SHIP_FIELD};
use crate::web::http::error::Response;
use crate::web::http::visit::{Member, Visit};
use crate::web::page::in_round::{InRound, play};
use crate::web::text::Text;
use crate::web::war::fight::{Fight, Place};
use crate::web::war::ship_fields;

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
    site: Site,
    battles: Vec<Choice>,
    ships: Vec<Field<'a>>,
    turns: i64,
    obstacle: Option<Refusal>,
    /// Against the garrison as it stands, if that is a rival's.
    engagement: Option<Engagement>,
}

impl Strongholds<'_> {
    fn next_battle(&self, site: &Site) -> Option<Tick> {
        let world = &self.page.view.round.world;
        Some(site.battle_from(world.tick() + 1, world.last_tick, self.rules))
            .filter(|tick| *tick < world.horizon())
    }
}

impl<'a> Plan<'a> {
    fn new(
        page: &'a InRound,
        own: &Planet,
        state: &SiteState,
        ships: &Tally,
        obstacle: Option<Refusal>,
    ) -> Self {
        let (t, rules, site) = (&page.t, &page.view.rules, state.site);
        let choice = |battle: Tick| {
            Choice::new(&battle.to_string(), t.future_tick_at(battle, &page.view.round))
        };
        let is_fought = !state.garrison.ships.is_empty() && !state.garrison.is_on_side_of(own);
        Self {
            site,
            battles: battles(site, own, page.view.context(), rules).map(choice).collect(),
            ships: ship_fields::of(t, page.form, own, rules),
            turns: own.turns_to_commit(site, rules),
            obstacle,
            engagement: (is_fought && !ships.is_empty()).then(|| Engagement {
                ships: Sides([ships.clone(), state.garrison.ships.clone()]),
                ..Engagement::default()
            }),
        }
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

pub async fn show(visit: Visit, id: Path<RoundId>, form: Form) -> Response {
    let asked = form.clone();
    let read = move |reader: &mut Reader| -> app::Result<_> {
        let (mut form, view) = (asked, reader.view);
        let own = view.player.as_ref().map(|player| &player.planet);
        let cluster = form.text("cluster").parse().ok().or(own.map(|own| own.coordinates.cluster));
        let (last_cluster, _) = reader.last_galaxy()?;
        let sites = reader.sites(cluster.unwrap_or(1).clamp(1, last_cluster))?;
        let is_chosen = |state: &SiteState| {
            let at = state.site.coordinates(&view.rules);
            at.galaxy.to_string() == form.text("site")
                && own.is_some_and(|own| own.coordinates.cluster == at.cluster)
        };
        let Some((own, chosen)) = own.zip(sites.iter().position(is_chosen)) else {
            return Ok((form, sites, None));
        };
        suggest_fighters(&mut form, own, &view.rules);
        let (site, fighters) = (sites[chosen].site, view.rules.fighting(&own.ships));
        form.suggest(
            "battle",
            &site.battle_for(&fighters, own, view.context(), &view.rules).unwrap_or(0),
        );
        let commitment = if form.is_refused() { read(&mut form.clone()) } else { read(&mut form) };
        let ships = commitment.as_ref().and_then(|it| view.rules.tally(&it.ships).ok());
        let obstacle = commitment.and_then(|it| reader.rehearse(&Action::Commit(it))?.err());
        Ok((form, sites, Some((chosen, ships.unwrap_or_default(), obstacle))))
    };
    let read =
        move |reader: &mut Reader| Ok((read(reader)?, reader.has_bots_to_ask(Request::Aid)?));
    let (mut page, ((form, sites, chosen), has_bots)) =
        InRound::load_with(&visit, *id, &form, read).await?;
    page.continue_with(&form);
    let is_here = |own: &&Planet| sites.iter().any(|it| it.site.cluster == own.coordinates.cluster);
    let own = page.planet().ok().filter(is_here);
    let plan = own.zip(chosen).map(|(own, (chosen, ships, obstacle))| {
        Plan::new(&page, own, &sites[chosen], &ships, obstacle)
    });
    let (t, rules) = (&page.t, &page.view.rules);
    page.respond(
        "sites",
        &Strongholds { t, page: &page, form: &form, rules, sites: &sites, own, plan, has_bots },
    )
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let action = read(&mut form).map(Action::Commit);
    play(member, id, form, action, |member, id, form| show((*member).clone(), id, form)).await
}

fn read(form: &mut Form) -> Option<Commitment> {
    let (site, battle, ships) =
        (form.quantity("site"), form.quantity("battle"), form.ships(SHIP_FIELD));
    Some(Commitment { site: site?, battle: battle?, ships: ships? })
}
