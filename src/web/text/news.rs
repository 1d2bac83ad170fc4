//! Words for what happened.

use super::{Message, Text};
use crate::app::Names;
use crate::rules::engine::event::TurnBackReason;
use crate::rules::sites::Site;
use crate::rules::war::covert::CovertResult;
use crate::rules::{Coordinates, Event};

impl Text {
    /// What a command has done, a line for each event. Several orders make one line.
    pub fn answer(&self, events: &[Event], names: &Names) -> Vec<String> {
        let ordered = events.iter().filter_map(|event| match event {
            Event::Queued { item, level } => Some(self.item_at(item, level)),
            _ => None,
        });
        match ordered.collect::<Vec<_>>() {
            items if items.len() > 1 => {
                vec![self.say("news-queued").with("item", self.list(items)).worded()]
            }
            _ => events.iter().map(|event| self.event(event, names)).collect(),
        }
    }

    #[expect(
        clippy::too_many_lines,
        reason = "one arm for each event, so that none can go without words"
    )]
    pub fn event(&self, event: &Event, names: &Names) -> String {
        let fleet = |id, slot: &i64| self.say(id).with("slot", slot);
        let place = |at: &Coordinates| self.place(at, names);
        let message = match event {
            Event::Founded { coordinates } => self.say("news-founded").with("at", coordinates),
            Event::Prospected { turns, found, .. } => self
                .say("news-prospected")
                .with("turns", turns)
                .with("count", found.total())
                .with("found", self.asteroids(found)),
            Event::Overtime { turns, gained } => {
                self.say("news-overtime").with("turns", turns).with("gained", self.stocks(gained))
            }
            Event::Expedition { find, stocks, left_behind, asteroids, turns } => {
                let mut haul = self.amounts(*stocks);
                haul.extend(self.asteroid_counts(*asteroids));
                haul.extend(
                    (*turns > 0).then(|| self.say("turns").with("count", turns).to_string()),
                );
                let id =
                    if left_behind.is_empty() { "news-expedition" } else { "news-expedition-full" };
                let message =
                    self.say(id).with("story", self.story(find)).with("haul", self.list(haul));
                message.with("left", self.stocks(left_behind))
            }
            Event::GoalDone { goal, reward: Some(reward) } => self
                .say("news-goal")
                .with("goal", self.goal(goal))
                .with("reward", self.stocks(reward)),
            Event::GoalDone { goal, reward: None } => {
                self.say("news-goal-skipped").with("goal", self.goal(goal))
            }
            Event::Corrected { field, from, to } => self
                .say("news-corrected")
                .with("field", self.field(field))
                .with("from", from)
                .with("to", to),
            Event::FoundriesSet { percent } => self.say("news-foundries").with("percent", percent),
            Event::Queued { item, level } => {
                self.say("news-queued").with("item", self.item_at(item, level))
            }
            Event::Started { item, level, paid, done_at } => self
                .say("news-started")
                .with("item", self.item_at(item, level))
                .with("paid", self.stocks(paid))
                .with("tick", done_at),
            Event::Completed { item, level } => {
                self.say("news-completed").with("item", self.item_at(item, level))
            }
            Event::Cancelled { item, refund } => self
                .say("news-cancelled")
                .with("item", self.item(item))
                .with("refund", self.stocks(refund)),
            Event::SetAside { item, refund } => self
                .say("news-set-aside")
                .with("item", self.item(item))
                .with("refund", self.stocks(refund)),
            Event::Deserted { ships } => {
                self.say("news-deserted").with("ships", self.manifest(ships))
            }
            Event::Switched { consumer, on } => self
                .say(if *on { "news-switched-on" } else { "news-switched-off" })
                .with("consumer", consumer.key()),
            Event::Blackout { consumer } => {
                self.say("news-blackout").with("consumer", consumer.key())
            }
            Event::MarketOrderPlaced { request } => {
                self.say("news-market-order-placed").with("order", self.request(request))
            }
            Event::MarketOrderClosed { request, returned } => self
                .say("news-market-order-closed")
                .with("order", self.request(request))
                .with("stocks", self.stocks(returned)),
            Event::Traded { gave, got, held_back } => self
                .say(if held_back.is_some() { "news-traded-in-part" } else { "news-traded" })
                .with("why", held_back.map(|why| self.hindrance(why)).unwrap_or_default())
                .with("gave", self.stocks(gave))
                .with("got", self.stocks(got)),
            Event::AidSent { to, stocks } => {
                self.say("news-aid-sent").with("to", place(to)).with("stocks", self.stocks(stocks))
            }
            Event::AidReceived { from, stocks } => self
                .say("news-aid-received")
                .with("from", place(from))
                .with("stocks", self.stocks(stocks)),
            Event::Voted { choice } => self.say("news-voted").with("at", place(choice)),
            Event::MovedOut { to } => self.say("news-moved-out").with("at", to),
            Event::Resettled { to } => self.say("news-resettled").with("at", to),
            Event::Alliance { event } => return self.alliance_event(event, names),
            Event::StandingOrdersSet => self.say("news-standing-orders"),
            Event::QuietHoursChosen { start, from } => {
                self.say("news-quiet").with("start", self.hour(*start)).with("tick", from)
            }
            Event::VacationAsked => self.say("news-vacation-asked"),
            Event::VacationBegan => self.say("news-vacation-began"),
            Event::RulesChanged => self.say("news-rules-changed"),
            Event::VacationEnded => self.say("news-vacation-ended"),
            Event::Launched { slot, mission, to, at_tick, lands } => {
                let id = if at_tick.is_some() { "news-scheduled" } else { "news-launched" };
                fleet(id, slot)
                    .with("mission", mission.key())
                    .with("to", place(to))
                    .with("leaves", at_tick.unwrap_or(0))
                    .with("lands", lands)
            }
            Event::LaunchCalledOff { slot, to } => {
                fleet("news-called-off", slot).with("to", place(to))
            }
            Event::Reserved { slot } => fleet("news-reserved", slot),
            Event::HelpSent { slot, to, lands } => {
                fleet("news-help-sent", slot).with("to", place(to)).with("lands", lands)
            }
            Event::Recalled { slot, home: Some(home) } => {
                fleet("news-recalled", slot).with("tick", home)
            }
            Event::Recalled { slot, home: None } | Event::Returned { slot } => {
                fleet("news-returned", slot)
            }
            Event::TurnedRound { slot, at, why } => match why {
                TurnBackReason::Feint => fleet("news-turned-feint", slot),
                TurnBackReason::NobodyThere => fleet("news-turned-nobody", slot),
                TurnBackReason::Peace => fleet("news-turned-peace", slot),
                TurnBackReason::SiteClosed => fleet("news-turned-closed", slot),
                TurnBackReason::GuardOver => fleet("news-turned-guard", slot),
                TurnBackReason::TooCostly { percent } => {
                    fleet("news-turned-costly", slot).with("percent", percent)
                }
            }
            .with("at", place(at)),
            Event::Retreated { slot, lost } => {
                fleet("news-retreated", slot).with("ships", self.manifest(lost))
            }
            Event::Repaired { ships } => {
                self.say("news-repaired").with("ships", self.manifest(ships))
            }
            Event::Encounter { at, has_won, ships_lost, enemy_lost, asteroids_lost, .. } => self
                .say(match (Site::at(*at), has_won) {
                    (Some(_), true) => "news-site-won",
                    (Some(_), false) => "news-site-lost",
                    (None, _) => "news-pirates",
                })
                .with("at", place(at))
                .with("lost", ships_lost)
                .with("enemy", enemy_lost)
                .with("asteroids", asteroids_lost),
            Event::DenCleared { slot, reward, renown, home } => fleet("news-den", slot)
                .with("reward", self.stocks(reward))
                .with("renown", self.score_of(renown))
                .with("tick", home),
            Event::SiteHeld { slot, at, pay, until } => fleet("news-site-held", slot)
                .with("at", place(at))
                .with("pay", self.pay(pay))
                .with("tick", until),
            Event::Bounty { on, renown } => {
                self.say("news-bounty").with("at", place(on)).with("renown", self.score_of(renown))
            }
            Event::BidPlaced { closes, stock, amount } => self
                .say(if *amount > 0 { "news-bid" } else { "news-bid-withdrawn" })
                .with("goods", self.amount(*stock, *amount))
                .with("tick", closes),
            Event::Delivered { stock, amount, all, renown } => self
                .say("news-delivered")
                .with("goods", self.amount(*stock, *amount))
                .with("all", all)
                .with("renown", self.score_of(renown)),
            Event::Refounded => self.say("news-refounded"),
            Event::Letter { from, letter } => return self.letter(*from, *letter, names),
            Event::LetterSent { to } => self.say("news-letter-sent").with("to", place(to)),
            Event::OfferAnswered { to, accepts } => self
                .say(if *accepts { "news-offer-accepted" } else { "news-offer-refused" })
                .with("to", place(to)),
            Event::Asked { to, request } => self
                .say(if to.is_some() { "news-asked" } else { "news-asked-all" })
                .with("to", to.as_ref().map(place).unwrap_or_default())
                .with("request", self.request_to_bots("asked", *request, names)),
            Event::HelpWithdrawn { from } => {
                self.say("news-help-withdrawn").with("from", place(from))
            }
            Event::AttackTurnedAway { from } => {
                self.say("news-turned-away").with("from", place(from))
            }
            Event::Battle {
                at,
                side,
                ships_lost,
                enemy_lost,
                asteroids,
                is_helper,
                has_dodged,
                ..
            } => self
                .say(match (is_helper, has_dodged) {
                    (_, true) if *ships_lost > 0 => "news-battle-rearguard".into(),
                    (true, true) => "news-battle-helper-dodged".into(),
                    (true, false) => "news-battle-helper".into(),
                    (false, true) => "news-battle-dodged".into(),
                    (false, false) => format!("news-battle-{}", side.key()),
                })
                .with("at", place(at))
                .with("lost", ships_lost)
                .with("enemy", enemy_lost)
                .with("asteroids", asteroids.abs()),
            Event::ProbeSent { kind, to } => {
                self.say("news-probe-sent").with("kind", self.scan_kind(kind)).with("to", place(to))
            }
            Event::Scanned { kind, to, .. } => {
                self.say("news-scanned").with("kind", self.scan_kind(kind)).with("to", place(to))
            }
            Event::ProbeJammed { to } => self.say("news-probe-jammed").with("to", place(to)),
            Event::ProbeLost { to } => self.say("news-probe-lost").with("to", place(to)),
            Event::ProbeNoticed { from } => {
                self.say("news-probe-noticed").with("from", place(from))
            }
            Event::CovertDone { to, result, is_exposed } => {
                let end =
                    self.get(if *is_exposed { "news-agent-exposed" } else { "news-agent-unseen" });
                self.result("agent", result).with("to", place(to)).with("end", end)
            }
            Event::CovertSuffered { result, culprit } => {
                let end = culprit.map_or(self.say("news-victim-unknown"), |from| {
                    self.say("news-victim-culprit").with("from", place(&from))
                });
                self.result("victim", result).with("end", end.to_string())
            }
        };
        match event {
            Event::Battle { razed: Some(levels), .. } => self
                .say("news-battle-razed")
                .with("battle", message.worded())
                .with("count", levels)
                .worded(),
            _ => message.worded(),
        }
    }

    fn result(&self, part: &str, result: &CovertResult) -> Message<'_> {
        let say = |what| self.say(format!("news-{part}-{what}"));
        match result {
            CovertResult::Failed => say("failed"),
            CovertResult::Stole(stocks) => say("stole").with("stocks", self.stocks(stocks)),
            CovertResult::Razed(item) => say("razed").with("item", self.item(item)),
        }
    }

    fn goal(&self, key: &str) -> String {
        self.word(
            self.rules
                .as_ref()
                .and_then(|rules| rules.guide.goals.get(key))
                .map_or(key, |goal| &goal.name),
        )
    }

    fn story(&self, find: &str) -> String {
        let find = self.rules.as_ref().and_then(|rules| rules.expeditions.finds.get(find));
        self.word(find.map_or("", |find| &find.story))
    }
}
