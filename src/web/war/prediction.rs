//! A battle that has yet to be fought, with what could make it go otherwise.

use crate::rules::planets::queue::Outlook;
use crate::rules::war::battle::{Engagement, Side};
use crate::rules::{Queue, Ruleset};
use crate::web::page::in_round::InRound;

pub struct Prediction {
    /// Without the defenders that dodge.
    pub engagement: Engagement,
    pub doubts: Vec<String>,
    /// Why the player's standing order would keep it from being fought.
    pub retreat: Option<String>,
}

impl Prediction {
    /// `engagement` has all defenders in it, whether or not they dodge. `source` is where its numbers come from.
    pub fn of(
        page: &InRound,
        engagement: Engagement,
        dodges: bool,
        source: Option<&str>,
        rules: &Ruleset,
    ) -> Self {
        let (t, fought) = (&page.t, engagement.fight(rules));
        let (is_worth_dodging, mut doubts) =
            (engagement.is_worth_dodging(&fought, rules), Vec::new());
        if is_worth_dodging {
            let (id, otherwise) = if dodges {
                ("calculator-if-fought", fought.clone())
            } else {
                ("calculator-if-dodged", engagement.dodged(rules).fight(rules))
            };
            let message = t.say(id).with("lost", t.ships(&otherwise.lost(Side::Attackers)));
            doubts.push(
                message
                    .with("asteroids", otherwise.asteroids)
                    .with("structures", otherwise.structures)
                    .worded(),
            );
        }
        let percent = fought.percent_lost(&engagement.ships[Side::Attackers], &engagement, rules);
        let limit = page.planet().ok().and_then(|planet| planet.standing_orders.turn_back_percent);
        let limit = limit.map(|percent| rules.fleets.turn_back_above(percent));
        let retreat = limit.filter(|max| percent > *max && source == Some("scan"));
        let retreat = retreat.map(|max| {
            let why = t.say("calculator-turns-back").with("percent", percent).with("max", max);
            format!("{why} {}", way_in(page, &engagement, max, rules).unwrap_or_default())
        });
        doubts.extend(source.map(|key| t.get(format!("calculator-source-{key}"))));
        Self {
            engagement: if dodges && is_worth_dodging {
                engagement.dodged(rules)
            } else {
                engagement
            },
            doubts,
            retreat,
        }
    }
}

/// The cheapest ships that the player can order, and with which the attack would lose at most `max` percent.
fn way_in(page: &InRound, engagement: &Engagement, max: i64, rules: &Ruleset) -> Option<String> {
    let outlook = Outlook::of(page.planet().ok()?, rules);
    let can_fly = |kind: &usize| {
        let offer = outlook.offer(Queue::Shipyard, rules.ship_key(*kind), 1);
        !rules.ships[*kind].is_ground && offer.is_ok_and(|offer| offer.obstacle.is_none())
    };
    let stays = |battle: &Engagement| {
        let percent =
            battle.fight(rules).percent_lost(&battle.ships[Side::Attackers], battle, rules);
        if percent > max { Side::Defenders } else { Side::Attackers }
    };
    let kinds = (0..rules.ships.len()).filter(can_fly);
    let (kind, count) = engagement.reinforcement(Side::Attackers, kinds, stays, rules)?;
    Some(
        page.t
            .say("raid-way-in")
            .with("ships", page.t.item_at(rules.ship_key(kind), count))
            .worded(),
    )
}
