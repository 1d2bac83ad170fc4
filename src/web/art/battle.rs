//! A battle as a picture: a rank of ships for each kind, with the share that was lost in wrecks.

use std::cmp::Reverse;

use askama::Template;
use askama::filters::HtmlSafe;

use super::ships;
use crate::rules::rankings::score;
use crate::rules::war::battle::{Engagement, Outcome, Side};
use crate::rules::{Ruleset, divide_up, scale};
use crate::web::text::Text;
use crate::web::theme::drawings::Scene;

const MAX_RANKS: usize = 6;
/// For the kind that is worth most. The others are drawn in proportion.
const MAX_IN_A_RANK: i64 = 6;
const MAX_ROCKS: i64 = 9;
const RANK_HEIGHT: i64 = 40;

#[derive(Template)]
#[template(path = "art/battle.html")]
pub struct BattlePicture {
    label: String,
    scene: &'static Scene,
    height: i64,
    ranks: Vec<Rank>,
    /// Each from a rank that fired to one that it hit, by their heights.
    beams: Vec<(Side, i64, i64)>,
    rocks_taken: i64,
}

struct Rank {
    side: Side,
    kind: usize,
    y: i64,
    shape: String,
    drawn: i64,
    lost: i64,
}

impl HtmlSafe for BattlePicture {}

impl BattlePicture {
    pub fn new(t: &Text, engagement: &Engagement, outcome: &Outcome, rules: &Ruleset) -> Self {
        let sides = Side::ALL.map(|side| {
            let worth = |(kind, ship, count): (usize, _, i64)| {
                (
                    score::worth(rules.ships[kind].cost, rules).saturating_mul(count),
                    kind,
                    ship,
                    count,
                )
            };
            let mut kinds: Vec<_> = rules.ships_in(&engagement.ships[side]).map(worth).collect();
            kinds.sort_by_key(|(worth, ..)| Reverse(*worth));
            kinds.truncate(MAX_RANKS);
            (side, kinds)
        });
        let dearest = sides
            .iter()
            .flat_map(|(_, kinds)| kinds)
            .map(|(worth, ..)| *worth)
            .max()
            .unwrap_or(0)
            .max(1);
        let mut ranks = Vec::new();
        for (side, kinds) in &sides {
            let (all_lost, rows) = (outcome.lost(*side), i64::try_from(kinds.len()).unwrap_or(0));
            for (row, (worth, kind, ship, count)) in (0..).zip(kinds) {
                let drawn = scale(*worth, MAX_IN_A_RANK, dearest).clamp(1, *count);
                // None is drawn whole if none is left, and a few losses do not wreck the only one.
                let lost = if all_lost.get(*kind) == *count {
                    drawn
                } else {
                    divide_up(all_lost.get(*kind) * drawn, *count).min(drawn - 1)
                };
                ranks.push(Rank {
                    side: *side,
                    kind: *kind,
                    y: (2 * row + 1 - rows) * RANK_HEIGHT / 2,
                    shape: ships::shape(t, ship),
                    drawn,
                    lost,
                });
            }
        }
        let height_of = |side, kind| {
            ranks.iter().find(|rank| (rank.side, rank.kind) == (side, kind)).map(|rank| rank.y)
        };
        let hits = outcome
            .volleys
            .iter()
            .flat_map(|volley| volley.hits.present().map(move |(kind, _)| (volley, kind)));
        let beams = hits
            .filter_map(|(volley, kind)| {
                Some((
                    volley.side,
                    height_of(volley.side, volley.kind)?,
                    height_of(volley.side.other(), kind)?,
                ))
            })
            .collect();
        let height = 2 * ranks.iter().map(|rank| rank.y).max().unwrap_or(0).max(RANK_HEIGHT)
            + 3 * RANK_HEIGHT;
        Self {
            label: t.get("battle-picture"),
            scene: &t.theme.drawings.scene,
            height,
            ranks,
            beams,
            rocks_taken: outcome.asteroids.min(MAX_ROCKS),
        }
    }
}
