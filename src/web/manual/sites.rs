//! The chapters on sites, contracts and the calendar.

use super::chapter::{Card, Chapter, Part};
use super::writer::ManualWriter;
use crate::rules::calendar::Age;

impl<'a> ManualWriter<'a> {
    pub fn sites(&self) -> Chapter<'a> {
        let (t, rules, terms) = (self.t, self.rules, &self.rules.sites);
        let mut chapter = self.chapter("sites", "manual-sites");
        if !rules.dens.is_empty() {
            let cards = rules.dens.iter().map(|(key, den)| Card {
                key: key.clone(),
                name: t.word(&den.name),
                about: t.word(&den.about),
                lines: vec![
                    t.say("site-garrison").with("ships", t.ships(&den.garrison(rules))).worded(),
                    t.say("dens-reward")
                        .with("reward", t.stocks(den.reward))
                        .with("renown", den.renown)
                        .worded(),
                ],
                ..Card::default()
            });
            chapter = chapter
                .heading(t.get("tab-dens"))
                .text(t.say("dens-lead"))
                .text_if(
                    terms.den_percent > 0,
                    t.say("dens-rule").with("percent", terms.den_percent),
                )
                .text(t.say("manual-sites-winner"))
                .part(Part::Cards(cards.collect()));
        }
        if terms.battle_ticks == 0 {
            return chapter;
        }
        let cards = rules.strongholds.values().map(|stronghold| Card {
            name: t.word(&stronghold.name),
            about: t.bonus(&stronghold.percent),
            ..Card::default()
        });
        chapter
            .heading(t.get("tab-sites"))
            .text(t.say("manual-sites-where").with("planets", rules.galaxies.planets))
            .text(
                t.say("manual-sites-battles")
                    .with("every", self.ticks(terms.battle_ticks))
                    .with("ahead", self.ticks(terms.commit_ticks))
                    .with("turns", self.turns(terms.further_turns)),
            )
            .text(t.say("manual-sites-sides"))
            .text_if(rules.dens.is_empty(), t.say("manual-sites-winner"))
            .text(
                t.say("manual-sites-pay")
                    .with("stronghold", terms.stronghold_permille)
                    .with("centre", terms.centre_permille),
            )
            .text(
                t.say("manual-sites-leaving").with("ticks", self.ticks(rules.fair_play.idle_ticks)),
            )
            .part(Part::Cards(cards.collect()))
    }

    pub fn contracts(&self) -> Chapter<'a> {
        let (t, terms) = (self.t, &self.rules.contracts);
        let chapter = self.chapter("contracts", "tab-contracts");
        if terms.every_ticks == 0 {
            return chapter;
        }
        chapter
            .text(t.say("contract-lead"))
            .text(
                t.say("manual-contracts")
                    .with("every", self.ticks(terms.every_ticks))
                    .with("open", self.ticks(terms.open_ticks))
                    .with("permille", terms.prize_permille)
                    .with("planets", self.rules.galaxies.planets)
                    .with("most", terms.most_percent),
            )
            .text_if(
                terms.largest_percent > 0,
                t.say("contract-largest").with("percent", terms.largest_percent),
            )
            .text_if(
                terms.peace_percent > 0,
                t.say("contract-peace")
                    .with("ticks", terms.peace_ticks)
                    .with("percent", terms.peace_percent),
            )
    }

    pub fn calendar(&self) -> Chapter<'a> {
        let (t, rules) = (self.t, self.rules);
        let (census, events, recovery) = (&rules.census, &rules.events, &rules.recovery);
        let mut chapter = self.chapter("calendar", "manual-calendar");
        for age in Age::all_under(rules) {
            let about = t.get(format!("age-{}-about", age.key()));
            let text = t.say("manual-age").with("age", t.age(age)).with("about", about);
            chapter = chapter.text(text.with("percent", age.begins(100, rules)));
        }
        if events.every_ticks > 0 {
            let cards = events.kinds.values().map(|kind| Card {
                name: t.word(&kind.name),
                about: t.word(&kind.about),
                lines: vec![t.event_effect(&kind.effect)],
                ..Card::default()
            });
            let text = t
                .say("manual-events")
                .with("every", self.ticks(events.every_ticks))
                .with("notice", self.ticks(events.notice_ticks))
                .with("ticks", self.ticks(events.ticks));
            chapter = chapter.text(text).part(Part::Cards(cards.collect()));
        }
        if census.par_planets == 0 {
            return chapter;
        }
        chapter
            .text(
                t.say("manual-par")
                    .with("planets", census.par_planets)
                    .with("leaders", census.leaders),
            )
            .text_if(
                census.bounty_percent > 0,
                t.say("calendar-bounty").with("percent", census.bounty_percent),
            )
            .text_if(
                recovery.catch_up_percent > 0,
                t.say("manual-catch-up").with("percent", recovery.catch_up_percent / 2),
            )
            .text_if(
                recovery.ruin_percent > 0,
                t.say("refound-lead").with("percent", recovery.ruin_percent),
            )
    }
}
