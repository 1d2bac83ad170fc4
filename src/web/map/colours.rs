//! The colours of the alliances in one picture.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::AllianceNames;
use crate::rules::groups::AllianceNumber;
use crate::web::page::in_round::InRound;
use crate::web::text::Text;

/// As many as the style sheet has.
const COLOURS: i64 = 10;

/// Drawn, it is the picture's legend.
#[derive(Template)]
#[template(path = "map/legend.html")]
pub struct Colours<'a> {
    t: &'a Text,
    base: String,
    names: AllianceNames,
    colours: BTreeMap<AllianceNumber, i64>,
}

impl HtmlSafe for Colours<'_> {}

impl<'a> Colours<'a> {
    /// `holders` has an alliance once for each thing that it holds. The visitor's own and the largest get a colour,
    /// which follows from their number unless an older one has that. So it seldom changes.
    pub fn new(
        page: &'a InRound,
        holders: impl Iterator<Item = AllianceNumber>,
        names: AllianceNames,
    ) -> Self {
        let (own, mut counts) =
            (page.planet().ok().and_then(|planet| planet.ties.alliance), BTreeMap::<_, i64>::new());
        holders.for_each(|number| *counts.entry(number).or_default() += 1);
        let mut largest = Vec::from_iter(counts);
        largest.sort_by_key(|(number, count)| (Some(*number) != own, -count));
        let chosen: BTreeSet<_> =
            largest.into_iter().zip(0..COLOURS).map(|((number, _), _)| number).collect();
        let mut colours = BTreeMap::new();
        for number in chosen {
            let mut candidates = (0..COLOURS).map(|step| (number.0 + step) % COLOURS);
            let free = candidates.find(|colour| colours.values().all(|taken| taken != colour));
            colours.extend(free.map(|colour| (number, colour)));
        }
        Self { t: &page.t, base: page.base(), names, colours }
    }

    pub fn class(&self, alliance: Option<AllianceNumber>) -> String {
        alliance
            .and_then(|number| self.colours.get(&number))
            .map_or("unallied".into(), |colour| format!("banner-{colour}"))
    }
}
