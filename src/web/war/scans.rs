//! Sends probes, and shows what they have found.

use actix_web::web::Path;
use askama::Template;

use super::findings::ScanCard;
use super::probes::Probes;
use crate::app::RoundId;
use crate::app::view::Reader;
use crate::rules::planets::stat::{Stat, Stats};
use crate::rules::rulesets::ScanKind;
use crate::rules::{Action, Coordinates};
use crate::web::form::{Choice, Form};
use crate::web::http::error::{Error, Response};
use crate::web::http::visit::{Member, Visit};
use crate::web::page::in_round::{InRound, play};
use crate::web::page::pager::{self, Pager};
use crate::web::text::Text;

const PAGE_SIZE: u8 = 10;

#[derive(Template)]
#[template(path = "war/scans.html")]
struct Scans<'a> {
    t: &'a Text,
    form: &'a Form,
    sensors: i64,
    kinds: Vec<Choice>,
    probes: Probes<'a>,
    scans: Vec<ScanCard>,
    pager: Pager<'a>,
}

#[derive(Template)]
#[template(path = "war/shared_scan.html")]
struct Shared<'a> {
    t: &'a Text,
    card: ScanCard,
}

pub async fn show(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    form.suggest("kind", ScanKind::Ships.key());
    let from = pager::cursor(&form);
    let read = move |reader: &mut Reader| {
        let scans = reader.scans(from, i64::from(PAGE_SIZE) + 1)?;
        Ok((reader.landings(&scans)?, scans, reader.failed_probes()?))
    };
    let (page, (landings, mut scans, failures)) =
        InRound::load_with(&member, *id, &form, read).await?;
    let (t, planet, view) = (&page.t, page.planet()?, &page.view);
    let older = scans.get(usize::from(PAGE_SIZE)).map(|record| record.content.number);
    scans.truncate(PAGE_SIZE.into());

    let affordability = page.affordability()?;
    let sensors = Stats::of(planet, &view.rules)[Stat::Sensors];
    let choice = |kind: ScanKind| {
        let terms = view.rules.probes.terms(kind);
        let price = t
            .say("scan-terms")
            .with("energy", terms.energy)
            .with("jamming", (sensors + terms.reach).max(0));
        Choice::new(kind.key(), t.scan_kind(kind))
            .detail(&t.get(format!("scan-{}-about", kind.key())))
            .detail(&price)
            .detail(&affordability.energy(terms.energy).text)
    };
    let body = Scans {
        t,
        form: &form,
        sensors,
        kinds: ScanKind::ALL.map(choice).into(),
        probes: Probes::all(&page, failures)?,
        scans: ScanCard::all(&page, &scans, &landings),
        pager: Pager::by_cursor(t, &form, older).anchored("#scans"),
    };
    page.respond("scans", &body)
}

pub async fn post(member: Member, id: Path<RoundId>, mut form: Form) -> Response {
    let target = form.coordinates("target");
    let action = read(&mut form, target);
    play(member, id, form, action, show).await
}

pub fn read(form: &mut Form, target: Option<Coordinates>) -> Option<Action> {
    form.suggest("kind", ScanKind::Ships.key());
    let kind = form.choice("kind", &ScanKind::ALL.map(|kind| (kind.key(), kind)))?;
    Some(Action::Probe { kind, target: target? })
}

/// For anyone who has the link.
pub async fn shared(visit: Visit, path: Path<(RoundId, String)>, form: Form) -> Response {
    let (id, code) = path.into_inner();
    let read = move |reader: &mut Reader| {
        let scan = Vec::from_iter(reader.scan(&code)?);
        Ok((reader.landings(&scan)?, scan))
    };
    let (page, (landings, scan)) = InRound::load_with(&visit, id, &form, read).await?;
    let card = ScanCard::all(&page, &scan, &landings).pop().ok_or(Error::NotFound)?;
    page.respond_as("scans", page.t.get("scan-shared-title"), &Shared { t: &page.t, card })
}
