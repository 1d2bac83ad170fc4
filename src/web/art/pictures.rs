//! The pictures of structures, technologies, sites and factions. Each stands beside its name, so screen readers skip it.

use std::borrow::Borrow;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::rules::Ruleset;
use crate::rules::sites::{Site, SiteKind};
use crate::web::text::Text;
use crate::web::theme::drawings::{Drawing, Gallery};

#[derive(Template)]
#[template(path = "art/picture.html", blocks = ["shapes"])]
pub struct Picture {
    drawing: Option<&'static Drawing>,
    /// Tells the things apart that share a fallback.
    initial: Option<char>,
}

impl HtmlSafe for Picture {}

impl Picture {
    /// Of a structure or a technology.
    pub fn item(t: &Text, key: &str, rules: &Ruleset) -> Self {
        let drawings = &t.theme.drawings;
        let gallery = if rules.structures.contains_key(key) {
            ("structures", &drawings.structures)
        } else {
            ("technologies", &drawings.technologies)
        };
        Self::find(t, gallery, key, || t.item(key))
    }

    pub fn faction(t: &Text, key: &str) -> Self {
        Self::find(t, ("factions", &t.theme.drawings.factions), key, || t.faction(key))
    }

    pub fn den(t: &Text, key: &str, rules: &Ruleset) -> Self {
        Self::find(t, ("dens", &t.theme.drawings.dens), key, || {
            rules.dens.get(key).map(|den| t.word(&den.name)).unwrap_or_default()
        })
    }

    pub fn site(t: &Text, site: impl Borrow<Site>, rules: &Ruleset) -> Self {
        let (site, drawings) = (*site.borrow(), &t.theme.drawings);
        match site.kind {
            SiteKind::Centre => Self { drawing: drawings.places.get("centre"), initial: None },
            SiteKind::Den(position) => {
                Self::den(t, rules.dens.get_index(position).map_or("", |(key, _)| key), rules)
            }
            SiteKind::Stronghold(galaxy) => Self::find(
                t,
                ("strongholds", &drawings.strongholds),
                rules.stronghold_entry(galaxy).map_or("", |(key, _)| key),
                || t.site(site),
            ),
        }
    }

    fn find(
        t: &Text,
        (kind, gallery): (&str, &'static Gallery),
        key: &str,
        name: impl FnOnce() -> String,
    ) -> Self {
        let fallback = t.theme.drawings.fallbacks.get(kind);
        match gallery.get(key) {
            None => Self { drawing: fallback, initial: name().chars().next() },
            drawing => Self { drawing, initial: None },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::rulesets::{CheckedRuleset, presets};

    #[test]
    fn everything_in_the_stock_rules_has_a_picture_of_its_own() {
        let (t, rules) = (Text::english(), CheckedRuleset::of(presets::CLASSIC).unwrap().rules);
        let sites = (1..=5)
            .map(SiteKind::Stronghold)
            .chain([SiteKind::Centre])
            .chain((0..8).map(SiteKind::Den));
        let all: Vec<_> = sites
            .map(|kind| Picture::site(&t, Site { cluster: 1, kind }, &rules))
            .chain(rules.blueprints().map(|(key, _)| Picture::item(&t, key, &rules)))
            .chain(rules.factions.keys().map(|key| Picture::faction(&t, key)))
            .collect();
        assert_eq!(all.len(), 5 + 1 + rules.dens.len() + 18 + 27 + 3);
        for picture in &all {
            assert_eq!(picture.initial, None);
            assert_eq!(all.iter().filter(|other| other.drawing == picture.drawing).count(), 1);
        }
    }

    #[test]
    fn what_a_ruleset_adds_gets_a_fallback_with_its_initial_as_text() {
        let drawn = Picture::faction(&Text::english(), "<b>").to_string();
        assert!(drawn.contains("<path") && drawn.contains(">&#60;</text>"), "{drawn}");
    }
}
