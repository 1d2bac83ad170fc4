//! The sites on the map.

use super::map_layout::{Chart, Point};
use crate::app::view::sites::SiteState;
use crate::rules::sites::{Site, SiteKind};
use crate::web::page::in_round::InRound;

pub struct Marker {
    pub point: Point,
    pub class: &'static str,
    pub radius: i64,
    pub label: String,
    /// Within the round's pages.
    pub link: String,
}

impl Marker {
    /// The strongholds and the centre, and the dens that the visitor has yet to clear.
    pub fn all(page: &InRound, sites: &[SiteState], chart: &Chart) -> Vec<Self> {
        let (rules, own) = (&page.view.rules, page.planet().ok());
        let marker = |site: Site, class, link| {
            let at = Some(site.coordinates(rules)).filter(|at| chart.shows(*at))?;
            let radius = if site.kind == SiteKind::Centre { 34 } else { 26 };
            Some(Self { point: chart.planet(at), class, radius, label: page.t.site(site), link })
        };
        let held = sites.iter().filter_map(|SiteState { site, garrison, .. }| {
            let class = match own {
                _ if garrison.holders.is_empty() => "free",
                Some(own) if garrison.is_on_side_of(own) => "own",
                _ => "hostile",
            };
            let at = site.coordinates(rules);
            marker(*site, class, format!("sites?cluster={}#site-{}", at.cluster, at.galaxy))
        });
        let dens = own.into_iter().flat_map(|own| {
            own.dens_left(rules).filter_map(move |(key, _)| {
                let kind = SiteKind::Den(rules.dens.get_index_of(key)?);
                let site = Site { cluster: own.coordinates.cluster, kind };
                marker(site, "den", format!("dens?den={key}#raid"))
            })
        });
        held.chain(dens).collect()
    }
}
